// The annotations of a pod that the server itself reads.
import { byName, INT32_MAX, quoted, reportNeed } from "./checks.ts";
import type { Place } from "./place.ts";
import { climbs, syntax } from "./syntax.ts";

export const APP_ARMOR_PREFIX = "container.apparmor.security.beta.kubernetes.io/";
const SECCOMP_PREFIX = "container.seccomp.security.alpha.kubernetes.io/";
const POD_SECCOMP = "seccomp.security.alpha.kubernetes.io/pod";
const LOCAL = "localhost/";
const PROFILES = "Use `runtime/default`, `unconfined` or `localhost/PROFILE`.";

const TYPES = new Map([
  ["runtime/default", "RuntimeDefault"],
  ["docker/default", "RuntimeDefault"],
  ["unconfined", "Unconfined"],
]);

const seccomp = syntax(
  "invalid-annotation",
  "a seccomp profile",
  (text) => TYPES.has(text) || (/^localhost\/(?!\/)/.test(text) && !climbs(text)),
  PROFILES,
);
const appArmor = syntax(
  "invalid-annotation",
  "an AppArmor profile",
  (text) => /^(?:$|runtime\/default$|unconfined$|localhost\/)/.test(text),
  PROFILES,
);
const deletionCost = syntax(
  "invalid-annotation",
  "a deletion cost",
  (text) => /^(?:0|-\d+|[1-9]\d*)$/.test(text) && Number(text) <= INT32_MAX && Number(text) >= -INT32_MAX - 1,
  "Use a whole number of at most 32 bits, with no `+` and no leading zero.",
);

function isJsonList(text: string): boolean {
  try {
    return Array.isArray(JSON.parse(text || "null") ?? []);
  } catch {
    return false;
  }
}

const tolerations = syntax(
  "invalid-annotation",
  "a JSON list of tolerations",
  isJsonList,
  "Remove the annotation, and use the `tolerations` field.",
);

function checkAgreement(annotation: Place, profile: Place): void {
  const { text } = annotation;
  if (!annotation.node || text === undefined || !profile.isSet) return;
  const isLocal = text.startsWith(LOCAL);
  const [type, local] = [profile.get("type"), profile.get("localhostProfile")];
  const isSameType = type.is(isLocal ? "Localhost" : (TYPES.get(text) ?? ""));
  if (isSameType && (!isLocal || local.is(text.slice(LOCAL.length)))) return;
  const message = `${profile.label} and the annotation ${quoted(annotation.key)} name different profiles.`;
  (isSameType ? local : type).fail(
    "conflicting-fields",
    message,
    "Remove the annotation: the field replaces it.",
    annotation,
  );
}

export function checkPodAnnotations(
  annotations: Place,
  spec: Place,
  containers: readonly Place[],
  isPod: boolean,
): void {
  let hasProfiles = false;
  let declared: ReturnType<typeof byName>;
  for (const entry of annotations.entries) {
    const { key } = entry;
    if (key === "controller.kubernetes.io/pod-deletion-cost") deletionCost(entry);
    else if (key === "scheduler.alpha.kubernetes.io/tolerations") tolerations(entry.spelled(annotations));
    else if (key === "kubernetes.io/config.mirror" && spec.get("nodeName").isEmpty)
      reportNeed(entry, spec.get("nodeName"), "set");
    else if (key === POD_SECCOMP || key.startsWith(SECCOMP_PREFIX)) {
      hasProfiles = true;
      seccomp(entry.spelled(annotations, `.${key}`));
    } else if (key.startsWith(APP_ARMOR_PREFIX)) {
      hasProfiles = true;
      appArmor(entry);
      const name = key.slice(APP_ARMOR_PREFIX.length);
      declared ??= byName(spec.get("containers"), spec.get("initContainers"), spec.get("ephemeralContainers"));
      if (declared?.has(name) === false) {
        entry.fail(
          "missing-reference",
          `The annotation is for a container named ${quoted(name)}, and the pod has none.`,
          "Correct or remove it.",
        );
      }
    }
  }
  if (!hasProfiles) return;
  const podContext = spec.get("securityContext");
  checkAgreement(annotations.get(POD_SECCOMP), podContext.get("seccompProfile"));
  for (const container of containers) {
    const [name, context] = [container.get("name").text, container.get("securityContext")];
    if (name === undefined) continue;
    checkAgreement(annotations.get(SECCOMP_PREFIX + name), context.get("seccompProfile"));
    if (!spec.get("os").get("name").isNot("windows")) continue;
    const [annotation, own] = [annotations.get(APP_ARMOR_PREFIX + name), context.get("appArmorProfile")];
    // In a Pod the server copies the annotation to a container that has no profile of its own.
    const inherits = own.isAbsent && (!isPod || annotation.isEmpty);
    checkAgreement(annotation, inherits ? podContext.get("appArmorProfile").spelled(own) : own);
  }
}
