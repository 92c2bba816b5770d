import { asMap } from "../../tree/query.ts";
import { millisOf } from "./amount.ts";
import {
  byName,
  type Check,
  fields,
  oneOf,
  optional,
  present,
  quoted,
  reportClash,
  required,
  spelledAs,
  Unique,
} from "./checks.ts";
import { claimSpec } from "./claims.ts";
import { configMap, downwardAPI, projected, secret } from "./file-volumes.ts";
import { annotations, labels } from "./metadata.ts";
import { isDropped, type Volumes } from "./mounts.ts";
import type { Place } from "./place.ts";
import * as storage from "./storage-volumes.ts";
import { dnsLabel, pathWithoutClimbing, relativePath } from "./syntax.ts";

const needs = (...keys: readonly string[]): Check => fields(Object.fromEntries(keys.map((key) => [key, present])));

const sizeLimit: Check = (place) => {
  if ((millisOf(place) ?? 0n) < 0n) place.fail("out-of-range", "`sizeLimit` is negative.", "Use zero or more.");
};

const claimMetadata = fields({ labels, annotations }, (metadata) => {
  for (const { key } of metadata.entries) {
    const place = metadata.get(key);
    if (key === "labels" || key === "annotations" || !place.isSet || place.is("") || place.is(0)) continue;
    place.fail(
      "forbidden-field",
      `The claim of an ephemeral volume cannot have ${place.label}.`,
      "Keep only `labels` and `annotations`.",
    );
  }
});

const hostPathType = oneOf(
  "DirectoryOrCreate",
  "Directory",
  "FileOrCreate",
  "File",
  "Socket",
  "CharDevice",
  "BlockDevice",
);

/** In the order in which the server looks: of two, it blames the later. */
const SOURCES: Record<string, Check> = {
  emptyDir: fields({ sizeLimit }),
  hostPath: fields({ path: required(pathWithoutClimbing), type: optional(hostPathType) }),
  gitRepo: fields({ repository: present, directory: relativePath }),
  gcePersistentDisk: spelledAs(".persistentDisk", storage.gcePersistentDisk),
  awsElasticBlockStore: storage.awsElasticBlockStore,
  secret,
  nfs: storage.nfs,
  iscsi: storage.iscsi,
  glusterfs: needs("endpoints", "path"),
  flocker: storage.flocker,
  persistentVolumeClaim: needs("claimName"),
  rbd: needs("monitors", "image"),
  cinder: storage.cinder,
  cephfs: needs("monitors"),
  quobyte: storage.quobyte,
  downwardAPI,
  fc: storage.fc,
  flexVolume: storage.flexVolume,
  configMap,
  azureFile: needs("secretName", "shareName"),
  vsphereVolume: needs("volumePath"),
  photonPersistentDisk: needs("pdID"),
  portworxVolume: needs("volumeID"),
  azureDisk: storage.azureDisk,
  storageos: storage.storageos,
  projected,
  scaleIO: needs("gateway", "system", "volumeName"),
  csi: storage.csi,
  ephemeral: fields({ volumeClaimTemplate: required(fields({ metadata: claimMetadata, spec: claimSpec })) }),
};
const ORDER = Object.keys(SOURCES);
const SPELLING_AS_SECOND = new Map([
  ["cephfs", "cephFS"],
  ["downwardAPI", "downwarAPI"],
]);

const volumeName = required(dnsLabel);

function checkSource(volume: Place): void {
  const sources: Place[] = [];
  asMap(volume.node)?.entries.forEach((node, key) => {
    if (key !== "name" && node.kind === "map") sources.push(volume.child(key, node));
  });
  if (sources.length > 1) sources.sort((a, b) => ORDER.indexOf(a.key) - ORDER.indexOf(b.key));
  const first = sources.shift();
  if (!first) return;
  SOURCES[first.key]?.(first);
  for (const other of sources) {
    reportClash(other.spelled(volume, `.${SPELLING_AS_SECOND.get(other.key) ?? other.key}`), first, "volume-source");
  }
}

/** A Pod's ephemeral volume makes a claim named after the Pod and the volume. */
export function checkGeneratedClaims(list: Place, podName: string): void {
  const generated = new Map<string, Place>();
  for (const volume of list.items) {
    const name = volume.get("name");
    if (!volume.get("ephemeral").isSet || !name.text) continue;
    generated.set(`${podName}-${name.text}`, name);
    if (podName.length + name.text.length < 253) continue;
    name.fail(
      "invalid-name",
      "The names of the pod and of this volume make a claim name of more than 253 characters.",
      "Shorten one of them.",
    );
  }
  for (const volume of list.items) {
    const claim = volume.get("persistentVolumeClaim").get("claimName");
    const owner = generated.get(claim.text ?? "");
    if (owner)
      claim.fail(
        "conflicting-fields",
        `${quoted(claim.text)} is the claim of an ephemeral volume of this pod.`,
        "Mount that volume instead.",
        owner,
      );
  }
}

/** A StatefulSet's claim templates are volumes too. They come first, and displace any volume of the same name. */
export function checkVolumes(list: Place, claimTemplates: readonly Place[]): Volumes {
  const claims = new Map<string | undefined, Place>();
  for (const template of claimTemplates) {
    const metadata = template.get("metadata");
    const name = metadata.get("name");
    if (!claims.has(name.text)) volumeName(name.spelled(list, `[${claims.size}].name`));
    claims.set(name.text, metadata);
  }
  const names = new Unique("duplicate-volume", "volume name");
  let index = claims.size;
  for (const item of list.items) {
    if (isDropped(item) || (claims.size > 0 && (claims.has(undefined) || claims.has(item.get("name").text)))) continue;
    const volume = index === item.step ? item : item.spelled(list, `[${index}]`);
    index++;
    const name = volume.get("name");
    volumeName(name);
    names.add(name);
    checkSource(volume);
  }
  const volumes = byName(list);
  for (const [name, metadata] of claims) {
    if (name === undefined) return undefined;
    volumes?.set(name, metadata);
  }
  return volumes;
}
