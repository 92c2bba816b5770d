import { type Check, fields, notNegative, oneOf, optional, reportNeed, spelledAs } from "./checks.ts";
import type { Place } from "./place.ts";
import { syntax } from "./syntax.ts";

const percentage = syntax(
  "invalid-value",
  "a number of pods",
  (text) => /^\d+%$/.test(text),
  "Write a number without quotes, or a percentage such as `25%`.",
);

/** The number of pods or the percentage. NaN when it is unknown or malformed. */
const sizeOf = (place: Place, fallback: number): number =>
  place.text?.endsWith("%") ? Number(place.text.slice(0, -1) || Number.NaN) : place.number(fallback);

const pods: Check = (place) => (place.text === undefined ? notNegative(place) : percentage(place));

const podsUpToAll: Check = (place) => {
  pods(place);
  if (place.text && sizeOf(place, 0) > 100)
    place.fail("out-of-range", `${place.label} is above 100%.`, "Use at most `100%`.");
};

function checkCanProgress(update: Place, defaultSurge: number): void {
  const [unavailable, surge] = [update.get("maxUnavailable"), update.get("maxSurge")];
  if (sizeOf(unavailable, 1) !== 0 || sizeOf(surge, defaultSurge) !== 0) return;
  const message = "`maxUnavailable` and `maxSurge` are both zero, so no pod could ever be replaced.";
  unavailable.fail("invalid-strategy", message, "Raise one of them.", surge);
}

/** The server blames the whole strategy for a type that it does not know. */
function strategy(otherType: string, rollingUpdate: Check, toleratesLeftover = false): Check {
  return fields({ type: spelledAs("", optional(oneOf("RollingUpdate", otherType))) }, (place) => {
    const [type, update] = [place.get("type"), place.get("rollingUpdate")];
    if (!update.isSet) return;
    if (type.isEmpty || type.is("RollingUpdate")) rollingUpdate(update);
    else if (type.is(otherType) && !toleratesLeftover) reportNeed(update, type, "`RollingUpdate`", "invalid-strategy");
  });
}

export const deploymentStrategy = strategy(
  "Recreate",
  fields({ maxUnavailable: podsUpToAll, maxSurge: pods }, (update) => checkCanProgress(update, 1)),
);

export const daemonSetStrategy = strategy(
  "OnDelete",
  fields({ maxUnavailable: podsUpToAll, maxSurge: podsUpToAll }, (update) => {
    checkCanProgress(update, 0);
    const [unavailable, surge] = [update.get("maxUnavailable"), update.get("maxSurge")];
    if (sizeOf(unavailable, 1) > 0 && sizeOf(surge, 0) > 0) {
      const message = "A DaemonSet uses either `maxSurge` or `maxUnavailable`, and the latter is 1 by default.";
      surge.fail("invalid-strategy", message, "Set one of them to 0.", unavailable);
    }
  }),
  true,
);

export const statefulSetStrategy = strategy("OnDelete", fields({ partition: notNegative }));
