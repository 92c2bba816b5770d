import type { Merged } from "../stack/merged.ts";
import type { Node, Step } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";
import { childPointer } from "../tree/path.ts";
import { forEachChild, isLeaf } from "../tree/query.ts";
import type { Rule } from "../tree/rule.ts";

/** What became of a written value. */
export interface Fate {
  readonly kind: "won" | "repeated" | "overridden" | "removed" | "directive" | "no-effect";
  readonly rule?: Rule;
  /** What overrode or removed it. */
  readonly by?: Origin;
  /** The place in the result that it was meant for, if it got that far. */
  readonly pointer?: string;
}

type Verdict = Omit<Fate, "pointer">;

/** What a step means for its other node, given the verdict on the node that carries it. */
function verdictOnOther({ effect, rule, by }: Step, own: Verdict): Verdict {
  if (effect === "replaced") return { kind: "overridden", rule, by };
  if (effect === "kept") return { kind: "no-effect", rule };
  return effect !== "converted" && own.kind === "won" ? { kind: "repeated", rule } : own;
}

/**
 * Reads the fate of every written value, the base's too, off the result's trace and the engines' notes.
 * Maps and lists are in it as well, for their place in the result.
 */
export function fatesOf({ result, stages }: Merged): Map<Origin, Fate> {
  const fates = new Map<Origin, Fate>();
  const settle = (origin: Origin, verdict: Verdict, pointer?: string): void => {
    if (!fates.has(origin)) fates.set(origin, { ...verdict, pointer });
  };
  // An alias can put one value in several places. Its best outcome counts, so losers wait until the winners are settled.
  const losers: [Node, Verdict, string | undefined][] = [];
  const causes: [Origin, Verdict, string | undefined][] = [];

  const walk = (node: Node, verdict: Verdict, pointer: string | undefined): void => {
    const under = (step: string | number): string | undefined =>
      pointer === undefined ? undefined : childPointer(pointer, step);
    settle(node.origin, verdict, pointer);
    for (const step of node.steps) {
      const { other } = step;
      if (other && (step.effect !== "merged" || isLeaf(other)))
        losers.push([other, verdictOnOther(step, verdict), pointer]);
      else if (other) causes.push([other.origin, verdict, pointer]);
      causes.push([step.by, { kind: "directive", rule: step.rule }, pointer]);
    }
    forEachChild(node, (entry, step) => walk(entry, verdict, under(step)));
    if (node.kind !== "map" && node.kind !== "list") return;
    for (const { at, node: gone, rule, by } of node.removals) {
      const place = under(typeof at === "number" ? `-${at}` : at);
      // What a layer's own tool drops from it never had an effect.
      const dropped = by.source === gone.origin.source;
      losers.push([gone, dropped ? { kind: "no-effect", rule } : { kind: "removed", rule, by }, place]);
      causes.push([by, { kind: "directive", rule }, place]);
    }
  };
  const walkLosers = (): void => {
    for (const loser of losers) walk(...loser);
    losers.length = 0;
  };

  walk(result, { kind: "won" }, "");
  walkLosers();
  const placed = new Map(causes.map(([origin, , pointer]) => [origin, pointer]));
  const notes = stages.flatMap((stage) => stage.notes);
  // A note on a single value says more than one on the map around it.
  for (const { kind, node, rule } of notes.toSorted((a, b) => Number(isLeaf(b.node)) - Number(isLeaf(a.node)))) {
    if (kind !== "remark") walk(node, { kind, rule }, placed.get(node.origin));
  }
  for (const { layer } of stages) for (const document of layer.override.documents) collectShadowed(document, losers);
  walkLosers();
  for (const cause of causes) settle(...cause);
  return fates;
}

/** Values that lost within their own text, to a duplicate key. */
function collectShadowed(node: Node, losers: [Node, Verdict, string | undefined][]): void {
  for (const { effect, other, rule, by } of node.steps) {
    if (other && effect === "replaced") losers.push([other, { kind: "overridden", rule, by }, undefined]);
  }
  forEachChild(node, (entry) => collectShadowed(entry, losers));
}
