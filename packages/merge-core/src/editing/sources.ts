// Where a volume or a variable gets its content from. Each has exactly one source.
import { type Fields, isFields, without } from "./fields.ts";

/** For each source that forms offer, the fields that say which one is meant. */
export const VOLUME_SOURCES: Readonly<Record<string, readonly string[]>> = {
  emptyDir: ["sizeLimit"],
  configMap: ["name"],
  secret: ["secretName"],
  persistentVolumeClaim: ["claimName"],
  hostPath: ["path"],
};

export const ENV_SOURCES: Readonly<Record<string, readonly string[]>> = {
  secretKeyRef: ["name", "key"],
  configMapKeyRef: ["name", "key"],
  fieldRef: ["fieldPath"],
};

export const volumeSourceOf = (volume: Fields): string =>
  Object.keys(volume).find((key) => key !== "name" && volume[key] !== null) ?? "emptyDir";

export const withVolumeSource = ({ name = "" }: Fields, source: string): Fields => ({ name, [source]: {} });

/** `value` for a literal. */
export const envSourceOf = ({ valueFrom }: Fields): string =>
  (isFields(valueFrom) && Object.keys(valueFrom)[0]) || "value";

export function withEnvSource(variable: Fields, source: string): Fields {
  const rest = without(variable, "value", "valueFrom");
  return source === "value" ? rest : { ...rest, valueFrom: { [source]: {} } };
}
