import type { Rule } from "../../tree/rule.ts";

export const kubectlRules = {
  laterDocument: { id: "kubectl/later-document", text: "kubectl reads only the first document of a patch file." },
  intoUnknown: {
    id: "kubectl/into-unknown",
    text: "This changes a part of a value that is not known, so the outcome is not known either.",
  },
} satisfies Record<string, Rule>;
