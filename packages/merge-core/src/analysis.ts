import type { Reviewer } from "./engines/engine.ts";
import type { Finding } from "./findings/finding.ts";
import type { Plan } from "./impact/plan.ts";
import type { Merged } from "./stack/merged.ts";

/** What can be said about one merged workload. Each part is worked out when it is first asked for. */
export class Analysis {
  #reviews: ReturnType<Reviewer>[] | undefined;

  constructor(
    readonly merged: Merged,
    private readonly reviewers: readonly Reviewer[],
  ) {}

  private get reviews(): ReturnType<Reviewer>[] {
    return (this.#reviews ??= this.reviewers.map((review) => review(this.merged)));
  }

  get findings(): Finding[] {
    return this.reviews.flatMap(({ findings }) => findings);
  }

  get plan(): Plan | undefined {
    return this.reviews.find(({ plan }) => plan)?.plan;
  }
}
