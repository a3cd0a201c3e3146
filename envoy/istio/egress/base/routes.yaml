# Sidecars send calls to a provider through the egress gateway, over the mesh's mutual TLS.
apiVersion: networking.istio.io/v1
kind: Gateway
metadata:
  name: llm-egress
  namespace: istio-system
spec:
  selector: { istio: egressgateway }
  servers:
    - port: { number: 80, name: https-llm, protocol: HTTPS }
      hosts: [api.openai.com, api.anthropic.com]
      tls: { mode: ISTIO_MUTUAL }
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: llm-egress
  namespace: istio-system
spec:
  host: istio-egressgateway.istio-system.svc.cluster.local
  # Each replica has its own vault, so a conversation stays with one of them.
  trafficPolicy:
    loadBalancer:
      consistentHash: { httpHeaderName: x-conversation-id }
  subsets:
    - name: openai
      trafficPolicy:
        tls: { mode: ISTIO_MUTUAL, sni: api.openai.com }
    - name: anthropic
      trafficPolicy:
        tls: { mode: ISTIO_MUTUAL, sni: api.anthropic.com }
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: openai-through-egress
  namespace: istio-system
spec:
  hosts: [api.openai.com]
  gateways: [mesh, llm-egress]
  http:
    - match: [{ gateways: [mesh], port: 80 }]
      route:
        - destination:
            host: istio-egressgateway.istio-system.svc.cluster.local
            subset: openai
            port: { number: 80 }
    - match: [{ gateways: [llm-egress], port: 80 }]
      route:
        - destination: { host: api.openai.com, port: { number: 80 } }
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: anthropic-through-egress
  namespace: istio-system
spec:
  hosts: [api.anthropic.com]
  gateways: [mesh, llm-egress]
  http:
    - match: [{ gateways: [mesh], port: 80 }]
      route:
        - destination:
            host: istio-egressgateway.istio-system.svc.cluster.local
            subset: anthropic
            port: { number: 80 }
    - match: [{ gateways: [llm-egress], port: 80 }]
      route:
        - destination: { host: api.anthropic.com, port: { number: 80 } }
