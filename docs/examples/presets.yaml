apiVersion: settings.k8s.io/v1alpha1
kind: PodPreset
metadata:
  name: proxy
spec:
  selector:
    matchLabels:
      app: web
  env:
    - name: HTTPS_PROXY
      value: http://proxy.internal:3128
