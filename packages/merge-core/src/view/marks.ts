import type { Fate } from "../provenance/fates.ts";
import type { Merged } from "../stack/merged.ts";
import type { OpenLayer } from "../stack/open-layer.ts";
import { stackRules } from "../stack/rules.ts";
import type { MapNode, Node } from "../tree/node.ts";
import { inFile, type Origin, turnOf } from "../tree/origin.ts";
import { childPointer } from "../tree/path.ts";
import { forEachChild, forEachLeaf } from "../tree/query.ts";
import type { Layout } from "./layout.ts";
import { liveLookOf } from "./live-look.ts";
import { rangeOf, type TextRange } from "./range.ts";

/** The fate of one written value, for its editor. */
export interface FateMark {
  range: TextRange;
  /** `default` is a value of a live base that the server filled in. */
  fate: Fate["kind"] | "default";
  reason: string | undefined;
  /** The layer that overrode or removed it. */
  by: number | undefined;
  pointer: string | undefined;
}

/** A sentence that an engine has for the user, such as why a preset did not match. */
export interface Remark {
  layer: number;
  text: string;
  range: TextRange | undefined;
  /** The other side of a conflict. */
  related: TextRange | undefined;
}

const ELSEWHERE: Fate = { kind: "no-effect", rule: stackRules.otherWorkload };

/** A mark for each value of each override, and for each value of the base that did not win. */
export function marksOf(written: MapNode, layers: readonly OpenLayer[], fates: ReadonlyMap<Origin, Fate>): FateMark[] {
  const marks = new Map<Origin, FateMark>();
  const { defaults } = liveLookOf(written);
  const mark = ({ origin }: Node): void => {
    const inBase = turnOf(origin.source) <= 0;
    const { kind, rule, by, pointer } = fates.get(origin) ?? ELSEWHERE;
    const fate = kind === "won" && defaults.has(origin) ? "default" : kind;
    const range = inBase && (fate === "won" || !fates.has(origin)) ? undefined : rangeOf(origin);
    if (range) marks.set(origin, { range, fate, reason: rule?.text, by: by?.source.layer, pointer });
  };
  forEachLeaf(written, mark);
  for (const { override } of layers) for (const document of override.documents) forEachLeaf(document, mark);
  return [...marks.values()];
}

export function remarksOf({ stages }: Merged): Remark[] {
  return stages.flatMap(({ layer, notes }) =>
    notes
      .filter(({ kind, related }) => kind === "remark" || related)
      .map(({ node, rule, related }) => ({
        layer: layer.source.layer,
        text: rule.text,
        range: rangeOf(node.origin),
        related: related && rangeOf(related.origin),
      })),
  );
}

/** Where each value that lost is shown: as a ghost, or in the cascade of its counterpart, whose index may differ. */
function placesOfLosers({ places, removals }: Layout): Map<Origin, string> {
  const pointers = new Map<Origin, string>();
  for (const { rivals, pointer } of places.values()) for (const { node } of rivals) pointers.set(node.origin, pointer);
  const haunt = (node: Node, pointer: string): void => {
    pointers.set(node.origin, pointer);
    forEachChild(node, (entry, step) => haunt(entry, childPointer(pointer, step)));
  };
  for (const [pointer, { node }] of removals) haunt(node, pointer);
  return pointers;
}

/** The place in the result that the innermost value around an offset of a layer's text belongs to. */
export function pointerAround(
  fates: ReadonlyMap<Origin, Fate>,
  layout: Layout,
  layer: number,
  offset: number,
): string | undefined {
  let best: { size: number; pointer: string; loser?: Origin } | undefined;
  for (const [origin, { kind, pointer }] of fates) {
    const { source, keyStart } = origin;
    if (source.layer !== layer || pointer === undefined) continue;
    const { start: from, end } = inFile({ source, start: keyStart < 0 ? origin.start : keyStart, end: origin.end });
    if (offset < from || offset > end) continue;
    // A map with one entry spans the same text as that entry, which is the deeper of the two.
    const size = end - from;
    if (!best || size < best.size || (size === best.size && pointer.length > best.pointer.length))
      best = { size, pointer, loser: kind === "overridden" ? origin : undefined };
  }
  return (best?.loser && placesOfLosers(layout).get(best.loser)) ?? best?.pointer;
}
