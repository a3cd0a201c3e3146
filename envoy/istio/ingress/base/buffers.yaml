# The filter holds a request until it has read all of it, and Envoy answers 413 past its buffer limit (1 MiB).
# This raises the limit above `max_body_bytes`, for these hosts only.
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: understudy-ingress-buffers
  namespace: istio-system
spec:
  workloadSelector:
    labels: { istio: ingressgateway }
  configPatches:
    - applyTo: VIRTUAL_HOST
      match:
        context: GATEWAY
        routeConfiguration:
          vhost: { name: "llm.example.com:443" }
      patch:
        operation: MERGE
        value: { request_body_buffer_limit: 67108864 }
