import type { Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, itemsOf, stringOf } from "../../tree/query.ts";
import {
  didYouMean,
  fields,
  nearest,
  oneOf,
  present,
  quoted,
  reportClash,
  reportNeed,
  required,
  Unique,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { pathWithoutClimbing, relativePath } from "./syntax.ts";

/** A pod's volumes and claim templates by name. Undefined when an unknown may hide one. */
export type Volumes = ReadonlyMap<string, Place> | undefined;

/** With the ImageVolume feature gate off, the server drops such a volume and its mounts before it validates. */
export const isDropped = (volume: Place | undefined): boolean => volume?.find("image") !== undefined;

/** Beyond this many volumes, a missing one gets no guess and no search for who took it. */
const SEARCHED_VOLUMES = 200;

const propagation = oneOf("None", "HostToContainer", "Bidirectional");
const recursiveMode = oneOf("Disabled", "IfPossible", "Enabled");
const deviceFields = fields({ name: present, devicePath: required(pathWithoutClimbing) });
const mountFields = fields({ name: present, mountPath: present });

/** The lines that removed or renamed a volume, or replaced a list that held it. */
function takersOf(name: string, spec: Place): Origin[] {
  const isNamed = (volume: Node): boolean => stringOf(child(volume, "name")) === name;
  const list = spec.get("volumes");
  const { node } = list;
  if (node?.kind !== "list") return [list.origin];
  const replacing = (each: Node | undefined, was: (old: Node) => boolean) =>
    each?.steps.filter(({ effect, other }) => effect === "replaced" && other && was(other)) ?? [];
  return [
    ...node.removals.filter((removal) => isNamed(removal.node)),
    ...replacing(node, (old) => itemsOf(old).some(isNamed)),
    ...node.items.flatMap((item) => [
      ...replacing(item, isNamed),
      ...replacing(child(item, "name"), (old) => stringOf(old) === name),
    ]),
  ].map(({ by }) => by);
}

function checkDeclared(place: Place, volumes: Volumes, spec: Place): void {
  const name = place.text;
  if (!name || !volumes || volumes.has(name)) return;
  const isSmall = volumes.size <= SEARCHED_VOLUMES;
  const guess = isSmall ? nearest(name, [...volumes.keys()]) : undefined;
  const remedy = guess ? didYouMean(guess) : "Add it to `volumes`, or remove what uses it.";
  place.fail(
    "missing-volume",
    `The pod has no volume named ${quoted(name)}.`,
    remedy,
    ...(isSmall ? takersOf(name, spec) : []),
  );
}

/** The server names most of these fields without the mount's index. */
function checkMountOptions(mount: Place, list: Place, container: Place): void {
  const unindexed = mount.spelled(list);
  const subPath = unindexed.find("subPath");
  const expression = unindexed.find("subPathExpr");
  if (subPath) relativePath(subPath);
  if (expression) relativePath(expression);
  if (subPath?.isFilled && expression?.isFilled) reportClash(mount.get("subPathExpr"), subPath);

  const mode = unindexed.find("mountPropagation");
  if (mode?.isSet) propagation(mode);
  if (mode?.is("Bidirectional")) {
    const privileged = container.get("securityContext").get("privileged");
    if (!privileged.is(true)) reportNeed(mode, privileged, "`true`");
  }

  const recursive = unindexed.find("recursiveReadOnly");
  if (!recursive?.isSet) return;
  recursiveMode(recursive);
  if (!recursive.is("Enabled") && !recursive.is("IfPossible")) return;
  if (!mount.get("readOnly").is(true)) reportNeed(recursive, mount.get("readOnly"), "`true`");
  if (mode?.isSet && !mode.is("None")) reportNeed(recursive, mode, "`None`");
}

function checkDevices(container: Place, paths: Unique, volumes: Volumes, spec: Place): void {
  const mounted = new Map(container.get("volumeMounts").items.map((mount) => [mount.get("name").text, mount]));
  const names = new Unique("duplicate-entry", "device");
  for (const device of container.get("volumeDevices").items) {
    const name = device.get("name");
    deviceFields(device);
    names.add(name);
    paths.add(device.get("devicePath"));
    checkDeclared(name, volumes, spec);
    if (!name.text) continue;
    const mount = mounted.get(name.text);
    if (mount)
      name.fail(
        "conflicting-fields",
        `${quoted(name.text)} is both mounted and used as a device.`,
        "Keep one of the two.",
        mount,
      );
    const volume = volumes?.get(name.text);
    if (
      volume?.parent?.key === "volumes" &&
      volume.get("persistentVolumeClaim").isAbsent &&
      volume.get("ephemeral").isAbsent
    ) {
      const message = `${quoted(name.text)} is not a claim, so it cannot be a block device.`;
      name.fail("conflicting-fields", message, "Use a `persistentVolumeClaim` or an `ephemeral` volume.", volume);
    }
  }
}

export function checkMounts(container: Place, volumes: Volumes, spec: Place): void {
  const list = container.get("volumeMounts");
  const hasDevices = container.find("volumeDevices")?.isFilled;
  if (list.isEmpty && !hasDevices) return;
  const paths = new Unique("duplicate-mount", "path");
  let index = 0;
  for (const item of list.items) {
    if (isDropped(volumes?.get(item.get("name").text ?? ""))) continue;
    const mount = index === item.step ? item : item.spelled(list, `[${index}]`);
    index++;
    mountFields(mount);
    checkDeclared(mount.get("name"), volumes, spec);
    paths.add(mount.get("mountPath"));
    checkMountOptions(mount, list, container);
  }
  if (hasDevices) checkDevices(container, paths, volumes, spec);
}
