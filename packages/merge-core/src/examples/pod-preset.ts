import type { Example } from "./example.ts";

const pod = {
  name: "report.yaml",
  text: `apiVersion: v1
kind: Pod
metadata:
  name: report
  labels:
    egress: proxy
spec:
  initContainers:
    - name: fetch-data
      image: curlimages/curl:8.16.0
      env:
        - name: TZ
          value: UTC
  containers:
    - name: app
      image: example.com/report:2.0.3
`,
};

const proxy = `apiVersion: settings.k8s.io/v1alpha1
kind: PodPreset
metadata:
  name: proxy
spec:
  selector:
    matchLabels:
      egress: proxy
  env:
    - name: HTTPS_PROXY
      value: http://proxy.example.com:3128
  volumeMounts:
    - name: ca
      mountPath: /etc/ssl/proxy
  volumes:
    - name: ca
      configMap:
        name: proxy-ca
`;

const timeZone = `apiVersion: settings.k8s.io/v1alpha1
kind: PodPreset
metadata:
  name: time-zone
spec:
  selector: {}
  env:
    - name: TZ
      value: Europe/Berlin
`;

export const presetReachesInit: Example = {
  title: "A preset reaches an init container",
  story: "A preset injects into every container, so `fetch-data` gets the proxy and its mount just as `app` does.",
  inspect: "pod",
  composition: {
    version: 1,
    base: pod,
    layers: [{ name: "presets", engine: "pod-preset", text: proxy }],
    view: { field: "/spec/initContainers/0/env/1" },
  },
};

export const presetConflict: Example = {
  title: "One conflict cancels every preset",
  story:
    "The init container has a `TZ` of its own. That one conflict silently cancels both presets, so the pod gets no proxy either. Make the two values equal to get both back.",
  inspect: "findings",
  composition: {
    version: 1,
    base: pod,
    layers: [{ name: "presets", engine: "pod-preset", text: `${timeZone}---\n${proxy}` }],
  },
};
