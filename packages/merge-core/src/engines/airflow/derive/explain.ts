import type { Gap } from "../../../derive/gaps.ts";
import { toField } from "../../../tree/path.ts";
import { child, describe, isNull, itemsOf, stringOf, valueOf } from "../../../tree/query.ts";
import { isTruthy } from "../convert-value.ts";
import { type FieldType, podModel } from "../models.ts";
import { APPENDED } from "./override-for.ts";

function lostItem({ actual, desired }: Gap): string | undefined {
  const names = new Set(itemsOf(desired).map((item) => stringOf(child(item, "name"))));
  return itemsOf(actual)
    .map((item) => stringOf(child(item, "name")))
    .find((name) => !names.has(name));
}

/** The first step of a path in a pod that the client's models have no field for. */
function strayStep(path: Gap["path"]): string | undefined {
  let type: FieldType | undefined = podModel();
  for (const step of path) {
    if (type.kind === "model") type = type.fields.get(String(step))?.type;
    else if (type.kind === "list" || type.kind === "dict") type = type.of;
    if (!type) return String(step);
  }
  return undefined;
}

/** @param gap Its path starts at the pod. */
export function explain(gap: Gap, initContainers: "merge" | "append"): string {
  const { path, actual, desired } = gap;
  const stray = strayStep(path);
  if (stray) return `The Kubernetes Python client has no field \`${stray}\` here, so Airflow drops it.`;
  if (isNull(desired)) return "Airflow drops a field that is null.";
  const value = valueOf(desired);
  if (value !== undefined && typeof value !== "string" && stringOf(actual)?.toLowerCase() === String(value))
    return `Airflow turns ${desired && describe(desired)} into text here. Quote it.`;

  const [, field, , inContainer] = path;
  const lost = lostItem(gap);
  const list = [field, inContainer].find(
    (step) => APPENDED.has(String(step)) || (step === "initContainers" && initContainers === "append"),
  );
  if (list) {
    const what = lost ? `remove \`${lost}\`` : "change, remove or reorder what is there";
    return `Airflow only appends to \`${list}\`, so it cannot ${what}.`;
  }
  if (path.length === 2 && (field === "containers" || field === "initContainers")) {
    if (lost) return `Airflow cannot remove a container, so \`${lost}\` stays.`;
    return field === "containers"
      ? "Airflow pairs containers by position, so a new one can only go last and none can move."
      : "Airflow keeps the order of init containers, and puts new ones last.";
  }
  const name = toField(path.slice(-1));
  if (!desired) return `Airflow cannot remove \`${name}\`: what an override leaves out stays.`;
  if (isTruthy(desired))
    return "Airflow reads a pod into the Python client's models, which do not keep this as it is written.";
  const shown = desired.kind === "scalar" ? `\`${JSON.stringify(value)}\`` : `an empty ${desired.kind}`;
  return `Airflow takes ${shown} as not set, so \`${name}\` keeps the value below.`;
}
