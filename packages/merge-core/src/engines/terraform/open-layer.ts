import { identityOf, typeOf } from "../../kubernetes/workload.ts";
import { list, type MapNode } from "../../tree/node.ts";
import { type Source, wholeOf } from "../../tree/origin.ts";
import type { LayerSettings, MergeContext, Override, Patch } from "../engine.ts";
import { addressOf, readResources, type Resource, type TerraformFile } from "./configuration/read-resources.ts";
import { makePlan, successorsOf } from "./plan/make-plan.ts";
import type { ProviderVersion } from "./provider/forces-new.ts";
import { toObject } from "./provider/to-object.ts";
import { baseResourceOf } from "./read-base.ts";
import { terraformRules as rules } from "./rules.ts";
import { traceReplacement } from "./trace-replacement.ts";

/** For the reviewer: the file that each layer holds, and the resource that made each outcome. */
export const filesOfLayers = new WeakMap<Source, TerraformFile>();
export const resourcesOfOutcomes = new WeakMap<MapNode, Resource>();

export const versionOf = ({ options }: LayerSettings): ProviderVersion => (options.provider === "1.x" ? "1.x" : "3.x");

function identityKey(object: MapNode): string | undefined {
  const { kind = "Pod", namespace = "default", name } = identityOf(object);
  return name === undefined ? undefined : JSON.stringify([kind, namespace, name]);
}

/** Finds the resource that describes a workload: by address, or else by kind and name. */
function pairing({ resources, moves }: TerraformFile): (workload: MapNode) => Resource | undefined {
  const byAddress = new Map(resources.map((resource) => [addressOf(resource), resource]));
  const byIdentity = new Map(resources.map((resource) => [identityKey(resource.object), resource]));
  byIdentity.delete(undefined);
  return (workload) => {
    const old = baseResourceOf(workload);
    const address = old && successorsOf(old, moves).find((each) => byAddress.has(each));
    return address ? byAddress.get(address) : byIdentity.get(identityKey(workload));
  };
}

function applyResource(
  workload: MapNode,
  resource: Resource,
  version: ProviderVersion,
  { note }: MergeContext,
): MapNode {
  const { schema, configuration } = resource;
  const { action, comparison } = makePlan({ object: workload, resource: baseResourceOf(workload) }, resource, version);
  // A replacement starts from nothing, so no old value outlives it.
  const keepsOld = action !== "replace";
  const sent = keepsOld ? toObject(comparison.planned, schema, configuration.origin.source) : resource.object;
  if (keepsOld) for (const node of comparison.ignored) note({ kind: "no-effect", node, rule: rules.ignored });
  for (const [name, node] of configuration.entries) {
    if (schema.fields.get(name)?.key === undefined) note({ kind: "directive", node, rule: rules.setting });
  }
  const outcome = traceReplacement(workload, sent, typeOf(sent));
  resourcesOfOutcomes.set(outcome, resource);
  return outcome;
}

export function openTerraformLayer(source: Source, settings: LayerSettings): Override {
  const file = readResources(source);
  filesOfLayers.set(source, file);
  const version = versionOf(settings);
  const resourceFor = pairing(file);
  const documents = file.resources.map(({ object }) => object);
  const patches: Patch[] = [];

  // A single resource also describes a workload that it does not name, if that is the only one or the layer's target.
  const [only] = file.resources;
  if (only && file.resources.length === 1) {
    const { kind, name } = identityOf(only.object);
    const apply: Patch["apply"] = (workload, context) => {
      const isAmongOthers = (baseResourceOf(workload)?.file.resources.length ?? 1) > 1 && !settings.targeted;
      return isAmongOthers ? workload : applyResource(workload, only, version, context);
    };
    patches.push({ target: { kind, name }, apply });
  }
  patches.push({
    apply(workload, context) {
      const resource = workload === context.workload ? resourceFor(workload) : undefined;
      return resource ? applyResource(workload, resource, version, context) : workload;
    },
  });
  return {
    documents,
    patches,
    notes: [{ kind: "directive", node: list(documents, wholeOf(source)), rule: rules.otherResource }],
  };
}
