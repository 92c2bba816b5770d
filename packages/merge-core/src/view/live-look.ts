import { serverDefaultsIn } from "../kubernetes/stored/server-defaults.ts";
import { bookkeepingPaths } from "../live/bookkeeping.ts";
import type { MapNode } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";
import { parsePointer, toPointer } from "../tree/path.ts";
import { nodeAt } from "../tree/query.ts";
import { rangeOf, type TextRange } from "./range.ts";

/** What in an object from a cluster nobody wrote, and a reader wants out of the way. */
export interface LiveLook {
  /** The values that the server would put back if they were left out. */
  defaults: ReadonlySet<Origin>;
  bookkeeping: { pointer: string; range: TextRange | undefined }[];
}

const WRITTEN_BY_HAND: LiveLook = { defaults: new Set(), bookkeeping: [] };
const known = new WeakMap<MapNode, LiveLook>();

export function liveLookOf(base: MapNode): LiveLook {
  if (!nodeAt(base, ["metadata", "uid"]) && !nodeAt(base, ["metadata", "managedFields"])) return WRITTEN_BY_HAND;
  const look = known.get(base) ?? {
    defaults: new Set(
      [...serverDefaultsIn(base)].flatMap((pointer) => nodeAt(base, parsePointer(pointer))?.origin ?? []),
    ),
    bookkeeping: bookkeepingPaths(base).map((path) => {
      const node = nodeAt(base, path);
      return { pointer: toPointer(path), range: node && rangeOf(node.origin) };
    }),
  };
  known.set(base, look);
  return look;
}
