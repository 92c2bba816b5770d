// An engine reads only the code that makes a pod. This skims all of it, for its strings and the names they are given.
import type { Language } from "../engines/engine.ts";
import { LIMITS } from "../limits.ts";
import { map, type Node, scalar } from "../tree/node.ts";
import { type Source, wholeOf, writtenAt } from "../tree/origin.ts";
import { stringOf } from "../tree/query.ts";
import { commentPassages, inOrder, type Outline, type Passage, undoEscapes } from "./passage.ts";

const TOKENS = {
  python: /(?<comment>#.*)|(?<prefix>\b[rbfu]{1,2})?(?<quote>"""|'''|"|')|(?<word>\w+)|[=!<>]=|[\n=:,()[\]{}]/gi,
  hcl: /(?<comment>(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$))|(?<quote>")|<<-?(?<marker>[\w-]+)\r?(?=\n)|(?<word>[\w-]+)|[=!<>]=|[\n=:,()[\]{}]/g,
};
const MAKES_A_SECRET = /^(?:V1Secret|kubernetes_secret(?:_v1)?(?:_data)?)$/;
/** Calls whose first argument names the second. */
const LOOKS_UP = /^(?:getenv|get|setdefault|putenv|set)$/;

function stringEnd(text: string, start: number, quote: string, interpolates: boolean): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (interpolates && text[at] === "{" && (depth > 0 || (text[at - 1] === "$" && text[at - 2] !== "$"))) depth++;
    else if (depth > 0) depth -= text[at] === "}" ? 1 : 0;
    else if (text.startsWith(quote, at) || (text[at] === "\n" && quote.length === 1)) return at;
  }
  return text.length;
}

function heredocEnd(text: string, start: number, marker: string): number {
  const closing = new RegExp(`\\n[ \\t]*${marker}[ \\t]*(?=[\\r\\n]|$)`, "g");
  closing.lastIndex = start;
  return closing.exec(text)?.index ?? text.length;
}

/** What stands between a pair of brackets. */
class Group {
  readonly entries = new Map<string, Node>();
  /** The words and strings of the statement so far, and the name that it assigns to. */
  terms: string[] = [];
  key: string | undefined;
  /** The string that the next would be joined to. */
  joinable: Passage | undefined;

  constructor(
    readonly callee = "",
    /** The name that the result of the call is given. */
    readonly inheritedKey?: string,
  ) {}

  /** An entry with no name, or with one that is taken, gets a number. */
  add(node: Node, key?: string): void {
    const number = String(this.entries.size);
    if (key !== undefined && this.entries.has(key)) this.entries.set(number, map(new Map([[key, node]]), node.origin));
    else this.entries.set(key ?? number, node);
  }

  endStatement(): void {
    this.terms = [];
    this.key = this.joinable = undefined;
  }
}

class Skimmer {
  readonly passages: Passage[] = [];
  readonly top = new Group();
  private readonly open: Group[] = [];
  private group = this.top;

  constructor(private readonly source: Source) {}

  word(word: string): void {
    this.group.terms.push(word);
    this.group.joinable = undefined;
    if (word === "true" && this.group.key === "sensitive") this.group.add(this.made("true"), "sensitive");
  }

  /** @param isKey Whether a `:` or `=` follows. */
  string(passage: Passage, isKey: boolean): void {
    const { group } = this;
    this.passages.push(passage);
    group.terms.push(passage.text);
    if (isKey) return;
    if (group.joinable) group.joinable.next = passage;
    else {
      const named = LOOKS_UP.test(group.callee) && group.entries.size === 1 ? group.entries.get("0") : undefined;
      const node = scalar(passage.text, writtenAt(this.source, passage.start, passage.end));
      group.add(node, stringOf(named) ?? group.key ?? group.inheritedKey);
    }
    group.joinable = passage;
  }

  sign(sign: string, newlineEnds: boolean): void {
    const { group } = this;
    if (sign === "=" || sign === ":") {
      // In `password: str = …`, the word before `=` is a type.
      if (!/^(?:str|bytes|Final|SecretStr)$/.test(group.terms.at(-1) ?? "")) group.key = group.terms.at(-1);
      group.joinable = undefined;
    } else if (sign === "," || (sign === "\n" && (newlineEnds || group === this.top))) group.endStatement();
    else if ("([{".includes(sign)) this.enter(sign);
    else if (")]}".includes(sign)) this.leave();
  }

  private made(text: string): Node {
    return scalar(text, wholeOf(this.source));
  }

  private enter(bracket: string): void {
    const outer = this.group;
    const callee = outer.terms.at(-1) ?? "";
    const wrapsValue =
      bracket === "(" && (outer.terms.length < 2 || /^(?:sensitive|base64encode|SecretStr|str)$/.test(callee));
    const group = new Group(callee, wrapsValue ? outer.key : undefined);
    const labels = outer.terms.slice(-3);
    if (labels.some((label) => MAKES_A_SECRET.test(label))) group.add(this.made("Secret"), "kind");
    if (labels.at(-2) === "variable") group.add(this.made(callee), "name");
    if (callee === "set_sensitive") group.add(this.made("true"), "sensitive");
    const isShallow = this.open.length < LIMITS.depth;
    (isShallow ? outer : this.top).add(map(group.entries, wholeOf(this.source)), outer.key);
    this.open.push(outer);
    this.group = group;
  }

  private leave(): void {
    const inner = this.group;
    this.group = this.open.pop() ?? this.top;
    // `os.environ["NAME"] = …`
    this.group.terms = inner.terms.slice(-1);
    this.group.joinable = undefined;
  }
}

export function outlineCode(parent: Passage, layer: number, language: Exclude<Language, "yaml">): Outline {
  const { text } = parent;
  const source = { layer, text };
  const skimmer = new Skimmer(source);
  const comments: [number, number][] = [];
  const tokens = new RegExp(TOKENS[language]);
  const keySign = /[ \t]*(?::|=(?!=))/y;
  for (let token; (token = tokens.exec(text));) {
    const { comment, prefix = "", quote, marker, word } = token.groups ?? {};
    const start = tokens.lastIndex;
    if (comment?.startsWith("/*")) {
      const inside = { start: token.index + 2, end: start - 2, text: comment.slice(2, -2) };
      skimmer.passages.push({ parent, ...inside, style: "verbatim", isProse: true });
    } else if (comment) comments.push([token.index, start]);
    else if (word) skimmer.word(word);
    else if (quote || marker) {
      const end = quote ? stringEnd(text, start, quote, language === "hcl") : heredocEnd(text, start, marker ?? "");
      const style = marker || /r/i.test(prefix) ? "verbatim" : "literal";
      const says = style === "literal" ? undoEscapes(text.slice(start, end)) : text.slice(start, end);
      tokens.lastIndex = keySign.lastIndex = end + (quote?.length ?? 0);
      skimmer.string({ parent, start, end, style, text: says, hasFields: /f/i.test(prefix) }, keySign.test(text));
    } else skimmer.sign(token[0], language === "hcl");
  }
  return {
    documents: [map(skimmer.top.entries, wholeOf(source))],
    passages: inOrder([...skimmer.passages, ...commentPassages(parent, comments)]),
  };
}
