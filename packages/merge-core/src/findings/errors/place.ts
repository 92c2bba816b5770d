import type { Node } from "../../tree/node.ts";
import { type Origin, turnOf } from "../../tree/origin.ts";
import type { Path, PathStep } from "../../tree/path.ts";
import { isNull } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Finding } from "../finding.ts";
import type { ErrorCode } from "./codes.ts";

export type Remedy = string | Required<Pick<Finding, "remedy" | "suggestion">>;

const NO_PLACES: readonly Place[] = [];

/** Of several lines that make a fault together, the one that came last. The first wins a tie. */
export const latest = (first: Origin, others: readonly Origin[]): Origin =>
  others.reduce((last, other) => (turnOf(other.source) > turnOf(last.source) ? other : last), first);

/**
 * A position in an object, whether or not anything is written there. It reads values as the server does: null is
 * absent, and absent is empty. All below an unknown is unknown, and an unknown is neither set nor absent.
 * Paths and lines are worked out only when a check fails.
 */
export class Place {
  // `declare` keeps the constructor from setting each field twice, which counts at hundreds of places a pod.
  declare readonly node: Node | undefined;
  declare readonly step: PathStep;
  declare readonly parent: Place | undefined;
  declare private readonly findings: Finding[];
  declare private readonly anchor: Place | undefined;
  /** Without one, its own key in brackets follows the anchor. */
  declare private readonly suffix: string | undefined;

  private constructor(
    node: Node | undefined,
    step: PathStep,
    parent: Place | undefined,
    findings: Finding[],
    anchor?: Place,
    suffix?: string,
  ) {
    this.node = node;
    this.step = step;
    this.parent = parent;
    this.findings = findings;
    this.anchor = anchor;
    this.suffix = suffix;
  }

  /** Failures anywhere below it are added to `findings`. */
  static root(object: Node, findings: Finding[] = []): Place {
    return new Place(object, "", undefined, findings);
  }

  child(step: PathStep, node: Node | undefined): Place {
    return new Place(node, step, this, this.findings);
  }

  get(key: string): Place {
    const { node } = this;
    const below = node?.kind === "map" ? node.entries.get(key) : node && isUnknown(node) ? node : undefined;
    return new Place(below, key, this, this.findings);
  }

  /** As `get`, but nothing where the field is absent. Most are, and this is the cheap way past them. */
  find(key: string): Place | undefined {
    const { node } = this;
    if (node?.kind !== "map") return node && isUnknown(node) ? this.child(key, node) : undefined;
    const below = node.entries.get(key);
    return below === undefined || isNull(below) ? undefined : new Place(below, key, this, this.findings);
  }

  /** The items of a field that is a list. */
  itemsOf(key: string): readonly Place[] {
    return this.find(key)?.items ?? NO_PLACES;
  }

  /** The same place, for where the server names it oddly: as the field of `anchor`, then `suffix`. */
  spelled(anchor: Place, suffix = ""): Place {
    return new Place(this.node, this.step, this.parent, this.findings, anchor, suffix);
  }

  get items(): readonly Place[] {
    const { node, findings } = this;
    return node?.kind === "list" ? node.items.map((item, index) => new Place(item, index, this, findings)) : NO_PLACES;
  }

  /** The values of a map with free keys, which the server spells in brackets. */
  get entries(): readonly Place[] {
    if (this.node?.kind !== "map") return NO_PLACES;
    const places: Place[] = [];
    this.node.entries.forEach((node, key) => places.push(new Place(node, key, this, this.findings, this)));
    return places;
  }

  get key(): string {
    return typeof this.step === "string" ? this.step : String(this.step);
  }

  get isUnknown(): boolean {
    return isUnknown(this.node);
  }

  get isSet(): boolean {
    const { node } = this;
    return node !== undefined && (node.kind === "scalar" ? node.value !== null : node.kind !== "unknown");
  }

  get isAbsent(): boolean {
    return this.node === undefined || isNull(this.node);
  }

  /** Absent, or text, a list or a map with nothing in it. */
  get isEmpty(): boolean {
    const { node } = this;
    if (node?.kind === "scalar") return node.value === null || node.value === "";
    if (node?.kind === "list") return node.items.length === 0;
    return node === undefined || (node.kind === "map" && node.entries.size === 0);
  }

  get isFilled(): boolean {
    return this.isSet && !this.isEmpty;
  }

  /** Empty when absent; undefined when unknown or no text. */
  get text(): string | undefined {
    const { node } = this;
    if (node?.kind !== "scalar") return node ? undefined : "";
    const value = node.value ?? "";
    return typeof value === "string" && !isUnknown(node) ? value : undefined;
  }

  /** `fallback` when absent; NaN, for which every comparison is false, when unknown or no number. */
  number(fallback = Number.NaN): number {
    if (this.isAbsent) return fallback;
    const value = this.node?.kind === "scalar" ? this.node.value : undefined;
    return typeof value === "number" || typeof value === "bigint" ? Number(value) : Number.NaN;
  }

  is(value: string | number | boolean): boolean {
    return this.node?.kind === "scalar" && this.node.value === value;
  }

  /** Known to be something else, or absent. */
  isNot(value: string | number | boolean): boolean {
    return !this.is(value) && !this.isUnknown;
  }

  get path(): Path {
    return this.parent ? [...this.parent.path, this.step] : [];
  }

  get field(): string {
    if (this.anchor) return this.anchor.field + (this.suffix ?? `[${this.step}]`);
    const above = this.parent?.field ?? "";
    if (typeof this.step === "number") return `${above}[${this.step}]`;
    return above ? `${above}.${this.step}` : this.step;
  }

  /** For messages: "`image`", "`args[1]`". */
  get label(): string {
    return typeof this.step === "number" ? `\`${this.parent?.step}[${this.step}]\`` : `\`${this.step}\``;
  }

  /** Its line. For what is absent or emptied: the removal that took it, else the map that lacks it. */
  get origin(): Origin {
    const { node, parent } = this;
    if (node) return (this.isEmpty && "removals" in node && node.removals.at(-1)?.by) || node.origin;
    if (!parent) throw new Error("The root of a tree always exists.");
    if (parent.node?.kind !== "map") return parent.origin;
    return parent.node.removals.findLast(({ at }) => at === this.step)?.by ?? parent.node.origin;
  }

  /**
   * Reports an error here. `others` are what makes the fault together with this place: the line from the latest layer
   * is blamed. Nothing is reported if one of the places is unknown.
   */
  fail(code: ErrorCode, message: string, remedy: Remedy, ...others: readonly (Place | Origin)[]): void {
    if (this.isUnknown || others.some((other) => other instanceof Place && other.isUnknown)) return;
    const own = this.origin;
    const origins = others.map((other) => (other instanceof Place ? other.origin : other));
    const origin = latest(own, origins);
    const related = [own, ...origins].find((other) => other !== origin);
    const { field, path } = this;
    const advice = typeof remedy === "string" ? { remedy } : remedy;
    this.findings.push({ code, severity: "error", field, message, path, origin, related, ...advice });
  }
}
