import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { identityOf, kindOf, titleOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import type { Source } from "../../tree/origin.ts";
import { child } from "../../tree/query.ts";
import type { Note } from "../../tree/trace.ts";
import type { LayerSettings, MergeContext, Override } from "../engine.ts";
import { expectMap, namedTarget } from "../patch-text.ts";
import { manifestRules } from "./rules.ts";

export function describesObject(manifest: MapNode, object: MapNode): boolean {
  const [wanted, actual] = [identityOf(manifest), identityOf(object)];
  const sameNamespace = !wanted.namespace || !actual.namespace || wanted.namespace === actual.namespace;
  return wanted.kind === actual.kind && wanted.name === actual.name && sameNamespace;
}

/** Reads a layer of whole manifests. Where there are several, each is for the object that it names. */
export function openManifests(
  source: Source,
  settings: LayerSettings,
  prepare: (manifest: MapNode) => (workload: MapNode, context: MergeContext) => MapNode,
): Override {
  const documents = [...readYaml(source, kubectlDialect)];
  const notes: Note[] = [];
  const manifestsIn = (document: Node): MapNode[] => {
    const manifest = expectMap(document, "A manifest");
    const items = child(manifest, "items");
    if (items?.kind !== "list" || !kindOf(manifest)?.endsWith("List")) return [manifest];
    for (const [key, node] of manifest.entries) {
      if (key !== "items" || items.items.length === 0)
        notes.push({ kind: "directive", node, rule: manifestRules.list });
    }
    return items.items.flatMap(manifestsIn);
  };
  const manifests = documents.flatMap(manifestsIn);
  const patches = manifests.map((manifest) => {
    const merge = prepare(manifest);
    const apply = (workload: MapNode, context: MergeContext): MapNode => {
      if (manifests.length === 1 || describesObject(manifest, workload)) return merge(workload, context);
      if (!manifests.some((other) => describesObject(other, workload))) {
        const message = `None of these manifests is for ${titleOf(workload)}. Correct the kind and name of the one that should be.`;
        throw new Refusal("no-match", message, manifest.origin);
      }
      context.note({ kind: "no-effect", node: manifest, rule: manifestRules.otherObject });
      return workload;
    };
    return { target: namedTarget(manifest, settings), apply };
  });
  return { documents, patches, notes };
}
