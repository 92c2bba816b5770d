import type { Rule } from "../../../tree/rule.ts";

export const jsonPatchRules = {
  patch: {
    id: "json-patch/patch",
    text: "A JSON patch runs its operations in order, each on the outcome of the last.",
  },
  operation: { id: "json-patch/operation", text: "This says what the operation does, and where." },
  add: { id: "json-patch/add", text: "`add` sets a key of a map, or inserts into a list before the given index." },
  addOverwrites: {
    id: "json-patch/add-overwrites",
    text: "`add` on a key that exists never merges: it replaces all that was there.",
    warning: {
      code: "add-overwrites",
      remedy: "Add to it with a path that ends in `/-` or a new key, or say `replace`.",
    },
  },
  replace: { id: "json-patch/replace", text: "`replace` puts its value in place of the old one, whole." },
  replaceAdds: { id: "json-patch/replace-adds", text: "`replace` adds a key that is missing, where RFC 6902 refuses." },
  replaceRoot: {
    id: "json-patch/replace-root",
    text: "`replace` of the whole object is ignored unless its value is a map.",
  },
  remove: { id: "json-patch/remove", text: "`remove` deletes what its path names, and later items of a list move up." },
  move: { id: "json-patch/move", text: "`move` takes a value out, then adds it at its path." },
  copy: { id: "json-patch/copy", text: "`copy` adds the value that `from` names at its path." },
  test: { id: "json-patch/test", text: "`test` changes nothing, and refuses the patch if the value differs." },
  missingValue: {
    id: "json-patch/missing-value",
    text: "The operation has no value to write, so it writes `null`.",
    warning: { code: "null-written", remedy: "Give it a `value`, or a `from` that exists." },
  },
  strayField: { id: "json-patch/stray-field", text: "This operation does not read this field." },
} satisfies Record<string, Rule>;
