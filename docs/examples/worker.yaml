apiVersion: v1
kind: Pod
metadata:
  name: worker
spec:
  hostNetwork: true
  containers:
    - name: base
      image: apache/airflow:3.1.0
