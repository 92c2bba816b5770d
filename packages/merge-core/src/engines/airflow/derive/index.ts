import type { Deriver, Task } from "../../../derive/deriver.ts";
import { editYaml } from "../../../derive/edit-yaml.ts";
import { shadowedNames } from "../../../derive/shadowed-env.ts";
import { entriesUnder, listOf, mapOf, type Spot, withAndWithoutText } from "../../../derive/spot.ts";
import { objectType } from "../../../kubernetes/schema.ts";
import { podOf, podPath } from "../../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../../tree/node.ts";
import { child, itemsOf } from "../../../tree/query.ts";
import { isPython } from "../python/is-python.ts";
import { explain } from "./explain.ts";
import { overrideFor } from "./override-for.ts";

const initContainersOf = ({ layer }: Task): "merge" | "append" =>
  layer.settings.options.initContainers === "append" ? "append" : "merge";

async function writerFor({ layer }: Task): Promise<(pod: Node) => string> {
  const { source, override, settings } = layer;
  const [written] = override.documents;
  if (isPython(source.text)) return (await import("../python/edit-pod.ts")).podEditor(layer);
  if (settings.root !== "pod-spec") return (pod) => editYaml(source.text, [[written, pod]]);
  return (pod) =>
    editYaml(source.text, [[child(written, "spec"), child(pod, "spec") ?? mapOf([["containers", listOf([])]])]]);
}

export const airflowDeriver: Deriver = {
  async *drafts(task) {
    const { root } = task.layer.settings;
    const reach = (workload: MapNode): Node | undefined => {
      if (root === "workload") return workload;
      return root === "pod" ? podOf(workload) : mapOf(entriesUnder(podOf(workload), ["spec"]));
    };
    const write = await writerFor(task);
    const pod: Spot = {
      // Airflow merges into what its models make of the pod, and that is the result of an empty override.
      below: reach((await task.attempt("")) ?? task.below),
      current: reach(task.current),
      desired: reach(task.desired),
      written: task.layer.override.documents[0],
      type: objectType("core.v1.Pod"),
    };
    const texts = new Set<string>();
    for (const spot of withAndWithoutText(pod)) {
      for (const byPosition of [false, true]) {
        const text = write(overrideFor(spot, { initContainers: initContainersOf(task), byPosition }));
        if (!texts.has(text)) yield text;
        texts.add(text);
      }
    }
  },
  excuse({ path, actual, desired }) {
    const names = path.at(-1) === "env" ? shadowedNames(itemsOf(actual), itemsOf(desired)) : [];
    if (names.length === 0) return undefined;
    const listed = names.map((name) => `\`${name}\``).join(", ");
    return `Airflow only appends to \`env\`, so the pod has ${listed} more than once. The last entry wins, and has the desired value.`;
  },
  explain: (gap, task) =>
    explain({ ...gap, path: gap.path.slice(podPath(task.below)?.length) }, initContainersOf(task)),
};
