import { Refusal } from "../../refusal.ts";
import type { Node } from "../../tree/node.ts";
import { type Origin, type Source, writtenAt } from "../../tree/origin.ts";
import { isNull } from "../../tree/query.ts";
import { type Chunk, TreeBuilder } from "./build-tree.ts";
import { diagnose } from "./diagnose.ts";
import type { Dialect } from "./dialect.ts";
import { parseChunk } from "./parse-chunk.ts";

const DOCUMENT_BREAK = /\n(?=---(?:\s|$))/g;
/** `jq` and `kubectl patch -o json` print one object after another. */
const DOCUMENT_OR_OBJECT_BREAK = /\n(?=---(?:\s|$))|(?<=\}\r?)\n(?=\{)/g;

/** A `---` at the start of a line ends a document wherever it stands, so documents can be parsed one at a time. */
function* chunksOf(source: Source, from: number): Generator<Chunk> {
  const { text } = source;
  const breaks = new RegExp(/^\s*\{/.test(text) ? DOCUMENT_OR_OBJECT_BREAK : DOCUMENT_BREAK);
  let offset = (breaks.lastIndex = from);
  for (const { index } of text.matchAll(breaks)) {
    yield { source, text: text.slice(offset, index + 1), offset };
    offset = index + 1;
  }
  yield { source, text: text.slice(offset), offset };
}

const ONLY_DIRECTIVES = /^\uFEFF?(?:[ \t]*(?:#.*)?\r?\n)*(%.*\r?\n)(?:(?:%.*|[ \t]*(?:#.*)?)\r?\n)*$/d;

interface Span {
  start: number;
  end: number;
  isPortable: boolean;
}

const literalSpans = new WeakMap<Node, Span>();

/** Where a document stands in its source, if its text spells each of its values once and in place. */
export const literalSpanOf = (document: Node): Span | undefined => literalSpans.get(document);

function readChunk(chunk: Chunk, dialect: Dialect): Node | undefined {
  const [directive] = ONLY_DIRECTIVES.exec(chunk.text)?.indices?.[1] ?? [];
  if (directive !== undefined) {
    if (dialect.acceptsDirectives) return undefined;
    const at = chunk.offset + directive;
    const message = `${dialect.tool} does not accept a \`%\` directive. Delete this line.`;
    throw new Refusal("syntax", message, writtenAt(chunk.source, at, at));
  }
  const whole = dialect.addsFinalNewline && !chunk.text.endsWith("\n") ? { ...chunk, text: `${chunk.text}\n` } : chunk;
  try {
    const events = parseChunk(whole);
    if (events.length === 0) return undefined;
    const builder = new TreeBuilder(whole, events, dialect);
    const document = builder.build();
    if (builder.isLiteral)
      literalSpans.set(document, {
        start: chunk.offset,
        end: chunk.offset + chunk.text.length,
        isPortable: builder.isPortable,
      });
    return document;
  } catch (error) {
    throw error instanceof Refusal ? diagnose(error, chunk) : error;
  }
}

/**
 * The documents of a YAML or JSON text, read as they are asked for. Empty ones are left out.
 *
 * @param from The start of a document's span, to skip those before it.
 */
export function* readYaml(source: Source, dialect: Dialect, from = 0): Generator<Node> {
  for (const chunk of chunksOf(source, from)) {
    const document = readChunk(chunk, dialect);
    if (document && !isNull(document)) yield document;
  }
}

/** Reads the text of a quoted or block scalar where it stands, so that origins point into it. Gives nothing if it does not parse. */
export function readEmbedded({ source, start, end }: Origin, dialect: Dialect): Node | undefined {
  const quote = source.text[start] === "\n" ? 0 : 1;
  try {
    return readChunk({ source, text: source.text.slice(start + quote, end - quote), offset: start + quote }, dialect);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
