apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: log-agent
  namespace: monitoring
  labels: { app: log-agent, kustomize.toolkit.fluxcd.io/name: monitoring }
spec:
  selector:
    matchLabels: { app: log-agent }
  template:
    metadata:
      labels: { app: log-agent }
    spec:
      tolerations:
        - operator: Exists
      containers:
        - name: agent
          image: fluent/fluent-bit:3.2.4
          volumeMounts:
            - { name: logs, mountPath: /var/log, readOnly: true }
      volumes:
        - name: logs
          hostPath: { path: /var/log }
