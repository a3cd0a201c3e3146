# The filter holds a request until it has read all of it, and Envoy answers 413 past its buffer limit (1 MiB).
# This raises the limit above `max_body_bytes`, for these hosts only.
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: understudy-egress-buffers
  namespace: istio-system
spec:
  workloadSelector:
    labels: { istio: egressgateway }
  configPatches:
    - applyTo: VIRTUAL_HOST
      match:
        context: GATEWAY
        routeConfiguration:
          vhost: { name: "api.openai.com:80" }
      patch:
        operation: MERGE
        value: { request_body_buffer_limit: 67108864 }
    - applyTo: VIRTUAL_HOST
      match:
        context: GATEWAY
        routeConfiguration:
          vhost: { name: "api.anthropic.com:80" }
      patch:
        operation: MERGE
        value: { request_body_buffer_limit: 67108864 }
