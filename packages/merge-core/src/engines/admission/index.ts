import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { ADMISSION } from "../../live/admission-layer.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { asMap, child, stringOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Engine, Patch } from "../engine.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { applyOverlay, damaged } from "./overlay.ts";
import { admissionRules as rules, CLUSTER_CODES } from "./rules.ts";

function isFresh(check: Node, workload: MapNode): boolean {
  const { shape, secret } = fingerprintOf(workload);
  const recorded = child(check, "secret");
  return stringOf(child(check, "shape")) === shape && (isUnknown(recorded) || stringOf(recorded) === secret);
}

/** A document has `check`, the record of one workload's dry runs, and `pod`, an overlay, if admission did anything. */
function patchOf(document: Node): Patch {
  const check = asMap(child(document, "check"));
  const overlay = asMap(child(document, "pod"));
  if (!check || asMap(document)?.entries.size !== (overlay ? 2 : 1)) throw damaged(document);
  const [kind, name, namespace] = ["kind", "name", "namespace"].map((key) => stringOf(child(check, key)));
  return {
    target: { kind, name, namespace },
    apply(pod, { workload, note }) {
      if (!isFresh(check, workload)) {
        note({ kind: "no-effect", node: document, rule: rules.stale });
        return pod;
      }
      note({ kind: "directive", node: check, rule: rules.record });
      return overlay ? applyOverlay(pod, overlay, note) : pod;
    },
  };
}

export const admission: Engine = {
  id: ADMISSION,
  label: "Cluster admission",
  summary: "What a cluster's admission did to the pod in a dry run.",
  phase: "pod-creation",
  internal: true,
  fixedRoot: "pod",
  options: [],
  starters: [],
  rules: Object.values(rules),
  findingCodes: CLUSTER_CODES,
  dialect: kubectlDialect,
  open(source) {
    const documents = [...readYaml(source, kubectlDialect)];
    return { documents, patches: documents.map(patchOf) };
  },
  loadReviewer: async () => (await import("./review.ts")).reviewAdmission,
};

export const admissionEngines: Engine[] = [admission];
