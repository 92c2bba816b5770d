import type { Origin } from "@podloom/merge-core/tree/origin";

const INTERVAL_MS = 250;

/** One line on a terminal's standard error, for a run long enough to need it. */
export class Progress {
  private shownAt = Date.now();

  /** `reached` is the document that was just merged. */
  show(reached: Origin): void {
    if (!process.stderr.isTTY || Date.now() - this.shownAt < INTERVAL_MS) return;
    this.shownAt = Date.now();
    process.stderr.write(`\rMerging… ${Math.floor((100 * reached.end) / reached.source.text.length)}%`);
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
