import { alignItems } from "../../../derive/align.ts";
import type { Deriver, Task } from "../../../derive/deriver.ts";
import { editYaml } from "../../../derive/edit-yaml.ts";
import { listOf, literal, mapOf, rootSpot } from "../../../derive/spot.ts";
import { writeYaml } from "../../../formats/yaml/write-yaml.ts";
import { equal } from "../../../tree/equal.ts";
import { type MapNode, type Node, withEntry } from "../../../tree/node.ts";
import { parsePointer, type Path, toPointer } from "../../../tree/path.ts";
import { child, findPath, itemsOf, nodeAt, stringOf } from "../../../tree/query.ts";
import { type Change, changesBetween } from "./difference.ts";

function operationOf({ op, from, path, value }: Change): Node {
  const entries: [string, Node][] = [["op", literal(op)]];
  if (from) entries.push(["from", literal(toPointer(from))]);
  entries.push(["path", literal(toPointer(path))]);
  return mapOf(value ? [...entries, ["value", value]] : entries);
}

const pathOf = (operation: Node): string[] => parsePointer(stringOf(child(operation, "path")) ?? "");

/** What has become, in `desired`, of the node at a path of `current`. */
function counterpart(current: Node | undefined, desired: Node | undefined, [step, ...rest]: Path): Node | undefined {
  if (step === undefined || !desired) return desired;
  const there = typeof step === "number" ? alignItems(itemsOf(current), itemsOf(desired)).indexOf(step) : step;
  return counterpart(child(current, step), child(desired, there), rest);
}

/** A written operation whose value is to change gets the new value, or goes. */
function revised(operation: Node, task: Task): Node[] {
  const { below, current, desired } = rootSpot(task, undefined);
  const value = child(operation, "value");
  const path = value && current && findPath(current, ({ origin }) => origin === value.origin);
  if (!path || operation.kind !== "map" || !equal(nodeAt(current, path), value)) return [operation];
  const wanted = counterpart(current, desired, path);
  if (equal(wanted, value)) return [operation];
  return wanted && !equal(wanted, nodeAt(below, pathOf(operation))) ? [withEntry(operation, "value", wanted)] : [];
}

function changesAfter(result: MapNode, task: Task): Change[] {
  const { current, desired } = rootSpot({ ...task, current: result }, undefined);
  return changesBetween(current, desired);
}

/** The written operations, revised, and after them what is left to do. A removal or a move that is undone goes. */
async function revisedOperations(written: readonly Node[], task: Task): Promise<Node[] | undefined> {
  const leftAfter = async (operations: Node[]): Promise<Change[] | undefined> => {
    const result = await task.attempt(writeYaml(listOf(operations)));
    return result && changesAfter(result, task);
  };
  let operations = written.flatMap((operation) => revised(operation, task));
  let left = await leftAfter(operations);
  for (const operation of operations) {
    const parent = toPointer(pathOf(operation).slice(0, -1));
    if (child(operation, "value") || !left?.some(({ path }) => toPointer(path.slice(0, -1)) === parent)) continue;
    const others = operations.filter((each) => each !== operation);
    const leftWithout = await leftAfter(others);
    if (leftWithout && leftWithout.length <= left.length) [operations, left] = [others, leftWithout];
  }
  return left && [...operations, ...left.map(operationOf)];
}

/** Drafts of a layer that is a list of operations, or is empty. */
export async function* operationDrafts(task: Task): AsyncGenerator<string> {
  const { source, override } = task.layer;
  const [document] = override.documents;
  const written = itemsOf(document);
  const appended = [...written, ...changesAfter(task.current, task).map(operationOf)];
  const revision = written.length > 0 ? await revisedOperations(written, task) : undefined;
  if (revision && revision.length <= appended.length) yield editYaml(source.text, [[document, listOf(revision)]]);
  yield editYaml(source.text, [[document, listOf(appended)]]);
}

export const jsonPatchDeriver: Deriver = {
  drafts: operationDrafts,
  explain: () => "kubectl gives no way to set this with a JSON patch.",
};
