"""Prints, as JSON, the fields of V1Pod and of every model that it can hold."""

import inspect
import json
import re

import kubernetes
from kubernetes.client import Configuration, models


def is_required(model, attribute):
    unchecked = Configuration()
    unchecked.client_side_validation = False
    instance = model(local_vars_configuration=unchecked)
    unchecked.client_side_validation = True
    try:
        setattr(instance, attribute, None)
    except ValueError:
        return True
    return False


table = {}
pending = ["V1Pod"]
while pending:
    name = pending.pop()
    if name in table:
        continue
    model = getattr(models, name)
    table[name] = [
        {
            "attribute": attribute,
            "key": model.attribute_map[attribute],
            "type": model.openapi_types[attribute],
            "required": is_required(model, attribute),
        }
        for attribute in inspect.signature(model).parameters
        if attribute in model.openapi_types
    ]
    pending += re.findall(r"\w*V1\w+", " ".join(model.openapi_types.values()))

print(json.dumps({"version": kubernetes.__version__, "models": table}))
