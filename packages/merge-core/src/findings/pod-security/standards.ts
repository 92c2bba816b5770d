// The controls of the Pod Security Standards at Kubernetes 1.34.
import { either, quoted } from "../errors/checks.ts";
import type { Place } from "../errors/place.ts";
import { APP_ARMOR_PREFIX } from "../errors/pod-annotations.ts";
import { HOOKS, PROBES } from "../errors/probes.ts";

export interface PodUnderReview {
  readonly metadata: Place;
  readonly spec: Place;
  readonly containers: readonly Place[];
  /** The pod's security context, then each container's. */
  readonly podContext: Place;
  readonly contexts: readonly Place[];
  /** Records a breach. If `place` or `other` is unknown, it only makes the verdict uncertain. */
  readonly breach: (control: string, place: Place, reason: string, other?: Place) => void;
  /** The items of a list. An unknown list has none, and makes the verdict uncertain. */
  readonly itemsOf: (list: Place) => readonly Place[];
}

const DEFAULT_CAPABILITIES = new Set(
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
    " ",
  ),
);
const SAFE_IPV4_SYSCTLS =
  "ip_local_port_range ip_local_reserved_ports ip_unprivileged_port_start ping_group_range tcp_syncookies tcp_keepalive_time tcp_keepalive_intvl tcp_keepalive_probes tcp_fin_timeout tcp_rmem tcp_wmem";
const SAFE_SYSCTLS = new Set([
  "kernel.shm_rmid_forced",
  ...SAFE_IPV4_SYSCTLS.split(" ").map((name) => `net.ipv4.${name}`),
]);
const SELINUX_TYPES = ["container_t", "container_init_t", "container_kvm_t", "container_engine_t"];
const SAFE_VOLUME_KEYS = new Set(
  "name configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret".split(" "),
);

const mayBeTrue = (place: Place): boolean => place.is(true) || place.isUnknown;
const confines = (profile: Place): boolean =>
  profile.get("type").is("RuntimeDefault") || profile.get("type").is("Localhost");

function reviewContext(context: Place, { breach, itemsOf }: PodUnderReview): void {
  const [privileged, hostProcess] = [context.get("privileged"), context.get("windowsOptions").get("hostProcess")];
  if (mayBeTrue(privileged)) breach("privileged", privileged, "The container is privileged.");
  if (mayBeTrue(hostProcess)) breach("host-process", hostProcess, "It runs as a Windows host process.");
  for (const added of itemsOf(context.get("capabilities").get("add"))) {
    if (!DEFAULT_CAPABILITIES.has(added.text ?? ""))
      breach("capabilities", added, `The capability ${quoted(added.text)} is added.`);
  }
  for (const [control, key] of [
    ["seccomp", "seccompProfile"],
    ["apparmor", "appArmorProfile"],
  ] as const) {
    const profile = context.get(key);
    if (!profile.isAbsent && !confines(profile))
      breach(control, profile.get("type"), `${profile.label} is neither \`RuntimeDefault\` nor \`Localhost\`.`);
  }
  const procMount = context.get("procMount");
  if (!procMount.isAbsent && !procMount.is("Default")) breach("proc-mount", procMount, "`/proc` is unmasked.");
  const selinux = context.get("seLinuxOptions");
  if (selinux.isAbsent) return;
  const type = selinux.get("type");
  if (!type.isEmpty && !SELINUX_TYPES.includes(type.text ?? ""))
    breach("selinux", type, `The SELinux type is not ${either(SELINUX_TYPES)}.`);
  for (const place of [selinux.get("user"), selinux.get("role")]) {
    if (!place.isEmpty) breach("selinux", place, `An SELinux ${place.key} is set.`);
  }
}

function reviewReach(container: Place, { breach, itemsOf }: PodUnderReview): void {
  for (const port of itemsOf(container.get("ports"))) {
    const hostPort = port.get("hostPort");
    if (hostPort.number(0) !== 0) breach("host-ports", hostPort, "A port of the node is used.");
  }
  const lifecycle = container.get("lifecycle");
  for (const handler of [...PROBES.map((key) => container.get(key)), ...HOOKS.map((key) => lifecycle.get(key))]) {
    if (handler.isAbsent) continue;
    for (const host of [handler.get("httpGet").get("host"), handler.get("tcpSocket").get("host")]) {
      if (!host.isEmpty) breach("probe-hosts", host, `${handler.label} names a \`host\` to call.`);
    }
  }
}

export function reviewBaseline(pod: PodUnderReview): void {
  const { spec, podContext, breach, itemsOf } = pod;
  for (const key of ["hostNetwork", "hostPID", "hostIPC"]) {
    if (mayBeTrue(spec.get(key)))
      breach("host-namespaces", spec.get(key), `\`${key}\` shares a namespace of the node.`);
  }
  for (const volume of itemsOf(spec.get("volumes"))) {
    if (!volume.get("hostPath").isAbsent && !volume.get("image").isSet)
      breach("host-path", volume.get("hostPath"), "A `hostPath` volume opens the node's files.");
  }
  for (const sysctl of itemsOf(podContext.get("sysctls"))) {
    const name = sysctl.get("name");
    if (!SAFE_SYSCTLS.has(name.text ?? ""))
      breach("sysctls", name, `The sysctl ${quoted(name.text)} is not a safe one.`);
  }
  const annotations = pod.metadata.get("annotations");
  for (const entry of annotations.isUnknown
    ? [annotations]
    : annotations.entries.filter(({ key }) => key.startsWith(APP_ARMOR_PREFIX))) {
    if (!/^(?:$|runtime\/default$|localhost\/)/.test(entry.text ?? "?"))
      breach("apparmor", entry, "An annotation turns AppArmor off.");
  }
  for (const context of [podContext, ...pod.contexts]) if (!context.isAbsent) reviewContext(context, pod);
  for (const container of pod.containers) reviewReach(container, pod);
}

function reviewLinuxContainer(context: Place, { podContext, breach, itemsOf }: PodUnderReview): void {
  const escalation = context.get("allowPrivilegeEscalation");
  if (!escalation.is(false)) breach("privilege-escalation", escalation, "`allowPrivilegeEscalation` is not `false`.");
  const [own, shared] = [context.get("seccompProfile"), podContext.get("seccompProfile")];
  if (own.isAbsent && shared.isAbsent)
    breach("seccomp", own, "Neither the container nor the pod has a `seccompProfile`.", shared);
  const drop = context.get("capabilities").get("drop");
  const dropped = drop.items;
  if (!dropped.some((item) => item.is("ALL"))) {
    breach(
      "capabilities",
      drop,
      "`capabilities.drop` does not hold `ALL`.",
      dropped.find(({ isUnknown }) => isUnknown) ?? dropped[0],
    );
  }
  for (const added of itemsOf(context.get("capabilities").get("add"))) {
    if (!added.is("NET_BIND_SERVICE") && DEFAULT_CAPABILITIES.has(added.text ?? ""))
      breach("capabilities", added, `The capability ${quoted(added.text)} is added.`);
  }
}

/** What `restricted` asks beyond `baseline`. */
export function reviewRestricted(pod: PodUnderReview): void {
  const { spec, podContext, breach, itemsOf } = pod;
  for (const volume of itemsOf(spec.get("volumes"))) {
    if (volume.node?.kind !== "map" || volume.get("image").isSet) continue;
    for (const key of volume.node.entries.keys()) {
      if (SAFE_VOLUME_KEYS.has(key) || key === "hostPath" || volume.get(key).isAbsent) continue;
      breach("volume-types", volume.get(key), `${quoted(key)} is not one of the allowed volume types.`);
    }
  }
  const shared = podContext.get("runAsNonRoot");
  for (const context of [podContext, ...pod.contexts]) {
    const [nonRoot, user] = [context.get("runAsNonRoot"), context.get("runAsUser")];
    if (!nonRoot.isAbsent && !nonRoot.is(true)) breach("run-as-non-root", nonRoot, "`runAsNonRoot` is `false`.");
    if (user.is(0) || user.isUnknown) breach("run-as-user", user, "`runAsUser` is 0, which is root.");
    if (context !== podContext && nonRoot.isAbsent && shared.isAbsent) {
      breach("run-as-non-root", nonRoot, "Neither the container nor the pod has `runAsNonRoot: true`.", shared);
    }
  }
  const os = spec.get("os").get("name");
  if (os.is("windows")) return;
  // An unknown system may be Windows, to which none of these apply.
  const linux: PodUnderReview = os.isUnknown
    ? { ...pod, breach: (control, _place, reason) => breach(control, os, reason) }
    : pod;
  for (const context of pod.contexts) reviewLinuxContainer(context, linux);
}
