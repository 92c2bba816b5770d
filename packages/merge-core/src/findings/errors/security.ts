import {
  all,
  between,
  type Check,
  each,
  fields,
  INT32_MAX,
  oneOf,
  quoted,
  reportClash,
  reportMissing,
  reportNeed,
  required,
  uniqueBy,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { relativePath, syntax } from "./syntax.ts";
import { windowsOptions } from "./windows-options.ts";

const SYSCTL = /^[a-z\d](?:[-_a-z\d]*[a-z\d])?(?:[./][a-z\d](?:[-_a-z\d]*[a-z\d])?)*$/;
const IPC_SYSCTL =
  /^(?:kernel\.(?:sem|shm|shmall|shmmax|shmmni|shm_rmid_forced|msg|msgmax|msgmnb|msgmni)$|fs\.mqueue\.)/;

const id = between(0, INT32_MAX);

const profile = (localName: Check): Check =>
  fields({ type: required(oneOf("RuntimeDefault", "Localhost", "Unconfined")) }, (place) => {
    const [type, local] = [place.get("type"), place.get("localhostProfile")];
    if (type.is("Localhost")) {
      if (local.isAbsent) reportMissing(local, type);
      else localName(local);
    } else if (local.isSet && (type.is("RuntimeDefault") || type.is("Unconfined")))
      reportNeed(local, type, "`Localhost`");
  });

const appArmorName = syntax(
  "invalid-name",
  "a profile name",
  (text) => text !== "" && text === text.trim() && text.length < 4096,
  "Name a profile that is loaded on the node, with no white space around it.",
);
const sysctlName = syntax(
  "invalid-name",
  "a sysctl name",
  (text) => text.length <= 253 && SYSCTL.test(text),
  "Use a name such as `net.core.somaxconn`.",
);

const SHARED_FIELDS = {
  runAsUser: id,
  runAsGroup: id,
  seccompProfile: profile(relativePath),
  appArmorProfile: profile(appArmorName),
  windowsOptions,
};

const containerFields = fields({ ...SHARED_FIELDS, procMount: oneOf("Default", "Unmasked") });

const podFields = fields({
  ...SHARED_FIELDS,
  fsGroup: id,
  supplementalGroups: each(id),
  fsGroupChangePolicy: oneOf("OnRootMismatch", "Always"),
  supplementalGroupsPolicy: oneOf("Merge", "Strict"),
  // `MountOption` needs the SELinuxMount feature gate.
  seLinuxChangePolicy: oneOf("Recursive"),
  sysctls: all(each(fields({ name: required(sysctlName) })), uniqueBy("name", "duplicate-entry", "sysctl")),
});

export function checkContainerSecurity(context: Place, spec: Place): void {
  containerFields(context);
  const procMount = context.get("procMount");
  const escalation = context.get("allowPrivilegeEscalation");
  if (procMount.is("Unmasked") && !spec.get("hostUsers").is(false))
    reportNeed(procMount, spec.get("hostUsers"), "`false`");
  if (!escalation.is(false)) return;
  const capabilities = context.get("capabilities").get("add").items;
  for (const grant of [context.get("privileged"), ...capabilities]) {
    if (!grant.is(true) && !grant.is("CAP_SYS_ADMIN")) continue;
    const what = grant.text ? quoted(grant.text) : "`privileged: true`";
    const message = `${what} always allows privilege escalation, and \`allowPrivilegeEscalation\` is \`false\`.`;
    grant.spelled(context).fail("conflicting-fields", message, "Remove one of the two.", escalation);
  }
}

function checkSharedSysctls(sysctls: readonly Place[], spec: Place): void {
  for (const sysctl of sysctls) {
    const name = sysctl.get("name");
    const dotted = name.text?.replaceAll("/", ".") ?? "";
    const shared = spec.get(dotted.startsWith("net.") ? "hostNetwork" : "hostIPC");
    if (shared.is(true) && (shared.key === "hostNetwork" || IPC_SYSCTL.test(dotted)))
      reportNeed(name, shared, "`false`");
  }
}

/** A pod with its own user namespace shares no other namespace with the host, and gets no block devices. */
function checkUserNamespace(spec: Place, containers: readonly Place[]): void {
  const hostUsers = spec.get("hostUsers");
  const shared = [
    spec.get("hostNetwork"),
    spec.get("hostPID").spelled(spec, ".HostPID"),
    spec.get("hostIPC").spelled(spec, ".HostIPC"),
  ];
  const devices = containers.map((container) => container.get("volumeDevices"));
  for (const place of [...shared.filter((each) => each.is(true)), ...devices.filter((each) => each.isFilled)]) {
    reportNeed(place, hostUsers, "`true`");
  }
}

export function checkPodSecurityContext(spec: Place, containers: readonly Place[]): void {
  const context = spec.get("securityContext");
  podFields(context);
  checkSharedSysctls(context.itemsOf("sysctls"), spec);
  const shared = spec.find("shareProcessNamespace");
  if (shared?.is(true) && spec.get("hostPID").is(true))
    reportClash(shared.spelled(context, ".shareProcessNamespace"), spec.get("hostPID"));
  if (spec.find("hostUsers")?.is(false)) checkUserNamespace(spec, containers);
}
