# The filter cannot read TLS. So an application calls http://api.openai.com, and its proxy opens the TLS connection.
apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata:
  name: llm-providers
  namespace: istio-system
spec:
  hosts: [api.openai.com, api.anthropic.com]
  location: MESH_EXTERNAL
  resolution: DNS
  # Port 443 is left out on purpose: under REGISTRY_ONLY an application then cannot go round the filter.
  ports:
    - { number: 80, name: http, protocol: HTTP, targetPort: 443 }
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: openai-tls
  namespace: istio-system
spec:
  host: api.openai.com
  trafficPolicy:
    tls:
      mode: SIMPLE
      sni: api.openai.com
      subjectAltNames: [api.openai.com]
      caCertificates: /etc/ssl/certs/ca-certificates.crt
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: anthropic-tls
  namespace: istio-system
spec:
  host: api.anthropic.com
  trafficPolicy:
    tls:
      mode: SIMPLE
      sni: api.anthropic.com
      subjectAltNames: [api.anthropic.com]
      caCertificates: /etc/ssl/certs/ca-certificates.crt
