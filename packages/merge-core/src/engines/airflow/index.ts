import type { Engine } from "../engine.ts";
import { layerExport } from "../layer-export.ts";
import { pyyamlDialect } from "./pyyaml-dialect.ts";
import { isAirflowPython } from "./python/is-python.ts";
import { mergeRules, readingRules } from "./rules.ts";
import { airflowStarters } from "./starters.ts";

const airflow: Engine = {
  id: "airflow",
  label: "Airflow",
  summary:
    "Airflow's `pod_override` and `full_pod_spec` pair containers by position, append env and volumes, and ignore false and empty values.",
  phase: "pod-creation",
  options: [
    {
      key: "initContainers",
      label: "Init containers",
      description: "What the cncf.kubernetes provider does with an init container whose name is already there.",
      type: "choice",
      choices: [
        { value: "merge", label: "Merge by name (10.13.0 and later)" },
        { value: "append", label: "Append (before 10.13.0)" },
      ],
      default: "merge",
    },
    { key: "task", label: "Task", description: "Which override to use when a DAG has several.", type: "from-text" },
  ],
  starters: airflowStarters,
  rules: [...Object.values(mergeRules), ...Object.values(readingRules)],
  dialect: pyyamlDialect,
  acceptsEmptyBase: true,
  recognise: (text) => (isAirflowPython(text) ? "python" : undefined),
  open: async (source, settings) => (await import("./open-airflow.ts")).openAirflow(source, settings),
  loadDeriver: async () => (await import("./derive/index.ts")).airflowDeriver,
  exports: [
    layerExport("executor-config", "Airflow executor_config (Python)", async ({ layer }) =>
      (await import("./python/export-layer.ts")).exportLayer(layer.source, layer.override.documents[0]),
    ),
  ],
};

export const airflowEngines: Engine[] = [airflow];
