import type { Finding } from "../../findings/finding.ts";
import type { Plan } from "../../impact/plan.ts";
import { kindOf } from "../../kubernetes/workload.ts";
import type { Stage } from "../../stack/merged.ts";
import { type MapNode, withEntries } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { toField } from "../../tree/path.ts";
import { nodeAt } from "../../tree/query.ts";
import type { Reviewer } from "../engine.ts";
import { addressOf, type Resource } from "./configuration/read-resources.ts";
import { terraformWarning } from "./finding-codes.ts";
import { contextsThatAllowRoot } from "./non-root.ts";
import { filesOfLayers, resourcesOfOutcomes, versionOf } from "./open-layer.ts";
import type { Place } from "./plan/compare.ts";
import { describePlan } from "./plan/describe-plan.ts";
import { makePlan } from "./plan/make-plan.ts";
import { planFindings } from "./plan/plan-findings.ts";
import { placeOf } from "./plan/plan-lines.ts";
import { schemaOfKind } from "./provider/schema.ts";
import { type Omission, toConfiguration } from "./provider/to-configuration.ts";
import { toObject } from "./provider/to-object.ts";
import { baseResourceOf } from "./read-base.ts";

/** The resource as it would be if its HCL were edited to give `object`. */
function editedToGive(object: MapNode, resource: Resource): [Resource, Omission[]] | undefined {
  const schema = schemaOfKind(kindOf(object));
  if (!schema) return undefined;
  const { configuration: described, omissions } = toConfiguration(object, schema);
  const settings = [...resource.configuration.entries].filter(([name]) => name !== "metadata" && name !== "spec");
  const configuration = withEntries(described, new Map([...described.entries, ...settings]));
  const type = schema === resource.schema ? resource.type : schema.type;
  return [
    { ...resource, type, schema, configuration, object: toObject(configuration, schema, object.origin.source) },
    omissions,
  ];
}

/** The line of another tool's layer that brought a change about. */
function causeIn(object: MapNode, { objectPath, at }: Place): Origin {
  const isInLayer = ({ source, start }: Origin): boolean => source.layer > 0 && start >= 0;
  if (isInLayer(at)) return at;
  for (let length = objectPath.length; length >= 0; length--) {
    const node = nodeAt(object, objectPath.slice(0, length));
    const removals = node?.kind === "map" || node?.kind === "list" ? node.removals : [];
    const relevant = removals.filter((removal) => node?.kind === "list" || removal.at === objectPath[length]);
    const cause = [...(node?.steps ?? []), ...relevant].findLast(({ by }) => isInLayer(by));
    if (cause) return cause.by;
  }
  return at;
}

/** The plan for an instance that a layer's `count` or `for_each` no longer gives. */
function destruction(resource: Resource, { layer }: Stage): ReturnType<Reviewer> | undefined {
  const at = filesOfLayers.get(layer.source)?.declared.get(`${resource.type}.${resource.name}`);
  if (!at) return undefined;
  const address = addressOf(resource);
  const summary = `Terraform will destroy the ${resource.schema.kind} and not create it again, because there is no longer an instance \`${address}\`.`;
  const plan: Plan = {
    tool: "Terraform",
    action: "replace",
    summary,
    forcedBy: [{ attribute: address, path: "", ...placeOf(at) }],
    lines: [
      { sign: "", depth: 0, text: `# ${address} will be destroyed`, forcesReplacement: false },
      {
        sign: "-",
        depth: 0,
        text: `resource "${resource.type}" "${resource.name}" {}`,
        forcesReplacement: false,
        ...placeOf(at),
      },
    ],
  };
  return {
    plan,
    findings: [
      terraformWarning(
        "terraform-forces-replacement",
        [],
        at,
        summary,
        "Keep its index or key, or add a `moved` block.",
      ),
    ],
  };
}

function rootFindings(object: MapNode): Finding[] {
  const message =
    "The provider sends `runAsNonRoot: false` in this `security_context`, which overrides the pod's `true`.";
  return contextsThatAllowRoot(object).map((path) =>
    terraformWarning(
      "terraform-root-allowed",
      [...path, "runAsNonRoot"],
      (nodeAt(object, path) ?? object).origin,
      message,
      "Add `run_as_non_root = true` here.",
    ),
  );
}

export const review: Reviewer = ({ base, applied, stages }) => {
  const updates = stages.filter(({ layer, before, after }) => layer.engine.phase === "workload" && before !== after);
  const own = stages.filter(({ layer }) => filesOfLayers.has(layer.source));
  const paired = own.findLast(({ before, after }) => before !== after);
  const old = baseResourceOf(base);
  const latest = paired ? resourcesOfOutcomes.get(paired.after) : old;
  if (!latest) return { findings: [] };

  const last = own.at(-1);
  const doubts = [...(old?.doubts ?? []), ...latest.doubts];
  if (last && last !== paired) {
    const destroyed = destruction(latest, last);
    if (destroyed) return destroyed;
    doubts.push(
      `The Terraform layer has no \`${addressOf(latest)}\`. If it is the whole configuration, Terraform destroys the workload.`,
    );
  }

  const isAsWritten = updates.at(-1) === paired;
  const [resource, omissions = []] = isAsWritten ? [latest] : (editedToGive(applied, latest) ?? []);
  if (!resource) return { findings: [] };
  if (omissions[0])
    doubts.push(`The plan leaves out \`${toField(omissions[0].path)}\`, which the provider cannot express.`);
  const locate = (place: Place): Origin => (isAsWritten ? place.at : causeIn(applied, place));
  const planning = makePlan({ object: base, resource: old }, resource, last ? versionOf(last.layer.settings) : "3.x");
  const inexpressible = omissions.map(({ path, node, reason }) =>
    terraformWarning(
      "terraform-inexpressible",
      path,
      node.origin,
      `HCL cannot give this. ${reason}`,
      "Manage the workload as a `kubernetes_manifest` if you need it.",
    ),
  );
  return {
    plan: describePlan(planning, doubts, locate),
    findings: [...planFindings(planning, locate), ...inexpressible, ...rootFindings(applied)],
  };
};
