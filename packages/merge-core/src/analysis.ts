import type { Reviewer } from "./engines/engine.ts";
import type { Finding } from "./findings/finding.ts";
import { findingsOf } from "./findings/findings-of.ts";
import { type Impact, impactOf } from "./impact/impact-of.ts";
import type { Plan } from "./impact/plan.ts";
import { type Resources, resourcesOf } from "./resources/resources-of.ts";
import type { Merged } from "./stack/merged.ts";

/** What can be said about one merged workload. Each part is worked out when it is first asked for. */
export class Analysis {
  #reviews: ReturnType<Reviewer>[] | undefined;
  #findings: Finding[] | undefined;
  #impact: Impact | undefined;
  #resources: Resources | undefined;

  constructor(
    readonly merged: Merged,
    private readonly reviewers: readonly Reviewer[],
    private readonly ignore: readonly string[] = [],
  ) {}

  private get reviews(): ReturnType<Reviewer>[] {
    return (this.#reviews ??= this.reviewers.map((review) => review(this.merged)));
  }

  /** The gravest first. */
  get findings(): Finding[] {
    const isShown = ({ severity, code }: Finding): boolean => severity === "error" || !this.ignore.includes(code);
    return (this.#findings ??= findingsOf(
      this.merged,
      this.reviews.flatMap(({ findings }) => findings),
    ).filter(isShown));
  }

  get impact(): Impact {
    return (this.#impact ??= impactOf(this.merged));
  }

  get plan(): Plan | undefined {
    return this.reviews.find(({ plan }) => plan)?.plan;
  }

  get resources(): Resources | undefined {
    return (this.#resources ??= resourcesOf(this.merged.result));
  }
}
