import { Refusal } from "../../refusal.ts";
import { integer } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { originAt, type Reader, textAt } from "./reader.ts";
import { joined, strOf } from "./operations.ts";
import type { Scope } from "./scope.ts";
import { MOST_DIGITS, spellFloat } from "./spell.ts";
import { STRING_OPENING, type Syntax } from "./syntax.ts";
import { scalarValue, unknownValue, type Value } from "./value.ts";

export function numberLiteral(text: string, origin: Origin): Value {
  const digits = text.replaceAll("_", "");
  if (/^0+[1-9]\d*$/.test(digits)) {
    throw new Refusal(
      "syntax",
      `This is not valid Python: an octal number is written \`0o${digits.slice(1)}\`.`,
      origin,
    );
  }
  if (/^(?:\d+|0[box][\da-f]+)$/i.test(digits) && digits.length <= MOST_DIGITS)
    return scalarValue(integer(BigInt(digits)), origin);
  const float = Number(digits);
  return Number.isFinite(float) ? scalarValue(float, origin, spellFloat(float)) : unknownValue(origin);
}

const ESCAPED = new Map(
  Object.entries({
    "\n": "",
    "\\": "\\",
    "'": "'",
    '"': '"',
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
  }),
);
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([^]))/g;

/** Gives nothing for `\N{…}`, which needs Unicode's table of names. */
function unescaped(text: string, origin: Origin): string | undefined {
  let isKnown = true;
  const result = text.replace(ESCAPE, (whole, octal?: string, hex?: string, letter: string = "") => {
    if (octal) return String.fromCodePoint(Number.parseInt(octal, 8));
    if (hex) return String.fromCodePoint(Number.parseInt(hex.slice(1), 16));
    if ("xuU".includes(letter))
      throw new Refusal("syntax", `This is not valid Python: \`${whole}\` lacks its digits.`, origin);
    if (letter === "N") isKnown = false;
    return ESCAPED.get(letter) ?? whole;
  });
  return isKnown ? result : undefined;
}

/** A string, an f-string, or several of them side by side. */
export function stringLiteral(reader: Reader, node: Syntax, scope: Scope, origin: Origin): Value {
  const pieces: (string | undefined)[] = [];
  const inputs: Value[] = [];
  for (const literal of node.name === "ContinuedString" ? node.children : [node]) {
    const [opening = "", prefix = "", quote = ""] = STRING_OPENING.exec(textAt(reader, literal)) ?? [];
    let from = literal.from + opening.length;
    const takeUpTo = (to: number): void => {
      let text = reader.source.text.slice(from, to).replace(/\r\n?/g, "\n");
      if (/f/i.test(prefix)) text = text.replace(/([{}])\1/g, "$1");
      pieces.push(
        /b/i.test(prefix) ? undefined : /r/i.test(prefix) ? text : unescaped(text, originAt(reader, literal)),
      );
    };
    for (const field of literal.children.filter(({ name }) => name === "FormatReplacement")) {
      takeUpTo(field.from);
      const [, expression, next] = field.children;
      const value = reader.evaluate(expression, scope);
      inputs.push(value);
      pieces.push(next?.name === "}" ? strOf(value) : undefined);
      from = field.to;
    }
    takeUpTo(literal.to - quote.length);
  }
  return joined(pieces, origin, reader.budget) ?? unknownValue(origin, inputs);
}
