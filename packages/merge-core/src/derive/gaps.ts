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

/**
 * Lists whose items do not line up are one gap, so that each path means the same in both trees.
 * `isExcused` is asked about each difference, from the outermost in.
 */
export function gapsBetween(actual: Node, desired: Node, isExcused: (gap: Gap) => boolean = () => false): Gap[] {
  const within = (gap: Gap): Gap[] => {
    if (equal(gap.actual, gap.desired) || isExcused(gap)) return [];
    const steps = sharedSteps(gap);
    if (!steps) return [gap];
    return steps.flatMap((step) =>
      within({ path: [...gap.path, step], actual: child(gap.actual, step), desired: child(gap.desired, step) }),
    );
  };
  return within({ path: [], actual, desired });
}

function sharedSteps({ actual, desired }: Gap): Path | undefined {
  if (actual?.kind === "map" && desired?.kind === "map")
    return [...new Set([...desired.entries.keys(), ...actual.entries.keys()])];
  if (actual?.kind !== "list" || desired?.kind !== "list" || actual.items.length !== desired.items.length)
    return undefined;
  const linesUp = (item: Node, index: number): boolean =>
    item.kind === "map" && equal(child(item, "name"), child(desired.items[index], "name"));
  return actual.items.every(linesUp) ? [...actual.items.keys()] : undefined;
}

/** Whether one of two paths lies within the other. */
export const overlap = (a: Path, b: Path): boolean => a.every((step, index) => index >= b.length || step === b[index]);
