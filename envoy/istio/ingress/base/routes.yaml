# Clients outside the mesh call https://llm.example.com, with their own API key for the provider.
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  name: llm-ingress
  namespace: istio-system
spec:
  selector: { istio: ingressgateway }
  servers:
    - port: { number: 443, name: https-llm, protocol: HTTPS }
      hosts: [llm.example.com]
      tls: { mode: SIMPLE, credentialName: llm-example-com }
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: llm-ingress
  namespace: istio-system
spec:
  hosts: [llm.example.com]
  gateways: [llm-ingress]
  http:
    - match: [{ uri: { prefix: /v1/messages } }]
      rewrite: { authority: api.anthropic.com }
      route:
        - destination: { host: api.anthropic.com, port: { number: 80 } }
    - rewrite: { authority: api.openai.com }
      route:
        - destination: { host: api.openai.com, port: { number: 80 } }
