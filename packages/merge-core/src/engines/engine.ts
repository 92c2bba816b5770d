import type { OptionValues, Root, Target } from "../composition.ts";
import type { Deriver } from "../derive/deriver.ts";
import type { Finding, FindingCodes } from "../findings/finding.ts";
import type { Plan } from "../impact/plan.ts";
import type { Merged, Stage } from "../stack/merged.ts";
import type { RetainedStack } from "../stack/open-stack.ts";
import type { Dialect } from "../formats/yaml/dialect.ts";
import type { MapNode, Node } from "../tree/node.ts";
import type { Source } from "../tree/origin.ts";
import type { Rule } from "../tree/rule.ts";
import type { Note } from "../tree/trace.ts";

export interface Choice {
  value: string;
  label: string;
}

export type EngineOption = { key: string; label: string; description: string } & (
  | { type: "choice"; choices: readonly Choice[]; default: string }
  | { type: "text"; default: string }
  | { type: "boolean"; default: boolean }
  /** A choice among what the layer's text offers: see `Override.choices`. Its default is "". */
  | { type: "from-text" }
);

/** A layer's settings, checked and with defaults filled in. */
export interface LayerSettings {
  readonly options: OptionValues;
  /** With `pod` or `pod-spec`, the engine is handed a Pod whatever the workload's kind is. */
  readonly root: Root;
  /** Whether the layer has a `target`, which then chooses in place of any name in its text. */
  readonly targeted: boolean;
}

export interface MergeContext {
  /** Whether this tool read the base's text. If not, it receives the result so far as JSON. */
  readonly readBase: boolean;
  /** The whole object, also when the engine is handed only its pod template. */
  readonly workload: MapNode;
  note(this: void, note: Note): void;
}

/** A part of a layer that is applied as one. Most layers have a single one. */
export interface Patch {
  /** The document that the text names. It chooses among several; a lone workload gets every patch. */
  readonly target?: Target;
  /** Throws a `Refusal` where the real tool refuses. */
  apply(workload: MapNode, context: MergeContext): MapNode;
}

/** A layer's text, read once and ready for any number of workloads. */
export interface Override {
  /** All that the text spells. Each leaf of these gets a fate. */
  readonly documents: readonly Node[];
  readonly patches: readonly Patch[];
  /** What holds whichever workload the layer meets. */
  readonly notes?: readonly Note[];
  /** What the text offers for each `from-text` option. */
  readonly choices?: Readonly<Record<string, readonly Choice[]>>;
}

export type Language = "yaml" | "python" | "hcl";

/** An entry of the "New override" menu. */
export interface Starter {
  /** The name that users know. */
  readonly label: string;
  readonly description: string;
  /** Small, valid layers for this workload: one, or a tool's whole stack in its true order. */
  layers(workload: MapNode): { name: string; text: string; root?: Root; options?: OptionValues }[];
}

/** What only a tool itself can say about a finished merge that it had a part in. */
export type Reviewer = (merged: Merged) => { findings: Finding[]; plan?: Plan };

/** A form in which people paste a result or a layer into a tool. */
export interface Export {
  readonly id: string;
  readonly label: string;
  /** Whether it writes the merged workload, or one layer of this engine. */
  readonly of: "result" | "layer";
  write(merged: Merged, stage: Stage | undefined, scope?: ExportScope): Promise<Exported>;
}

export interface ExportScope {
  /** With it, a form that can hold many workloads and layers holds them all. */
  readonly stack?: RetainedStack;
  /** The kubeconfig's context that the base was read from. A command names it, so that it reaches no other cluster. */
  readonly context?: string;
}

export interface Exported {
  files: { name: string; text: string }[];
  /** What the form cannot express. Nothing is dropped silently. */
  omitted: { path: string; reason: string }[];
}

/** One tool. Nothing outside `engines/` names one. */
export interface Engine {
  readonly id: string;
  readonly label: string;
  /** One sentence. */
  readonly summary: string;
  /** A `pod-creation` tool acts when a pod is made, and never updates a live object. */
  readonly phase: "workload" | "pod-creation";
  readonly options: readonly EngineOption[];
  readonly starters: readonly Starter[];
  /** Every rule that it can cite, for the manual. */
  readonly rules: readonly Rule[];
  /** The codes that its reviewer raises. Those of its rules need no entry. */
  readonly findingCodes?: FindingCodes;
  /** How it reads a YAML base when its layer is the first. */
  readonly dialect: Dialect;
  /** Set when Podloom writes its layers, so that no menu offers it. */
  readonly internal?: boolean;
  /** Set when it has only one sensible root. */
  readonly fixedRoot?: Root;
  /** Whether an empty base counts as an empty pod. */
  readonly acceptsEmptyBase?: boolean;
  /** Whether a patch that names no document of the base is refused. If not, it is a warning. */
  readonly refusesUnmatched?: boolean;
  /** Reads a layer. It may load a parser on demand, and throws a `Refusal` for text that the tool refuses. */
  open(source: Source, settings: LayerSettings): Override | Promise<Override>;
  /** The language of a text that is plainly written for this tool and no other. */
  recognise?(text: string): Language | undefined;
  /** Reads a base that it recognises, in place of the YAML reader. */
  readBase?(source: Source): Promise<MapNode[]>;
  /** Loaded when the engine has a layer in the stack, or has read the base. */
  loadReviewer?(): Promise<Reviewer>;
  /** Set when Podloom can write its layers from the result that they should give. */
  loadDeriver?(this: void): Promise<Deriver>;
  readonly exports?: readonly Export[];
}
