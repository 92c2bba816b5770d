import { type Item, quoteHcl, writeHcl } from "../../formats/hcl/write-hcl.ts";
import { kindOf, podOf, podPath } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { child, itemsOf, nodeAt } from "../../tree/query.ts";
import type { Starter } from "../engine.ts";
import { isHcl } from "./recognise.ts";

const snakeCase = (name: string): string => name.replaceAll(/(?<=.)[A-Z]/g, "_$&").toLowerCase();

function attributes(owner: Node | undefined, ...keys: string[]): Item[] {
  return keys.flatMap((key) => {
    const value = child(owner, key);
    return value ? [{ name: snakeCase(key), value }] : [];
  });
}

const metadata = (owner: Node | undefined): Item => ({
  header: "metadata",
  body: attributes(child(owner, "metadata"), "name", "namespace", "labels"),
});

function containers(pod: Node | undefined, key: string): Item[] {
  return itemsOf(nodeAt(pod, ["spec", key])).map((container) => ({
    header: snakeCase(key.slice(0, -1)),
    body: attributes(container, "name", "image", "command", "args", "restartPolicy"),
  }));
}

/** The `metadata` and `spec` of an object or a template, with the templates along `path` inside. */
function outline(owner: Node | undefined, [, key, ...rest]: readonly string[]): Item[] {
  const spec = child(owner, "spec");
  const selector = attributes(child(spec, "selector"), "matchLabels");
  const body = key
    ? [
        ...attributes(spec, "replicas", "serviceName", "schedule"),
        ...(selector.length > 0 ? [{ header: "selector", body: selector }] : []),
        { header: snakeCase(key), body: outline(child(spec, key), rest) },
      ]
    : [
        ...attributes(spec, "restartPolicy"),
        ...containers(owner, "initContainers"),
        ...containers(owner, "containers"),
      ];
  return [metadata(owner), { header: "spec", body }];
}

function resourceFor(workload: MapNode): string {
  const kind = kindOf(workload) ?? "Pod";
  const isTyped = /^(?:Deployment|DaemonSet|StatefulSet|Job|CronJob)$/.test(kind);
  const header = `resource ${quoteHcl(`kubernetes_${snakeCase(isTyped ? kind : "Pod")}_v1`)} "main"`;
  const body = isTyped ? outline(workload, podPath(workload) ?? []) : outline(podOf(workload), []);
  return `# An outline. The resource takes the place of the whole workload: what it leaves out is removed.\n${writeHcl([{ header, body }])}`;
}

export const terraformStarter: Starter = {
  label: "Terraform",
  description: "Edit the workload as a resource of the hashicorp/kubernetes provider, and see the plan.",
  layers(workload) {
    const { text } = workload.origin.source;
    return [{ name: "main.tf", text: isHcl(text) ? text : resourceFor(workload) }];
  },
};
