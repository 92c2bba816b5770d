// Pod specs that are mostly valid, and full of what the server defaults, respells or drops.
import type { NamedDice } from "../dice.ts";

const DIGEST = `@sha256:${"ab".repeat(32)}`;
const IMAGES = [
  "app:1",
  "app:2",
  "app",
  "app:latest",
  "localhost:5000/app",
  `app${DIGEST}`,
  `app:latest${DIGEST}`,
  "App",
  "Reg/app",
];

function resources(dice: NamedDice) {
  const requests = {
    cpu: ["100m", 0.1, "0.25", "250m", "1e-1", "100500u", 0, "+200m"],
    memory: ["64Mi", "67108864", "0.0625Gi", "1e8", "65536Ki", "100M", "01Mi"],
  };
  const limits = {
    cpu: [1, "1", "1000m", "1.500", "1.234", "2e0"],
    memory: ["1Gi", "1024Mi", 1073741824, "1.5Gi", "1G", "0.3Gi"],
  };
  return dice.fields(
    {
      requests: [dice.within("requests").fields(requests, 0.7)],
      limits: [
        {
          ...dice.within("limits").fields(limits, 0.7),
          ...dice.fields({ "ephemeral-storage": ["1Gi", "2048Mi"] }, 0.1),
        },
      ],
    },
    0.7,
  );
}

function probe(dice: NamedDice) {
  const handlers = [
    { httpGet: { port: 80 } },
    { httpGet: { port: "http", path: "", scheme: "HTTPS", httpHeaders: [{ name: "A", value: "" }] } },
    { exec: { command: ["true"] } },
    { tcpSocket: { port: 80, host: "" } },
    { grpc: { port: 90 } },
  ];
  return {
    ...dice.pick("handler", handlers),
    ...dice.fields({ periodSeconds: [0, 5, 10], initialDelaySeconds: [0, 3] }),
  };
}

function envVar(name: string, dice: NamedDice) {
  const sources = [
    { value: "one" },
    { value: "<two> & more" },
    { value: "" },
    { valueFrom: { fieldRef: { fieldPath: "metadata.name" } } },
    { valueFrom: { resourceFieldRef: { resource: "limits.cpu" } } },
    { valueFrom: { resourceFieldRef: { resource: "limits.memory", divisor: "1024Ki" } } },
    { valueFrom: { secretKeyRef: { name: "db", key: "key", optional: false } } },
  ];
  return { name: name.replace(" again", ""), ...dice.pick(name, sources) };
}

function container(name: string, dice: NamedDice, runsOn: boolean) {
  const env = [...dice.some("env", ["A", "B", "C", "D"]), ...dice.some("twice", ["A again"], 0.03)];
  const ports = dice.some("ports", ["0", "1", "2"]).map((port) => ({
    containerPort: name.charCodeAt(0) * 10 + Number(port),
    ...dice.within(port).fields({ protocol: ["TCP", "UDP"], hostPort: [0], name: [`port-${port}`, ""] }),
  }));
  const longRunning = {
    readinessProbe: [probe(dice.within("ready"))],
    lifecycle: [
      {},
      { preStop: { httpGet: { port: 80 } } },
      { preStop: { sleep: { seconds: 1 } }, stopSignal: "SIGINT" },
    ],
    resizePolicy: [[], [{ resourceName: "cpu", restartPolicy: "NotRequired" }]],
  };
  return {
    name,
    image: dice.pick("image", IMAGES),
    ...dice.fields({ env: [env.map((each) => envVar(each, dice))], resources: [resources(dice)] }, 0.75),
    ...dice.fields({
      ports: [ports],
      args: [[], ["a"], ["a", ""], null],
      imagePullPolicy: ["Always", "IfNotPresent", ""],
      stdin: [false, true],
      workingDir: ["", "/work"],
      envFrom: [[{ configMapRef: { name: "all" }, prefix: "" }]],
      volumeMounts: [
        dice.some("mounts", ["/a", "/b"]).map((mountPath) => ({ name: "data", mountPath, readOnly: false })),
      ],
      securityContext: [
        {},
        { privileged: false },
        { runAsUser: 0, capabilities: { add: [], drop: ["ALL"] } },
        { capabilities: {} },
      ],
      ...(runsOn ? longRunning : {}),
    }),
  };
}

const VOLUME_SOURCES = [
  {},
  { emptyDir: {} },
  { emptyDir: { medium: "Memory", sizeLimit: "1024Mi" } },
  { emptyDir: { medium: "" } },
  { configMap: { name: "config" } },
  { secret: { secretName: "tls", defaultMode: 0, items: [{ key: "a", path: "a" }] } },
  { hostPath: { path: "/tmp" } },
  { persistentVolumeClaim: { claimName: "claim", readOnly: false } },
  {
    projected: {
      sources: [{ serviceAccountToken: { path: "token" } }, { clusterTrustBundle: { name: "a", path: "b" } }],
    },
  },
  { downwardAPI: { items: [{ path: "name", fieldRef: { fieldPath: "metadata.name" } }] } },
  {
    ephemeral: {
      volumeClaimTemplate: { spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1024Mi" } } } },
    },
  },
  { image: { reference: "data:1" } },
  { rbd: { monitors: ["a:1"], image: "b" } },
  { azureDisk: { diskName: "a", diskURI: "https://a.blob.core.windows.net/b/a.vhd" } },
  { iscsi: { targetPortal: "a:1", iqn: "iqn.2001-04.com.example:storage", lun: 0 } },
  { csi: { driver: "a.example.com", readOnly: false, volumeAttributes: {} } },
];

const zones = (...keys: string[]) => ({ matchExpressions: keys.map((key) => ({ key, operator: "Exists" })) });
const required = (...nodeSelectorTerms: object[]) => ({
  nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } },
});
const TOLERATIONS: Record<string, object> = {
  gpu: { key: "gpu", value: "yes" },
  spot: { key: "spot", operator: "Exists", effect: "NoExecute", tolerationSeconds: 0 },
  all: { operator: "Exists" },
  ready: { key: "node.kubernetes.io/not-ready", operator: "Exists" },
};

export function podSpec(dice: NamedDice) {
  const initContainers = dice.some("init", ["migrate", "proxy", "wait"]).map((name) => {
    const own = dice.within(name);
    const policy = own.fields({ restartPolicy: ["Always", "Always", "Never"] }, 0.4);
    return { ...container(name, own, policy.restartPolicy === "Always"), ...policy };
  });
  const volumes = ["data", ...dice.some("volumes", ["extra", "more"])];
  const podLevel = [
    {},
    { limits: { cpu: "16" } },
    { limits: { cpu: 16, memory: "16Gi" } },
    { requests: { memory: "8Gi" } },
    { requests: { cpu: 16, memory: "16Gi" }, limits: { cpu: 16, memory: "16Gi" } },
  ];
  return {
    containers: ["app", ...dice.some("more", ["logs"], 0.3)].map((name) => container(name, dice.within(name), true)),
    volumes: volumes.map((name) => ({ name, ...dice.pick(`volume ${name}`, VOLUME_SOURCES) })),
    ...dice.fields({ initContainers: [initContainers] }, 0.6),
    ...dice.fields({ resources: podLevel }, 0.15),
    ...dice.fields({
      tolerations: [dice.some("tolerations", Object.keys(TOLERATIONS), 0.4).map((name) => TOLERATIONS[name])],
      nodeSelector: [{}, { disk: "ssd" }, { disk: "ssd", zone: "a" }, { disk: "hdd" }],
      affinity: [
        {},
        { nodeAffinity: {} },
        { podAffinity: {} },
        required(zones("a")),
        required(zones("a", "b")),
        required(zones("a"), zones("b")),
      ],
      schedulingGates: [dice.some("gates", ["quota", "review"], 0.7).map((name) => ({ name }))],
      securityContext: [{}, { runAsUser: 1000 }, { fsGroup: 0, sysctls: [] }],
      serviceAccountName: ["", "runner", "builder"],
      serviceAccount: ["runner"],
      hostNetwork: [false, true],
      enableServiceLinks: [true, false],
      terminationGracePeriodSeconds: [0, 30, 60],
      imagePullSecrets: [dice.some("secrets", ["one", "two"]).map((name) => ({ name }))],
      hostnameOverride: ["other"],
      dnsConfig: [{}, { options: [{ name: "ndots", value: "" }] }],
      hostUsers: [true],
    }),
  };
}
