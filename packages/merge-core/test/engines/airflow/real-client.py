"""Takes a JSON list of texts, and prints the pod that the real libraries make of each, or null where they fail."""

import json
import sys

import yaml
from kubernetes.client import ApiClient, models

api = ApiClient()


def read(data):
    return api.sanitize_for_serialization(api._ApiClient__deserialize_model(data, models.V1Pod))


def from_yaml(text):
    return read(yaml.safe_load(text))


def from_python(text):
    names = {"k8s": models}
    exec(compile(text, "layer.py", "exec"), names)
    return read(api.sanitize_for_serialization(names["executor_config"]["pod_override"]))


def outcome(text):
    try:
        pod = from_python(text) if sys.argv[1] == "python" else from_yaml(text)
        return json.loads(json.dumps(pod, allow_nan=False))
    except Exception:
        return None


print(json.dumps([outcome(text) for text in json.load(sys.stdin)]))
