import { toField } from "../tree/path.ts";
import type { Change, Stop } from "./stored-changes.ts";

const ITEM_NOUNS = new Map([
  ["containers", "container"],
  ["initContainers", "init container"],
  ["ephemeralContainers", "ephemeral container"],
  ["volumes", "volume"],
  ["volumeClaimTemplates", "claim template"],
  ["env", "env var"],
  ["ports", "port"],
  ["volumeMounts", "mount"],
  ["imagePullSecrets", "pull secret"],
  ["schedulingGates", "scheduling gate"],
]);

const VERBS: Record<Change["kind"], string> = {
  added: "was added",
  removed: "was removed",
  changed: "changed",
  reordered: "changed",
  respelled: "is written in other units",
};

/** Names a field that is no list item, given the steps from its owner. */
function fieldName(steps: readonly Stop["step"][], inTemplate: boolean): string {
  const [first, second, third] = steps;
  if (steps.length === 1 && first === "image") return "the image";
  if (steps.length === 3 && first === "resources") return `the ${third} ${second === "limits" ? "limit" : "request"}`;
  if (steps.length === 3 && first === "metadata" && (second === "labels" || second === "annotations")) {
    return `${inTemplate ? "pod " : ""}${second.slice(0, -1)} \`${third}\``;
  }
  return `\`${toField(first === "spec" && steps.length > 1 ? steps.slice(1) : steps)}\``;
}

/** "the image of init container `migrate` changed" */
export function describeChange({ kind, trail }: Change, templateDepth: number): string {
  const inTemplate = templateDepth > 0 && trail.length > templateDepth && trail[templateDepth - 1]?.step === "template";
  const owners: string[] = [];
  let steps: Stop["step"][] = [];
  let verb = VERBS[kind];
  for (const { step, name } of trail.slice(inTemplate ? templateDepth : 0)) {
    const noun = name === undefined ? undefined : ITEM_NOUNS.get(String(steps.at(-1)));
    if (noun) owners.unshift(`${noun} \`${name}\``);
    steps = noun ? [] : [...steps, step];
  }
  const noun = ITEM_NOUNS.get(String(steps.at(-1)));
  if (kind === "reordered") owners.unshift(`the order of ${noun ? `the ${noun}s` : fieldName(steps, inTemplate)}`);
  else if (steps.length > 0 && owners[0]?.startsWith("env var")) verb = VERBS.changed;
  else if (steps.length > 0) owners.unshift(fieldName(steps, inTemplate));
  return `${owners.join(" of ")} ${verb}`;
}
