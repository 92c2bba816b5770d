import type { Example } from "./example.ts";
import { checkout } from "./patches.ts";

const searchIndex = `spec:
  template:
    spec:
      initContainers:
        - name: migrate
        - name: build-index
          image: example.com/indexer:0.9
          resources:
            requests:
              cpu: "2"
              memory: 4Gi
          volumeMounts:
            - name: index
              mountPath: /out
      containers:
        - name: app
          volumeMounts:
            - name: index
              mountPath: /var/index
              readOnly: true
      volumes:
        - name: index
          emptyDir: {}
`;

const mesh = `spec:
  initContainers:
    - name: proxy
      image: envoyproxy/envoy:v1.35.0
      restartPolicy: Always
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
`;

export const hungryInitContainer: Example = {
  title: "An init container raises the pod's request",
  story:
    "`build-index` runs for a moment, yet the scheduler reserves its 4Gi for as long as each pod lives. The Pod tab shows which containers set each figure.",
  inspect: "pod",
  composition: {
    version: 1,
    base: checkout,
    layers: [
      { name: "search", engine: "strategic-merge", text: searchIndex },
      { name: "mesh", engine: "strategic-merge", root: "pod", text: mesh },
    ],
    view: { field: "/spec/template/spec/initContainers/3/resources/requests/memory" },
  },
};

const legacy = `apiVersion: v1
kind: Pod
metadata:
  name: wiki
  annotations:
    pod.beta.kubernetes.io/init-containers: |
      [
        {"name": "fix-owner", "image": "busybox:1.27"},
        {"name": "migrate", "image": "example.com/wiki:1.0"}
      ]
spec:
  initContainers:
    - name: migrate
      image: example.com/wiki:1.0
  containers:
    - name: wiki
      image: example.com/wiki:1.0
`;

const upgrade = `spec:
  initContainers:
    - name: migrate
      image: example.com/wiki:2.0
  containers:
    - name: wiki
      image: example.com/wiki:2.0
`;

export const legacyAnnotation: Example = {
  title: "Init containers in a legacy annotation",
  story:
    "Before Kubernetes 1.8 the annotation won, and this upgrade of `migrate` did nothing. From 1.8 on it is ignored, and `fix-owner` never runs.",
  inspect: "pod",
  composition: {
    version: 1,
    base: { name: "wiki.yaml", text: legacy },
    layers: [{ name: "upgrade", engine: "strategic-merge", text: upgrade }],
    view: { field: "/spec/initContainers/0/image" },
  },
};
