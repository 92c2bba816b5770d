// Changes the pod that a Python file spells, and nothing else in the file.
import { alignItems } from "../../../derive/align.ts";
import { readPython } from "../../../formats/python/read-python.ts";
import { descendants, parsePython, partsOf, type Syntax } from "../../../formats/python/syntax.ts";
import type { Value } from "../../../formats/python/value.ts";
import { Refusal } from "../../../refusal.ts";
import type { OpenLayer } from "../../../stack/open-layer.ts";
import { equal } from "../../../tree/equal.ts";
import type { ListNode, MapNode, Node } from "../../../tree/node.ts";
import { type Source, wholeOf, writtenAt } from "../../../tree/origin.ts";
import { child } from "../../../tree/query.ts";
import { type FieldType, findModel, type Model, podModel } from "../models.ts";
import { editBrackets, type NewPart, type Span } from "./edit-brackets.ts";
import { findOverrides } from "./find-overrides.ts";
import { libraries } from "./libraries.ts";
import { innerType, labelOf, writeValue } from "./write-python.ts";

interface Part extends Span {
  readonly value: Syntax;
  /** A keyword argument's name, or a dict's key with its quotes. */
  readonly key: Syntax | undefined;
}

const CLASS = /^((?:\w+\.)*)(V1\w+)$/;
const LITERAL = /^(?:String|ContinuedString|Number|Boolean|None|ArrayExpression|DictionaryExpression|CallExpression)$/;

class PodEdit {
  /** New text for stretches of the file, none of which overlap. */
  private readonly edits = new Map<Span, string>();
  private readonly classes = new Set<string>();
  private prefix = "k8s.";

  constructor(
    private readonly source: Source,
    private readonly syntax: readonly Syntax[],
  ) {}

  private textOf = ({ from, to }: Span): string => this.source.text.slice(from, to);

  private classOf = ({ name }: Model): string => {
    this.classes.add(name);
    return this.prefix + name;
  };

  private computed(at: Span): Refusal {
    const shown = this.textOf(at)
      .replace(/\s+/g, " ")
      .replace(/(?<=^.{40}).+/, "…");
    const message = `Podloom edits Python only where a value is spelled out and serves this pod alone, and \`${shown}\` is computed or shared. Change it in the text, or add a layer above this one.`;
    return new Refusal("unsupported", message, writtenAt(this.source, at.from, at.to));
  }

  private spelling({ origin }: Node): Syntax | undefined {
    return this.syntax.find(({ name, from, to }) => from === origin.start && to === origin.end && LITERAL.test(name));
  }

  /** The literal that a variable stands for, if nothing else reads that variable. */
  private definitionOf(variable: Syntax, old: Node): Syntax | undefined {
    const name = this.textOf(variable);
    const uses = this.syntax.filter((each) => each.name === "VariableName" && this.textOf(each) === name);
    const literal = this.spelling(old);
    const isAssigned = ({ name: kind, children }: Syntax): boolean =>
      kind === "AssignStatement" && children.at(-1) === literal && uses.some((use) => use === children[0]);
    return uses.length === 2 && this.syntax.some(isAssigned) ? literal : undefined;
  }

  private partsIn(brackets: Syntax): Part[] {
    return partsOf(brackets).map((nodes) => {
      const [first = brackets] = nodes;
      const value = nodes.at(-1) ?? first;
      if (nodes.length !== 1 && nodes.length !== 3) throw this.computed({ from: first.from, to: value.to });
      return { from: first.from, to: value.to, value, key: nodes.length === 3 ? first : undefined };
    });
  }

  private newPart(
    part: Part | undefined,
    old: Node | undefined,
    wanted: Node,
    type: FieldType | undefined,
    label: string,
  ): NewPart {
    const spell = (indent: string): string =>
      part && old
        ? this.textOf({ from: part.from, to: part.value.from }) + this.edit(part.value, old, wanted, type, indent)
        : writeValue(label, wanted, type, indent, this.classOf);
    return { old: part, spell };
  }

  private editList(at: Syntax, old: ListNode, wanted: ListNode, type: FieldType | undefined): string {
    const parts = this.partsIn(at);
    const pairs = alignItems(old.items, wanted.items);
    const items = wanted.items.map((item, index) => {
      const from = pairs[index] ?? -1;
      return this.newPart(parts[from], old.items[from], item, innerType(type, ""), "");
    });
    return editBrackets(this.source.text, at, parts, items);
  }

  private editMap(brackets: Syntax, old: MapNode, wanted: MapNode, type: FieldType | undefined, model?: Model): string {
    const parts = this.partsIn(brackets);
    // The reader keeps entries in the order in which they are spelled.
    const keys = [...old.entries.keys()];
    if (keys.length !== parts.length) throw this.computed(brackets);
    const entries = [...new Set([...keys, ...wanted.entries.keys()])].flatMap((key) => {
      const value = wanted.entries.get(key);
      if (!value || (model && !model.fields.has(key))) return [];
      return this.newPart(
        parts[keys.indexOf(key)],
        old.entries.get(key),
        value,
        innerType(type, key),
        labelOf(key, model),
      );
    });
    const isShifted = parts.some(({ key }, index) => !key && entries[index]?.old !== parts[index]);
    if (isShifted) throw this.computed(brackets);
    return editBrackets(this.source.text, brackets, parts, entries);
  }

  private edit(at: Syntax, old: Node, wanted: Node, type: FieldType | undefined, indent: string): string {
    if (equal(old, wanted)) return this.textOf(at);
    const definition = at.name === "VariableName" ? this.definitionOf(at, old) : undefined;
    if (definition) {
      this.edits.set(definition, this.edit(definition, old, wanted, type, ""));
      return this.textOf(at);
    }
    if (old.kind === "list" && wanted.kind === "list") {
      if (at.name !== "ArrayExpression") throw this.computed(at);
      return this.editList(at, old, wanted, type);
    }
    if (old.kind !== "map" || wanted.kind !== "map") return writeValue("", wanted, type, indent, this.classOf);
    if (at.name === "DictionaryExpression") return this.editMap(at, old, wanted, type);
    const [callee, brackets] = at.name === "CallExpression" ? at.children : [];
    const model = callee && findModel(CLASS.exec(this.textOf(callee))?.[2] ?? "");
    if (!model || !brackets) throw this.computed(at);
    return this.textOf({ from: at.from, to: brackets.from }) + this.editMap(brackets, old, wanted, model, model);
  }

  /** A file that imports its classes one by one needs the new ones too. */
  private importClasses(): void {
    const imports = this.syntax.filter(
      (each) => each.name === "ImportStatement" && /^from kubernetes\b[^]*\bV1/.test(this.textOf(each)),
    );
    const known = new Set(imports.flatMap((each) => this.textOf(each).match(/\w+/g) ?? []));
    const missing = [...this.classes].filter((name) => !known.has(name)).sort();
    const first = imports.toSorted((a, b) => a.from - b.from)[0];
    if (this.prefix || !first || missing.length === 0) return;
    const indent = /[ \t]*$/.exec(this.source.text.slice(0, first.from))?.[0] ?? "";
    this.edits.set(
      { from: first.from, to: first.from },
      `from kubernetes.client import ${missing.join(", ")}\n${indent}`,
    );
  }

  textWith(old: Node, wanted: Node, type: FieldType | undefined): string {
    const call = this.spelling(old);
    if (!call) throw this.computed({ from: old.origin.start, to: old.origin.end });
    this.prefix = CLASS.exec(this.textOf(call.children[0] ?? call))?.[1] ?? this.prefix;
    this.edits.set(call, this.edit(call, old, wanted, type, ""));
    this.importClasses();
    const { text } = this.source;
    const edited = [...this.edits]
      .sort(([a], [b]) => b.from - a.from)
      .reduce((result, [{ from, to }, spelled]) => result.slice(0, from) + spelled + result.slice(to), text);
    return text.includes("\r\n") ? edited.replace(/\r?\n/g, "\r\n") : edited;
  }
}

/** Whether one call in the text, as in a function or a loop, builds the pods of several tasks. */
function buildsSeveralPods(source: Source, start: number): boolean {
  const pods = findOverrides(readPython(source, libraries)).map(({ form, value }): Value | undefined =>
    form === "executor_config" && value.kind === "dict" ? value.entries.get("pod_override") : value,
  );
  return pods.filter((pod) => pod?.origin.start === start).length > 1;
}

/** Gives a layer's text with another pod. It throws a `Refusal` where that takes more than changing literals. */
export function podEditor({ source, override }: OpenLayer): (pod: Node) => string {
  const [written] = override.documents;
  if (!written) {
    const message = "This Python has no override to edit. Give a task a `pod_override` such as `k8s.V1Pod()`.";
    throw new Refusal("unsupported", message, wholeOf(source));
  }
  if ((override.choices?.task?.length ?? 0) > 1 && buildsSeveralPods(source, written.origin.start)) {
    const message =
      "Several tasks get their pod from this code, so an edit here would change them all. Change it in the text, or add a layer above this one.";
    throw new Refusal("unsupported", message, written.origin);
  }
  const syntax = [...descendants(parsePython(source))];
  // A text that is only a `V1PodSpec` has been lifted to a pod.
  const spec = child(written, "spec");
  const isLifted = spec?.kind === "map" && spec.origin.start === written.origin.start;
  return (pod) => {
    const edit = new PodEdit(source, syntax);
    if (!isLifted) return edit.textWith(written, pod, podModel());
    return edit.textWith(spec, child(pod, "spec") ?? spec, innerType(podModel(), "spec"));
  };
}
