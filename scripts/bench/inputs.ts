import fc from "fast-check";
import { dump } from "js-yaml";

const word = fc.constantFrom("billing", "catalog", "checkout", "mail", "orders", "ranking", "reports", "sessions");
const image = fc
  .tuple(word, fc.nat(9), fc.nat(40))
  .map(([name, major, minor]) => `example.org/${name}:${major}.${minor}.0`);
const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 3 });
const resources = fc.record({
  requests: fc.record({ cpu: fc.constantFrom("50m", "200m", "1"), memory: fc.constantFrom("96Mi", "384Mi") }),
  limits: optional(fc.record({ memory: fc.constantFrom("512Mi", "2Gi") })),
});
const variable = fc.oneof(
  {
    arbitrary: fc.record({
      value: fc.oneof(
        word,
        fc.nat(900).map(String),
        word.map((name) => `http://${name}.internal:8080/v1`),
      ),
    }),
    weight: 3,
  },
  fc.record({ valueFrom: fc.record({ secretKeyRef: fc.record({ name: word, key: word }) }) }),
);
const probe = optional(
  fc.record({ httpGet: fc.constant({ path: "/health", port: 8080 }), timeoutSeconds: fc.integer({ min: 1, max: 9 }) }),
);

export interface Size {
  env?: number;
  containers?: number;
}

function container(env: number | undefined) {
  return fc.record({
    image,
    args: optional(fc.subarray(["--listen=:8080", "--verbose", "--cache=/scratch"], { minLength: 1 })),
    env: fc
      .array(variable, { minLength: env ?? 1, maxLength: env ?? 6, size: "max" })
      .map((entries) => entries.map((entry, index) => ({ name: `SETTING_${index}`, ...entry }))),
    resources,
    readinessProbe: probe,
    volumeMounts: fc.constant([{ name: "scratch", mountPath: "/scratch" }]),
  });
}

/** Varied Deployments as YAML documents. Each has a container named `app`. */
export function deployments(count: number, seed: number, { env, containers }: Size = {}): string {
  const parts = fc.record({
    team: word,
    replicas: fc.integer({ min: 1, max: 8 }),
    apps: fc.array(container(env), { minLength: containers ?? 1, maxLength: containers ?? 2, size: "max" }),
    init: optional(fc.record({ image, command: fc.constant(["/bin/prepare"]), resources })),
  });
  const documents = fc
    .sample(parts, { seed, numRuns: count, unbiased: true })
    .map(({ team, replicas, apps, init }, index) => {
      const name = `${team}-${index}`;
      const labels = { app: name, team };
      const spec = {
        initContainers: init && [{ name: "prepare", ...init }],
        containers: apps.map((app, position) => ({ name: position === 0 ? "app" : `side-${position}`, ...app })),
        volumes: [{ name: "scratch", emptyDir: {} }],
      };
      return {
        apiVersion: "apps/v1",
        kind: "Deployment",
        metadata: { name, namespace: team, labels },
        spec: { replicas, selector: { matchLabels: { app: name } }, template: { metadata: { labels }, spec } },
      };
    });
  return documents.map((document) => dump(JSON.parse(JSON.stringify(document)))).join("---\n");
}

/** One Deployment of at least this many lines, and hardly more. */
export function workloadOf(lines: number, seed: number): string {
  const containers = Math.max(2, Math.round(lines / 200));
  for (let env = 1; ; env++) {
    const text = deployments(1, seed, { env, containers });
    if (text.split("\n").length >= lines) return text;
  }
}

const POD_CHANGE = {
  initContainers: [{ name: "fetch-config", image: "example.org/fetch:1.2.0" }],
  containers: [{ name: "app", env: [{ name: "TRACE_RATE", value: "0.25" }] }],
};
const workloadChange = (spec: object) => dump({ spec: { template: { spec } } });

/** A typical override for each engine that patches. */
export const OVERRIDES = {
  "strategic-merge": workloadChange(POD_CHANGE),
  "merge-patch": workloadChange({ initContainers: POD_CHANGE.initContainers, nodeSelector: { pool: "batch" } }),
  "json-patch": dump([
    { op: "add", path: "/spec/template/spec/initContainers", value: POD_CHANGE.initContainers },
    { op: "replace", path: "/spec/template/spec/containers/0/image", value: "example.org/app:2.0.0" },
  ]),
  kustomize: `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: any\n${workloadChange(POD_CHANGE)}`,
  airflow: dump({ spec: POD_CHANGE }),
};
