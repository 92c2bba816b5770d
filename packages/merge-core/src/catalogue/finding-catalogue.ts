import { ENGINES } from "../engines/registry.ts";
import { ERROR_CODES } from "../findings/errors/codes.ts";
import type { FindingCodes, Severity } from "../findings/finding.ts";
import { WARNING_CODES } from "../findings/warnings/warning.ts";
import { yamlRules } from "../formats/yaml/rules.ts";
import { overlayRules } from "../overlay/rules.ts";
import type { Rule } from "../tree/rule.ts";

interface CatalogueEntry {
  code: string;
  severity: Severity;
  meaning: string;
  /** The label of the tool whose layers raise it. None when any composition can. */
  tool?: string;
}

const listed = (codes: FindingCodes, usual: Severity): CatalogueEntry[] =>
  Object.entries(codes).map(([code, entry]) =>
    typeof entry === "string" ? { code, severity: usual, meaning: entry } : { code, ...entry },
  );

const cited = (rules: readonly Rule[]): CatalogueEntry[] =>
  rules.flatMap(({ warning, text }) => (warning ? { code: warning.code, severity: "warning", meaning: text } : []));

/** Every code that a finding can have. A code with several causes has an entry for each. */
export const FINDING_CATALOGUE: readonly CatalogueEntry[] = [
  ...listed(ERROR_CODES, "error"),
  ...listed(WARNING_CODES, "warning"),
  ...cited(Object.values(yamlRules)),
  ...ENGINES.flatMap(({ label, rules, findingCodes = {} }) =>
    [...cited(rules), ...listed(findingCodes, "warning")].map((entry) => ({ tool: label, ...entry })),
  ),
  ...cited(Object.values(overlayRules)).map((entry) => ({ tool: "kustomize overlays", ...entry })),
];
