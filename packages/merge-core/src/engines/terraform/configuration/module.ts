import { Evaluator } from "../../../formats/hcl/evaluate.ts";
import { parseHcl } from "../../../formats/hcl/parse-hcl.ts";
import type { Attribute, Block, Body, Expression, ExpressionOf, Step } from "../../../formats/hcl/syntax.ts";
import { constrain } from "../../../formats/hcl/type-constraint.ts";
import { invalid } from "../../../formats/hcl/values.ts";
import { ExpansionBudget } from "../../../tree/budget.ts";
import type { Node } from "../../../tree/node.ts";
import { lineOf, type Origin, type Source } from "../../../tree/origin.ts";
import type { PathStep } from "../../../tree/path.ts";

/** The blocks that a file may have, and how many labels each takes. */
const LABELS = new Map(
  Object.entries({
    resource: 2,
    data: 2,
    ephemeral: 2,
    action: 2,
    variable: 1,
    output: 1,
    provider: 1,
    module: 1,
    check: 1,
    locals: 0,
    terraform: 0,
    moved: 0,
    import: 0,
    removed: 0,
  }),
);

/** A step that can be read without evaluating anything. */
export function staticStep(step: Step | undefined): PathStep | undefined {
  if (step?.kind === "attribute") return step.name;
  const key = step?.kind === "index" && step.key.kind === "literal" ? step.key.value : undefined;
  return typeof key === "string" || typeof key === "number" ? key : undefined;
}

/** One file of a Terraform module. What it does not declare may be in another file, and is unknown. */
export class Module {
  readonly body: Body;
  readonly evaluator: Evaluator;
  private readonly declared = new Map<string, Attribute | Block>();
  /** Holds `undefined` for a value that is being worked out. */
  private readonly values = new Map<Expression, Node | undefined>();

  constructor(source: Source) {
    this.body = parseHcl(source);
    this.evaluator = new Evaluator(source, new ExpansionBudget("expressions and blocks"), (reference, at) =>
      this.resolve(reference, at),
    );
    for (const attribute of this.body.attributes.values()) {
      throw invalid(
        `A Terraform file holds only blocks. Move \`${attribute.name}\` into one.`,
        this.evaluator.originOf(attribute),
      );
    }
    for (const block of this.body.blocks) this.declareBlock(block);
  }

  private declareBlock(block: Block): void {
    const { type, labels } = block;
    const at = this.evaluator.originOf(block);
    const wanted = LABELS.get(type);
    if (wanted === undefined) {
      throw invalid(`A Terraform file has no \`${type}\` block. Write the whole \`resource "TYPE" "NAME"\` block.`, at);
    }
    if (labels.length !== wanted) {
      throw invalid(
        `A \`${type}\` block takes ${["no label", "one label: its name", "two labels: its type and its name"][wanted]}.`,
        at,
      );
    }
    if (type === "resource") this.declare(labels.join("."), block);
    if (type === "variable") this.declare(`var.${labels[0]}`, block);
    if (type === "locals") for (const local of block.attributes.values()) this.declare(`local.${local.name}`, local);
  }

  private declare(name: string, declaration: Attribute | Block): void {
    const first = this.declared.get(name);
    if (first) {
      const message = `\`${name}\` is already declared on line ${lineOf(this.evaluator.originOf(first))}. Rename one of the two.`;
      throw invalid(message, this.evaluator.originOf(declaration));
    }
    this.declared.set(name, declaration);
  }

  private valueOf({ value, start }: Attribute, at: Origin, type?: Expression): Node {
    const known = this.values.get(value);
    if (known) return known;
    if (this.values.has(value)) throw invalid("This value depends on itself.", at);
    this.values.set(value, undefined);
    try {
      const given = this.evaluator.evaluate(value, undefined, start);
      const node = type ? constrain(given, type, (each) => this.evaluator.evaluate(each)) : given;
      this.values.set(value, node);
      return node;
    } catch (error) {
      // `try` may swallow the error and ask again.
      this.values.delete(value);
      throw error;
    }
  }

  private resolve({ name, steps }: ExpressionOf<"reference">, at: Origin): [Node, readonly Step[]] | undefined {
    const declaration = this.declared.get(`${name}.${staticStep(steps[0])}`);
    if (!declaration) return undefined;
    if ("value" in declaration) return [this.valueOf(declaration, at), steps.slice(1)];
    if (name === "var") {
      const fallback = declaration.attributes.get("default");
      return fallback && [this.valueOf(fallback, at, declaration.attributes.get("type")?.value), steps.slice(1)];
    }
    // Of another Kubernetes resource, the name and the namespace are sure to stay as they are written.
    const wanted = /^metadata\.0\.(name|namespace)$/.exec(steps.slice(1).map(staticStep).join("."))?.[1];
    const metadata = name.startsWith("kubernetes_")
      ? declaration.blocks.find(({ type }) => type === "metadata")
      : undefined;
    const attribute = wanted && metadata?.attributes.get(wanted);
    const value = attribute && this.valueOf(attribute, at);
    return value && value.kind !== "unknown" ? [value, []] : undefined;
  }
}
