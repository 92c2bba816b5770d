import { holdsUnknown } from "../../../formats/hcl/values.ts";
import type { Plan } from "../../../impact/plan.ts";
import { kindOf } from "../../../kubernetes/workload.ts";
import type { MapNode } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { addressOf, type Resource } from "../configuration/read-resources.ts";
import { forcesNew, type ProviderVersion } from "../provider/forces-new.ts";
import { readState } from "../provider/read-state.ts";
import { type Change, Comparison, type Terms } from "./compare.ts";

/** An object that exists, and the resource that made it, if it was made from HCL. */
export interface Prior {
  readonly object: MapNode;
  readonly resource: Resource | undefined;
}

/** A reason to destroy a resource that is in none of its attributes. */
export interface Displacement {
  readonly reason: string;
  readonly remedy: string;
  readonly at: Origin;
}

export interface Planning {
  readonly action: Plan["action"];
  readonly resource: Resource;
  readonly prior: Prior;
  /** Absent when the object was of another kind. */
  readonly state: MapNode | undefined;
  /** The state of a resource that is made anew from the configuration. */
  readonly fresh: MapNode;
  readonly terms: Terms;
  readonly comparison: Comparison;
  readonly displacement: Displacement | undefined;
}

/** Where Terraform looks for an instance in a new file: it follows `moved` blocks, and `count` coming or going. */
export function successorsOf(old: Resource, moves: ReadonlyMap<string, string>): string[] {
  const bare = `${old.type}.${old.name}`;
  const whole = moves.get(bare);
  const addresses = [addressOf(old), moves.get(addressOf(old)), whole && whole + old.index];
  if (old.index === "" || old.index === "[0]") addresses.push(bare, `${bare}[0]`);
  return addresses.filter((address) => address !== undefined);
}

function displacementOf({ object, resource: old }: Prior, resource: Resource): Displacement | undefined {
  const at = resource.configuration.origin;
  const kind = kindOf(object) ?? "Pod";
  if (kind !== resource.schema.kind) {
    return { reason: `it becomes a ${resource.schema.kind}`, remedy: `Keep it a ${kind} to update it in place.`, at };
  }
  if (!old || successorsOf(old, resource.file.moves).includes(addressOf(resource))) return undefined;
  const remedy =
    old.type === resource.type
      ? "Add a `moved` block from the old address to the new one."
      : "Remove the old resource from the state, and import the object at the new address.";
  return { reason: `its address changes from \`${addressOf(old)}\` to \`${addressOf(resource)}\``, remedy, at };
}

export const isDoubtful = ({ field, before, after }: Change): boolean =>
  [before, after].some((side) => side && (field.isBlock ? side.kind === "unknown" : holdsUnknown(side)));

/** What Terraform plans when `resource` is applied over what exists. */
export function makePlan(prior: Prior, resource: Resource, version: ProviderVersion): Planning {
  const { schema, configuration, lifecycle } = resource;
  const { source } = configuration.origin;
  const isSameKind = (kindOf(prior.object) ?? "Pod") === schema.kind;
  const state = isSameKind
    ? readState(prior.object, schema, prior.resource?.configuration ?? configuration, source)
    : undefined;
  const fresh = readState(resource.object, schema, configuration, source);
  const terms: Terms = {
    forces: (field) => forcesNew(field, schema.kind, version),
    ignoreChanges: lifecycle.ignoreChanges,
  };
  const comparison = new Comparison(state, configuration, fresh, schema, terms);
  const displacement = displacementOf(prior, resource);
  const { changes } = comparison;
  const action =
    displacement || changes.some(({ forces }) => forces) ? "replace" : changes.length > 0 ? "update" : "no-op";
  return { action, resource, prior, state, fresh, terms, comparison, displacement };
}
