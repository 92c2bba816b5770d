import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Composition } from "../../src/composition.ts";
import { fatesOf } from "../../src/provenance/fates.ts";
import { provenanceOf } from "../../src/provenance/origins.ts";
import type { Merged } from "../../src/stack/merged.ts";
import { toJson } from "../../src/tree/json.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { parsePointer } from "../../src/tree/path.ts";
import { forEachLeaf, nodeAt, stringOf } from "../../src/tree/query.ts";
import { mergeOne, refusalOf } from "./merge.ts";

interface RecordedCase {
  id: string;
  composition: Composition;
  expect: {
    result?: object;
    contains?: object;
    rejected?: string;
    invalid?: string[];
    impact?: string;
    terraform?: string;
    resources?: object;
  };
  ignore?: string[];
  observed?: Record<string, string>;
}

export function recordedCases(group: string): RecordedCase[] {
  const lines = readFileSync(new URL(`../cases/${group}.jsonl`, import.meta.url), "utf8").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

function without(object: unknown, pointers: string[] = []) {
  const copy = JSON.parse(JSON.stringify(object));
  for (const pointer of pointers) {
    const steps = parsePointer(pointer);
    delete steps.slice(0, -1).reduce((node, step) => node?.[step], copy)?.[steps.at(-1) ?? ""];
  }
  if (pointers.length > 0 && Object.keys(copy.metadata?.annotations ?? {}).length === 0)
    delete copy.metadata?.annotations;
  return copy;
}

const PLAIN_WORD = /^(?!(?:true|false|none|null)$)[a-z][\w./:-]{3,}$/i;

/** Every value has a line that spells it or a rule that made it, and every value of every layer has a fate. */
export function expectWholeTrace(merged: Merged) {
  for (const { path } of provenanceOf(merged.result)) {
    const node = nodeAt(merged.result, parsePointer(path));
    if (!node || node.origin.madeBy || path === "") continue;
    const { source, start, end } = node.origin;
    expect(start, `the line of ${path}`).toBeGreaterThanOrEqual(0);
    const word = stringOf(node) ?? "";
    if (PLAIN_WORD.test(word) && source.text.includes(word) && node.plain !== undefined) {
      expect(source.text.slice(start, end), `the text at the origin of ${path}`).toContain(word);
    }
  }
  const fates = fatesOf(merged);
  const unaccounted: string[] = [];
  for (const document of merged.stages.flatMap(({ layer }) => layer.override.documents)) {
    forEachLeaf(document, ({ origin }) => {
      if (!origin.madeBy && !fates.has(origin))
        unaccounted.push(`layer ${origin.source.layer}, line ${lineOf(origin)}`);
    });
  }
  expect(unaccounted, "values without a fate").toEqual([]);
}

/** Runs the cases of a group that expect a result or a refusal. */
export function testRecordedMerges(group: string) {
  const cases = recordedCases(group).filter(
    (each) => each.expect.result ?? each.expect.contains ?? each.expect.rejected,
  );
  describe(`recorded ${group} cases`, () => {
    test.each(cases.map((each) => [each.id, each] as const))(
      "%s",
      async (_id, { composition, expect: want, ignore }) => {
        if (want.rejected) {
          expect((await refusalOf(mergeOne(composition))).message).not.toBe("");
          return;
        }
        const merged = await mergeOne(composition);
        const result = without(toJson(merged.result), ignore);
        if (want.contains) expect(result).toMatchObject(want.contains);
        else expect(result).toEqual(without(want.result, ignore));
        expectWholeTrace(merged);
      },
    );
  });
}
