// The library's whole surface: what `import … from "podloom"` gives. All of it takes and returns plain data.
import { parseComposition } from "./composition-schema.ts";
import type { Composition } from "./composition.ts";
import { type DeriveAnswer, type DeriveRequest, deriveText } from "./derive/derive-text.ts";
import { deriveRequestSchema } from "./derive/request-schema.ts";
import { type Answer, previewAnswer } from "./output/answer.ts";

export type { Base, Composition, Layer, Root, Target } from "./composition.ts";
export type { DeriveAnswer, DeriveRequest };
export type { FindingReport } from "./findings/report.ts";
export type { Answer, MergedWorkload, RefusedWorkload } from "./output/answer.ts";
export type { Provenance } from "./provenance/origins.ts";
export { maskComposition } from "./masking/mask-composition.ts";
export { Refusal, type RefusalReport } from "./refusal.ts";

/** The answer of `POST /api/v1/preview` as JSON text, in which integers beyond 2^53 keep their digits. */
export const previewJson = async (composition: Composition): Promise<string> =>
  previewAnswer(parseComposition(composition));

/** Merges a composition. Rejects with a `Refusal` where the real tool refuses. */
export const preview = async (composition: Composition): Promise<Answer> =>
  JSON.parse(await previewJson(composition)) as Answer;

/** The answer of `POST /api/v1/derive`: the override with which a tool turns the base into the desired manifest. */
export const derive = async (request: DeriveRequest): Promise<DeriveAnswer> =>
  deriveText(deriveRequestSchema.parse(request));
