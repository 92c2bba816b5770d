import fc from "fast-check";
import { test } from "vitest";
import { compose } from "../src/compose.ts";
import { withLayerText, layerText } from "../src/composition.ts";
import { AnswerWriter } from "../src/output/answer.ts";
import { Refusal } from "../src/refusal.ts";
import { expectWholeTrace, recordedCases } from "./support/recorded-cases.ts";

const SCRAPS = [
  ..."()[]{}\"',:=*.\\#\n -&!%0?".split(""),
  ...["", "null", "\n  ", "__proto__", "<<: ", "---\n"],
  ...["None", "**", 'f"{', "lambda: ", " if x else ", " for x in ", "os.x", "*os.x, "],
  ...["${", "%{ if a }", "<<EOT\n", "var.x", "merge(", "[*]", "/*", "\ncount = 2\n"],
];
const edits = fc.array(
  fc.record({ at: fc.nat(), cut: fc.constantFrom(0, 0, 1, 5, 30), scrap: fc.constantFrom(...SCRAPS) }),
  { minLength: 1, maxLength: 3 },
);

const GROUPS = [
  ...["airflow", "airflow-python", "pod-preset", "strategic-merge", "json-patch", "kustomize", "yaml-input"],
  ...["apply", "server-side-apply", "terraform", "terraform-input"],
];

test.each(GROUPS)("an edited %s case is answered with a whole trace, or refused", async (group) => {
  const cases = fc.constantFrom(...recordedCases(group));
  const property = fc.asyncProperty(cases, fc.nat(3), edits, async ({ composition }, pick, changes) => {
    const layer = Math.min(pick, composition.layers.length);
    const text = changes.reduce(
      (before, { at, cut, scrap }) => {
        const start = at % (before.length + 1);
        return before.slice(0, start) + scrap + before.slice(start + cut);
      },
      layerText(composition, layer),
    );
    const edited = withLayerText(composition, layer, text);
    try {
      await compose(edited, (outcome) => {
        new AnswerWriter(edited).add(outcome);
        if (outcome.analysis && outcome.document.alone) expectWholeTrace(outcome.analysis.merged);
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
