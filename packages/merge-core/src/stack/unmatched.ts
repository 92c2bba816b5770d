import type { Patch } from "../engines/engine.ts";
import type { Finding } from "../findings/finding.ts";
import { Refusal } from "../refusal.ts";
import { wholeOf } from "../tree/origin.ts";
import type { OpenLayer } from "./open-layer.ts";
import { describeTarget } from "./target.ts";

/** A warning for each patch that met no document, or a refusal where the real tool refuses that. */
export function unmatchedFindings(layers: readonly OpenLayer[], matched: ReadonlySet<Patch>): Finding[] {
  return layers.flatMap(({ source, engine, override, target }) => {
    const missed = override.patches.flatMap((patch, index): Finding[] => {
      if (matched.has(patch)) return [];
      const origin = override.documents[index]?.origin ?? wholeOf(source);
      const message = `This layer is meant for ${describeTarget(target?.target ?? patch.target ?? {})}, and the base has none.`;
      const remedy = target
        ? "Correct the layer's target."
        : "Correct the kind and name in its text, or give it a target.";
      if (engine.refusesUnmatched && !target) throw new Refusal("no-match", `${message} ${remedy}`, origin);
      return [{ code: "no-match", severity: "warning", field: "", message, remedy, path: [], origin }];
    });
    return target ? missed.slice(0, 1) : missed;
  });
}
