/** A line of a composition. Layer 0 is the base; `line` is null for what no line spells. */
export interface PlanPlace {
  layer: number;
  line: number | null;
}

/** One line of a plan as the tool prints it. It has a place when it shows a change. */
export interface PlanLine extends Partial<PlanPlace> {
  /** Empty for a line that is only context. */
  sign: "" | "+" | "-" | "~" | "-/+" | "+/-";
  /** How many blocks it is inside. */
  depth: number;
  /** Without sign, indentation or the remark "forces replacement": `image = "a" -> "b"`. */
  text: string;
  forcesReplacement: boolean;
}

/** An edit that the tool cannot make in place. */
export interface ForcedReplacement extends PlanPlace {
  /** As the tool spells it: `spec.init_container[0].image`. */
  attribute: string;
  /** The same field in the result, as a JSON pointer. */
  path: string;
}

/** What a tool that owns the object, such as Terraform, would plan for the edit. Plain data. */
export interface Plan {
  /** "Terraform" */
  tool: string;
  action: "no-op" | "update" | "replace";
  /** One sentence: "Terraform will destroy the Pod and create it again, because …". */
  summary: string;
  /** Why the action may be another. Absent when it is certain. */
  uncertain?: string;
  forcedBy: ForcedReplacement[];
  lines: PlanLine[];
}

/** A line as the tool prints it, with the sign just before the text. */
export function planLineText({ sign, depth, text, forcesReplacement }: PlanLine): string {
  return `${sign.padStart(3 + depth * 4)} ${text}${forcesReplacement ? " # forces replacement" : ""}`;
}
