apiVersion: v1
kind: Namespace
metadata:
  name: podloom
  labels:
    pod-security.kubernetes.io/enforce: restricted
