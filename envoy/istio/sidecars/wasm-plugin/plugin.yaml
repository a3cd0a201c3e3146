# In the root namespace and with no selector, this reaches every proxy of the mesh. Each needs its key first.
apiVersion: extensions.istio.io/v1alpha1
kind: WasmPlugin
metadata:
  name: understudy
  namespace: istio-system
spec:
  match:
    - mode: CLIENT
  url: oci://registry.example.com/understudy:0.1.0
  failStrategy: FAIL_RELOAD
  vmConfig:
    env:
      - { name: UNDERSTUDY_KEY, valueFrom: HOST }
      - { name: UNDERSTUDY_OLD_KEYS, valueFrom: HOST }
  pluginConfig:
    hosts: [api.openai.com, api.anthropic.com]
    other_routes: deny
