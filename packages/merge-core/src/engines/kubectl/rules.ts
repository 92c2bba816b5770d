import type { Rule } from "../../tree/rule.ts";

export const kubectlRules = {
  laterDocument: { id: "kubectl/later-document", text: "kubectl reads only the first document of a patch file." },
} satisfies Record<string, Rule>;
