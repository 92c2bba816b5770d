import * as z from "zod/mini";
import { ROOTS } from "../composition.ts";
import type { DeriveRequest } from "./derive-text.ts";

const manifest = z.object({ text: z.string() });

export const deriveRequestSchema = z.object({
  base: manifest,
  desired: manifest,
  engine: z.string(),
  options: z.optional(z.record(z.string(), z.union([z.string(), z.boolean()]))),
  root: z.optional(z.enum(ROOTS)),
  text: z.optional(z.string()),
}) satisfies z.ZodMiniType<DeriveRequest>;
