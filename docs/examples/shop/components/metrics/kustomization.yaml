apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      name: web
      kind: Deployment
    patch: |
      - op: add
        path: /spec/template/spec/containers/-
        value:
          name: exporter
          image: shop/exporter:0.9
