// The kinds that keep pods running.
import { type Check, each, fields, notNegative, oneOf, optional, quoted, reportMissing } from "./checks.ts";
import { claimSpec } from "./claims.ts";
import type { Place } from "./place.ts";
import { checkTemplate } from "./pod.ts";
import { checkOwnSelector, checkSelectsTemplate, equalityTerms } from "./selectors.ts";
import { daemonSetStrategy, deploymentStrategy, statefulSetStrategy } from "./strategies.ts";
import { dnsLabel } from "./syntax.ts";

const DEFAULT_PROGRESS_SECONDS = 600;
const COUNTS = { replicas: notNegative, minReadySeconds: notNegative };

function checkLastingTemplate(template: Place, claimTemplates?: Place): void {
  checkTemplate(template, claimTemplates);
  const policy = template.get("spec").get("restartPolicy");
  const deadline = template.get("spec").get("activeDeadlineSeconds");
  if (policy.isFilled && !policy.is("Always")) {
    const message = `This workload keeps its pods running, so \`restartPolicy\` cannot be ${quoted(policy.text)}.`;
    policy.fail("restart-policy", message, "Use `Always`, or use a Job for work that ends.");
  }
  if (deadline.isSet)
    deadline.fail(
      "forbidden-field",
      "This workload keeps its pods running, so they cannot have a deadline.",
      `Remove ${deadline.label}.`,
    );
}

const controller: Check = (spec) => {
  checkOwnSelector(spec.get("selector"), spec.get("template"));
  checkLastingTemplate(spec.get("template"));
};

export const replicaSet = fields(COUNTS, controller);

export const deployment = fields(
  { ...COUNTS, revisionHistoryLimit: notNegative, strategy: deploymentStrategy },
  (spec) => {
    controller(spec);
    const deadline = spec.get("progressDeadlineSeconds");
    const ready = spec.get("minReadySeconds");
    const seconds = deadline.number(DEFAULT_PROGRESS_SECONDS);
    if (seconds <= ready.number(0)) {
      const message = `${deadline.label} is ${seconds}, and it must be above ${ready.label}, which is ${ready.number(0)}.`;
      deadline.fail("invalid-strategy", message, `Raise ${deadline.label}.`, ready);
    }
  },
);

export const daemonSet = fields(
  { ...COUNTS, revisionHistoryLimit: notNegative, updateStrategy: daemonSetStrategy },
  (spec) => {
    const [selector, template] = [spec.get("selector"), spec.get("template")];
    // The server reports a DaemonSet's missing selector only as a mismatch.
    checkOwnSelector(selector.isAbsent ? selector.spelled(template, ".metadata.labels") : selector, template);
    checkLastingTemplate(template);
  },
);

const retention = optional(oneOf("Retain", "Delete"));

export const statefulSet = fields(
  {
    ...COUNTS,
    serviceName: optional(dnsLabel),
    podManagementPolicy: optional(oneOf("OrderedReady", "Parallel")),
    updateStrategy: statefulSetStrategy,
    ordinals: fields({ start: notNegative }),
    persistentVolumeClaimRetentionPolicy: fields({ whenDeleted: retention, whenScaled: retention }),
    volumeClaimTemplates: each(fields({ spec: claimSpec })),
  },
  (spec) => {
    checkOwnSelector(spec.get("selector"), spec.get("template"));
    checkLastingTemplate(spec.get("template"), spec.get("volumeClaimTemplates"));
  },
);

export const replicationController = fields(COUNTS, (spec) => {
  const [selector, template] = [spec.get("selector"), spec.get("template")];
  if (template.isAbsent) return reportMissing(template);
  // An empty selector is filled from the template's labels.
  const labels = template.get("metadata").get("labels");
  if (selector.isEmpty && labels.isEmpty) reportMissing(selector, labels);
  checkSelectsTemplate(equalityTerms(selector), template);
  checkLastingTemplate(template);
});
