import { compositionSchema } from "@podloom/merge-core/composition-schema";
import en from "zod/v4/locales/en.js";
import * as z from "zod/mini";
import type { SaveLinkRequest } from "../contract.ts";
import { ApiError } from "./api-error.ts";

/** PostgreSQL holds neither a NUL nor half of a surrogate pair. */
export const storableText = (longest: number) =>
  z.string().check(
    z.maxLength(longest),
    z.refine((text) => !/[\0\p{Cs}]/u.test(text), "Invalid character"),
  );

/** 128 bits in base64url. */
export const LINK_ID = /^[\w-]{22}$/;
export const linkId = z.string().check(z.regex(LINK_ID));

export const saveLinkSchema = z.object({
  composition: compositionSchema,
  keep: z.optional(z.array(z.string())),
  allowUnparsed: z.optional(z.boolean()),
  title: z.optional(storableText(200)),
  note: z.optional(storableText(4000)),
  parent: z.optional(linkId),
  expiresAt: z.optional(z.iso.datetime({ offset: true })),
}) satisfies z.ZodMiniType<SaveLinkRequest>;

export const listLinksSchema = z.object({
  search: z.optional(storableText(200)),
  after: z.optional(z.string().check(z.regex(/^\d{1,15}\.[\w-]{22}$/))),
});

export function validate<Output>(schema: z.ZodMiniType<Output>, data: unknown): Output {
  const parsed = schema.safeParse(data, { error: en().localeError });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new ApiError(400, "bad-request", `At \`${issue?.path.join(".") || "the top"}\`: ${issue?.message}.`);
}

/** The parser's own message is left out, because it quotes the text. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError(400, "bad-request", "This is not valid JSON.");
  }
}
