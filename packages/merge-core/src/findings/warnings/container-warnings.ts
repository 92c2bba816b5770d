import { podPath } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import type { Path } from "../../tree/path.ts";
import { asMap, child, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Finding } from "../finding.ts";
import { envWarnings } from "./env-warnings.ts";
import { warning } from "./warning.ts";

function milliBytes(amount: Node | undefined, path: () => Path): Finding[] {
  const text = stringOf(amount);
  if (!amount || !text?.endsWith("m")) return [];
  const message = `\`${text}\` means thousandths of a byte.`;
  return [warning("milli-bytes", path(), amount.origin, message, `Write \`${text.slice(0, -1)}Mi\` for mebibytes.`)];
}

function resourceWarnings(owner: Node | undefined, path: () => Path): Finding[] {
  const findings: Finding[] = [];
  asMap(child(owner, "resources"))?.entries.forEach((amounts, side) => {
    for (const name of ["memory", "ephemeral-storage"]) {
      findings.push(...milliBytes(child(amounts, name), () => [...path(), "resources", side, name]));
    }
  });
  return findings;
}

function droppedRestartPolicy(container: Node, isInit: boolean, path: () => Path): Finding[] {
  const policy = child(container, "restartPolicy");
  if (!policy || !stringOf(policy) || isUnknown(policy) || (isInit && stringOf(policy) === "Always")) return [];
  const message =
    "The API server silently drops this `restartPolicy`. Only `Always`, on an init container, means anything.";
  const remedy = "For a sidecar, put the container in `initContainers` with `restartPolicy: Always`.";
  return [warning("restart-policy-dropped", [...path(), "restartPolicy"], policy.origin, message, remedy)];
}

/** What is valid in a pod's containers and surely not meant. */
export function containerWarnings(workload: MapNode): Finding[] {
  const pod = podPath(workload);
  if (!pod) return [];
  const spec = child(nodeAt(workload, pod), "spec");
  const findings = resourceWarnings(spec, () => [...pod, "spec"]);
  for (const group of ["initContainers", "containers"]) {
    itemsOf(child(spec, group)).forEach((container, index) => {
      const path = (): Path => [...pod, "spec", group, index];
      for (const finding of envWarnings(itemsOf(child(container, "env")), () => [...path(), "env"]))
        findings.push(finding);
      findings.push(
        ...resourceWarnings(container, path),
        ...droppedRestartPolicy(container, group === "initContainers", path),
      );
    });
  }
  itemsOf(child(spec, "volumes")).forEach((volume, index) => {
    const limit = child(child(volume, "emptyDir"), "sizeLimit");
    findings.push(...milliBytes(limit, () => [...pod, "spec", "volumes", index, "emptyDir", "sizeLimit"]));
  });
  return findings;
}
