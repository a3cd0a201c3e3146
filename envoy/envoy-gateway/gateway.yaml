# A gateway inside the cluster, in front of one provider. It expects the GatewayClass `eg`, and Envoy Gateway's Backend
# API to be enabled.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: llm
spec:
  gatewayClassName: eg
  infrastructure:
    parametersRef: { group: gateway.envoyproxy.io, kind: EnvoyProxy, name: llm }
  listeners:
    - { name: http, protocol: HTTP, port: 80 }
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyProxy
metadata:
  name: llm
spec:
  provider:
    type: Kubernetes
    kubernetes:
      envoyService: { name: llm, type: ClusterIP }
      envoyDeployment:
        container:
          env:
            - name: UNDERSTUDY_KEY
              valueFrom:
                secretKeyRef: { name: understudy, key: UNDERSTUDY_KEY }
            - name: UNDERSTUDY_OLD_KEYS
              valueFrom:
                secretKeyRef: { name: understudy, key: UNDERSTUDY_OLD_KEYS, optional: true }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: llm
spec:
  parentRefs: [{ name: llm }]
  rules:
    - filters:
        - { type: URLRewrite, urlRewrite: { hostname: api.openai.com } }
      backendRefs:
        - { group: gateway.envoyproxy.io, kind: Backend, name: openai }
      # The default of 15 s would cut most replies short.
      timeouts: { request: 0s }
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: Backend
metadata:
  name: openai
spec:
  endpoints:
    - fqdn: { hostname: api.openai.com, port: 443 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata:
  name: openai
spec:
  targetRefs:
    - { group: gateway.envoyproxy.io, kind: Backend, name: openai }
  validation: { hostname: api.openai.com, wellKnownCACertificates: System }
