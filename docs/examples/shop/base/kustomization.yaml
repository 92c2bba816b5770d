resources:
  - web.yaml
  - worker.yaml
configMapGenerator:
  - name: settings
    literals:
      - LOG_LEVEL=debug
