import { base64, utf8 } from "@scure/base";
import { fromJson, type Json } from "../../tree/json.ts";
import { type Node, scalar } from "../../tree/node.ts";
import { isNull } from "../../tree/query.ts";
import type { Call, HclFunction } from "./call.ts";
import { jsonText, retyped, toBoolean, toNumber, toText, toWholeNumber } from "./values.ts";

export const charactersOf = (text: string): string[] =>
  /^[ -~\n]*$/.test(text) ? text.split("") : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

const VERB = /%([-0]?)(\d{0,3})(?:\.(\d{1,2}))?(?:\[(\d+)\])?(.?)/gs;

/** Go rounds a half to the even digit. */
const fixed = (value: number, digits: number): string =>
  value.toLocaleString("en-US", {
    useGrouping: false,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    roundingMode: "halfEven",
  });

function formatVerb({ at }: Call, verb: string, value: Node, precision: string | undefined): string | undefined {
  if (verb === "f") return fixed(toNumber(value, at), Math.min(Number(precision ?? 6), 20));
  if (precision !== undefined) return undefined;
  if (verb === "s") return toText(value, at);
  if (verb === "q") return jsonText(scalar(toText(value, at), at));
  if (verb === "d") return BigInt(toWholeNumber(value, at)).toString();
  if (verb === "t") return String(toBoolean(value, at));
  if (verb !== "v") return undefined;
  return value.kind === "scalar" && typeof value.value === "string" ? value.value : jsonText(value);
}

function format(call: Call, values: readonly Node[]): string | undefined {
  let next = 0;
  let isCertain = true;
  const replace = (_: string, flag: string, width: string, precision?: string, index?: string, verb = ""): string => {
    if (verb === "%") return "%";
    if (index) next = Number(index) - 1;
    const text = formatVerb(call, verb, values[next++] ?? call.fail("it has more verbs than values"), precision);
    isCertain &&= text !== undefined && !(flag === "0" && text.startsWith("-"));
    call.reserve(0, Number(width) + (text?.length ?? 0));
    return (flag === "-" ? text?.padEnd(Number(width)) : text?.padStart(Number(width), flag || " ")) ?? "";
  };
  const text = call.text(0).replaceAll(VERB, replace);
  return isCertain ? text : undefined;
}

function formatList(call: Call): Node[] | undefined {
  const values = call.args.slice(1);
  const length = values.find((value) => value.kind === "list")?.items.length ?? 1;
  if (values.some((value) => value.kind === "list" && value.items.length !== length))
    call.fail("its lists differ in length");
  call.reserve(length * values.length, length * call.text(0).length);
  const texts = Array.from({ length }, (_, index) =>
    format(
      call,
      values.map((value) => (value.kind === "list" ? (value.items[index] ?? value) : value)),
    ),
  );
  return texts.every((text) => text !== undefined) ? texts.map((text) => scalar(text, call.at)) : undefined;
}

function joined(call: Call, pieces: readonly string[], separator: string): string {
  call.reserve(0, pieces.length * separator.length);
  return pieces.join(separator);
}

function trimmed(text: string, isCut: (character: string) => boolean, fromStart: boolean): string {
  const characters = Array.from(text);
  const start = fromStart
    ? Math.max(
        0,
        characters.findIndex((each) => !isCut(each)),
      )
    : 0;
  return characters.slice(start, characters.findLastIndex((each) => !isCut(each)) + 1).join("");
}

function decoded<Result>(call: Call, what: string, decode: (text: string) => Result): Result {
  const text = call.text(0);
  try {
    return decode(text);
  } catch {
    return call.fail(`the text is not ${what}`);
  }
}

const conversion =
  (convert: typeof toText | typeof toNumber | typeof toBoolean): HclFunction =>
  (call) =>
    isNull(call.arg(0)) ? call.arg(0) : retyped(call.arg(0), convert(call.arg(0), call.at));

const numeric =
  (compute: (numbers: number[]) => number): HclFunction =>
  (call) =>
    compute([call.arg(0), ...call.args.slice(1)].map((arg) => toNumber(arg, call.at)));

/** Functions of text and numbers. They are called only when every argument is wholly known. */
export const TEXT_FUNCTIONS: Readonly<Record<string, HclFunction>> = {
  tostring: conversion(toText),
  tonumber: conversion(toNumber),
  tobool: conversion(toBoolean),
  format: (call) => format(call, call.args.slice(1)),
  formatlist: formatList,
  lower: (call) => call.text(0).toLowerCase(),
  upper: (call) => call.text(0).toUpperCase(),
  title: (call) => call.text(0).replaceAll(/(?<![\p{L}\p{N}_])\p{L}/gu, (letter) => letter.toUpperCase()),
  trimspace: (call) => call.text(0).trim(),
  trim: (call) => {
    const cut = new Set(call.text(1));
    return trimmed(call.text(0), (each) => cut.has(each), true);
  },
  chomp: (call) => trimmed(call.text(0), (each) => each === "\n" || each === "\r", false),
  trimprefix: (call) => call.text(0).slice(call.text(0).startsWith(call.text(1)) ? call.text(1).length : 0),
  trimsuffix: (call) =>
    call.text(0).slice(0, call.text(0).endsWith(call.text(1)) ? -call.text(1).length || undefined : undefined),
  startswith: (call) => call.text(0).startsWith(call.text(1)),
  endswith: (call) => call.text(0).endsWith(call.text(1)),
  strcontains: (call) => call.text(0).includes(call.text(1)),
  substr: (call) =>
    charactersOf(call.text(0))
      .slice(call.integer(1))
      .slice(0, call.integer(2) < 0 ? undefined : call.integer(2))
      .join(""),
  // Between slashes it is a regular expression of Go's, which JavaScript would not match alike or in linear time.
  replace: (call) =>
    /^(?:\/.*\/)?$/s.test(call.text(1)) ? undefined : joined(call, call.text(0).split(call.text(1)), call.text(2)),
  split: (call) => {
    const pieces = call.text(0) ? call.text(1).split(call.text(0)) : Array.from(call.text(1));
    call.reserve(pieces.length, 0);
    return pieces.map((piece) => scalar(piece, call.arg(1).origin));
  },
  join: (call) =>
    joined(
      call,
      call.args.slice(1).flatMap((_, index) => call.texts(index + 1)),
      call.text(0),
    ),
  indent: (call) => {
    call.reserve(0, Math.max(0, call.integer(0)));
    return joined(call, call.text(1).split("\n"), `\n${" ".repeat(Math.max(0, call.integer(0)))}`);
  },
  jsonencode: (call) => jsonText(call.arg(0)),
  jsondecode: (call) => decoded(call, "JSON", (text) => fromJson(JSON.parse(text) as Json, call.arg(0).origin)),
  base64encode: (call) => decoded(call, "valid Unicode", (text) => base64.encode(utf8.decode(text))),
  base64decode: (call) => decoded(call, "Base64 of UTF-8", (text) => utf8.encode(base64.decode(text))),
  min: numeric((numbers) => numbers.reduce((a, b) => Math.min(a, b))),
  max: numeric((numbers) => numbers.reduce((a, b) => Math.max(a, b))),
  abs: numeric(([number = 0]) => Math.abs(number)),
  ceil: numeric(([number = 0]) => Math.ceil(number)),
  floor: numeric(([number = 0]) => Math.floor(number)),
};
