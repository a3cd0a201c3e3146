# The policy covers the route to the provider and no other, so it needs no `hosts`.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: EnvoyExtensionPolicy
metadata:
  name: understudy
spec:
  targetRefs:
    - { group: gateway.networking.k8s.io, kind: HTTPRoute, name: llm }
  wasm:
    - name: understudy
      code:
        type: Image
        image: { url: registry.example.com/understudy:0.1.0 }
      # With `true`, a crash would send the text on unmasked.
      failOpen: false
      env:
        hostKeys: [UNDERSTUDY_KEY, UNDERSTUDY_OLD_KEYS]
      config:
        other_routes: deny
