import type { Composition, OverlayFile } from "../composition.ts";
import type { RefusalReport } from "../refusal.ts";
import { positionAt } from "../tree/origin.ts";
import { MASK_PATTERN, maskToken } from "../tree/unknown.ts";
import { type Passage, wholeText } from "./passage.ts";
import { rewrite, type Span, spansByText } from "./rewrite.ts";
import { Survey } from "./survey.ts";

export interface MaskedValue {
  /** What `keep` takes. It is made of positions, so it tells nothing about the value, and it survives masking the rest. */
  id: string;
  /** What stands in the value's place. */
  mask: string;
  /** Where it first appears. The layer is null in a link's title or note, and the line outside a layer's text. */
  layer: number | null;
  line: number | null;
  why: string;
  occurrences: number;
  /** For the person who is sharing. It must never be sent or stored. */
  value: string;
  kept: boolean;
}

export interface MaskOptions {
  /** The ids of values that stay readable. */
  keep?: readonly string[];
  /** Published with the composition, so masked with it. */
  title?: string;
  note?: string;
}

interface Masking {
  composition: Composition;
  title: string;
  note: string;
  values: MaskedValue[];
  /** The names of an overlay's files that feed a `secretGenerator`. Each is one mask, which nobody can take off. */
  withheld: string[];
  /** Texts that do not parse. Patterns are masked in them too, but without their structure a credential can be missed. */
  unparsed: RefusalReport[];
}

type Published = Pick<Masking, "composition" | "title" | "note">;

interface Place {
  layer: number | null;
  /** A `manifest` is a layer's text, and `data` a file of a ConfigMap. A `setting` steers the merge, and `prose` does not. */
  holds: "manifest" | "data" | "setting" | "prose";
}

type Visit = (text: string, place: Place) => string;

function mapStrings(data: unknown, change: (text: string, key: string) => string, key = ""): unknown {
  if (typeof data === "string") return change(data, key);
  if (data === null || typeof data !== "object") return data;
  return Object.fromEntries(
    Object.entries(data).map(([inner, value]) => [inner, mapStrings(value, change, key ? `${key}.${inner}` : inner)]),
  );
}

/** Visits every text that a link stores, always in the same order. The title and the note come last. */
function mapTexts({ composition, title, note }: Published, visit: Visit): Published {
  const mapPart = <Part>(part: Part, layer: number | null): Part =>
    mapStrings(part, (text, key) =>
      visit(text, { layer, holds: key === "text" ? "manifest" : key === "name" ? "prose" : "setting" }),
    ) as Part;
  const mapFile = (file: OverlayFile, index: number, { length }: OverlayFile[]): OverlayFile => {
    const { text, original, ...rest } = file;
    const place: Place = { layer: index - length, holds: file.feeds ? "data" : "manifest" };
    // The text comes last, so that it is the one whose passages stand for the file.
    return { ...rest, ...(original !== undefined && { original: visit(original, place) }), text: visit(text, place) };
  };
  const { layers, view } = composition;
  const { overlay, ...base } = composition.base;
  const maskedOverlay = overlay && { ...overlay, files: overlay.files.map(mapFile) };
  return {
    composition: {
      version: composition.version,
      base: { ...mapPart(base, 0), ...(maskedOverlay && { overlay: maskedOverlay }) },
      layers: layers.map((layer, index) => mapPart(layer, index + 1)),
      ...(view && { view: mapPart(view, null) }),
    },
    title: visit(title, { layer: null, holds: "prose" }),
    note: visit(note, { layer: null, holds: "prose" }),
  };
}

/** The numbers that no mask has yet. A kept value uses one up too, so it has the same id when the rest are masked. */
function* freeNumbers(texts: readonly string[]): Generator<number, never> {
  const masks = new RegExp(MASK_PATTERN, "g");
  const used = new Set(texts.flatMap((text) => text.match(masks) ?? []));
  for (let number = 1; ; number++) if (!used.has(maskToken(number))) yield number;
}

/** Replaces each literal credential with a numbered mask. Equal values get the same mask, and lines keep their numbers. */
export async function maskComposition(whole: Composition, options: MaskOptions = {}): Promise<Masking> {
  const { composition, withheld } = whole.base.overlay
    ? await (await import("./withhold-secrets.ts")).withholdSecrets(whole, whole.base.overlay)
    : { composition: whole, withheld: [] };
  const published = { composition, title: options.title ?? "", note: options.note ?? "" };
  const texts: (Place & { whole: Passage })[] = [];
  mapTexts(published, (text, place) => {
    texts.push({ ...place, whole: { ...wholeText(text), isProse: place.holds === "prose" || place.holds === "data" } });
    return text;
  });
  // Numbers follow this order, so it must not depend on the order of a layer's keys.
  const ordered = texts.toSorted((a, b) => Number(b.holds === "manifest") - Number(a.holds === "manifest"));

  const survey = new Survey();
  for (const { whole, layer, holds } of ordered) {
    if (holds === "manifest") await survey.readLayer(whole, layer ?? 0);
    else survey.readPassage(whole, holds === "data" ? 0 : undefined);
  }
  await survey.readMerges(composition);
  const spans = spansByText(survey.finish());

  const keep = new Set(options.keep);
  const numbers = freeNumbers(texts.map(({ whole }) => whole.text));
  const values = new Map<string, MaskedValue>();
  for (const { whole, layer, holds } of ordered) {
    const source = { layer: layer ?? 0, text: whole.text };
    for (const { value, why, start } of spans.get(whole) ?? []) {
      const known = values.get(value);
      if (known) {
        known.occurrences++;
        continue;
      }
      const line = holds === "manifest" || holds === "data" ? positionAt(source, start).line : null;
      const number = numbers.next().value;
      const id = `${layer ?? ""}:${line ?? ""}:${number}`;
      values.set(value, { id, mask: maskToken(number), layer, line, why, occurrences: 1, value, kept: keep.has(id) });
    }
  }

  const maskOf = ({ value }: Span): string | undefined =>
    values.get(value)?.kept ? undefined : values.get(value)?.mask;
  const masked = texts.map(({ whole }) => rewrite(whole.text, spans.get(whole) ?? [], maskOf)).reverse();
  return {
    ...mapTexts(published, () => masked.pop() ?? ""),
    values: [...values.values()],
    withheld,
    unparsed: survey.unparsed.map((refusal) => refusal.toJSON()),
  };
}
