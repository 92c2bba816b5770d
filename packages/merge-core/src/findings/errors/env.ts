import { formatQuantity } from "../../kubernetes/quantity.ts";
import { amountText, rememberedQuantity } from "./amount.ts";
import {
  type Check,
  each,
  either,
  fields,
  optional,
  quoted,
  reportClash,
  reportUnsupported,
  required,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { annotationKey, asPrefix, dnsSubdomain, labelKey, syntax } from "./syntax.ts";

const ENV_SOURCES = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef"];
const RESOURCES = ["limits", "requests"].flatMap((side) =>
  ["cpu", "memory", "ephemeral-storage"].map((name) => `${side}.${name}`),
);
const CPU_DIVISORS = ["1m", "1"];
const BYTE_DIVISORS = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];
export const IDENTITY_FIELDS = ["metadata.name", "metadata.namespace", "metadata.uid"];
const ENV_FIELDS = [
  ...IDENTITY_FIELDS,
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];

const envName = syntax(
  "invalid-name",
  "a variable name",
  (text) => /^[ -<>-~]+$/.test(text),
  "Use printable ASCII characters other than `=`.",
);
const dataKey = syntax(
  "invalid-name",
  "a key of a ConfigMap or a Secret",
  (text) => text.length <= 253 && /^[-.\w]+$/.test(text) && text !== "." && !text.startsWith(".."),
  "Use at most 253 letters, digits, `-`, `_` and `.`, and do not start with `..`.",
);

export const fieldRef = (supported: readonly string[]): Check =>
  fields({
    fieldPath: required((place) => {
      const reference = place.parent ?? place;
      const version = reference.find("apiVersion");
      if (version?.isFilled && version.isNot("v1")) reportUnsupported(version.spelled(place), ["v1"]);
      // `spec.host` is an old name that the server still translates.
      const path = place.is("spec.host") ? "spec.nodeName" : (place.text ?? "");
      if (supported.includes(path)) return;
      const [, map, key] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(path) ?? [];
      if (map) (map === "labels" ? labelKey : annotationKey)(place.spelled(reference), key);
      else reportUnsupported(place, [...supported, "metadata.labels['KEY']", "metadata.annotations['KEY']"]);
    }),
  });

export const resourceFieldRef = fields({
  resource: required((place) => {
    const name = place.text ?? "";
    if (!RESOURCES.includes(name) && !/^(?:limits|requests)\.hugepages-/.test(name))
      return reportUnsupported(place, RESOURCES);
    const divisor = (place.parent ?? place).get("divisor");
    const amount = rememberedQuantity(divisor.node);
    const allowed = name.endsWith(".cpu") ? CPU_DIVISORS : BYTE_DIVISORS;
    if (!amount || amount.nanos === 0n || allowed.includes(formatQuantity(amount))) return;
    divisor.fail(
      "unsupported-value",
      `${amountText(divisor)} is not a divisor for ${quoted(name)}.`,
      `Use ${either(allowed)}.`,
      place,
    );
  }),
});

const keyRef = fields({ name: required(dnsSubdomain), key: required(dataKey) });

/** Exactly one of `keys` is set in `holder`. The server blames `blamed`. */
function checkOneSource(holder: Place, keys: readonly string[], blamed: Place): void {
  let first: Place | undefined;
  for (const key of keys) {
    const source = holder.find(key);
    if (first?.isSet && source?.isSet) return reportClash(source.spelled(blamed), first, "env-source");
    if (source && !first?.isSet) first = source;
  }
  if (first) return;
  const gated = holder.get("fileKeyRef");
  if (gated.isSet) {
    const message =
      "The server drops `fileKeyRef`, because the `EnvFiles` feature gate is off by default, and the variable is left without a source.";
    gated
      .spelled(blamed)
      .fail("disabled-feature", message, "Use another source, unless your cluster turns that gate on.");
  } else holder.spelled(blamed).fail("env-source", `${holder.label} names no source.`, `Set ${either(keys)}.`, gated);
}

const valueFrom = fields(
  { fieldRef: fieldRef(ENV_FIELDS), resourceFieldRef, configMapKeyRef: keyRef, secretKeyRef: keyRef },
  (place) => {
    checkOneSource(place, ENV_SOURCES, place);
    const value = place.parent?.find("value");
    if (value?.isFilled) reportClash(place, value, "env-source");
  },
);

export const env = each(fields({ name: required(envName), valueFrom }));

const sourceRef = fields({ name: required(asPrefix(dnsSubdomain)) });

export const envFrom = each(
  fields({ prefix: optional(envName), configMapRef: sourceRef, secretRef: sourceRef }, (item) =>
    checkOneSource(item, ["configMapRef", "secretRef"], item.parent ?? item),
  ),
);
