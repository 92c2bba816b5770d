import type { PythonModule } from "../../../formats/python/read-python.ts";
import type { OutsideCall } from "../../../formats/python/reader.ts";
import { isNone, textOf, unknownValue, type Value } from "../../../formats/python/value.ts";
import { lineOf } from "../../../tree/origin.ts";

/** A place where a text gives Airflow a pod. */
export interface Site {
  /** The task's id, or failing that something else that tells it from the others. */
  readonly name: string;
  /** A pod by itself counts as a `pod_override`. */
  readonly form: "executor_config" | "full_pod_spec" | "pod_override";
  readonly value: Value;
}

const FORMS = ["executor_config", "full_pod_spec"] as const;

/** An argument that was pasted with its comma is a tuple to Python. */
const withoutComma = (value: Value): Value =>
  (value.kind === "list" && value.isTuple && value.items.length === 1 ? value.items[0] : undefined) ?? value;

function entryOf(dict: Value | undefined, key: string): Value | undefined {
  if (dict?.kind !== "dict" || dict.className) return undefined;
  const entry = dict.entries.get(key);
  return entry && dict.lost ? dict.lost : entry;
}

/** Whether an `executor_config` may hold a pod, or is one that Airflow refuses. */
function saysSomething(config: Value): boolean {
  if (config.kind !== "dict") return !isNone(config);
  const isSet = (key: string): boolean => config.entries.has(key) && !isNone(config.entries.get(key));
  return Boolean(config.lost ?? config.className) || isSet("pod_override") || isSet("KubernetesExecutor");
}

function sitesOfCall({ keywords, splats, decorates, origin }: OutsideCall): Site[] {
  const sites: Site[] = [];
  const add = (form: Site["form"], value: Value | undefined, name?: string): void => {
    if (!value || (form === "executor_config" ? !saysSomething(value) : isNone(value))) return;
    sites.push({ form, value, name: name ?? textOf(keywords.get("task_id")) ?? decorates ?? `line ${lineOf(origin)}` });
  };
  for (const form of FORMS) {
    const splat = splats.find((each) => entryOf(each, form));
    add(form, keywords.get(form) ?? (splat && unknownValue(splat.origin)));
    add(form, entryOf(keywords.get("default_args"), form), "default_args");
  }
  return sites;
}

function siteOfValue(name: string, written: Value): Site | undefined {
  const value = withoutComma(written);
  if (name === "full_pod_spec") return isNone(value) ? undefined : { name, form: name, value };
  if (name === "pod_override" || (value.kind === "dict" && value.className === "V1Pod"))
    return { name, form: "pod_override", value };
  const config = entryOf(value, "executor_config") ?? value;
  const isConfig =
    name === "executor_config" ||
    config !== value ||
    entryOf(value, "pod_override") ||
    entryOf(value, "KubernetesExecutor");
  return isConfig && saysSomething(config) ? { name, form: "executor_config", value: config } : undefined;
}

/** What a text means when it hands no pod to a task: its last value, or in a fragment its variables. */
function sitesOfFragment({ variables, last }: PythonModule, hasTasks: boolean): Site[] {
  const named = [...variables].toReversed();
  const lastName = named.find(([, value]) => value === last)?.[0] ?? "pod";
  const site = last && siteOfValue(lastName, last);
  if (site) return [site];
  const value = last && withoutComma(last);
  if (hasTasks || (value?.kind === "dict" && value.entries.has("pod_override"))) return [];
  const sites = named.flatMap(([name, each]) => siteOfValue(name, each) ?? []);
  const isMeantAsPod = value?.kind === "dict" ? value.className : value?.kind === "unknown" && value.fault;
  return sites.length === 0 && value && isMeantAsPod ? [{ name: lastName, form: "pod_override", value }] : sites;
}

/** The overrides in a text, each under a name of its own. */
export function findOverrides(module: PythonModule): Site[] {
  const calls = module.calls.toSorted((a, b) => a.origin.start - b.origin.start);
  const ofTasks = calls.flatMap(sitesOfCall);
  const hasTasks = calls.some(({ keywords }) => [...FORMS, "task_id"].some((name) => keywords.has(name)));
  const counts = new Map<string, number>();
  return (ofTasks.length > 0 ? ofTasks : sitesOfFragment(module, hasTasks)).map((site) => {
    const count = (counts.get(site.name) ?? 0) + 1;
    counts.set(site.name, count);
    return count === 1 ? site : { ...site, name: `${site.name} (${count})` };
  });
}
