import { goNumber } from "../../formats/yaml/go-dialect.ts";
import { valueOfWord } from "../../formats/yaml/words.ts";
import { podOf } from "../../kubernetes/workload.ts";
import type { MapNode, Node, ScalarNode, Step } from "../../tree/node.ts";
import { type Origin, turnOf } from "../../tree/origin.ts";
import { child } from "../../tree/query.ts";
import { kustomizeRules as rules } from "./rules.ts";

const RETYPED =
  /^(?:|~|null|true|false|y|n|yes|no|on|off|[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?|\d{4}-\d\d?-\d\d?(?:[T ].*)?)$/i;
const NOT_PLAIN = /^[\s#,[\]{}&*!|>'"%@`]|^[-?:](?:\s|$)|^(?:---|\.\.\.)|:(?:\s|$)|\s#|\s$|[\n\t]/;

/** As Go prints a number that has been through JSON: the exponent form starts at a million. */
function spellAsFloat(value: number): string {
  const size = Math.abs(value);
  return size >= 1e6 || (size > 0 && size < 1e-4)
    ? value.toExponential().replace(/(?<=e[-+])\d$/, "0$&")
    : String(value);
}

/** The scalars that a transformer wrote without a type. */
export const untypedScalars = new WeakSet<Origin>();

const isByOtherTool = ({ rule, by }: Step): boolean => by.source.layer > 0 && !rule.id.startsWith("kustomize/");

/**
 * How the scalars of an object look to kustomize, which merges text and quotes rather than values.
 * Consecutive kustomize layers are one build, so each sees the last one's text. What another tool left is JSON.
 */
export class Spelling {
  /** Texts that act after this turn are still as they were written. */
  private readonly writtenSince: number;
  /** Whether older values went through a JSON 6902 patch, which leaves only the quotes that are needed. */
  private readonly rewritten: boolean;

  private readonly steps: readonly Step[];

  constructor(object: MapNode) {
    const pod = podOf(object);
    // A layer that is written against the pod leaves its step there.
    const boundary =
      object.steps.findLast(({ rule }) => rule !== rules.patch) ??
      child(pod, "spec")?.steps.findLast(isByOtherTool) ??
      pod?.steps.findLast(isByOtherTool);
    this.rewritten = boundary?.rule === rules.operations;
    this.writtenSince = boundary ? turnOf(boundary.by.source) : -Infinity;
    this.steps = object.steps;
  }

  /** Whether this step was taken in the build that is going on. */
  isOfThisBuild({ by }: Step): boolean {
    return turnOf(by.source) >= this.writtenSince;
  }

  private isAsWritten(node: Node): boolean {
    return turnOf(node.origin.source) > this.writtenSince;
  }

  /** A map or a list has no text. */
  textOf(node: Node): string {
    if (node.kind === "unknown") return `\0${node.origin.start}:${node.expression}`;
    if (node.kind !== "scalar") return "";
    const { value, plain } = node;
    if (plain !== undefined && (plain === value || this.isAsWritten(node))) return plain;
    return this.rewritten && (typeof value === "number" || typeof value === "bigint")
      ? spellAsFloat(Number(value))
      : String(value);
  }

  /** A JSON 6902 patch gives every value a type. */
  isUntyped(node: Node): boolean {
    const last = node.steps.at(-1);
    const written = (last?.effect === "repeated" && last.other) || node;
    return untypedScalars.has(written.origin) && this.isAsWritten(written);
  }

  /** A strategic patch quotes each text that it passes by, if that could be read as a number or a boolean. */
  private wasMergedBetween(first: number, last: number): boolean {
    return this.steps.some(
      ({ rule, by }) => rule === rules.patch && turnOf(by.source) > first && turnOf(by.source) < last,
    );
  }

  /** @param turn When to look, if not now. */
  isQuoted(node: ScalarNode, turn = Infinity): boolean {
    if (typeof node.value !== "string") return false;
    if (!this.isAsWritten(node)) {
      const text = node.value;
      return !this.rewritten || RETYPED.test(text) || NOT_PLAIN.test(text) || goNumber(text) !== undefined;
    }
    const needsQuotes =
      node.value !== "" && (valueOfWord(node.value) !== undefined || goNumber(node.value) !== undefined);
    if (needsQuotes && this.wasMergedBetween(turnOf((node.steps.at(-1)?.by ?? node.origin).source), turn)) return true;
    const beaten = node.steps.findLast(({ effect, rule }) => effect === "replaced" && rule === rules.value)?.other;
    return beaten?.kind === "scalar" ? this.isQuoted(beaten, turnOf(node.origin.source)) : node.plain === undefined;
  }
}
