import { podPath } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import type { Path } from "../../tree/path.ts";
import { asMap, child, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Finding } from "../finding.ts";
import { envWarnings } from "./env-warnings.ts";
import { warning } from "./warning.ts";

const IN_BYTES = ["memory", "ephemeral-storage"];

/** Every workload passes through here and few have a finding, so paths are made only for one. */
type LazyPath = () => Path;

const isInMillis = (amount: Node | undefined): amount is Node => stringOf(amount)?.endsWith("m") === true;

function milliBytes(amount: Node, path: Path): Finding {
  const text = stringOf(amount) ?? "";
  const suggestion = `${text.slice(0, -1)}Mi`;
  const message = `\`${text}\` means thousandths of a byte.`;
  return {
    suggestion,
    ...warning("milli-bytes", path, amount.origin, message, `Write \`${suggestion}\` for mebibytes.`),
  };
}

function checkResources(owner: Node | undefined, path: LazyPath, findings: Finding[]): void {
  asMap(child(owner, "resources"))?.entries.forEach((amounts, side) => {
    for (const name of IN_BYTES) {
      const amount = child(amounts, name);
      if (isInMillis(amount)) findings.push(milliBytes(amount, [...path(), "resources", side, name]));
    }
  });
}

function checkRestartPolicy(container: Node, isInit: boolean, path: LazyPath, findings: Finding[]): void {
  const policy = child(container, "restartPolicy");
  if (!policy || !stringOf(policy) || (isInit && stringOf(policy) === "Always") || isUnknown(policy)) return;
  const message =
    "The API server silently drops this `restartPolicy`. Only `Always`, on an init container, means anything.";
  const remedy = "For a sidecar, put the container in `initContainers` with `restartPolicy: Always`.";
  findings.push(warning("restart-policy-dropped", [...path(), "restartPolicy"], policy.origin, message, remedy));
}

/** What is valid in a pod's containers and surely not meant. */
export function containerWarnings(workload: MapNode): Finding[] {
  const pod = podPath(workload);
  if (!pod) return [];
  const spec = child(nodeAt(workload, pod), "spec");
  const findings: Finding[] = [];
  checkResources(spec, () => [...pod, "spec"], findings);
  for (const group of ["initContainers", "containers"]) {
    itemsOf(child(spec, group)).forEach((container, index) => {
      const path = (): Path => [...pod, "spec", group, index];
      const env = itemsOf(child(container, "env"));
      if (env.length > 1) for (const finding of envWarnings(env, () => [...path(), "env"])) findings.push(finding);
      checkResources(container, path, findings);
      checkRestartPolicy(container, group === "initContainers", path, findings);
    });
  }
  itemsOf(child(spec, "volumes")).forEach((volume, index) => {
    const limit = child(child(volume, "emptyDir"), "sizeLimit");
    if (isInMillis(limit))
      findings.push(milliBytes(limit, [...pod, "spec", "volumes", index, "emptyDir", "sizeLimit"]));
  });
  return findings;
}
