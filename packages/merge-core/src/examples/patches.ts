import type { Example } from "./example.ts";

export const checkout = {
  name: "checkout.yaml",
  text: `apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
spec:
  replicas: 3
  selector:
    matchLabels:
      app: checkout
  template:
    metadata:
      labels:
        app: checkout
    spec:
      initContainers:
        - name: wait-for-db
          image: postgres:17
          command: [pg_isready, --host=db]
        - name: migrate
          image: example.com/checkout:1.8.0
          args: [migrate]
      containers:
        - name: app
          image: example.com/checkout:1.8.0
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
`,
};

const warmCache = `spec:
  template:
    spec:
      initContainers:
        - name: warm-cache
          image: example.com/cache-warmer:1.2
`;

export const strategicOrMerge: Example = {
  title: "Strategic merge or merge patch",
  story:
    "A strategic merge puts the new init container first, before the database is up. Turn on the second override: the same text as a merge patch replaces the whole list.",
  composition: {
    version: 1,
    base: checkout,
    layers: [
      { name: "strategic", engine: "strategic-merge", text: warmCache },
      { name: "merge", engine: "merge-patch", text: warmCache, enabled: false },
    ],
    view: { field: "/spec/template/spec/initContainers/0" },
  },
};

const newMigration = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
spec:
  template:
    spec:
      initContainers:
        - name: migrate
          image: example.com/checkout:1.9.0
`;

export const kustomizeReorders: Example = {
  title: "kustomize reorders init containers",
  story:
    "The patch only changes an image, yet `migrate` now runs before `wait-for-db`. Compare tools shows that kubectl would leave the order alone.",
  inspect: "pod",
  composition: {
    version: 1,
    base: checkout,
    layers: [{ name: "production", engine: "kustomize", text: newMigration }],
    view: { field: "/spec/template/spec/initContainers/0" },
  },
};
