apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  namespace: shop
  labels: { app: catalog }
spec:
  replicas: 2
  selector:
    matchLabels: { app: catalog }
  template:
    metadata:
      labels: { app: catalog }
    spec:
      initContainers:
        - { name: fetch-index, image: "registry.example.com/shop/catalog:1.9.0", args: [fetch-index] }
      containers:
        - { name: catalog, image: "registry.example.com/shop/catalog:1.9.0" }
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: nightly-report
  namespace: shop
  labels: { app: nightly-report }
spec:
  schedule: "30 2 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - { name: report, image: "registry.example.com/shop/report:0.8.2" }
