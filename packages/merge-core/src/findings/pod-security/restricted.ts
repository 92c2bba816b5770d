// What the `restricted` Pod Security Standard asks beyond `baseline`, at Kubernetes 1.34.
import { quoted } from "../errors/checks.ts";
import type { Place } from "../errors/place.ts";
import { DEFAULT_CAPABILITIES } from "./baseline.ts";
import type { Control, Review } from "./review.ts";

const SAFE_VOLUME_KEYS = new Set(
  "name configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret".split(" "),
);

/** A control of each container's security context that does not apply on Windows. */
const onLinux =
  (control: (context: Place, pod: Review) => void): Control =>
  (pod) => {
    const os = pod.spec.find("os")?.get("name");
    if (os?.is("windows")) return;
    const known = pod.breaches.length;
    for (const container of pod.containers) control(container.get("securityContext"), pod);
    if (os?.isUnknown && pod.breaches.splice(known).length > 0) pod.uncertain = true;
  };

const escalation = onLinux((context, pod) => {
  const allowed = context.get("allowPrivilegeEscalation");
  if (!allowed.is(false)) pod.breach("privilege-escalation", allowed, "`allowPrivilegeEscalation` is not `false`.");
});

const seccomp = onLinux((context, pod) => {
  const own = context.get("seccompProfile");
  const shared = pod.spec.get("securityContext").get("seccompProfile");
  if (own.isAbsent && shared.isAbsent)
    pod.breach("seccomp", own, "Neither the container nor the pod has a `seccompProfile`.", shared);
});

const capabilities = onLinux((context, pod) => {
  const drop = context.get("capabilities").get("drop");
  const dropped = drop.items;
  if (!dropped.some((item) => item.is("ALL"))) {
    const other = dropped.find(({ isUnknown }) => isUnknown) ?? dropped[0];
    pod.breach("capabilities", drop, "`capabilities.drop` does not hold `ALL`.", other);
  }
  for (const added of pod.itemsOf(context.find("capabilities"), "add")) {
    if (!added.is("NET_BIND_SERVICE") && DEFAULT_CAPABILITIES.has(added.text ?? ""))
      pod.breach("capabilities", added, `The capability ${quoted(added.text)} is added.`);
  }
});

const nonRoot: Control = (pod) => {
  const shared = pod.spec.get("securityContext").get("runAsNonRoot");
  for (const owner of [pod.spec, ...pod.containers]) {
    const context = owner.get("securityContext");
    const own = context.get("runAsNonRoot");
    const user = context.get("runAsUser");
    if (!own.isAbsent && !own.is(true)) pod.breach("run-as-non-root", own, "`runAsNonRoot` is `false`.");
    if (user.is(0) || user.isUnknown) pod.breach("run-as-user", user, "`runAsUser` is 0, which is root.");
    if (owner !== pod.spec && own.isAbsent && shared.isAbsent)
      pod.breach("run-as-non-root", own, "Neither the container nor the pod has `runAsNonRoot: true`.", shared);
  }
};

const volumeTypes: Control = (pod) => {
  for (const volume of pod.itemsOf(pod.spec, "volumes")) {
    if (volume.get("image").isSet) continue;
    for (const { key, isAbsent } of volume.entries) {
      if (SAFE_VOLUME_KEYS.has(key) || key === "hostPath" || isAbsent) continue;
      pod.breach("volume-types", volume.get(key), `${quoted(key)} is not one of the allowed volume types.`);
    }
  }
};

/** Those that most pods break come first. */
export const RESTRICTED = [escalation, capabilities, seccomp, nonRoot, volumeTypes];
