// Credentials that show by where they stand in a tree.
import type { MapNode, Node } from "../tree/node.ts";
import { parsePointer } from "../tree/path.ts";
import { forEachChild, itemsOf, stringOf } from "../tree/query.ts";
import { couldBeCredential, isCredentialName, looksRandom } from "./names.ts";
import type { Passage } from "./passage.ts";
import { findInCommandLine } from "./patterns.ts";
import type { Suspects } from "./suspects.ts";

/** What holds for all that is under a key. */
type Region = "manifest" | "prose" | "secret" | "labels" | "secret-generator";

const SECRET_DATA = /^(?:data|data_wo|binary_data)$/;
const REGIONS: [RegExp, Region][] = [
  [/^(?:stringData|string_data)$/, "secret"],
  [/^secretGenerator$/i, "secret-generator"],
  [/^(?:args|arguments|command|cmds|annotations|data|env_vars|literals)$/, "prose"],
  [/^(?:labels|match_?labels|node_?selector|selector)$/i, "labels"],
];

const regionUnder = (outer: Region, key: string): Region =>
  outer === "secret" ? outer : (REGIONS.find(([pattern]) => pattern.test(key))?.[1] ?? outer);

const isIndex = (step: string): boolean => /^(?:\d+|-)$/.test(step);

/** A node, and those that the same text put in its place before it, as a duplicate key does. */
function withLosers(node: Node): Node[] {
  const nodes = new Set([node]);
  for (const { steps, origin } of nodes) {
    for (const { effect, other } of steps) {
      if (effect === "replaced" && other?.origin.source === origin.source) nodes.add(other);
    }
  }
  return [...nodes];
}

export class StructureCheck {
  /** Values that were seen beside their name. */
  readonly named = new Set<Passage>();
  /** What JSON Patch operations give to an env entry, whose name only a merge can tell. */
  readonly envPatches: { passage: Passage; isTest: boolean }[] = [];
  private readonly seen = new Map<Node, Region>();

  constructor(
    private readonly suspects: Suspects,
    private readonly passageOf: (node: Node) => Passage | undefined,
  ) {}

  /** A subtree that several trees share is checked once. */
  check(node: Node, region: Region = "manifest", key = ""): void {
    if (node.kind === "scalar") return this.checkScalar(node, region, key);
    const before = this.seen.get(node);
    if (before === "secret" || (before && region !== "secret")) return;
    this.seen.set(node, region);
    this.checkArguments(node);
    if (node.kind === "map") this.checkMap(node, region);
    else for (const item of itemsOf(node)) this.check(item, region, /(?:password|key)s$/i.test(key) ? key : "");
  }

  private flag(node: Node | undefined, why: string): void {
    const passage = node?.kind === "scalar" ? this.passageOf(node) : undefined;
    if (!passage || !couldBeCredential(passage.text.trim())) return;
    const isRemark = passage.parent?.style === "comment" && /\S \S+ \S/.test(passage.text);
    if (!isRemark) this.suspects.addWhole(passage, why);
  }

  private checkScalar(node: Node, region: Region, key: string): void {
    if (region !== "labels" && isCredentialName(key)) this.flag(node, "Its key is a credential's name");
    const passage = region === "secret" || region === "prose" || key === "value" ? this.passageOf(node) : undefined;
    if (!passage) return;
    passage.isProse = true;
    const isEmpty = passage.style === "plain" && passage.text === "null";
    if (region === "secret" && !isEmpty && key !== "$patch") this.suspects.addWhole(passage, "A Secret's data");
    if (key === "value" && looksRandom(passage.text)) this.flag(node, "It looks like a generated key");
  }

  private checkMap({ entries }: MapNode, region: Region): void {
    const textAt = (key: string): string => stringOf(entries.get(key)) ?? "";
    const isSecret = textAt("kind") === "Secret";
    const isCredential = isCredentialName(textAt("name")) || textAt("sensitive") === "true";
    for (const [key, entry] of entries) {
      for (const node of entry.steps.length > 0 ? withLosers(entry) : [entry]) {
        if (key === "value" && entries.has("op")) {
          this.checkOperation(node, textAt("op"), parsePointer(textAt("path")));
          continue;
        }
        if (/^literals$/i.test(key))
          this.checkLiterals(node, region === "secret-generator" || textAt("kind") === "SecretGenerator");
        if (key === "value" || key === "default") {
          if (isCredential) this.flag(node, "Its name is that of a credential");
          const passage = entries.has("name") && this.passageOf(node);
          if (passage) this.named.add(passage);
        }
        this.check(node, isSecret && SECRET_DATA.test(key) ? "secret" : regionUnder(region, key), key);
      }
    }
    if (textAt("kind") === "SecretList") {
      for (const item of itemsOf(entries.get("items"))) {
        forEachChild(item, (node, key) => key === "data" && this.check(node, "secret"));
      }
    }
    if (entries.has("command") || entries.has("args")) {
      this.checkCommandLine([...itemsOf(entries.get("command")), ...itemsOf(entries.get("args"))]);
    }
  }

  /** The `KEY=value` entries of a kustomize generator. */
  private checkLiterals(literals: Node, areSecret: boolean): void {
    for (const item of literals.kind === "list" ? literals.items : [literals]) {
      const passage = this.passageOf(item);
      if (!passage) continue;
      const start = passage.text.indexOf("=") + 1;
      const isCredential =
        isCredentialName(passage.text.slice(0, start - 1)) && couldBeCredential(passage.text.slice(start));
      const why = areSecret ? "A Secret's data" : "Its name is that of a credential";
      if (areSecret || isCredential) this.suspects.add(passage, { start, end: passage.text.length, why });
    }
  }

  /** The value of a JSON Patch operation is checked as if it stood at its path. */
  private checkOperation(value: Node, operation: string, path: readonly string[]): void {
    this.check(
      value,
      path.reduce(regionUnder, "manifest"),
      path.findLast((step) => !isIndex(step)),
    );
    const passage = path.at(-3) === "env" && path.at(-1) === "value" && this.passageOf(value);
    if (passage && couldBeCredential(passage.text)) this.envPatches.push({ passage, isTest: operation === "test" });
  }

  /** `["--password", "…"]` */
  private checkArguments(node: Node): void {
    let previous = "";
    forEachChild(node, (item, step) => {
      const text = typeof step === "number" || isIndex(step) ? (stringOf(item) ?? "") : "";
      if (/^--?[\w.-]+$/.test(previous) && !text.startsWith("--") && text && isCredentialName(previous)) {
        this.flag(item, "It follows a flag that takes a credential");
      }
      previous = text;
    });
  }

  private checkCommandLine(words: readonly Node[]): void {
    const passages = words.flatMap((word) => (word.kind === "scalar" && this.passageOf(word)) || []);
    const matches = findInCommandLine(passages.map(({ text }) => text).join(" ")).sort((a, b) => b.start - a.start);
    let offset = 0;
    for (const passage of passages) {
      const { length } = passage.text;
      for (let match; (match = matches.at(-1)) && match.start < offset + length; matches.pop()) {
        this.suspects.add(passage, {
          ...match,
          start: match.start - offset,
          end: Math.min(match.end - offset, length),
        });
      }
      offset += length + 1;
    }
  }
}
