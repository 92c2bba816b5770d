const FIRST_LINE = /^[ \t\uFEFF]*([^\s#].{0,200})/m;
const POD_FIELD = /^(?:---|%|\{?\s*["']?(?:apiVersion|kind|metadata|spec|status|containers)["']?\s*:)/;
const STATEMENT =
  /^(?:(?:import|from|def|async|class|with|if|for|while) |try:|@|[rR]?(?:"""|''')|[A-Za-z_][\w.]*(?:\(|(?:, ?\w+)*(?: ?: ?[\w.[\], |]+)? *=))/;
const YAML_ENTRY = /^(?:-|[\w./"'$-]+:)(?:\s|$)/;
const OVERRIDE = /\bV1\w{1,60}\(|["'](?:pod_override|executor_config|pod_template_file|KubernetesExecutor)["']\s*:/;

/** Whether an Airflow layer is Python. A text that starts as a YAML map of pod fields is not. */
export function isPython(text: string): boolean {
  const match = FIRST_LINE.exec(text);
  if (!match) return false;
  const { 1: line = "", index } = match;
  if (POD_FIELD.test(text.slice(index, index + 200).trimStart())) return false;
  return STATEMENT.test(line) || (!YAML_ENTRY.test(line) && OVERRIDE.test(text));
}

/** Whether it is plainly for Airflow, too. Terraform's `name = value` looks like Python. */
export const isAirflowPython = (text: string): boolean =>
  isPython(text) && /\b(?:V1[A-Z]\w*\(|pod_override|executor_config|full_pod_spec|(?:from|import) airflow)/.test(text);
