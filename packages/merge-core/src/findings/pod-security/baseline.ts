// The controls of the `baseline` Pod Security Standard at Kubernetes 1.34.
import { either, quoted } from "../errors/checks.ts";
import type { Place } from "../errors/place.ts";
import { APP_ARMOR_PREFIX } from "../errors/pod-annotations.ts";
import { HOOKS, PROBES } from "../errors/probes.ts";
import type { Control, Review } from "./review.ts";

export const DEFAULT_CAPABILITIES = new Set(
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

const HOST_NAMESPACES = ["hostNetwork", "hostPID", "hostIPC"];
const PROFILES = [
  { control: "seccomp", key: "seccompProfile" },
  { control: "apparmor", key: "appArmorProfile" },
];

const mayBeTrue = (place: Place | undefined): place is Place =>
  place !== undefined && (place.is(true) || place.isUnknown);
const confines = (profile: Place): boolean =>
  profile.get("type").is("RuntimeDefault") || profile.get("type").is("Localhost");

function reviewContext(context: Place | undefined, pod: Review): void {
  if (!context) return;
  const privileged = context.find("privileged");
  if (mayBeTrue(privileged)) pod.breach("privileged", privileged, "The container is privileged.");
  const hostProcess = context.find("windowsOptions")?.find("hostProcess");
  if (mayBeTrue(hostProcess)) pod.breach("host-process", hostProcess, "It runs as a Windows host process.");
  for (const added of pod.itemsOf(context.find("capabilities"), "add")) {
    if (!DEFAULT_CAPABILITIES.has(added.text ?? ""))
      pod.breach("capabilities", added, `The capability ${quoted(added.text)} is added.`);
  }
  for (const { control, key } of PROFILES) {
    const profile = context.find(key);
    if (profile && !confines(profile))
      pod.breach(control, profile.get("type"), `${profile.label} is neither \`RuntimeDefault\` nor \`Localhost\`.`);
  }
  const procMount = context.find("procMount");
  if (procMount && !procMount.is("Default")) pod.breach("proc-mount", procMount, "`/proc` is unmasked.");
  const selinux = context.find("seLinuxOptions");
  if (!selinux) return;
  const type = selinux.get("type");
  if (!type.isEmpty && !SELINUX_TYPES.includes(type.text ?? ""))
    pod.breach("selinux", type, `The SELinux type is not ${either(SELINUX_TYPES)}.`);
  for (const place of [selinux.get("user"), selinux.get("role")]) {
    if (!place.isEmpty) pod.breach("selinux", place, `An SELinux ${place.key} is set.`);
  }
}

function reviewHandler(handler: Place | undefined, pod: Review): void {
  if (!handler) return;
  for (const action of ["httpGet", "tcpSocket"]) {
    const host = handler.find(action)?.find("host");
    if (host && !host.isEmpty) pod.breach("probe-hosts", host, `${handler.label} names a \`host\` to call.`);
  }
}

const hostAccess: Control = (pod) => {
  const { spec } = pod;
  for (const key of HOST_NAMESPACES) {
    const shared = spec.find(key);
    if (mayBeTrue(shared)) pod.breach("host-namespaces", shared, `\`${key}\` shares a namespace of the node.`);
  }
  for (const volume of pod.itemsOf(spec, "volumes")) {
    const hostPath = volume.find("hostPath");
    if (hostPath && !volume.get("image").isSet)
      pod.breach("host-path", hostPath, "A `hostPath` volume opens the node's files.");
  }
  for (const sysctl of pod.itemsOf(spec.find("securityContext"), "sysctls")) {
    const name = sysctl.get("name");
    if (!SAFE_SYSCTLS.has(name.text ?? ""))
      pod.breach("sysctls", name, `The sysctl ${quoted(name.text)} is not a safe one.`);
  }
};

const appArmorAnnotations: Control = (pod) => {
  const annotations = pod.template.find("metadata")?.find("annotations");
  if (!annotations) return;
  for (const entry of annotations.isUnknown
    ? [annotations]
    : annotations.entries.filter(({ key }) => key.startsWith(APP_ARMOR_PREFIX))) {
    if (!/^(?:$|runtime\/default$|localhost\/)/.test(entry.text ?? "?"))
      pod.breach("apparmor", entry, "An annotation turns AppArmor off.");
  }
};

const securityContexts: Control = (pod) => {
  reviewContext(pod.spec.find("securityContext"), pod);
  for (const container of pod.containers) reviewContext(container.find("securityContext"), pod);
};

const portsAndProbes: Control = (pod) => {
  for (const container of pod.containers) {
    for (const port of pod.itemsOf(container, "ports")) {
      const hostPort = port.find("hostPort");
      if (hostPort && !hostPort.is(0)) pod.breach("host-ports", hostPort, "A port of the node is used.");
    }
    for (const key of PROBES) reviewHandler(container.find(key), pod);
    const lifecycle = container.find("lifecycle");
    if (lifecycle) for (const key of HOOKS) reviewHandler(lifecycle.find(key), pod);
  }
};

export const BASELINE = [hostAccess, appArmorAnnotations, securityContexts, portsAndProbes];
