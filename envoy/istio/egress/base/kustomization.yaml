apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../providers
  - routes.yaml
  - buffers.yaml
