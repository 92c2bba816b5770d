apiVersion: v1
kind: Service
metadata:
  name: podloom
spec:
  selector:
    app.kubernetes.io/name: podloom
  ports:
    - name: http
      port: 80
      targetPort: http
