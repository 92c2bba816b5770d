import fc from "fast-check";
import { expect, it } from "vitest";
import type { Composition } from "../../src/composition.ts";
import { maskComposition } from "../../src/masking/mask-composition.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Node } from "../../src/tree/node.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { compositionOf, mergeOne } from "../support/merge.ts";

// Few values, so that layers often agree, and some that are also names, so that careless masking would show.
const value = fc.constantFrom(
  "app",
  "base",
  "password",
  "hunter2!",
  "it's 4 me",
  "line one\nline 2",
  "pg://u:hunter2!@db",
  "$(A)",
);
const spelled = fc.tuple(value, fc.nat(2)).map(([text, style]) => {
  if (style === 0) return JSON.stringify(text);
  if (style === 1) return `'${text.replaceAll("'", "''").replaceAll("\n", "\n\n        ")}'`;
  return `|-\n        ${text.replaceAll("\n", "\n        ")}`;
});
const entries = fc.uniqueArray(fc.tuple(fc.constantFrom("DB_PASSWORD", "TOKEN", "URL", "MODE"), spelled), {
  selector: ([name]) => name,
  minLength: 1,
});
const pod = fc
  .tuple(fc.constantFrom("app", "base"), entries, value)
  .map(
    ([name, env, argument]) =>
      `apiVersion: v1\nkind: Pod\nmetadata: {name: app}\nspec:\n  containers:\n  - name: ${name}\n    env:\n` +
      env.map(([key, text]) => `    - name: ${key}\n      value: ${text}\n`).join("") +
      `    args: [--password, ${JSON.stringify(argument)}]\n    image: app\n`,
  );
const operation = fc.record({
  op: fc.constantFrom("test", "replace"),
  path: fc.constantFrom("env/0/value", "env/1/value", "args/1", "name").map((path) => `/spec/containers/0/${path}`),
  value,
});
const layer = fc.oneof(
  fc.record({ engine: fc.constantFrom("airflow", "strategic-merge", "merge-patch"), text: pod, enabled: fc.boolean() }),
  fc.record({ engine: fc.constant("json-patch"), text: operation.map((each) => JSON.stringify([each])) }),
);

/** Everything about a result but its values. */
const decisions = (node: Node): unknown => ({
  from: [node.origin.source.layer, lineOf(node.origin)],
  steps: node.steps.map(({ effect, rule }) => [effect, rule.id]),
  inside:
    node.kind === "map"
      ? [...node.entries].map(([key, entry]) => [key, decisions(entry)])
      : node.kind === "list" && node.items.map(decisions),
});

const outcomeOf = (composition: Composition) =>
  mergeOne(composition).then(
    ({ result }) => decisions(result),
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return { ...error.toJSON(), message: "" };
    },
  );

it("masking changes no merge decision, and a second masking changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(pod, fc.array(layer, { maxLength: 3 }), async (base, layers) => {
      const original = compositionOf(base, ...layers);
      const { composition } = await maskComposition(original);
      const outcome = await outcomeOf(original);
      // A masked value is unknown, and a `test` of an unknown value raises no error.
      fc.pre(!layers[outcome.layer - 1]?.text.includes('"op":"test"'));
      expect(await outcomeOf(composition)).toEqual(outcome);
      expect((await maskComposition(composition)).composition).toEqual(composition);
    }),
    { seed: 20_270_102, numRuns: 400 },
  );
});
