import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import type { Engine } from "../engine.ts";
import { applyJsonPatch } from "./json/apply.ts";
import { readJsonPatch } from "./json/operations.ts";
import { jsonPatchRules } from "./json/rules.ts";
import { patchCommandExport } from "./exports.ts";
import { openPatch } from "./open-patch.ts";
import { jsonPatchStarters } from "./starters.ts";

const HEAD_LENGTH = 2000;
const OPENS_LIST = /^\s*(?:---\s*)?(?:\[|-\s)/;
const OPERATION = /\bop["']?\s*:\s*["']?(?:add|remove|replace|move|copy|test)\b/;

function recognise(text: string): "yaml" | undefined {
  const head = text.slice(0, HEAD_LENGTH).replace(/^[ \t]*#.*/gm, "");
  return OPENS_LIST.test(head) && OPERATION.test(head) ? "yaml" : undefined;
}

export const jsonPatch: Engine = {
  id: "json-patch",
  label: "kubectl patch (JSON)",
  summary: "`kubectl patch --type json` runs a list of operations, which name list items by index.",
  phase: "workload",
  options: [],
  starters: jsonPatchStarters,
  rules: Object.values(jsonPatchRules),
  dialect: kubectlDialect,
  exports: [patchCommandExport],
  loadDeriver: async () => (await import("./json/derive.ts")).jsonPatchDeriver,
  recognise,
  open: (source, settings) =>
    openPatch(source, settings, (document) => {
      const patch = readJsonPatch(document);
      return (workload, context) => {
        patch.notes.forEach(context.note);
        return applyJsonPatch(workload, patch, settings.root, context);
      };
    }),
};
