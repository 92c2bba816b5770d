import {
  between,
  type Check,
  fields,
  notNegative,
  oneOf,
  optional,
  quoted,
  reportMissing,
  reportNeed,
  required,
} from "./checks.ts";
import { checkFailurePolicy, checkSuccessPolicy } from "./job-policies.ts";
import { finalName, isStored } from "./metadata.ts";
import type { Place } from "./place.ts";
import { checkTemplate } from "./pod.ts";
import { schedule, timeZone } from "./schedule.ts";
import { checkSelectsTemplate, labelSelector, termsOf } from "./selectors.ts";
import { isDnsLabel, isDnsSubdomain, syntax } from "./syntax.ts";

const MOST_INDEXES = 100_000;
const MOST_TRACKED_INDEXES = 10_000;
const NAME_LABELS = ["job-name", "batch.kubernetes.io/job-name"];
const UID_LABELS = ["controller-uid", "batch.kubernetes.io/controller-uid"];

function isManagerName(text: string): boolean {
  const [, domain = ""] = /^([^/]+)\/[-\w/.~%!$&'()*+,;=:]+$/.exec(text) ?? [];
  return text.length <= 63 && isDnsSubdomain(domain);
}

const jobFields = fields({
  parallelism: notNegative,
  completions: notNegative,
  activeDeadlineSeconds: notNegative,
  backoffLimit: notNegative,
  ttlSecondsAfterFinished: notNegative,
  backoffLimitPerIndex: notNegative,
  maxFailedIndexes: notNegative,
  completionMode: oneOf("NonIndexed", "Indexed"),
  podReplacementPolicy: oneOf("Failed", "TerminatingOrFailed"),
  managedBy: syntax(
    "invalid-name",
    "the name of a controller",
    isManagerName,
    "Use at most 63 characters, as in `example.com/controller`.",
  ),
});

function checkIndexes(spec: Place, completions: number): void {
  const [mode, perIndex, mostFailed] = [
    spec.get("completionMode"),
    spec.get("backoffLimitPerIndex"),
    spec.get("maxFailedIndexes"),
  ];
  const success = spec.get("successPolicy");
  if (mostFailed.isSet && perIndex.isAbsent) reportMissing(perIndex, mostFailed);
  if (!mode.is("Indexed")) {
    for (const place of [perIndex, mostFailed, success]) if (place.isSet) reportNeed(place, mode, "`Indexed`");
    return;
  }
  if (spec.get("completions").isAbsent && Number.isNaN(completions))
    reportMissing(spec.get("completions"), mode, spec.get("parallelism"));
  const isHuge = completions > MOST_INDEXES && perIndex.isSet;
  if (isHuge && mostFailed.isAbsent) reportMissing(mostFailed, spec.get("completions"));
  between(0, isHuge ? MOST_TRACKED_INDEXES : MOST_INDEXES)(spec.get("parallelism"));
  between(0, isHuge ? MOST_TRACKED_INDEXES : Math.min(completions, MOST_INDEXES))(mostFailed);
  if (success.isSet) checkSuccessPolicy(spec, completions);
}

function checkJobSpec(spec: Place, completions: number): void {
  jobFields(spec);
  checkIndexes(spec, completions);
  checkFailurePolicy(spec);
  checkTemplate(spec.get("template"));
  const [restart, failure] = [spec.get("template").get("spec").get("restartPolicy"), spec.get("podFailurePolicy")];
  if (!restart.is("Never") && !restart.is("OnFailure")) {
    const state = restart.isEmpty ? "`Always` by default" : quoted(restart.text);
    restart.fail(
      "restart-policy",
      `A Job's pods must be able to end, and \`restartPolicy\` is ${state}.`,
      "Set it to `Never` or `OnFailure`.",
    );
  }
  if (!failure.isSet) return;
  if (restart.is("OnFailure")) reportNeed(failure.spelled(restart), restart, "`Never`", "restart-policy");
  const replacement = spec.get("podReplacementPolicy");
  if (replacement.is("TerminatingOrFailed")) reportNeed(replacement, failure, "absent");
}

/** The server labels a Job's pods with its name and a new uid, and selects them by those. */
function checkGeneratedSelector(object: Place, name: string | undefined): void {
  const [selector, template] = [object.get("spec").get("selector"), object.get("spec").get("template")];
  const labels = template.get("metadata").get("labels");
  const remedy = "Remove it, or set `manualSelector: true` and a selector of your own.";
  for (const key of [...NAME_LABELS, ...UID_LABELS]) {
    const label = labels.get(key);
    if (!label.node || (NAME_LABELS.includes(key) && (name === undefined || label.is(name)))) continue;
    label
      .spelled(labels, `[${key}]`)
      .fail("selector-mismatch", `The server sets the label \`${key}\` itself, to another value.`, remedy);
  }
  for (const { place, key, accepts } of termsOf(selector)) {
    const generated = NAME_LABELS.includes(key) ? name : UID_LABELS.includes(key) ? "a new uid" : undefined;
    if (name === undefined || accepts(generated)) continue;
    place
      .spelled(selector)
      .fail(
        "selector-mismatch",
        `The server makes a Job's selector itself, and ${quoted(key)} is no part of it.`,
        remedy,
      );
  }
  const ownTerms = termsOf(selector).filter(
    ({ key, accepts }) => ![...NAME_LABELS, ...UID_LABELS].includes(key) && accepts(undefined),
  );
  checkSelectsTemplate(ownTerms, template);
  if (name !== undefined && name.length > 63) {
    const message = "A Job's name becomes a label of its pods, so it may have at most 63 characters.";
    object.get("metadata").get("name").spelled(template, ".labels").fail("invalid-name", message, "Shorten it.");
  }
}

export const job: Check = (object) => {
  const [metadata, spec] = [object.get("metadata"), object.get("spec")];
  const [selector, manual, name] = [spec.get("selector"), spec.get("manualSelector"), finalName(metadata)];
  const completions = spec.get("completions").number(spec.get("parallelism").isAbsent ? 1 : Number.NaN);
  checkJobSpec(spec, completions);
  labelSelector(selector);
  if (manual.is(true) || isStored(object)) {
    if (manual.is(true) && selector.isAbsent) reportMissing(selector, manual);
    checkSelectsTemplate(termsOf(selector), spec.get("template"));
  } else if (!manual.isUnknown) checkGeneratedSelector(object, name);
  if (
    name &&
    spec.get("completionMode").is("Indexed") &&
    completions > 0 &&
    !isDnsLabel(`${name}-${completions - 1}`)
  ) {
    const message = `The pods of an indexed Job get host names such as ${quoted(`${name}-${completions - 1}`)}, which is not valid.`;
    metadata.get("name").fail("invalid-name", message, "Use a shorter name without dots.", spec.get("completionMode"));
  }
};

const cronFields = fields({
  schedule: required(schedule),
  timeZone,
  concurrencyPolicy: optional(oneOf("Allow", "Forbid", "Replace")),
  startingDeadlineSeconds: notNegative,
  successfulJobsHistoryLimit: notNegative,
  failedJobsHistoryLimit: notNegative,
});

export const cronJob: Check = (object) => {
  cronFields(object.get("spec"));
  const spec = object.get("spec").get("jobTemplate").get("spec");
  checkJobSpec(spec, spec.get("completions").number());
  for (const place of [spec.get("selector"), spec.get("manualSelector")]) {
    if (place.isSet && !place.is(false))
      place.fail("forbidden-field", "The Jobs of a CronJob always get a generated selector.", `Remove ${place.label}.`);
  }
  if ((finalName(object.get("metadata"))?.length ?? 0) > 52) {
    const message = "A CronJob's name may have at most 52 characters, because 11 are added to name each Job.";
    object.get("metadata").get("name").fail("invalid-name", message, "Shorten it.");
  }
};
