import { alignItems } from "../../../derive/align.ts";
import { equal } from "../../../tree/equal.ts";
import type { ListNode, Node } from "../../../tree/node.ts";
import type { Path } from "../../../tree/path.ts";

export interface Change {
  readonly op: "add" | "remove" | "replace" | "move";
  readonly path: Path;
  readonly from?: Path;
  readonly value?: Node;
}

/** The moves that turn one order of the same numbers into another. */
function moves(present: number[], wanted: readonly number[], path: Path): Change[] {
  const changes: Change[] = [];
  const move = (from: number, to: number): void => {
    present.splice(to, 0, ...present.splice(from, 1));
    changes.push({ op: "move", from: [...path, from], path: [...path, to] });
  };
  for (const [index, item] of wanted.entries()) {
    if (present[index] === item) continue;
    // One item that went down is one move, and not a move of each that it passed.
    if (present[index + 1] === item) move(index, wanted.indexOf(present[index] ?? -1));
    else move(present.indexOf(item), index);
  }
  return changes;
}

function listChanges(before: ListNode, after: ListNode, path: Path): Change[] {
  const pairs = alignItems(before.items, after.items);
  const kept = pairs.filter((old) => old >= 0);
  const staying = new Set(kept);
  const removals = [...before.items.keys()].filter((old) => !staying.has(old)).reverse();
  const lastKept = pairs.findLastIndex((old) => old >= 0);
  const changes: Change[] = [
    ...removals.map((old): Change => ({ op: "remove", path: [...path, old] })),
    ...moves(
      kept.toSorted((a, b) => a - b),
      kept,
      path,
    ),
    ...after.items.flatMap((value, index): Change[] => {
      const old = before.items[pairs[index] ?? -1];
      if (old) return changesBetween(old, value, [...path, index]);
      return [{ op: "add", path: [...path, index > lastKept ? "-" : index], value }];
    }),
  ];
  const isWords = after.items.every(({ kind }) => kind === "scalar");
  const readsBetterWhole = changes.length > (isWords ? 2 : 1) && (isWords || kept.length === 0);
  return readsBetterWhole ? [{ op: "replace", path, value: after }] : changes;
}

/** The operations that turn one value into another. */
export function changesBetween(before: Node | undefined, after: Node | undefined, path: Path = []): Change[] {
  if (equal(before, after)) return [];
  if (!after) return [{ op: "remove", path }];
  if (before?.kind === "list" && after.kind === "list") return listChanges(before, after, path);
  if (before?.kind !== "map" || after.kind !== "map") return [{ op: before ? "replace" : "add", path, value: after }];
  return [...new Set([...before.entries.keys(), ...after.entries.keys()])].flatMap((key) =>
    changesBetween(before.entries.get(key), after.entries.get(key), [...path, key]),
  );
}
