import {
  all,
  between,
  type Check,
  each,
  fields,
  INT32_MAX,
  oneOf,
  optional,
  reportClash,
  reportNeed,
  required,
  uniqueBy,
} from "./checks.ts";
import { allContainers, checkContainers } from "./containers.ts";
import { DNS_FIELDS } from "./dns.ts";
import { annotations, finalName, isStored, labels } from "./metadata.ts";
import { checkOperatingSystem } from "./operating-system.ts";
import type { Place } from "./place.ts";
import { checkPodAnnotations } from "./pod-annotations.ts";
import { checkPodResources } from "./pod-resources.ts";
import { checkAmounts, checkHugePagesCompany, containerResource } from "./resources.ts";
import { checkLabelKeys, SCHEDULING_FIELDS } from "./scheduling.ts";
import { checkPodSecurityContext } from "./security.ts";
import { dnsLabel, dnsSubdomain, qualifiedName } from "./syntax.ts";
import { checkGeneratedClaims, checkVolumes } from "./volumes.ts";

const resourceClaim = fields(
  { name: required(dnsLabel), resourceClaimName: dnsSubdomain, resourceClaimTemplateName: dnsSubdomain },
  (claim) => {
    const [existing, template] = [claim.get("resourceClaimName"), claim.get("resourceClaimTemplateName")];
    if (existing.isSet && template.isSet) reportClash(template.spelled(claim), existing);
    if (existing.isAbsent && template.isAbsent)
      claim.fail("missing-field", "The resource claim has no source.", `Set ${existing.label} or ${template.label}.`);
  },
);

const overhead: Check = (place) => {
  const amounts = place.spelled(place, ".limits").entries;
  checkAmounts(amounts, containerResource);
  checkHugePagesCompany(amounts, place);
};

/** The old name counts only where the new one is empty. */
const serviceAccount: Check = (place) => {
  const current = place.parent?.get("serviceAccountName");
  if (current?.isEmpty) dnsSubdomain(place.spelled(current));
};

const SPEC_FIELDS = {
  ...SCHEDULING_FIELDS,
  ...DNS_FIELDS,
  activeDeadlineSeconds: between(1, INT32_MAX),
  serviceAccountName: optional(dnsSubdomain),
  serviceAccount: optional(serviceAccount),
  runtimeClassName: dnsSubdomain,
  readinessGates: each(fields({ conditionType: required(qualifiedName) })),
  resourceClaims: all(each(resourceClaim), uniqueBy("name", "duplicate-entry", "claim name")),
  overhead,
};
const specFields = fields(SPEC_FIELDS);
const { hostname: _hostname, subdomain: _subdomain, ...STATEFUL_FIELDS } = SPEC_FIELDS;
/** A StatefulSet sets its pods' host names itself, so what its template says of them is not checked. */
const statefulFields = fields(STATEFUL_FIELDS);
const restartPolicy = optional(oneOf("Always", "OnFailure", "Never"));

function checkSpec(spec: Place, ownAnnotations: Place, isPod: boolean, claimTemplates?: Place): void {
  const volumes = checkVolumes(spec.get("volumes"), claimTemplates?.items ?? []);
  checkContainers(spec, claimTemplates?.isUnknown ? undefined : volumes, isPod);
  (claimTemplates ? statefulFields : specFields)(spec);
  const containers = allContainers(spec);
  checkPodResources(spec, isPod);
  checkPodSecurityContext(spec, containers);
  checkOperatingSystem(spec, containers);
  checkPodAnnotations(ownAnnotations, spec, containers, isPod);
}

function forbidEphemeralContainers(spec: Place): void {
  const list = spec.get("ephemeralContainers");
  if (list.isFilled)
    list.fail(
      "forbidden-field",
      "Ephemeral containers can only be added to a running pod.",
      "Remove them, and use `kubectl debug`.",
    );
}

export function checkPod(pod: Place): void {
  const metadata = pod.get("metadata");
  const spec = pod.get("spec");
  checkSpec(spec, metadata.get("annotations"), true);
  restartPolicy(spec.get("restartPolicy"));
  checkGeneratedClaims(spec.get("volumes"), finalName(metadata) ?? "");
  if (isStored(pod)) return checkLabelKeys(spec, undefined);
  checkLabelKeys(spec, metadata.get("labels"));
  forbidEphemeralContainers(spec);
  const [node, gates, runtime] = [spec.get("nodeName"), spec.get("schedulingGates"), spec.get("runtimeClassName")];
  if (node.isFilled && gates.isFilled) reportClash(node, gates);
  if (spec.get("overhead").isSet && runtime.isAbsent) reportNeed(spec.get("overhead"), runtime, "set");
}

/** All but the restart policy, which each kind of workload bounds in its own way. */
export function checkTemplate(template: Place, claimTemplates?: Place): void {
  // The server leaves `metadata` out when it names a template's labels and annotations.
  const metadata = template.get("metadata").spelled(template);
  const spec = template.get("spec");
  labels(metadata.get("labels"));
  annotations(metadata.get("annotations"));
  checkSpec(spec, metadata.get("annotations"), false, claimTemplates);
  checkLabelKeys(spec, undefined);
  forbidEphemeralContainers(spec);
}
