import { expect, test } from "vitest";
import { LARGE_TEXT } from "../../src/fleet/large-base.ts";
import { Session } from "../../src/view/session.ts";
import { rowsOf } from "./support.ts";
import { deployment, fleetOf, SERVICE } from "./workloads.ts";

const listOf = (...names) =>
  `kind: List\nitems:\n${names.map((name) => `- ${deployment(name).trimEnd().replaceAll("\n", "\n  ")}\n`).join("")}`;

const DOCUMENTS = [SERVICE, deployment("a"), listOf("b", "c"), SERVICE, deployment("d"), deployment("e")];
/** At the end, so that the lines of a small and a large base agree. */
const PADDING = `# ${"x".repeat(LARGE_TEXT)}\n`;
const LAYERS = [
  { engine: "strategic-merge", text: "kind: Deployment\nmetadata: { name: d }\nspec: { replicas: 9 }" },
  { engine: "merge-patch", text: "metadata: { labels: { all: them } }" },
];
const large = (documents = DOCUMENTS) => fleetOf([...documents, PADDING], ...LAYERS);
const openName = ({ workloads, selected }) => workloads[selected]?.name;

test("each workload is shown as in a small base, with a bookmark or without", async () => {
  const rows = await rowsOf(large());
  expect(rows.map(({ offset }) => offset !== undefined)).toEqual([true, false, false, true, true]);
  const session = new Session();
  for (const index of [4, 0, 3, 1, 2]) {
    const whole = await new Session().update(fleetOf(DOCUMENTS, ...LAYERS), index);
    const bookmark = rows.findLast(({ workload, offset }) => workload <= index && offset !== undefined);
    for (const view of [await session.update(large(), index), await new Session().update(large(), index, bookmark)]) {
      expect(view).toMatchObject({ skipped: index, home: whole.home, workloads: [whole.workloads[index]] });
      expect(view.workload).toEqual(whole.workload);
    }
  }
});

test("a bookmark spares reading the documents before it", async () => {
  const composition = large(["a: [\n", deployment("last")]);
  expect((await new Session().update(composition)).refusal).toMatchObject({ code: "syntax" });
  const offset = composition.base.text.indexOf("---");
  expect(openName(await new Session().update(composition, 0, { workload: 0, offset }))).toBe("last");
});

test("an edit before the open workload drops its bookmark", async () => {
  const session = new Session();
  expect(openName(await session.update(large(), 3))).toBe("d");
  expect(openName(await session.update(large([deployment("new"), ...DOCUMENTS]), 3))).toBe("c");
});

test("a workload past the end gives the first, and a base that shrinks is read whole", async () => {
  const session = new Session();
  expect(await session.update(large(), 99)).toMatchObject({ skipped: 0, workloads: [{ name: "a" }] });
  expect((await session.update(fleetOf(DOCUMENTS), 4)).workloads).toHaveLength(5);
});
