# The same resources, for the sidecars of one namespace only.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: agents
resources:
  - ../wasm-plugin
patches:
  - target: { kind: "ServiceEntry|DestinationRule" }
    patch: |
      - { op: add, path: /spec/exportTo, value: [.] }
