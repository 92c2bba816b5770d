import fc from "fast-check";
import { test } from "vitest";
import { Refusal } from "../../../src/refusal.ts";
import { mergeOne } from "../../support/merge.ts";
import { expectWholeTrace, recordedCases } from "../../support/recorded-cases.ts";

const SCRAPS = [
  ..."()[]{}\"',:=*.\\#\n -&!%0".split(""),
  ...[
    "",
    "None",
    "null",
    "**",
    'f"{',
    "lambda: ",
    " if x else ",
    " for x in ",
    "os.x",
    "*os.x, ",
    "\n  ",
    "__proto__",
    "<<: ",
    "---\n",
  ],
];
const edits = fc.array(
  fc.record({ at: fc.nat(), cut: fc.constantFrom(0, 0, 1, 5, 30), scrap: fc.constantFrom(...SCRAPS) }),
  {
    minLength: 1,
    maxLength: 3,
  },
);

test.each(["airflow", "airflow-python", "pod-preset"])(
  "an edited %s case is merged with a whole trace, or refused",
  async (group) => {
    const property = fc.asyncProperty(
      fc.constantFrom(...recordedCases(group)),
      edits,
      async ({ composition }, changes) => {
        const edited = (original: string) =>
          changes.reduce((text, { at, cut, scrap }) => {
            const start = at % (text.length + 1);
            return text.slice(0, start) + scrap + text.slice(start + cut);
          }, original);
        const layers = composition.layers.map((layer) => ({ ...layer, text: edited(layer.text) }));
        try {
          expectWholeTrace(await mergeOne({ ...composition, layers }));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  },
);
