import en from "zod/v4/locales/en.js";
import * as z from "zod/mini";
import { type Composition, ROOTS } from "./composition.ts";

const optionalText = z.optional(z.string());
const optionalIndex = z.optional(z.int().check(z.nonnegative()));

const layerSchema = z.object({
  name: optionalText,
  engine: z.string(),
  text: z.string(),
  enabled: z.optional(z.boolean()),
  options: z.optional(z.record(z.string(), z.union([z.string(), z.boolean()]))),
  root: z.optional(z.enum(ROOTS)),
  target: z.optional(
    z.strictObject({ kind: optionalText, name: optionalText, namespace: optionalText, labelSelector: optionalText }),
  ),
});

const overlaySchema = z.object({
  path: z.string(),
  files: z.array(
    z.object({
      name: z.string(),
      text: z.string(),
      original: optionalText,
      feeds: z.optional(z.enum(["ConfigMap", "Secret"])),
      isBinary: z.optional(z.boolean()),
    }),
  ),
  links: z.optional(z.array(z.object({ path: z.string(), real: z.string(), isFolder: z.optional(z.boolean()) }))),
  off: z.optional(z.array(z.string())),
});

export const compositionSchema = z.object({
  version: z.literal(1),
  base: z.object({
    name: optionalText,
    text: z.string(),
    files: z.optional(z.array(z.object({ name: z.string(), line: z.int() }))),
    overlay: z.optional(overlaySchema),
  }),
  layers: z._default(z.array(layerSchema), []),
  view: z.optional(z.object({ workload: optionalIndex, layer: z.optional(z.int()), field: optionalText })),
}) satisfies z.ZodMiniType<Composition>;

export class MalformedComposition extends Error {}

/** The one place that reads saved compositions, of every version. */
export function parseComposition(data: unknown): Composition {
  const version = z.object({ version: z.number() }).safeParse(data).data?.version;
  if (version !== undefined && version > 1) {
    throw new MalformedComposition(
      `This composition is of version ${version}, from a newer Podloom. Upgrade to open it.`,
    );
  }
  const parsed = compositionSchema.safeParse(data, { error: en().localeError });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new MalformedComposition(
    `This is not a composition. At \`${issue?.path.join(".") || "the top"}\`: ${issue?.message}.`,
  );
}

/** The composition that a file holds, or nothing if the file is something else, such as a manifest. */
export function compositionInFile(text: string): Composition | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const isComposition =
    typeof data === "object" && data !== null && "version" in data && "base" in data && !("kind" in data);
  return isComposition ? parseComposition(data) : undefined;
}
