import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptAround, textWithin } from "../src/base/excerpt.ts";

test("an excerpt is the document around a line, with true line numbers", () => {
  const lines = fc.array(fc.constantFrom("---", "a: 1", "", "  - b"), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(lines, fc.nat(11), fc.constantFrom("\n", "\r\n"), (all, wanted, lineEnd) => {
      const at = wanted % all.length;
      const text = all.join(lineEnd);
      const excerpt = excerptAround(text, at + 1);
      const first = Math.max(all.lastIndexOf("---", at), 0);
      const next = all.indexOf("---", at + 1);
      expect(excerpt.firstLine).toBe(first + 1);
      expect(textWithin(text, excerpt)).toBe(all.slice(first, next === -1 ? undefined : next).join(lineEnd));
    }),
    { numRuns: 1000, seed: 1 },
  );
});

test("it holds through an edit inside it, and not through one outside", () => {
  const excerpt = excerptAround("a: 1\n---\nb: 2\n---\nc: 3\n", 3);
  expect(textWithin("a: 1\n---\nb: 22\nd: 4\n---\nc: 3\n", excerpt)).toBe("---\nb: 22\nd: 4");
  expect(textWithin("a: 2\n---\nb: 2\n---\nc: 3\n", excerpt)).toBeUndefined();
});

test("of one endless document it takes a stretch", () => {
  const text = "- item\n".repeat(100_000);
  const excerpt = excerptAround(text, 50_000);
  expect(excerpt.firstLine).toBe(50_000);
  expect(textWithin(text, excerpt)?.length).toBeLessThan(text.length / 5);
});
