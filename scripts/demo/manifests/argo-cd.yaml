apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
  labels: { app: checkout }
  annotations: { argocd.argoproj.io/tracking-id: "shop:apps/Deployment:shop/checkout" }
spec:
  replicas: 3
  selector:
    matchLabels: { app: checkout }
  template:
    metadata:
      labels: { app: checkout }
    spec:
      initContainers:
        - { name: wait-for-db, image: "postgres:17.2", command: [pg_isready, -h, postgres] }
        - { name: warm-cache, image: "registry.example.com/shop/checkout:5.0.3", args: [warm] }
      containers:
        - name: checkout
          image: registry.example.com/shop/checkout:5.0.3
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 512Mi }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
  namespace: shop
  labels: { app: postgres }
spec:
  replicas: 1
  serviceName: postgres
  selector:
    matchLabels: { app: postgres }
  template:
    metadata:
      labels: { app: postgres }
    spec:
      containers:
        - name: postgres
          image: postgres:17.2
          envFrom:
            - secretRef: { name: postgres }
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 20Gi }
