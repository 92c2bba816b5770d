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
  curlyQuotes: {
    id: "yaml/curly-quotes",
    text: "Curly quotes are not quotes to YAML, so they are part of this value.",
    warning: { code: "pasted-typography", remedy: "Retype them as straight quotes." },
  },
  noBreakSpace: {
    id: "yaml/no-break-space",
    text: "A non-breaking space is not a space to YAML, so it is part of this value.",
    warning: { code: "pasted-typography", remedy: "Retype it as a plain space." },
  },
  ownKey: { id: "yaml/own-key", text: "A map's own key beats the one that `<<` brings in." },
  retyped: { id: "yaml/retyped", text: "An unquoted value is read by the rules of the tool's YAML library." },
} satisfies Record<string, Rule>;
