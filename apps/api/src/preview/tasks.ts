import { parseComposition } from "@podloom/merge-core/composition-schema";
import { deriveText } from "@podloom/merge-core/derive/derive-text";
import { deriveRequestSchema } from "@podloom/merge-core/derive/request-schema";
import { previewAnswer } from "@podloom/merge-core/output/answer";
import { parseJson, validate } from "../http/schemas.ts";
import { prepareLink } from "../links/prepare-link.ts";

/** The work whose cost the caller decides. Each takes a request's body, and runs on a worker thread. */
export const TASKS = {
  preview: (body: string) => previewAnswer(parseComposition(parseJson(body))),
  derive: (body: string) => deriveText(validate(deriveRequestSchema, parseJson(body))),
  prepareLink,
};

export type TaskName = keyof typeof TASKS;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
