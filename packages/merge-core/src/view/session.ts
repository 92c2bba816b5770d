import type { Analysis } from "../analysis.ts";
import { outcomeOf } from "../compose.ts";
import { type Composition, type Layer, layerText } from "../composition.ts";
import type { Subject } from "../editing/write-edit.ts";
import type { Exported, Override, Patch } from "../engines/engine.ts";
import { findEngine } from "../engines/registry.ts";
import type { Finding } from "../findings/finding.ts";
import { type PodSecurity, podSecurityOf } from "../findings/pod-security/level-of.ts";
import { type Bookmark, isLargeBase } from "../fleet/large-base.ts";
import { type Excerpt, openExcerpt } from "../fleet/open-excerpt.ts";
import { writeJson } from "../formats/write-json.ts";
import { writeYaml } from "../formats/yaml/write-yaml.ts";
import { type Identity, identityOf } from "../kubernetes/workload.ts";
import type { OverlayOutline } from "../overlay/outline.ts";
import { writeBlame } from "../output/blame.ts";
import { type Fate, fatesOf } from "../provenance/fates.ts";
import { Refusal, type RefusalReport } from "../refusal.ts";
import type { Merged } from "../stack/merged.ts";
import { reopenStack, type RetainedStack } from "../stack/open-stack.ts";
import { unmatchedFindings } from "../stack/unmatched.ts";
import { map, type MapNode } from "../tree/node.ts";
import { offsetAt, type Origin, type Position, wholeOf } from "../tree/origin.ts";
import { type AnalysisView, viewAnalysis } from "./analysis.ts";
import { compareTools, type ToolComparison } from "./compare-tools.ts";
import { explain, type Explanation } from "./explain.ts";
import { type Ghost, type Layout, layOut, type MergedLine } from "./layout.ts";
import { type LiveLook, liveLookOf } from "./live-look.ts";
import { type FateMark, marksOf, pointerAround, type Remark, remarksOf } from "./marks.ts";
import { rangeOf, type TextRange } from "./range.ts";
import { hintsFor, type TextHint } from "./tools.ts";

export interface WorkloadView extends AnalysisView {
  lines: MergedLine[];
  ghosts: Ghost[];
  marks: FateMark[];
  remarks: Remark[];
  /** The status and bookkeeping of a live base. */
  bookkeeping: LiveLook["bookkeeping"];
  /** The numbers of the layers that are off, or meant for other workloads. */
  idleLayers: number[];
  security: { before: PodSecurity | undefined; after: PodSecurity | undefined };
}

export interface SessionView {
  /** Those of the last base that could be read. Of a large base, only the open one. */
  workloads: Identity[];
  selected: number;
  /** How many of the base's workloads come before those. */
  skipped: number;
  /** Where the selected one starts, in the base's text or in a file of an overlay. Known even when a layer is refused. */
  home: { layer: number; line: number } | undefined;
  /** Set when the base is an overlay. */
  overlay: OverlayOutline | undefined;
  /** By layer number: what its text offers for `from-text` options. */
  choices: Record<number, Override["choices"]>;
  /** By layer number. */
  hints: TextHint[];
  /** Exactly one of these two is set. */
  workload?: WorkloadView;
  refusal?: RefusalReport & { range: TextRange | undefined };
}

interface Shown extends Subject {
  analysis: Analysis;
  /** The findings that belong to no single workload. */
  shared: Finding[];
  selected: number;
  merged: Merged;
  layout: Layout;
  fates: Map<Origin, Fate>;
}

/** An editor's view of a composition. It keeps the trees, and all that it answers is plain data. */
export class Session {
  private stack: RetainedStack | undefined;
  /** The same stack, when it holds only the open workload of a large base. */
  private excerpt: Excerpt | undefined;
  /** The last good result, which the questions below are about. */
  private shown: Shown | undefined;
  /** The selected workload as the base has it, which is known even when a layer is refused. */
  private base: MapNode | undefined;

  async update(composition: Composition, workloadIndex = 0, bookmark?: Bookmark): Promise<SessionView> {
    let outcome: Pick<SessionView, "workload" | "refusal">;
    try {
      const isLarge = isLargeBase(composition.base.text);
      this.excerpt = isLarge ? await openExcerpt(composition, workloadIndex, this.excerpt, bookmark) : undefined;
      this.stack = this.excerpt ?? (await reopenStack(composition, this.stack));
      outcome = { workload: this.show(this.stack, workloadIndex) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = { refusal: { ...error.toJSON(), range: rangeOf(error.origin) } };
    }
    const documents = (this.stack?.documents ?? []).filter(({ isWorkload }) => isWorkload);
    const selected = workloadIndex < documents.length ? workloadIndex : 0;
    const { object, built } = documents[selected] ?? {};
    this.base = object;
    const hints = hintsFor(composition, this.base, outcome.workload && this.shown?.merged);
    const choices = Object.fromEntries(
      (this.stack?.layers ?? []).map(({ source, override }) => [source.layer, override.choices]),
    );
    const range = object && rangeOf((built?.written ?? object).origin);
    const home = range && { layer: range.layer, line: range.start.line };
    const overlay =
      composition.base.overlay &&
      (await (await import("../overlay/outline.ts")).outlineOf(composition.base.overlay, built?.changedBy));
    const workloads = documents.map((document) => identityOf(document.object));
    const skipped = this.excerpt?.workload ?? 0;
    return { workloads, selected, skipped, home, overlay, choices, hints, ...outcome };
  }

  private show(stack: RetainedStack, workloadIndex: number): WorkloadView {
    const workloads = stack.documents.filter(({ isWorkload }) => isWorkload);
    const selected = workloadIndex < workloads.length ? workloadIndex : 0;
    const document = workloads[selected];
    if (!document) throw new Error("A base that was read has a workload.");
    const matched = new Set<Patch>();
    const { analysis, refusal } = outcomeOf(stack, document, matched);
    if (refusal) throw refusal;
    // The other documents matter only to a patch that has not found its own yet.
    const patchCount = stack.layers.reduce((count, { override }) => count + override.patches.length, 0);
    for (const other of stack.documents)
      if (matched.size < patchCount && other !== document) outcomeOf(stack, other, matched);
    const shared = this.excerpt ? [] : unmatchedFindings(stack.layers, matched);

    const { merged } = analysis;
    const { built } = document;
    const { defaults, bookkeeping } = liveLookOf(merged.base);
    const layout = layOut(merged.result, defaults);
    const fates = fatesOf(merged);
    this.shown = { stack, document, analysis, shared, selected, merged, layout, fates };
    return {
      lines: layout.lines,
      ghosts: layout.ghosts,
      marks: marksOf(
        built?.written ?? merged.base,
        [...(built?.stages.map(({ layer }) => layer) ?? []), ...stack.layers],
        fates,
      ),
      remarks: remarksOf(merged),
      bookkeeping,
      idleLayers: stack.composition.layers
        .map((_, index) => index + 1)
        .filter((number) => !merged.stages.some(({ layer }) => layer.source.layer === number)),
      security: { before: podSecurityOf(merged.base), after: podSecurityOf(merged.result) },
      ...viewAnalysis(analysis, shared),
    };
  }

  /** The last good result, to be edited. */
  get subject(): Subject & { analysis: Analysis } {
    if (!this.shown) throw new Error("There is no result yet. Correct the error under Merged first.");
    return this.shown;
  }

  explain(pointer: string): Explanation | undefined {
    return this.shown && explain(this.shown.layout, pointer, this.shown.merged.base);
  }

  /** The field of the result that a cursor in a layer's text is on. Layer 0 is the base. */
  pointerAt(layer: number, { line, column }: Position): string | undefined {
    if (!this.shown) return undefined;
    const { stack, fates, layout } = this.shown;
    // Of a large base, the stack's own source knows where its lines start.
    const source = layer === 0 ? stack.base : { layer, text: layerText(stack.composition, layer) };
    // A cursor in a line's margins counts as being on the line's content.
    const lineStart = offsetAt(source, { line, column: 1 });
    const text = source.text.slice(lineStart, offsetAt(source, { line: line + 1, column: 1 }));
    const first = /^\s*(?:-\s+)*/.exec(text)?.[0].length ?? 0;
    const last = text.replace(/\s+#.*/s, "").trimEnd().length;
    const onDash = column - 1 < first && text.slice(0, first).includes("-");
    const pointer = pointerAround(fates, layout, layer, lineStart + Math.min(Math.max(column - 1, first), last));
    return onDash && pointer && !/\/\d+$/.test(pointer) ? pointer.slice(0, pointer.lastIndexOf("/")) : pointer;
  }

  async compareTools(layer: number): Promise<ToolComparison | undefined> {
    return (
      this.stack && compareTools(this.stack.composition, layer, this.excerpt?.workload ?? this.shown?.selected ?? 0)
    );
  }

  /** The layers of an entry of the "New override" menu, written for the selected workload. */
  starterLayers(engine: string, label: string): Layer[] {
    const starter = findEngine(engine)?.starters.find((each) => each.label === label);
    const workload = this.base ?? map(new Map(), wholeOf({ layer: 0, text: "" }));
    return (starter?.layers(workload) ?? []).map((layer) => ({ ...layer, engine }));
  }

  /** One of an engine's `exports`, of the result or of the layer with the given number. */
  async export(engine: string, id: string, layer: number, context?: string): Promise<Exported | undefined> {
    const form = findEngine(engine)?.exports?.find((each) => each.id === id);
    if (!form || !this.shown) return undefined;
    const { merged, stack } = this.shown;
    const stage = form.of === "layer" ? merged.stages.find((each) => each.layer.source.layer === layer) : undefined;
    return form.of === "layer" && !stage ? undefined : form.write(merged, stage, { stack, context });
  }

  async report(): Promise<string | undefined> {
    const { writeMarkdown } = await import("../output/markdown.ts");
    return this.shown && writeMarkdown(this.shown.analysis, this.shown.shared, this.shown.stack.composition);
  }

  output(format: "yaml" | "json" | "blame"): string | undefined {
    if (!this.shown) return undefined;
    const { merged, stack } = this.shown;
    if (format === "blame") return writeBlame(merged, stack.composition);
    return format === "yaml" ? writeYaml(merged.result) : `${writeJson(merged.result, "  ")}\n`;
  }
}
