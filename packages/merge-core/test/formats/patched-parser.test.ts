import { createRequire } from "node:module";
import fc from "fast-check";
import { parseEvents } from "js-yaml";
import { expect, test } from "vitest";

// The workspace patches only the ES module, so the CommonJS build is the parser as it is published.
const published = createRequire(import.meta.url)("js-yaml");

const WORDS = ["a", "key", "Up", "1", "a-b./9", "é", "\u007F", "\u0085", "\uD800", "\uFEFF"];
const MARKS = [
  ":",
  ": ",
  "- ",
  "-",
  "? ",
  " ",
  "\t",
  " #",
  "#",
  ",",
  "[",
  "]",
  "{",
  "}",
  "'",
  '"',
  "|",
  "&a ",
  "*a",
  "!t ",
];
const BREAKS = ["\n", "\n  ", "\r\n", "\n---", "\n...", ":\n  ", "\nkey: "];

function outcome(parse: typeof parseEvents, text: string) {
  try {
    return parse(text, {});
  } catch (error) {
    return String(error);
  }
}

test("the patched parser gives the events and errors of the published one", () => {
  expect(String(published.parseEvents)).not.toBe(String(parseEvents));
  const piece = fc.oneof(...[WORDS, MARKS, BREAKS].map((pieces) => fc.constantFrom(...pieces)));
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      expect(outcome(parseEvents, text)).toEqual(outcome(published.parseEvents, text));
    }),
    { numRuns: 20_000, seed: 1 },
  );
});
