import { equal } from "../tree/equal.ts";
import type { Node } from "../tree/node.ts";
import type { Path } from "../tree/path.ts";
import { child } from "../tree/query.ts";

/** A place where a result is not as desired. */
export interface Gap {
  readonly path: Path;
  readonly actual: Node | undefined;
  readonly desired: Node | undefined;
}

/** Lists whose items do not line up are one gap, so that each path means the same in both trees. */
export function gapsBetween(actual: Node | undefined, desired: Node | undefined, path: Path = []): Gap[] {
  if (equal(actual, desired)) return [];
  if (actual?.kind === "map" && desired?.kind === "map") {
    const keys = new Set([...desired.entries.keys(), ...actual.entries.keys()]);
    return [...keys].flatMap((key) => gapsBetween(child(actual, key), child(desired, key), [...path, key]));
  }
  if (actual?.kind === "list" && desired?.kind === "list" && actual.items.length === desired.items.length) {
    const linesUp = (item: Node, index: number): boolean =>
      item.kind === "map" && equal(child(item, "name"), child(desired.items[index], "name"));
    if (actual.items.every(linesUp))
      return actual.items.flatMap((item, index) => gapsBetween(item, desired.items[index], [...path, index]));
  }
  return [{ path, actual, desired }];
}
