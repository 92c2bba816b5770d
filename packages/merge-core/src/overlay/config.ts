import type { Origin } from "../tree/origin.ts";
import { DEFAULT_REFERENCES, DEFAULT_SPECS, type Reference } from "./default-config.ts";
import { type FieldSpec, mergeFieldSpecs, readFieldSpecs } from "./field-specs.ts";
import type { Fields } from "./fields.ts";
import { readGvk, sameKind } from "./identity.ts";
import { byKind, byText } from "./order.ts";

export type Transformer = keyof typeof DEFAULT_SPECS;

/** The fields that the transformers of a kustomization act on. It inherits those of its bases. */
export interface Config {
  readonly specs: Readonly<Record<Transformer, readonly FieldSpec[]>>;
  readonly references: readonly Reference[];
}

const TRANSFORMERS = Object.keys(DEFAULT_SPECS) as Transformer[];

const configOf = (specsFor: (key: Transformer) => FieldSpec[], references: Reference[]): Config => ({
  specs: Object.fromEntries(
    TRANSFORMERS.map((key) => [key, specsFor(key).toSorted((a, b) => byKind(a, b) || byText(a.path, b.path))]),
  ) as Record<Transformer, FieldSpec[]>,
  references: references.toSorted(byKind),
});

export const DEFAULT_CONFIG = configOf((key) => DEFAULT_SPECS[key], DEFAULT_REFERENCES);

/** A file that `configurations` lists. */
export function readConfig(fields: Fields): Config {
  fields.only(`${TRANSFORMERS.join(" ")} nameReference varReference`);
  const references = fields.each("nameReference").map((entry) => ({
    referrers: readFieldSpecs(entry.only("group version kind fieldSpecs"), "fieldSpecs"),
    ...readGvk(entry),
  }));
  return configOf((key) => readFieldSpecs(fields, key), references);
}

export function mergeConfigs(known: Config, incoming: Config, at: Origin): Config {
  if (incoming === known || incoming === DEFAULT_CONFIG) return known;
  const references = [...known.references];
  for (const reference of incoming.references) {
    const index = references.findIndex((each) => sameKind(each, reference));
    const referrers = references[index]?.referrers;
    if (!referrers) references.push(reference);
    else references[index] = { ...reference, referrers: mergeFieldSpecs(referrers, reference.referrers, at) };
  }
  return configOf((key) => mergeFieldSpecs(known.specs[key], incoming.specs[key], at), references);
}
