import type { Composition, Layer } from "../../../src/composition.ts";
import { review } from "../../../src/engines/terraform/review.ts";
import { fold } from "../../../src/stack/fold.ts";
import { reopenStack } from "../../../src/stack/open-stack.ts";
import { toJson } from "../../../src/tree/json.ts";
import { lineOf } from "../../../src/tree/origin.ts";
import { compositionOf } from "../../support/merge.ts";

/** Each workload's merge, with what the Terraform reviewer says about it. */
export async function reviewAll(composition: Composition) {
  const stack = await reopenStack(composition);
  return stack.documents.map((document) => {
    const merged = fold(document, stack.layers);
    const { plan, findings } = review(merged);
    const marks = findings.map(({ code, origin }) => `${code} ${origin.source.layer}:${lineOf(origin)}`);
    return { merged, result: toJson(merged.result), plan, findings, marks };
  });
}

export async function reviewed(base: string, ...layers: (Layer | string)[]) {
  const stack = layers.map((layer) => (typeof layer === "string" ? { engine: "terraform", text: layer } : layer));
  const [first] = await reviewAll(compositionOf(base, ...stack));
  if (!first) throw new Error("Expected a workload.");
  return first;
}
