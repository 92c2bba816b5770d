import fc from "fast-check";
import type { Json } from "../../src/tree/json.ts";

const FRAGMENTS =
  "y n yes No ON off true null ~ 0 1 7 08 0x 0o 0b e E _ . .inf .nan - + : # , [ ] { } & * ! | > ' \" % @ ` ? = << --- ... \\ / 2024-03-01 T10:00:00Z a é 日 🚀 __proto__".split(
    " ",
  );
const SPACES = [" ", "  ", "\n", "\n", "\t", "\r", "\u00A0", "\u0085", "\u2028", "\uFEFF", "\u001B"];

/** Text that some YAML reader is likely to take for something else. */
export const awkwardText = fc
  .array(fc.constantFrom(...FRAGMENTS, ...SPACES), { maxLength: 4 })
  .map((parts) => parts.join(""));

const number = fc.oneof(fc.integer(), fc.constantFrom(0.5, 1e-7, 1e21, -2.5e30, 2 ** 53 - 1));
const leaf = fc.oneof({ arbitrary: awkwardText, weight: 4 }, number, fc.boolean(), fc.constant(null));
const mapOf = (value: fc.Arbitrary<Json>, minLength = 0) =>
  fc
    .array(fc.tuple(awkwardText, value), { minLength, maxLength: 4 })
    .map((entries): Json => Object.fromEntries(entries));

export const awkwardValue = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("value"), { maxLength: 4 }), mapOf(tie("value"))),
})).value;

export const awkwardDocument = mapOf(awkwardValue, 1);
