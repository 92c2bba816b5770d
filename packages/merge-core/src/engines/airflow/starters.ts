import { podOf, podPath } from "../../kubernetes/workload.ts";
import type { MapNode } from "../../tree/node.ts";
import { nodeAt, stringOf } from "../../tree/query.ts";
import type { Starter } from "../engine.ts";

/** Airflow takes only a Pod, so any other workload lends its pod template. */
const layersFor = (workload: MapNode, texts: Record<string, string>): ReturnType<Starter["layers"]> =>
  Object.entries(texts).map(([name, text]) => ({
    name,
    text,
    ...(podPath(workload)?.length !== 0 && { root: "pod" }),
  }));

/** Quoted in a way that YAML and Python share. */
const mainName = (workload: MapNode): string =>
  JSON.stringify(stringOf(nodeAt(podOf(workload), ["spec", "containers", 0, "name"])) ?? "base");

const yamlOverride = (name: string): string => `spec:
  containers:
    - name: ${name} # Airflow pairs containers by position, not by name.
      env:
        - name: EXAMPLE
          value: "on"
`;

const pythonOverride = (name: string): string => `from kubernetes.client import models as k8s

executor_config = {
    "pod_override": k8s.V1Pod(
        spec=k8s.V1PodSpec(
            containers=[
                k8s.V1Container(
                    name=${name},
                    env=[k8s.V1EnvVar(name="EXAMPLE", value="on")],
                )
            ]
        )
    )
}
`;

const EXECUTOR = `# What the executor adds to the template, before the task's pod_override.
# The ids are examples. It sets no restartPolicy, so the template must.
metadata:
  name: example-dag-example-task-a1b2c3d4
  namespace: default # The [kubernetes_executor] namespace setting.
  annotations:
    dag_id: example_dag
    task_id: example_task
    try_number: "1"
    run_id: example_run
  labels:
    dag_id: example_dag
    task_id: example_task
    try_number: "1"
    run_id: example_run
    kubernetes_executor: "True"
    airflow_version: 3.1.0
    airflow-worker: "1"
spec:
  containers:
    - name: base # Lands on the first container, whatever its name.
      # The task's command, which replaces the template's args.
      args: [python, -m, airflow.sdk.execution_time.execute_workload, --json-string, "{}"]
      # It also sets image, if worker_container_repository and _tag are set.
      env:
        - name: AIRFLOW_IS_K8S_EXECUTOR_POD
          value: "True"
`;

const FULL_POD_SPEC = `# Merged onto the template, and then beaten by the operator's arguments.
full_pod_spec = k8s.V1Pod(
    metadata=k8s.V1ObjectMeta(labels={"team": "data"}),
    spec=k8s.V1PodSpec(containers=[], restart_policy="OnFailure"),
)
`;

const OPERATOR = `# The pod that the operator makes of its own arguments. It is merged last,
# so it beats the template and full_pod_spec. The ids are examples.
apiVersion: v1
kind: Pod
metadata:
  labels:
    dag_id: example_dag
    task_id: example_task
    try_number: "1"
    run_id: example_run
    kubernetes_pod_operator: "True"
    airflow_version: 3.1.0
    airflow_kpo_in_cluster: "True"
spec:
  restartPolicy: Never # Always set, so nothing below can change it.
  hostNetwork: false # The default. Being false, it cannot undo a true below.
  containers:
    - name: base # base_container_name. Add image, command or env here.
      terminationMessagePolicy: File
`;

export const airflowStarters: Starter[] = [
  {
    label: "Airflow pod_override (YAML)",
    description: "A task's override, written as a pod manifest.",
    layers: (workload) => layersFor(workload, { pod_override: yamlOverride(mainName(workload)) }),
  },
  {
    label: "Airflow pod_override (Python)",
    description: "An `executor_config`, a `k8s.V1Pod` or a whole DAG file. It is parsed and never run.",
    layers: (workload) => layersFor(workload, { pod_override: pythonOverride(mainName(workload)) }),
  },
  {
    label: "Airflow KubernetesExecutor",
    description: "The executor's own layer and then a task's `pod_override`, in Airflow's order.",
    layers: (workload) => layersFor(workload, { executor: EXECUTOR, pod_override: pythonOverride('"base"') }),
  },
  {
    label: "KubernetesPodOperator",
    description: "A `full_pod_spec` and then the operator's own arguments, which beat it.",
    layers: (workload) => layersFor(workload, { full_pod_spec: FULL_POD_SPEC, "operator arguments": OPERATOR }),
  },
];
