// Volumes whose files come from the API: Secrets, ConfigMaps, the downward API and projections of them.
import { between, type Check, each, fields, present, reportClash, required, Unique } from "./checks.ts";
import { fieldRef, IDENTITY_FIELDS, resourceFieldRef } from "./env.ts";
import type { Place } from "./place.ts";
import { climbs, syntax } from "./syntax.ts";

const LARGEST_MODE = 0o777;

const mode: Check = (place) => {
  const value = place.number();
  if (!(value < 0 || value > LARGEST_MODE)) return;
  const remedy = "Write it in octal with a leading zero, as in `0644`, or in decimal, as in `420`.";
  place.fail(
    "out-of-range",
    `The file mode is ${value} in decimal, and it must be from 0 to 511 (0777 in octal).`,
    remedy,
  );
};

const filePath = required(
  syntax(
    "invalid-path",
    "a path in a volume",
    (text) => !text.startsWith("/") && !text.startsWith("..") && !climbs(text),
    "Use a relative path without `..`.",
  ),
);

const items = each(fields({ key: present, path: filePath, mode }));

const downwardFile = fields(
  {
    path: filePath,
    mode,
    fieldRef: fieldRef([...IDENTITY_FIELDS, "metadata.labels", "metadata.annotations"]),
    resourceFieldRef: fields({ containerName: present }, resourceFieldRef),
  },
  (file) => {
    const [field, resource] = [file.get("fieldRef"), file.get("resourceFieldRef")];
    if (field.isSet && resource.isSet) reportClash(resource.spelled(file), field);
    if (field.isAbsent && resource.isAbsent)
      file.fail("missing-field", "The file has no source.", "Set `fieldRef` or `resourceFieldRef`.");
  },
);

/** The server names these files without `items` and without their index. */
const downwardFiles: Check = (source) => {
  for (const file of source.get("items").items) downwardFile(file.spelled(source));
};

const PROJECTIONS = new Map([
  ["secret", fields({ name: present, items })],
  ["configMap", fields({ name: present, items })],
  ["downwardAPI", downwardFiles],
  ["serviceAccountToken", fields({ expirationSeconds: between(600, 2 ** 32) })],
]);

function checkProjections(volume: Place): void {
  const paths = new Unique("duplicate-entry", "file path");
  for (const source of volume.get("sources").items) {
    let first: Place | undefined;
    for (const [key, check] of PROJECTIONS) {
      const projection = source.get(key);
      if (!projection.isSet) continue;
      check(projection);
      if (key === "serviceAccountToken") filePath(projection.get("path").spelled(volume, ".path"));
      for (const file of projection.get("items").items) paths.add(file.get("path").spelled(volume));
      if (first) reportClash(projection.spelled(source), first, "volume-source");
      first = projection;
    }
  }
}

export const secret = fields({ secretName: present, defaultMode: mode, items });
export const configMap = fields({ name: present, defaultMode: mode, items });
export const downwardAPI = fields({ defaultMode: mode }, downwardFiles);
export const projected = fields({ defaultMode: mode }, checkProjections);
