# Helm values for istiod. Every sidecar takes its environment from the Secret `understudy` in its own namespace, and a
# pod in a namespace without that Secret does not start.
sidecarInjectorWebhook:
  defaultTemplates: [sidecar, understudy]
  templates:
    # Where sidecars are not native (the default before Istio 1.27), write `containers`.
    understudy: |
      spec:
        initContainers:
          - name: istio-proxy
            envFrom:
              - secretRef: { name: understudy }
