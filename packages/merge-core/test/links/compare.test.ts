import { expect, it } from "vitest";
import { compareLinks } from "../../src/links/compare.ts";
import { compositionOf } from "../support/merge.ts";

const POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: app, image: app}]}\n";
const onNode = (name: string, node: string) => ({ name, engine: "merge-patch", text: `spec: {nodeName: ${node}}` });

async function changes(before, after) {
  const parts = await compareLinks(compositionOf(POD, ...before), compositionOf(POD, ...after));
  const changed = (hunks) => hunks?.flatMap(({ lines }) => lines).filter((line) => !line.startsWith(" "));
  return Object.fromEntries(parts.map(({ name, hunks }) => [name, changed(hunks)]));
}

it("shows an edit and what it does to the result", async () => {
  expect(await changes([onNode("x", "a"), onNode("x", "b")], [onNode("x", "a"), onNode("x", "c")])).toEqual({
    Merged: ["-  nodeName: b", "+  nodeName: c"],
    "Override: x (2)": ["-spec: {nodeName: b}", "+spec: {nodeName: c}"],
  });
});

it("shows a move as a move, and a setting only where it means something else", async () => {
  const [x, y] = [onNode("x", "a"), onNode("y", "b")];
  expect(Object.keys(await changes([x, y], [y, x]))).toEqual(["Merged", "Order and settings"]);
  expect(await changes([x], [{ ...x, enabled: true, root: "workload", options: {} }])).toEqual({});
  expect((await changes([x], [{ ...x, enabled: false }]))["Order and settings"]).toContain("+x: merge-patch, off");
});

it("shows a refusal in place of the result, and gives up on a text that is wholly new", async () => {
  const found = await changes([], [{ name: "x", engine: "merge-patch", text: `a: [${"\n".repeat(3000)}` }]);
  expect(found.Merged).toContainEqual(expect.stringContaining("+# Refused: "));
  expect(found).toHaveProperty(["Override: x"], undefined);
});
