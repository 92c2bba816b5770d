from airflow.sdk import task
from kubernetes.client import models as k8s

GPU_POD = k8s.V1Pod(
    spec=k8s.V1PodSpec(
        host_network=False,
        containers=[k8s.V1Container(name="base", image="shop/trainer:7")],
    )
)


@task(executor_config={"pod_override": GPU_POD})
def train(): ...
