// Volumes that a storage driver provides.
import {
  between,
  type Check,
  fields,
  oneOf,
  optional,
  present,
  reportClash,
  reportMissing,
  reportNeed,
  required,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { dnsLabel, dnsSubdomain, isDnsSubdomain, syntax } from "./syntax.ts";

const byte = between(0, 255);
const named = fields({ name: present });

const iscsiName = syntax(
  "invalid-value",
  "an iSCSI name",
  (text) =>
    text.startsWith("iqn")
      ? /iqn\.\d{4}-\d\d\.[-.A-Za-z\d]+:[^,;*&$|\s]+$/.test(text)
      : /^(?:eui.[A-Za-z\d]{16}|naa.[A-Za-z\d]{32})$/.test(text),
  "Use a name such as `iqn.2001-04.com.example:disk1`, or one that starts with `eui.` or `naa.`.",
);
const absolutePath = syntax("invalid-path", "an exported path", (text) => text.startsWith("/"), "Start it with `/`.");
const registries = syntax(
  "invalid-value",
  "a registry",
  (text) => text.split(",").every((pair) => /^(?:\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/.test(pair)),
  "Write `host:port` pairs, separated by commas.",
);
const tenant = syntax("invalid-name", "a tenant", (text) => text.length <= 64, "Use at most 64 characters.");
const datasetName = syntax("invalid-name", "a dataset name", (text) => !text.includes("/"), "Leave out `/`.");
const driverName = syntax(
  "invalid-name",
  "a CSI driver name",
  (text) => text.length <= 63 && isDnsSubdomain(text.toLowerCase()),
  "Use a domain name of at most 63 characters.",
);
const driverOption = syntax(
  "invalid-name",
  "a driver option",
  (text) => !/(?:^|\.)(?:kubernetes|k8s)\.io$/i.test(text.split("/", 1)[0] ?? ""),
  "Use a key outside `kubernetes.io` and `k8s.io`, which are reserved.",
);
const blobUri = syntax(
  "invalid-value",
  "the URI of a blob disk",
  (text) => text.startsWith("https://"),
  "Start it with `https://`, or set `kind: Managed`.",
);
const managedUri = syntax(
  "invalid-value",
  "the URI of a managed disk",
  (text) => text.startsWith("/subscriptions/"),
  "Start it with `/subscriptions/`.",
);

/** Exactly one of two fields is filled. The server blames `blamed`. */
function checkEither(one: Place, other: Place, blamed: Place): void {
  if (one.isFilled && other.isFilled) reportClash(one.spelled(blamed), other);
  if (one.isEmpty && other.isEmpty)
    one
      .spelled(blamed)
      .fail("missing-field", "The volume names no storage.", `Set ${one.label} or ${other.label}.`, other);
}

export const iscsi = fields({ targetPortal: present, iqn: required(iscsiName), lun: byte }, (source) => {
  const [secret, initiator] = [source.get("secretRef"), source.get("initiatorName")];
  const chap = [source.get("chapAuthDiscovery"), source.get("chapAuthSession")].find((flag) => flag.is(true));
  if (chap && secret.isAbsent) reportMissing(secret, chap);
  if (!initiator.isSet) return;
  iscsiName(initiator.spelled(source, ".initiatorname"));
  const [volume = source, portal] = [source.parent, source.get("targetPortal")];
  const name = volume.get("name");
  if (`${name.text}:${portal.text}`.length > 64) {
    name.fail(
      "invalid-name",
      "With an `initiatorName`, the volume's name and `targetPortal` may have 63 characters together.",
      "Shorten the name.",
      portal,
      initiator,
    );
  }
});

export const fc = fields({}, (source) => {
  const [targets, lun] = [source.get("targetWWNs"), source.get("lun")];
  checkEither(targets, source.get("wwids"), targets);
  if (!targets.isFilled) return;
  if (lun.isAbsent) reportNeed(targets.spelled(lun), lun, "set");
  else byte(lun);
});

export const flocker = fields({ datasetName }, (source) =>
  checkEither(source.get("datasetName"), source.get("datasetUUID"), source),
);

export const azureDisk = fields(
  {
    diskName: present,
    diskURI: present,
    cachingMode: oneOf("None", "ReadOnly", "ReadWrite"),
    kind: oneOf("Shared", "Dedicated", "Managed"),
  },
  (source) => {
    const [kind, uri] = [source.get("kind"), source.get("diskURI")];
    if (!kind.isUnknown && uri.isFilled) (kind.is("Managed") ? managedUri : blobUri)(uri);
  },
);

const options: Check = (map) => map.entries.forEach((entry) => driverOption(entry, entry.key));

export const gcePersistentDisk = fields({ pdName: present, partition: byte });
export const awsElasticBlockStore = fields({ volumeID: present, partition: byte });
export const nfs = fields({ server: present, path: required(absolutePath) });
export const cinder = fields({ volumeID: present, secretRef: named });
export const quobyte = fields({ registry: required(registries), volume: present, tenant });
export const flexVolume = fields({ driver: present, options });
export const storageos = fields({
  volumeName: required(dnsLabel),
  volumeNamespace: optional(dnsLabel),
  secretRef: named,
});
export const csi = fields({ driver: required(driverName), nodePublishSecretRef: named }, (source) => {
  const secret = source.get("nodePublishSecretRef").get("name");
  if (secret.isFilled) dnsSubdomain(secret.spelled(source, ".name"));
});
