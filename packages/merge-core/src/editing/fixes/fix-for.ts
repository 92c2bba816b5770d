import { addBeside, defineFirst, dropOlder, keepLost, moveLegacyInit, restoreOrder } from "./corrections.ts";
import type { Fixer } from "./fix.ts";
import { droppedKey, misspeltKey, misspeltValue, quotedFalse, unquotedText } from "./respellings.ts";

/** By a finding's code. Any other finding that suggests a spelling gets it as its value. */
const FIXERS = new Map<string, Fixer>([
  ["requests-lost", keepLost("Keep the requests", ["requests"])],
  ["security-context-lost", keepLost("Keep those settings")],
  ["container-renamed", addBeside],
  ["volume-source", dropOlder],
  ["env-source", dropOlder],
  ["handler-action", dropOlder],
  ["init-container-reordered", restoreOrder],
  ["env-order", defineFirst],
  ["legacy-init-containers", moveLegacyInit],
  ["unknown-field", misspeltKey],
  ["dropped-field", droppedKey],
  ["wrong-type", unquotedText],
  ["value-respelled", unquotedText],
  ["quoted-boolean", quotedFalse],
]);

export const fixFor: Fixer = (finding, merged) => (FIXERS.get(finding.code) ?? misspeltValue)(finding, merged);
