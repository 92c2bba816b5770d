import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { yamlRules } from "../../formats/yaml/rules.ts";
import { Refusal } from "../../refusal.ts";
import { type MapNode, type Node, withEntries, withItems } from "../../tree/node.ts";
import type { Origin, Source } from "../../tree/origin.ts";
import { forEachChild } from "../../tree/query.ts";
import { kept } from "../../tree/trace.ts";
import { type JsonPatch, readJsonPatch } from "../kubectl/json/operations.ts";
import { expectMap } from "../patch-text.ts";
import { kustomizeDialect } from "./dialect.ts";
import { kustomizeRules as rules } from "./rules.ts";

export interface StrategicPatch {
  readonly document: MapNode;
  /** Each map that has a key twice, with that key and its second value. */
  readonly duplicates: ReadonlyMap<Origin, [string, Node]>;
}

/** The text of one entry of `patches:`. */
type PatchEntry = { operations: JsonPatch; ignored: Node[] } | { patches: StrategicPatch[] };

/** A merge looks keys up, so it finds the first of two. */
function withFirstKeys(node: Node, duplicates: Map<Origin, [string, Node]>): Node {
  if (node.kind === "list")
    return withItems(
      node,
      node.items.map((item) => withFirstKeys(item, duplicates)),
    );
  if (node.kind !== "map") return node;
  const firstOf = (key: string, value: Node): Node => {
    const earlier = value.steps.find(({ rule }) => rule === yamlRules.duplicateKey)?.other;
    if (!earlier) return withFirstKeys(value, duplicates);
    duplicates.set(node.origin, [key, value]);
    return kept(firstOf(key, earlier), { ...value, steps: [] }, rules.duplicateKey);
  };
  return withEntries(node, new Map(Array.from(node.entries, ([key, value]) => [key, firstOf(key, value)])));
}

/** A map with a key twice does no harm if it is merged, and fails the build if it is copied. */
export function refuseCopiedDuplicates(result: Node, { duplicates }: StrategicPatch): void {
  if (duplicates.size === 0) return;
  const walk = (node: Node): void => {
    const [key, value] = duplicates.get(node.origin) ?? [];
    if (value)
      throw new Refusal("syntax", `The key \`${key}\` is written twice, which kustomize refuses.`, value.origin);
    forEachChild(node, walk);
  };
  walk(result);
}

function requireJson({ text }: Source, at: Origin): void {
  try {
    JSON.parse(text);
  } catch {
    const message =
      "kustomize reads a patch that starts with `[` as strict JSON, and this is not. Quote every key and text, or write each operation after `- `.";
    throw new Refusal("syntax", message, at);
  }
}

/** A JSON 6902 patch is read by kubectl's YAML library, and a strategic one by kustomize's own. */
export function readPatchEntry(source: Source): PatchEntry {
  const documents = readYaml(source, kubectlDialect);
  const first = documents.next();
  if (!first.done && first.value.kind === "list") {
    if (source.text.startsWith("[")) requireJson(source, first.value.origin);
    return { operations: readJsonPatch(first.value), ignored: [...documents] };
  }
  const patches = Array.from(readYaml(source, { ...kustomizeDialect, duplicateKeys: "last-wins" }), (written) => {
    const duplicates = new Map<Origin, [string, Node]>();
    return { document: expectMap(withFirstKeys(written, duplicates), "A strategic patch"), duplicates };
  });
  return { patches };
}
