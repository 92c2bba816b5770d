resources:
  - ../../base
components:
  - ../../components/metrics
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - LOG_LEVEL=warn
patches:
  - path: threads.yaml
images:
  - name: shop/web
    newTag: "2.1"
