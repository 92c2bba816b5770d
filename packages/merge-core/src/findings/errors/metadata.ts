import { equal } from "../../tree/equal.ts";
import { asMap } from "../../tree/query.ts";
import { type Check, each, fields, quoted, reportClash, reportMissing } from "./checks.ts";
import type { Place } from "./place.ts";
import {
  annotationKey,
  asPrefix,
  dnsLabel,
  labelKey,
  labelValue,
  qualifiedName,
  type Syntax,
  syntax,
} from "./syntax.ts";

const ANNOTATION_BYTES = 256 * 1024;
const BUILT_IN_FINALIZERS = ["kubernetes", "orphan", "foregroundDeletion"];
/** The server cuts `generateName` to this length and adds five random characters. */
const GENERATED_PREFIX = 58;

export const labels: Check = (place) => {
  asMap(place.node)?.entries.forEach((node, key) => {
    const label = place.child(key, node).spelled(place);
    labelKey(label, key);
    labelValue(label);
  });
};

export const annotations: Check = (place) => {
  let size = 0;
  for (const entry of place.entries) {
    annotationKey(entry.spelled(place), entry.key);
    size += entry.key.length + (entry.text?.length ?? 0);
  }
  if (size > ANNOTATION_BYTES)
    place.fail("too-large", "The annotations hold more than 256 KiB in all.", "Move large values to a ConfigMap.");
};

const groupVersion = syntax(
  "invalid-value",
  "an `apiVersion`",
  (text) => /^(?:[^/]*\/)?[^/]+$/.test(text),
  "Write a version such as `v1` or `apps/v1`.",
);

const ownerReferences: Check = (list) => {
  let controller: Place | undefined;
  for (const item of list.items) {
    const owner = item.spelled(list);
    groupVersion(owner.get("apiVersion"));
    for (const key of ["kind", "name", "uid"]) if (owner.get(key).isEmpty) reportMissing(owner.get(key));
    if (owner.get("kind").is("Event") && owner.get("apiVersion").is("v1")) {
      owner.fail("invalid-value", "An Event cannot own an object.", "Remove this reference.");
    }
    if (!owner.get("controller").is(true)) continue;
    // The server drops an exact repeat before it validates.
    if (controller && !equal(controller.node, owner.node))
      owner.fail("conflicting-fields", "Two owners have `controller: true`.", "Keep it on one of them.", controller);
    controller = owner;
  }
};

const finalizers: Check = (list) => {
  each((item) => {
    const name = item.text ?? "";
    qualifiedName(item.spelled(list));
    if (name.includes("/") || BUILT_IN_FINALIZERS.includes(name)) return;
    item.fail(
      "invalid-name",
      `${quoted(name)} is not a built-in finalizer.`,
      "Give it a prefix such as `example.com/`.",
    );
  })(list);
  const [orphan, foreground] = ["orphan", "foregroundDeletion"].map((name) => list.items.find((item) => item.is(name)));
  if (orphan && foreground) reportClash(orphan.spelled(list), foreground);
};

const common = fields({ labels, annotations, ownerReferences, finalizers });

/** The name that the object will have, with stand-ins for a random suffix. */
export function finalName(metadata: Place): string | undefined {
  const name = metadata.get("name").text;
  if (name !== "") return name;
  const prefix = metadata.get("generateName").text;
  return prefix && `${prefix.slice(0, GENERATED_PREFIX)}xxxxx`;
}

export function checkMetadata(metadata: Place, nameSyntax: Syntax): void {
  const name = metadata.get("name");
  const prefix = metadata.get("generateName");
  const namespace = metadata.get("namespace");
  if (name.isEmpty && prefix.isEmpty) {
    const remedy =
      "Set `metadata.name`. If this is a template that a tool such as Airflow names later, any placeholder will do.";
    name.fail("missing-name", "The object has no name.", remedy);
  } else nameSyntax(name, finalName(metadata));
  if (prefix.isFilled) asPrefix(nameSyntax)(prefix);
  if (namespace.isFilled) dnsLabel(namespace);
  common(metadata);
}

/** An object read from a cluster exists already, so what only a create forbids is no fault in it. */
export const isStored = (object: Place): boolean => !object.get("metadata").get("uid").isEmpty;
