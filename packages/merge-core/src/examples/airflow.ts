import type { Example } from "./example.ts";

const worker = {
  name: "pod_template.yaml",
  text: `apiVersion: v1
kind: Pod
metadata:
  name: airflow-worker
spec:
  restartPolicy: Never
  initContainers:
    - name: git-sync
      image: registry.k8s.io/git-sync/git-sync:v4.4.0
      args:
        - --repo=https://git.example.com/dags
        - --ref=main
        - --one-time
      volumeMounts:
        - name: dags
          mountPath: /git
  containers:
    - name: base
      image: apache/airflow:3.1.0
      resources:
        requests:
          cpu: 500m
          memory: 1Gi
      volumeMounts:
        - name: dags
          mountPath: /opt/airflow/dags
          readOnly: true
  volumes:
    - name: dags
      emptyDir: {}
`,
};

const backfill = `# One task runs the DAGs of another branch.
metadata:
  labels:
    team: forecasting
spec:
  initContainers:
    - name: git-sync
      image: registry.k8s.io/git-sync/git-sync:v4.5.0
      args:
        - --repo=https://git.example.com/dags
        - --ref=backfill-fix
        - --one-time
  containers:
    - name: base
      env:
        - name: BACKFILL_DAYS
          value: "30"
`;

export const gitSyncByName: Example = {
  title: "Override git-sync by name",
  story:
    "The task changes the `git-sync` init container by name and keeps its mount. Set the override's init container option to append to see the duplicate that providers before 10.13.0 made.",
  composition: {
    version: 1,
    base: worker,
    layers: [{ name: "backfill", engine: "airflow", text: backfill }],
    view: { field: "/spec/initContainers/0/image" },
  },
};

const sidecar = `# Meant as a second container.
spec:
  containers:
    - name: log-shipper
      image: fluent/fluent-bit:4.0
`;

export const sidecarOnBase: Example = {
  title: "A sidecar lands on base",
  story:
    "Airflow pairs containers by position, so this sidecar renames `base` and takes its place. Put `- name: base` above it to get two containers.",
  composition: {
    version: 1,
    base: worker,
    layers: [{ name: "logging", engine: "airflow", text: sidecar }],
    view: { field: "/spec/containers/0/name" },
  },
};

const dag = `from airflow.sdk import dag, task
from kubernetes.client import models as k8s

VERSION = "2.4.1"

big_memory = k8s.V1Pod(
    spec=k8s.V1PodSpec(containers=[
        k8s.V1Container(
            name="base",
            image=f"example.com/trainer:{VERSION}",
            resources=k8s.V1ResourceRequirements(
                limits={"memory": "8Gi"},
            ),
        ),
    ])
)

on_spot = k8s.V1Pod(
    spec=k8s.V1PodSpec(
        containers=[k8s.V1Container(name="base")],
        node_selector={"pool": "spot"},
    )
)


@dag(schedule="@daily")
def forecast():
    @task(executor_config={"pod_override": big_memory})
    def train(): ...

    @task(executor_config={"pod_override": on_spot})
    def publish(): ...

    train() >> publish()


forecast()
`;

export const dagFile: Example = {
  title: "A DAG file with two overrides",
  story:
    "The Python is parsed and never run. Choose a task above the editor: `train` sets only a limit, and so loses the template's requests.",
  composition: {
    version: 1,
    base: worker,
    layers: [{ name: "forecast.py", engine: "airflow", text: dag }],
    view: { field: "/spec/containers/0/image" },
  },
};
