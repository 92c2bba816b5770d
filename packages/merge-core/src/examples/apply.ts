import type { Example } from "./example.ts";

const live = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: shop
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"orders","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"orders"}},"template":{"metadata":{"labels":{"app":"orders"}},"spec":{"containers":[{"image":"example.com/orders:3.2.0","name":"app"}],"initContainers":[{"image":"example.com/orders:3.2.0","name":"migrate"}]}}}}
  managedFields:
    - manager: kubectl
      operation: Apply
      apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1: {"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\\"name\\":\\"app\\"}":{".":{},"f:image":{},"f:name":{}}},"f:initContainers":{"k:{\\"name\\":\\"migrate\\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
    - manager: mesh-operator
      operation: Update
      apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1: {"f:spec":{"f:template":{"f:spec":{"f:initContainers":{"k:{\\"name\\":\\"mesh-init\\"}":{".":{},"f:image":{},"f:name":{}}}}}}}
spec:
  replicas: 2
  selector:
    matchLabels:
      app: orders
  template:
    metadata:
      labels:
        app: orders
    spec:
      initContainers:
        - name: migrate
          image: example.com/orders:3.2.0
        # Injected by the mesh's operator.
        - name: mesh-init
          image: example.com/mesh-init:1.27
      containers:
        - name: app
          image: example.com/orders:3.2.0
`;

const manifest = `# Migrations have moved to a Job.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: orders
  template:
    metadata:
      labels:
        app: orders
    spec:
      containers:
        - name: app
          image: example.com/orders:3.2.0
`;

export const applyDeletesInjected: Example = {
  title: "kubectl apply deletes an injected container",
  story:
    "The new manifest drops its only init container, so `kubectl apply` deletes the whole list, the injected `mesh-init` too. Switch the tool to server-side apply, which keeps it.",
  composition: {
    version: 1,
    base: { name: "live object", text: live },
    layers: [{ name: "orders.yaml", engine: "apply", text: manifest }],
    view: { field: "/spec/template/spec/initContainers" },
  },
};
