export function deployment(name, { replicas = 2, container = "app", labels = {}, env, spec = {} } = {}) {
  const containers = [{ name: container, image: "app:1", env, resources: { requests: { cpu: "100m" } } }];
  const object = {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name },
    spec: {
      replicas,
      selector: { matchLabels: { app: name } },
      template: { metadata: { labels: { app: name, ...labels } }, spec: { containers, ...spec } },
    },
  };
  return `${Object.entries(object)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
    .join("\n")}\n`;
}

export const SERVICE = "apiVersion: v1\nkind: Service\nmetadata: { name: front }\n";

export const fleetOf = (documents, ...layers) => ({ version: 1, base: { text: documents.join("---\n") }, layers });

export const podPatch = (text) => ({ engine: "strategic-merge", root: "pod-spec", text });
