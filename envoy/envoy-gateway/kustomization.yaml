apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: envoy-gateway-system
resources:
  - gateway.yaml
  - plugin.yaml
  - buffers.yaml
