# The filter on the ingress gateway. It sees the host that the client called, before the route rewrites it.
# Needs Istio 1.30 or later. Apply this or the WasmPlugin, not both.
apiVersion: extensions.istio.io/v1alpha1
kind: TrafficExtension
metadata:
  name: understudy-ingress
  namespace: istio-system
spec:
  selector:
    matchLabels: { istio: ingressgateway }
  wasm:
    url: oci://registry.example.com/understudy:0.1.0
    failStrategy: FAIL_RELOAD
    vmConfig:
      env:
        - { name: UNDERSTUDY_KEY, valueFrom: HOST }
        - { name: UNDERSTUDY_OLD_KEYS, valueFrom: HOST }
    pluginConfig:
      hosts: [llm.example.com]
      other_routes: deny
