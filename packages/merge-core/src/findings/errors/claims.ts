// PersistentVolumeClaim specs, as ephemeral volumes and StatefulSets embed them.
import { millisOf } from "./amount.ts";
import { type Check, evenIfAbsent, fields, oneOf, optional, present, reportNeed, required } from "./checks.ts";
import type { Place } from "./place.ts";
import { labelSelector } from "./selectors.ts";
import { dnsLabel, dnsSubdomain } from "./syntax.ts";

const accessMode = oneOf("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod");

const accessModes: Check = (list) => {
  const { items } = list;
  for (const item of items) accessMode(item.spelled(list));
  const single = items.find((item) => item.is("ReadWriteOncePod"));
  const other = items.find((item) => item.isNot("ReadWriteOncePod"));
  if (single && other)
    single
      .spelled(list)
      .fail("conflicting-fields", "`ReadWriteOncePod` excludes every other access mode.", "Keep one mode.", other);
};

const resources: Check = (place) => {
  const storage = place.get("requests").get("storage").spelled(place, "[storage]");
  if (storage.node && (millisOf(storage) ?? 1n) > 0n) return;
  storage.fail(
    storage.node ? "out-of-range" : "missing-field",
    "The claim asks for no storage.",
    "Set `resources.requests.storage` to an amount above zero.",
  );
};

const dataSource = fields(
  { name: present, kind: present, apiGroup: optional(dnsSubdomain), namespace: optional(dnsLabel) },
  (place) => {
    const [kind, group] = [place.get("kind"), place.get("apiGroup")];
    if (group.isEmpty && kind.isFilled && !kind.is("PersistentVolumeClaim"))
      reportNeed(kind.spelled(place), group, "set");
  },
);

function checkSameSource(spec: Place): void {
  const [source, reference] = [spec.get("dataSource"), spec.get("dataSourceRef")];
  if (!source.isSet || !reference.isSet) return;
  const namespace = reference.get("namespace");
  if (namespace.isFilled) return reportNeed(source.spelled(spec), namespace, "absent from `dataSourceRef`");
  for (const key of ["apiGroup", "kind", "name"]) {
    const [one, other] = [source.get(key), reference.get(key)];
    if (one.text === other.text) continue;
    one
      .spelled(spec)
      .fail(
        "conflicting-fields",
        `\`dataSource\` and \`dataSourceRef\` differ in \`${key}\`.`,
        "Keep only `dataSourceRef`.",
        other,
      );
  }
}

export const claimSpec = evenIfAbsent(
  fields(
    {
      accessModes: required(accessModes),
      resources: evenIfAbsent(resources),
      selector: labelSelector,
      storageClassName: optional(dnsSubdomain),
      volumeAttributesClassName: optional(dnsSubdomain),
      volumeMode: oneOf("Filesystem", "Block"),
      dataSource,
      dataSourceRef: dataSource,
    },
    checkSameSource,
  ),
);
