import {
  type Check,
  either,
  fields,
  notNegative,
  oneOf,
  optional,
  positive,
  present,
  reportClash,
  required,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { portName, portNumber, syntax } from "./syntax.ts";

const DEFAULT_GRACE_SECONDS = 30;
export const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
export const HOOKS = ["postStart", "preStop"];
const SIDECAR_ONLY = ["lifecycle", ...PROBES];

const port = required((place) => (place.text ? portName(place) : portNumber(place)));
const headerName = syntax(
  "invalid-name",
  "a header name",
  (text) => /^[-A-Za-z\d]+$/.test(text),
  "Use letters, digits and `-`.",
);

const httpHeaders: Check = (list) => {
  for (const header of list.items) headerName(header.get("name").spelled(list));
};

/** In the order in which the server looks: of two, it blames the later. */
const COMMON_ACTIONS: [string, Check][] = [
  ["exec", fields({ command: present })],
  ["httpGet", fields({ port, scheme: optional(oneOf("HTTP", "HTTPS")), httpHeaders })],
  ["tcpSocket", fields({ port })],
];

function oneAction(actions: ReadonlyMap<string, Check | undefined>): Check {
  return (handler) => {
    let first: Place | undefined;
    let mayHaveOne = false;
    actions.forEach((check, key) => {
      const action = handler.find(key);
      if (action) mayHaveOne = true;
      if (!action?.isSet) return;
      if (first) reportClash(action, first, "handler-action");
      else check?.(action);
      first ??= action;
    });
    if (mayHaveOne) return;
    const keys = [...actions.keys()];
    handler.fail(
      "handler-action",
      `${handler.label} has no action.`,
      `Set ${either(keys)}.`,
      ...keys.map((key) => handler.get(key)),
    );
  };
}

const probe = fields(
  {
    initialDelaySeconds: notNegative,
    timeoutSeconds: notNegative,
    periodSeconds: notNegative,
    successThreshold: notNegative,
    failureThreshold: notNegative,
    terminationGracePeriodSeconds: positive,
  },
  oneAction(new Map([...COMMON_ACTIONS, ["grpc", fields({ port })]])),
);
const hook = oneAction(new Map([...COMMON_ACTIONS, ["sleep", undefined]]));

function checkProbe(place: Place): void {
  probe(place);
  const threshold = place.get("successThreshold");
  const grace = place.get("terminationGracePeriodSeconds");
  if (place.key === "readinessProbe") {
    if (grace.isSet)
      grace.fail(
        "forbidden-field",
        "A readiness probe never stops a container, so it has no grace period.",
        `Remove ${grace.label}.`,
      );
  } else if (threshold.number() > 1) {
    threshold.fail("out-of-range", `${threshold.label} must be 1 in a ${place.label}.`, "Remove it, or set it to 1.");
  }
}

function checkHook(place: Place, grace: Place, isPod: boolean): void {
  hook(place);
  const sleep = place.get("sleep");
  const seconds = sleep.get("seconds").spelled(sleep);
  notNegative(seconds);
  const stated = grace.number(DEFAULT_GRACE_SECONDS);
  // The server turns a negative grace period of a Pod into one second.
  const allowed = isPod && stated < 0 ? 1 : stated;
  if (sleep.isSet && seconds.number(0) > allowed) {
    const message = `The hook sleeps ${seconds.number(0)} seconds, which is longer than the pod's grace period of ${allowed}.`;
    seconds.fail("out-of-range", message, `Sleep less, or raise ${grace.label}.`, grace);
  }
}

export function checkProbesAndHooks(container: Place, spec: Place, isPod: boolean): void {
  for (const key of PROBES) {
    const place = container.find(key);
    if (place?.isSet) checkProbe(place);
  }
  const lifecycle = container.find("lifecycle");
  if (!lifecycle?.isSet) return;
  for (const key of HOOKS) {
    if (lifecycle.get(key).isSet) checkHook(lifecycle.get(key), spec.get("terminationGracePeriodSeconds"), isPod);
  }
}

/** The server drops `stopSignal`, whose feature gate is off, and with it a lifecycle that holds nothing else. */
const isOnlyStopSignal = (lifecycle: Place): boolean =>
  !lifecycle.get("stopSignal").isAbsent && !HOOKS.some((key) => lifecycle.get(key).isSet);

export function forbidProbesAndHooks(container: Place): void {
  for (const key of SIDECAR_ONLY) {
    const place = container.find(key);
    if (!place?.isSet || isOnlyStopSignal(place)) continue;
    const message = `An init container runs to its end, so it cannot have a ${place.label}. Only a sidecar can.`;
    const remedy = `Remove ${place.label}, or make this a sidecar with \`restartPolicy: Always\`.`;
    place.fail("init-container-probe", message, remedy, container.get("restartPolicy"));
  }
}
