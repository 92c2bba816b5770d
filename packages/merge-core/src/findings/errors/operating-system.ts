import { oneOf, reportNeed, required } from "./checks.ts";
import type { Place } from "./place.ts";

const LINUX_CONTEXT = ["appArmorProfile", "seLinuxOptions", "seccompProfile", "runAsUser", "runAsGroup"];
const LINUX_POD_CONTEXT = [
  ...LINUX_CONTEXT,
  "fsGroup",
  "fsGroupChangePolicy",
  "supplementalGroups",
  "supplementalGroupsPolicy",
  "seLinuxChangePolicy",
];
const LINUX_CONTAINER_CONTEXT = [
  ...LINUX_CONTEXT,
  "capabilities",
  "readOnlyRootFilesystem",
  "privileged",
  "allowPrivilegeEscalation",
  "procMount",
];

const osName = required(oneOf("linux", "windows"));

function linuxSettings(spec: Place, contexts: readonly Place[]): Place[] {
  const context = spec.get("securityContext");
  return [
    ...["hostUsers", "shareProcessNamespace", "resources"].map((key) => spec.get(key)),
    ...["hostPID", "hostIPC"].map((key) => spec.get(key)).filter((place) => place.is(true)),
    ...[context.get("sysctls")].filter((place) => place.isFilled),
    ...LINUX_POD_CONTEXT.map((key) => context.get(key)),
    ...contexts.flatMap((own) => LINUX_CONTAINER_CONTEXT.map((key) => own.get(key))),
  ];
}

/** A Windows host process pod is one throughout, and uses the host's network. */
function checkHostProcess(spec: Place, contexts: readonly Place[]): void {
  const flagIn = (context: Place): Place => context.get("windowsOptions").get("hostProcess");
  const podFlag = flagIn(spec.get("securityContext"));
  const flags = contexts.map(flagIn);
  for (const flag of flags) {
    if (flag.isSet && podFlag.isSet && flag.is(true) !== podFlag.is(true)) {
      flag.fail(
        "conflicting-fields",
        "The container's `hostProcess` differs from the pod's.",
        "Make them equal.",
        podFlag,
      );
    }
  }
  const effective = flags.map((flag) => (flag.isAbsent ? podFlag : flag));
  const on = effective.find((flag) => flag.is(true));
  if (!on) return;
  const off = effective.find((flag) => flag.isNot(true));
  if (off)
    on.spelled(spec).fail(
      "conflicting-fields",
      "Only some of the containers are host processes.",
      "Set `hostProcess` for all of them or for none.",
      off,
    );
  const network = spec.get("hostNetwork");
  if (!network.is(true)) reportNeed(on.spelled(network), network, "`true`");
}

const hasWindowsOptions = (owner: Place): boolean =>
  owner.find("securityContext")?.find("windowsOptions") !== undefined;

export function checkOperatingSystem(spec: Place, containers: readonly Place[]): void {
  const os = spec.find("os");
  if (!os && !hasWindowsOptions(spec) && !containers.some(hasWindowsOptions)) return;
  const contexts = containers.map((container) => container.get("securityContext"));
  checkHostProcess(spec, contexts);
  if (!os?.isSet) return;
  const name = os.get("name");
  osName(name.isEmpty ? name : name.spelled(os));
  let foreign: Place[] = [];
  if (name.is("windows")) foreign = linuxSettings(spec, contexts);
  if (name.is("linux"))
    foreign = [spec.get("securityContext"), ...contexts].map((context) => context.get("windowsOptions"));
  for (const place of foreign.filter(({ isSet }) => isSet)) {
    place.fail(
      "conflicting-fields",
      `${place.label} cannot be set when \`os.name\` is \`${name.text}\`.`,
      "Remove it, or change `os`.",
      name,
    );
  }
}
