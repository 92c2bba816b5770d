// What the Python reader needs to know about the Kubernetes client and Airflow.
import type { Libraries, OutsideCall } from "../../../formats/python/reader.ts";
import { faulty, isNone, unknownValue, type Value } from "../../../formats/python/value.ts";
import { Refusal, type RefusalCode } from "../../../refusal.ts";
import type { Origin } from "../../../tree/origin.ts";
import { CLIENT_VERSION, fieldSpelledLike, findModel, type Model } from "../models.ts";
import { missingField } from "../read-pod.ts";

const MODELS = "kubernetes.client.models";
const MODEL_PATH = /^kubernetes\.client(?:\.models(?:\.v1_\w+)?)?\.(V1\w+)$/;
const PREDEFINED = new Map([
  ["k8s", MODELS],
  ["client", "kubernetes.client"],
  ["Variable", "airflow.models.Variable"],
  ["conf", "airflow.configuration.conf"],
  ...["kubernetes", "airflow", "os", "copy", "json"].map((name) => [name, name] as const),
]);
/** Classes, a task's own methods, and logging. */
const READING_CALLEE =
  /^airflow\.|(?:^|\.)(?:[A-Z]\w*|partial|override|expand|expand_kwargs|debug|info|warning|error)$/;

const refused = (message: string, origin: Origin, code: RefusalCode = "invalid-override"): Value =>
  faulty(new Refusal(code, message, origin));

function instantiate(model: Model, { positional, keywords, splats, origin }: OutsideCall): Value {
  const attributes = Array.from(model.fields.values(), ({ attribute }) => attribute);
  if (positional.length > attributes.length)
    return refused(`\`${model.name}\` takes fewer arguments than this.`, origin);
  const entries = new Map(positional.map((value, index) => [attributes[index] ?? "", value]));
  for (const [name, value] of keywords) {
    if (name === "local_vars_configuration") continue;
    const at = value.origin.start >= origin.start && value.origin.end <= origin.end ? value.origin : origin;
    if (entries.has(name)) return refused(`\`${model.name}\` is given \`${name}\` twice.`, at);
    if (!attributes.includes(name)) {
      const meant = fieldSpelledLike(model, name)?.attribute;
      return refused(`\`${model.name}\` has no argument \`${name}\`.${meant ? ` Write \`${meant}\`.` : ""}`, at);
    }
    entries.set(name, value);
  }
  const isMissing = (name: string): boolean => !entries.has(name) || isNone(entries.get(name));
  const missing = splats.length === 0 && model.required.find(({ attribute }) => isMissing(attribute));
  if (missing) return refused(missingField(model, missing.attribute), origin);
  const lost = splats.length > 0 ? unknownValue(origin, splats) : undefined;
  return { kind: "dict", origin, entries, className: model.name, lost };
}

export const libraries: Libraries = {
  predefined: (name) => PREDEFINED.get(name) ?? (/^V1[A-Z]/.test(name) ? `${MODELS}.${name}` : undefined),
  construct(path, call) {
    const name = MODEL_PATH.exec(path)?.[1];
    if (!name) return undefined;
    const model = findModel(name);
    if (model) return instantiate(model, call);
    // The file may well build a `V1Job` for some other use, so this is a fault only inside the pod.
    const message = `In the Kubernetes Python client ${CLIENT_VERSION}, no part of a pod is called \`${name}\`.`;
    return refused(message, call.origin, "unsupported");
  },
  onlyReads: (callee, { keywords }) =>
    READING_CALLEE.test(callee) ||
    ["task_id", "executor_config", "full_pod_spec", "default_args"].some((name) => keywords.has(name)),
};
