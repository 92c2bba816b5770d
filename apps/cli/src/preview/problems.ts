import type { Composition } from "@podloom/merge-core/composition";
import type { Finding, Severity } from "@podloom/merge-core/findings/finding";
import { oneLine, placeName } from "@podloom/merge-core/output/place";
import { counted } from "@podloom/merge-core/output/wording";
import type { Refusal } from "@podloom/merge-core/refusal";
import { lineOf } from "@podloom/merge-core/tree/origin";
import { colorsFor } from "../colors.ts";

const colors = colorsFor(process.stderr);
const SEVERITY_COLOURS: Record<Severity, (text: string) => string> = {
  error: colors.red,
  warning: colors.yellow,
  info: colors.cyan,
};

/** What goes to standard error, one line each, as a compiler prints it. */
export class Problems {
  private readonly lines = new Map<string | Refusal, { text: string; repeats: number }>();

  constructor(private readonly composition: Composition) {}

  /** A warning that one line of an override raises in many workloads is printed once. Errors name each workload. */
  addFinding({ code, severity, field, message, remedy, origin }: Finding, workload?: string): void {
    const key = `${origin.source.layer} ${origin.start} ${message} ${severity === "error" ? `${workload} ${field}` : ""}`;
    const known = this.lines.get(key);
    if (known) {
      known.repeats++;
      return;
    }
    const place = placeName(this.composition, { layer: origin.source.layer, line: lineOf(origin) });
    const subject = [workload, field].filter(Boolean).join(" ");
    const detail = oneLine(`${subject && `${subject}: `}${message} ${remedy ?? ""}`).trimEnd();
    this.lines.set(key, {
      text: `${colors.bold(place)}: ${SEVERITY_COLOURS[severity](severity)}: ${detail} ${colors.dim(`[${code}]`)}`,
      repeats: 0,
    });
  }

  /** When every workload is refused, the first refusal comes a second time, as that of the whole run. */
  addRefusal(refusal: Refusal, workload?: string): void {
    if (this.lines.has(refusal) && !workload) return;
    const place = placeName(this.composition, refusal.toJSON());
    const text = `${colors.bold(place)}: ${colors.red("refused")}: ${oneLine(`${workload ? `${workload}: ` : ""}${refusal.message}`)}`;
    this.lines.set(this.lines.has(refusal) ? text : refusal, { text, repeats: 0 });
  }

  toString(): string {
    return Array.from(
      this.lines.values(),
      ({ text, repeats }) => `${text}${repeats > 0 ? ` (and ${counted(repeats, "more time")})` : ""}\n`,
    ).join("");
  }
}
