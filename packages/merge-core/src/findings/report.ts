import { lineOf } from "../tree/origin.ts";
import { toPointer } from "../tree/path.ts";
import type { Finding } from "./finding.ts";

/** A finding as plain data. */
export interface FindingReport extends Pick<Finding, "code" | "severity" | "field" | "message" | "remedy"> {
  /** A JSON pointer into the result. */
  path: string;
  /** 0 when the base already had it. */
  layer: number;
  line: number | null;
  related?: { layer: number; line: number | null };
}

export function reportFinding({
  code,
  severity,
  field,
  message,
  remedy,
  path,
  origin,
  related,
}: Finding): FindingReport {
  return {
    code,
    severity,
    field,
    message,
    remedy,
    path: toPointer(path),
    layer: origin.source.layer,
    line: lineOf(origin),
    related: related && { layer: related.source.layer, line: lineOf(related) },
  };
}
