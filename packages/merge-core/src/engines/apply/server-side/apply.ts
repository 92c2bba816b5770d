import { KUBECTL_MANAGER, LAST_APPLIED } from "../../../kubernetes/bookkeeping.ts";
import {
  difference,
  type FieldSet,
  intersection,
  isEmptySet,
  NO_FIELDS,
  setOfPath,
  union,
} from "../../../kubernetes/field-set.ts";
import type { Place } from "../../../kubernetes/field-shape.ts";
import { type Ownership, ownershipsOf } from "../../../kubernetes/managed-fields.ts";
import { isLive } from "../../../kubernetes/stored/storing.ts";
import { Refusal } from "../../../refusal.ts";
import type { MapNode } from "../../../tree/node.ts";
import { type Source, wholeOf } from "../../../tree/origin.ts";
import { isNull, nodeAt, stringOf } from "../../../tree/query.ts";
import type { LayerSettings, Override } from "../../engine.ts";
import { lastAppliedNode, readLastApplied, withLastApplied } from "../last-applied.ts";
import { openManifests } from "../open-manifests.ts";
import { checkManifest, openRequest, storedUpdate } from "../request.ts";
import { serverRules } from "../rules.ts";
import { checkTypes } from "./check-types.ts";
import { compare, fieldsOf } from "./compare.ts";
import { conflictRefusal } from "./conflicts.ts";
import { mergeFields } from "./merge.ts";
import { afterLosing, isEntryOf, ownership, standInOwnership, withOwnerships } from "./ownerships.ts";
import { withoutDropped } from "./prune.ts";
import { rootPlaceOf } from "./root-place.ts";

const LONGEST_MANAGER = 128;
const ANNOTATION = setOfPath("metadata", "annotations", LAST_APPLIED);

const allFields = (entries: readonly Ownership[]): FieldSet =>
  entries.reduce((all, { fields }) => union(fields, all), NO_FIELDS);

/** The manager `kubectl` may take, without a conflict, the fields that still have their last client-side applied values. */
function inheritedByKubectl(live: MapNode, place: Place): FieldSet | undefined {
  const last = readLastApplied(live);
  if (!last) return undefined;
  const { changed, removed } = compare(last, live, place);
  return difference(fieldsOf(last, place), union(changed, removed));
}

interface Outcome {
  object: MapNode;
  others: Ownership[];
}

/** kubectl then takes over all that client-side apply owned, and applies again so that what was dropped goes. */
function migrated({ object, others }: Outcome, claimed: FieldSet, place: Place, wanted: MapNode): Outcome {
  const clientSide = others.filter(
    ({ manager, fields }) => manager.operation === "Update" && !isEmptySet(intersection(ANNOTATION, fields)),
  );
  if (clientSide.length === 0) return { object, others };
  const rest = [
    ...others.filter((entry) => !clientSide.includes(entry)),
    ownership("kubectl-last-applied", "Apply", object, ANNOTATION),
  ];
  const pruned = withoutDropped(object, place, allFields(clientSide), union(claimed, allFields(rest)), wanted.origin);
  const { removed } = compare(object, pruned, place);
  return {
    object: storedUpdate(object, pruned, wanted.origin.source),
    others: rest.map((entry) => afterLosing(entry, { changed: NO_FIELDS, removed })),
  };
}

function applyAs(name: string, force: boolean, live: MapNode, wanted: MapNode, before: readonly Ownership[]): MapNode {
  const { source } = wanted.origin;
  const place = rootPlaceOf(live);
  checkTypes(wanted, place);
  const previous = before.find((entry) => isEntryOf(entry, name, "Apply"));
  const others = before.filter((entry) => entry !== previous);
  const claimed = fieldsOf(wanted, place);
  const contested = allFields(others);
  const merged = mergeFields(live, wanted, place, force ? contested : undefined);
  const object = previous
    ? withoutDropped(merged, place, previous.fields, union(claimed, contested), wanted.origin)
    : merged;

  const comparison = compare(live, object, place);
  const disputed = difference(
    comparison.changed,
    name === KUBECTL_MANAGER ? inheritedByKubectl(live, place) : undefined,
  );
  const conflicts = others
    .map(({ manager, fields }) => ({ manager, fields: intersection(disputed, fields) }))
    .filter(({ fields }) => !isEmptySet(fields));
  if (!force && conflicts.length > 0) throw conflictRefusal(conflicts, wanted, place);

  const isMigration = name === KUBECTL_MANAGER && Boolean(stringOf(lastAppliedNode(object)));
  const applied: Outcome = {
    object: storedUpdate(live, isMigration ? withLastApplied(object, wanted, "server") : object, source),
    others: others.map((entry) => afterLosing(entry, comparison)),
  };
  const outcome = isMigration ? migrated(applied, claimed, place, wanted) : applied;
  const own = ownership(name, "Apply", live, claimed);
  const isSame =
    previous && isEmptySet(union(difference(own.fields, previous.fields), difference(previous.fields, own.fields)));
  const entries = isSame ? outcome.others.toSpliced(before.indexOf(previous), 0, previous) : [...outcome.others, own];
  return withOwnerships(outcome.object, entries, source);
}

export function openServerSide(source: Source, settings: LayerSettings): Override {
  const name = String(settings.options.fieldManager) || KUBECTL_MANAGER;
  if (name.length > LONGEST_MANAGER) {
    throw new Refusal(
      "invalid-option",
      `A field manager's name has at most ${LONGEST_MANAGER} characters.`,
      wholeOf(source),
    );
  }
  return openManifests(source, settings, (manifest) => {
    checkManifest(manifest, settings);
    const managedFields = nodeAt(manifest, ["metadata", "managedFields"]);
    if (managedFields && !isNull(managedFields)) {
      const message = "Server-side apply refuses a manifest that has `metadata.managedFields`. Remove them.";
      throw new Refusal("invalid-override", message, managedFields.origin);
    }
    return (workload, context) => {
      const { live, wanted } = openRequest(manifest, workload, settings, context);
      let before = ownershipsOf(live);
      if (before.length === 0 && isLive(live)) before = [standInOwnership(live)];
      if (before.length === 0) context.note({ kind: "remark", node: manifest, rule: serverRules.unowned });
      return applyAs(name, settings.options.force === true, live, wanted, before);
    };
  });
}
