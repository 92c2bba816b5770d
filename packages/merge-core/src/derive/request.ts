import * as z from "zod/mini";
import { type OptionValues, type Root, ROOTS } from "../composition.ts";

export interface DeriveRequest {
  base: { text: string };
  desired: { text: string };
  engine: string;
  options?: OptionValues;
  root?: Root;
  /** An override to edit in place. */
  text?: string;
}

const manifest = z.object({ text: z.string() });

export const deriveRequestSchema = z.object({
  base: manifest,
  desired: manifest,
  engine: z.string(),
  options: z.optional(z.record(z.string(), z.union([z.string(), z.boolean()]))),
  root: z.optional(z.enum(ROOTS)),
  text: z.optional(z.string()),
}) satisfies z.ZodMiniType<DeriveRequest>;
