import type { Origin } from "../tree/origin.ts";
import type { Path } from "../tree/path.ts";

/** The gravest first. */
export const SEVERITIES = ["error", "warning", "info"] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface Finding {
  code: string;
  /** `error` means that the API server would refuse the result. */
  severity: Severity;
  /** As the API server spells it, which is not always the path. */
  field: string;
  message: string;
  remedy?: string;
  /** The key or the value that was probably meant, when there is a single one. */
  suggestion?: string;
  /** The place in the result that it is about. */
  path: Path;
  /** The line that brought it in. */
  origin: Origin;
  /** Another line that plays a part, such as the other side of a conflict. */
  related?: Origin;
}

/** What each of some codes means, for the manual. A meaning alone stands for a warning. */
export type FindingCodes = Readonly<Record<string, string | { severity: Severity; meaning: string }>>;
