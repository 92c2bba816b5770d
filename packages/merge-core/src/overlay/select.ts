import { parseSelector, satisfies } from "../kubernetes/selector.ts";
import { asMap, nodeAt } from "../tree/query.ts";
import { type Fields, refuse, type Word } from "./fields.ts";
import { compilerFor, type Test } from "./go-pattern.ts";
import { type Gvk, spelled } from "./identity.ts";
import type { Resource } from "./resource.ts";

function metadataTest({ text, origin }: Word, field: string): (resource: Resource) => boolean {
  const requirements = parseSelector(text);
  if (!requirements) throw refuse(origin, `\`${text}\` is not a selector. Write it as \`app=web,tier in (a, b)\`.`);
  if (requirements.length === 0) return () => true;
  return ({ object }) => {
    const entries = asMap(nodeAt(object, ["metadata", field]))?.entries ?? [];
    const values = new Map(Array.from(entries, ([key, node]) => [key, spelled(node)]));
    return requirements.every((requirement) => satisfies(values, requirement));
  };
}

/** A `target`, `select` or `reject`. Patches and replacements put its parts together in different ways. */
export interface Selector {
  name: Test;
  namespace: Test;
  kind(gvk: Gvk): boolean;
  metadata(resource: Resource): boolean;
  hasId: boolean;
  hasMetadata: boolean;
}

const ID_FIELDS = ["group", "version", "kind", "name", "namespace"];

export async function readSelector(fields: Fields): Promise<Selector> {
  fields.only(`${ID_FIELDS.join(" ")} labelSelector annotationSelector`);
  const compile = await compilerFor(ID_FIELDS.map((key) => fields.text(key)));
  const whole = (key: string): Test =>
    fields.text(key) ? compile(fields.word(key), (pattern) => `^(?:${pattern})$`) : () => true;
  const [group, version, kind] = [whole("group"), whole("version"), whole("kind")];
  const labels = metadataTest(fields.word("labelSelector"), "labels");
  const annotations = metadataTest(fields.word("annotationSelector"), "annotations");
  return {
    name: whole("name"),
    namespace: whole("namespace"),
    kind: (gvk) => kind(gvk.kind) && group(gvk.group) && version(gvk.version),
    metadata: (resource) => labels(resource) && annotations(resource),
    hasId: ID_FIELDS.some((key) => fields.text(key)),
    hasMetadata: Boolean(fields.text("labelSelector") || fields.text("annotationSelector")),
  };
}

/** A patch's target knows an object by its first id and its present one, and by none between. */
export function isTargeted(resource: Resource, target: Selector): boolean {
  const { id, original } = resource;
  return (
    target.kind(id) &&
    (target.name(id.name) || target.name(original.name)) &&
    (target.namespace(id.scope) || target.namespace(original.scope)) &&
    target.metadata(resource)
  );
}
