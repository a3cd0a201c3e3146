# The filter holds a request until it has read all of it, and Envoy Gateway's default limit is 32 KiB.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: BackendTrafficPolicy
metadata:
  name: understudy-buffers
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: llm }
  requestBuffer: { limit: 64Mi }
  connection: { bufferLimit: 64Mi }
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: ClientTrafficPolicy
metadata:
  name: understudy-buffers
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: Gateway, name: llm }
  connection: { bufferLimit: 64Mi }
  # A reasoning model can be silent for many minutes.
  timeout:
    http: { streamIdleTimeout: 30m }
