apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: podloom
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: podloom
