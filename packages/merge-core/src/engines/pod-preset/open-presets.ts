import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { kindOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { Node } from "../../tree/node.ts";
import type { Source } from "../../tree/origin.ts";
import { asMap, child, itemsOf, nodeAt } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import type { Note } from "../../tree/trace.ts";
import type { Override } from "../engine.ts";
import { admit } from "./admit.ts";
import { checkPreset } from "./check-preset.ts";
import { INJECTED_LISTS, type Preset, presetOf } from "./preset.ts";
import { presetRules as rules } from "./rules.ts";

/** The server drops the keys of a map that it does not know. */
function strayFields(node: Node | undefined, known: readonly string[], rule: Rule): Note[] {
  const entries = [...(asMap(node)?.entries ?? [])];
  return entries.filter(([key]) => !known.includes(key)).map(([, stray]) => ({ kind: "no-effect", node: stray, rule }));
}

function notesOn({ document }: Preset): Note[] {
  const selectorRule = worded(
    rules.strayField,
    "A selector has only `matchLabels` and `matchExpressions`, so this chooses no pods.",
  );
  return [
    ...strayFields(child(document, "spec"), ["selector", ...INJECTED_LISTS], rules.strayField),
    ...strayFields(nodeAt(document, ["spec", "selector"]), ["matchLabels", "matchExpressions"], selectorRule),
  ];
}

export function openPresets(source: Source): Override {
  const documents = [...readYaml(source, kubectlDialect)].flatMap((document) =>
    kindOf(document)?.endsWith("List") ? itemsOf(child(document, "items")) : [document],
  );
  const presets = documents.map((document) => presetOf(checkPreset(document)));
  const taken = new Set<string>();
  for (const { document, name, namespace } of presets) {
    const id = `${namespace}/${name}`;
    if (taken.has(id))
      throw new Refusal("invalid-override", `There is already a preset \`${id}\`. Rename this one.`, document.origin);
    taken.add(id);
  }
  // Presets are one patch, because a conflict in any of them cancels them all.
  return {
    documents,
    patches: [{ apply: (pod, context) => admit(pod, presets, source, context) }],
    notes: presets.flatMap(notesOn),
  };
}
