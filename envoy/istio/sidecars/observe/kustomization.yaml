# The first step of a rollout: in one namespace, count what would be hidden and change nothing.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../one-namespace
patches:
  - target: { kind: WasmPlugin }
    patch: |
      - { op: add, path: /spec/pluginConfig/mode, value: observe }
      - { op: replace, path: /spec/pluginConfig/other_routes, value: pass }
