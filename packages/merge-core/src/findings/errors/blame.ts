import type { Merged } from "../../stack/merged.ts";
import { turnOf, wholeOf } from "../../tree/origin.ts";
import type { Finding } from "../finding.ts";
import { errorsOf } from "./errors-of.ts";

/** While one of these stands, nothing else is checked, so it may hide any other error. */
const HIDING = new Set(["unknown-field", "leaked-directive", "wrong-type", "invalid-quantity", "unserved-version"]);

/**
 * The errors of a result. One that stands on a line which was fine until a later layer changed something else is put
 * down to that layer, and the line becomes `related`.
 */
export function blamedErrors({ result, stages }: Merged): Finding[] {
  const earlier = new Map<unknown, Finding[]>();
  return errorsOf(result).map((error) => {
    const { code, origin } = error;
    const culprit = stages.findLast(({ layer, before }) => {
      if (turnOf(layer.source) <= turnOf(origin.source)) return false;
      const had = earlier.get(before) ?? errorsOf(before);
      earlier.set(before, had);
      const mayHide = (other: Finding): boolean => HIDING.has(other.code) && !HIDING.has(code);
      return !had.some((other) => mayHide(other) || (other.code === code && other.origin === origin));
    });
    return culprit ? { ...error, origin: wholeOf(culprit.layer.source), related: origin } : error;
  });
}
