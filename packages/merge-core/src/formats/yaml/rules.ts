import type { Rule } from "../../tree/rule.ts";

export const yamlRules = {
  duplicateKey: {
    id: "yaml/duplicate-key",
    text: "This key is written twice in one map, and the last one silently wins whole.",
    warning: { code: "duplicate-key", remedy: "Join the two entries into one." },
  },
  mergeKey: {
    id: "yaml/merge-key",
    text: "`<<` applies where it stands, so it overrides the keys written above it.",
    warning: { code: "duplicate-key", remedy: "Move `<<` to the top of the map." },
  },
  ownKey: { id: "yaml/own-key", text: "A map's own key beats the one that `<<` brings in." },
  retyped: { id: "yaml/retyped", text: "An unquoted value is read by the rules of the tool's YAML library." },
} satisfies Record<string, Rule>;
