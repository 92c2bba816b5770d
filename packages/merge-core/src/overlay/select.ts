import { RE2JS, RE2JSException } from "re2js";
import { parseSelector, satisfies } from "../kubernetes/selector.ts";
import { asMap, nodeAt } from "../tree/query.ts";
import { type Fields, refuse, type Word } from "./fields.ts";
import { type Gvk, spelled } from "./identity.ts";
import type { Resource } from "./resource.ts";

type Test = (text: string) => boolean;

/** Nearly every pattern is a plain name, which means the same to JavaScript's much faster engine. */
const PLAIN_NAME = /^[\w./:@-]*$/;

/** A test by a pattern in Go's syntax. `frame` puts fixed parts around it. */
export function goPattern({ text, origin }: Word, frame = (pattern: string) => pattern): Test {
  try {
    const pattern = PLAIN_NAME.test(text) ? new RegExp(frame(text)) : RE2JS.compile(frame(text));
    return (candidate) => pattern.test(candidate);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw refuse(
      origin,
      `kustomize reads \`${text}\` as a regular expression, and it is none. For any text, write \`.*\`.`,
    );
  }
}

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

export function readSelector(fields: Fields): Selector {
  fields.only(`${ID_FIELDS.join(" ")} labelSelector annotationSelector`);
  const whole = (key: string): Test =>
    fields.text(key) ? goPattern(fields.word(key), (pattern) => `^(?:${pattern})$`) : () => true;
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
