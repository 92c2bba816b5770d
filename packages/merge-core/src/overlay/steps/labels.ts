import { Spelling } from "../../engines/kustomize/spelling.ts";
import { copyOfEntries, map, type Node, withEntries } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import type { Path } from "../../tree/path.ts";
import { describe, isNull } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { overridden } from "../../tree/trace.ts";
import type { Config } from "../config.ts";
import { editFields, type FieldSpec, fieldSpec, mergeFieldSpecs, readFieldSpecs } from "../field-specs.ts";
import { type Fields, refuse, type Word } from "../fields.ts";
import { isOfKind } from "../identity.ts";
import { byText } from "../order.ts";
import type { Resource } from "../resource.ts";
import { overlayRules as rules } from "../rules.ts";
import { type Action, movedTo, type Site, stamped } from "../step.ts";
import { textOver } from "./write-scalar.ts";

export type SpecsOf = (config: Config) => readonly FieldSpec[];

type Pair = Word & { readonly key: string };

function setPairs(
  resource: Resource,
  pairs: readonly Pair[],
  specs: readonly FieldSpec[],
  by: Origin,
  rule: Rule,
): void {
  const spelling = new Spelling(resource.object);
  const addedAt = pairs.map((): Path[] => []);
  const change = (old: Node | undefined, path: Path, creates: boolean): Node | undefined => {
    const holder = creates && (!old || isNull(old)) ? overridden(old, map(new Map(), by), rule) : old;
    if (!holder || isNull(holder) || holder.kind === "unknown") return old;
    if (holder.kind !== "map")
      throw refuse(holder.origin, `kustomize adds entries here, and finds ${describe(holder)} where it needs a map.`);
    const entries = copyOfEntries(holder);
    pairs.forEach(({ key, text, origin }, index) => {
      const entry = entries.get(key);
      if (!entry) addedAt[index]?.push([...path, key]);
      entries.set(key, overridden(entry, textOver(entry, text, origin, spelling), rule));
    });
    return withEntries(holder, entries);
  };
  let { object } = resource;
  const edit = { maker: { origin: by, rule }, by, change };
  for (const spec of specs.filter((each) => isOfKind(resource.id, each))) {
    const create = spec.create || (spec.path === "metadata/annotations" && resource.hasBuildAnnotations);
    object = editFields(object, create === spec.create ? spec : { ...spec, create }, edit);
  }
  resource.update(object);
  // A patch meets them in the order of their keys.
  for (const paths of addedAt)
    if (paths.length > 1) resource.shared.push(paths.sort((a, b) => byText(a.join(" "), b.join(" "))));
}

/** Sets the labels or annotations under `key` of a configuration. */
export function pairsAction(site: Site, fields: Fields, key: string, rule: Rule, specsOf: SpecsOf): Action {
  const by = stamped(site, fields.at(key));
  const pairs = Array.from(fields.pairs(key), ([name, { text, origin }]): Pair => ({
    key: name,
    text,
    origin: movedTo(origin, by.source),
  })).sort((a, b) => byText(a.key, b.key));
  return {
    detail: pairs.map((pair) => `${pair.key}=${pair.text}`).join(", "),
    run({ resources, config }) {
      const specs = specsOf(config);
      if (pairs.length > 0) for (const resource of resources) setPairs(resource, pairs, specs, by, rule);
    },
  };
}

const OWN_LABELS = fieldSpec({ group: "", version: "", kind: "" }, "metadata/labels", true);

/** An entry of `labels`. */
export function labelsAction(site: Site, fields: Fields): Action {
  const own = readFieldSpecs(fields.only("pairs includeSelectors includeTemplates fields"), "fields");
  const [selectors, templates] = [fields.flag("includeSelectors"), fields.flag("includeTemplates")];
  return pairsAction(site, fields, "pairs", rules.label, ({ specs }) => {
    const more = selectors ? specs.commonLabels : [...(templates ? specs.templateLabels : []), OWN_LABELS];
    return mergeFieldSpecs(own, [...specs.labels, ...more], fields.node.origin);
  });
}
