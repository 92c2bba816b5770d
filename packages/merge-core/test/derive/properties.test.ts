import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Root } from "../../src/composition.ts";
import { deriveText } from "../../src/derive/derive-text.ts";
import { toJson } from "../../src/tree/json.ts";
import { childPointer } from "../../src/tree/path.ts";
import { currentKinds } from "../support/arbitraries.ts";
import { merge } from "../support/merge.ts";
import { randomGoals } from "./random-goals.ts";

const RUNS = { seed: 7, numRuns: 100, endOnFailure: true };
const PATCH_ENGINES = ["strategic-merge", "merge-patch", "json-patch", "kustomize"];

/** Escapes what is not ASCII, since YAML readers refuse some of it raw. */
const textOf = (value: unknown) => ({
  text: JSON.stringify(value).replace(
    /[^ -~\p{Emoji_Presentation}]/gu,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`,
  ),
});

/** Compares by position, and knows nothing of how derive compares. */
function differences(a, b, path = ""): string[] {
  if (isDeepStrictEqual(a, b)) return [];
  if (!a || !b || typeof a !== "object" || typeof b !== "object" || Array.isArray(a) !== Array.isArray(b))
    return [path];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], childPointer(path, key)));
}

/** As a container sees it: the last variable of a name, and no preset's mark. */
function inEffect(value) {
  return JSON.parse(JSON.stringify(value), (key, inner) => {
    if (key.startsWith("podpreset.admission")) return undefined;
    if ((key === "annotations" || key === "metadata") && inner && Object.keys(inner).length === 0) return undefined;
    return key === "env" && inner ? Object.fromEntries(inner.map((entry) => [entry.name, entry])) : inner;
  });
}

async function derived(engine: string, base, desired, root?: Root, text?: string) {
  const answer = await deriveText({ base: textOf(base), desired: textOf(desired), engine, root, text });
  const result = toJson((await merge(textOf(base).text, { engine, root, text: answer.text })).result);
  const [got, wanted] = answer.remarks.length > 0 ? [inEffect(result), inEffect(desired)] : [result, desired];
  const isListed = (path: string) =>
    answer.unreachable.some((each) => `${path}/`.startsWith(`${each.path}/`) || each.path.startsWith(`${path}/`));
  const paths = differences(got, wanted).map((path) => (got === result ? path : path.replace(/(?<=\/env)\/.*/, "")));
  expect(
    paths.filter((path) => !isListed(path)),
    answer.text,
  ).toEqual([]);
  return { ...answer, result };
}

/** kustomize drops an object's empty annotations. */
const realGaps = ({ unreachable }) => unreachable.filter(({ path }) => path !== "/metadata/annotations");

describe.each(PATCH_ENGINES)("%s", (engine) => {
  test("reaches any edit of a tidy workload, and a further edit in place", () =>
    fc.assert(
      fc.asyncProperty(randomGoals(currentKinds, "tidy"), async ({ base, desired, next }) => {
        const first = await derived(engine, base, desired);
        expect(realGaps(first)).toEqual([]);
        const second = await derived(engine, base, next, undefined, `# Why.\n${first.text}`);
        const isTiedToStrategic = engine === "kustomize" && !first.text.startsWith("- op");
        if (!isTiedToStrategic) expect(realGaps(second)).toEqual([]);
        expect(second.text).toMatch(/^# Why\.\n/);
      }),
      RUNS,
    ));

  test("lists all that it misses on a messy workload, at any root", () =>
    fc.assert(
      fc.asyncProperty(
        randomGoals(currentKinds, "messy"),
        fc.constantFrom<Root>("workload", "pod", "pod-spec"),
        async (goal, root) => {
          const first = await derived(engine, goal.base, goal.desired, root);
          await derived(engine, goal.base, goal.next, root, first.text);
        },
      ),
      RUNS,
    ));
});

/** The Python client refuses a spread constraint without these. */
const forAirflow = (workload) =>
  JSON.parse(JSON.stringify(workload), (key, value) => {
    if (key === "cpu") return String(value);
    return value?.topologyKey ? { maxSkew: 1, whenUnsatisfiable: "DoNotSchedule", ...value } : value;
  });

describe.each([
  ["airflow", ""],
  ["airflow", 'executor_config = {"pod_override": k8s.V1Pod()}  # Why.\n'],
  ["pod-preset", ""],
])("%s, from %j", (engine, start) => {
  test("reaches an edit or lists what differs, and then reaches all of what it gave", () =>
    fc.assert(
      fc.asyncProperty(randomGoals(currentKinds, "tidy"), async (goal) => {
        const { base, desired, next } = forAirflow(goal);
        const first = await derived(engine, base, desired, "pod", start);
        const second = await derived(engine, base, next, "pod", first.text);
        for (const { reason } of first.unreachable) expect(reason).toMatch(/ A new layer of .* can do it\.$/);
        expect((await derived(engine, base, second.result, "pod", start)).unreachable).toEqual([]);
        if (start) expect(second.text).toContain("# Why.");
      }),
      RUNS,
    ));
});
