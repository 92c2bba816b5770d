apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  labels: { app: web, app.kubernetes.io/managed-by: Helm, helm.sh/chart: web-2.4.1 }
  annotations: { meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop }
spec:
  replicas: 2
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      initContainers:
        - name: migrate
          image: registry.example.com/shop/web:2.4.1
          args: [migrate, --wait]
      containers:
        - name: web
          image: registry.example.com/shop/web:2.4.1
          ports:
            - { name: http, containerPort: 8080 }
          env:
            - { name: LOG_LEVEL, value: info }
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef: { name: web, key: database-url }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 512Mi }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
---
apiVersion: v1
kind: Pod
metadata:
  name: worker
  namespace: airflow
  labels: { component: worker, app.kubernetes.io/managed-by: Helm }
spec:
  restartPolicy: Never
  initContainers:
    - name: git-sync
      image: registry.k8s.io/git-sync/git-sync:v4.4.0
      env:
        - { name: GITSYNC_REPO, value: "https://git.example.com/data/dags.git" }
        - { name: GITSYNC_REF, value: main }
        - { name: GITSYNC_ONE_TIME, value: "true" }
      volumeMounts:
        - { name: dags, mountPath: /git }
  containers:
    - name: base
      image: apache/airflow:3.1.0
      resources:
        requests: { cpu: 500m, memory: 1Gi }
      volumeMounts:
        - { name: dags, mountPath: /opt/airflow/dags, readOnly: true }
  volumes:
    - { name: dags, emptyDir: {} }
