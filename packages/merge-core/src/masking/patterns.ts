// Credentials that show in text, whatever holds that text. Every pattern does bounded work at each position.
import { couldBeCredential, isCredentialName, isDistinctive } from "./names.ts";

export interface Match {
  start: number;
  end: number;
  why: string;
}

/** The credential is the pattern's first group that took part, or else all that it matched. */
type Pattern = readonly [why: string, pattern: RegExp, confirm?: (value: string) => boolean];

const TOKEN_FORMATS = [
  /gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt|ptt|cbt)-[\w-]{16,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b|AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/,
  /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}|SG\.[\w-]{16,64}\.[\w-]{16,}/,
  /[sr]k_(?:live|test)_\w{10,}|whsec_\w{20,}|sk-(?:ant-|proj-|svcacct-)[\w-]{20,}|sk-[A-Za-z\d]{32,}/,
  /(?:npm|hf)_[A-Za-z\d]{30,}|pypi-Ag[\w-]{30,}|dckr_pat_[\w-]{20,}|do[opr]_v1_[a-f\d]{40,}|dapi[a-f\d]{32}/,
  /hv[sb]\.[\w-]{20,}|glsa_\w{30,}|glc_[\w+/=]{30,}|shp(?:at|ss)_[a-f\d]{32}|AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  /(?<![_-])eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*|[A-Za-z\d]{14}\.atlasv1\.[\w-]{40,}/,
].map(({ source }) => source);

const FORMATS: Pattern[] = [
  ["A private key", /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,6}-----[^]*?(?:-----END [A-Z\d ]{1,50}-----|$)/dg],
  ["A private key in base64", /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJ|FQyBQUklW|PUEVOU1NI|FTkNSWVBU)[\w+/=]*/dg],
  ["A well-known kind of token", new RegExp(`(?<![A-Za-z\\d])(?:${TOKEN_FORMATS.join("|")})`, "dg")],
  ["A password's hash", /\$(?:2[aby]|apr1|[56])\$[\w./$]{20,}/dg],
  [
    "A webhook's secret",
    /(?:hooks\.slack\.com\/\w{1,12}|discord\.com\/api\/webhooks|office\.com\/webhookb2)\/([\w@/-]{16,})/dg,
  ],
  [
    "The password in a URL",
    /:\/\/[^\s:/"']{0,128}:(?!\d{1,5}[/?,])([^\s"']{1,512}?)@(?![^\s@/"',]{0,64}@)|:([^\s:"']{1,128})@tcp\(/dg,
  ],
  ["The token in a URL", /https?:\/\/([\w-]{20,256})@/dg],
  [
    "An authorization header",
    /\b(?:Bearer|bearer|Basic|[Aa]uthorization: {0,4}\w{3,10}) {1,4}([\w.~+/=-]{8,})/dg,
    isDistinctive,
  ],
  ["A password in SQL", /\b(?:PASSWORD|IDENTIFIED BY) {1,4}'([^'\n]{1,256})'/dgi],
  [
    "A password in a configuration file",
    /<\w{0,30}(?:password|secret|token)>([^<\n]{1,512})<|\b(?:requirepass|masterauth) +"?([^\s"]+)/dgi,
  ],
  [
    "Text that calls it a credential",
    /\b(?:password|passphrase|token|secret|api key)(?: (?:is|was|to|for \w{1,30} is))?:? ["'`]?([^\s"'`]{5,256}[^\s"'`.,;:)])/dgi,
    (value) => /[A-Za-z]\d|\d[A-Za-z]/.test(value) && !/[/=(]|base64|^[a-z\d]+(?:[.-][a-z\d]+)+$/.test(value),
  ],
];

const ARGUMENT = String.raw`(?:"([^"\n]{1,256})"|'([^'\n]{1,256})'|([^\s"'-][^\s"']{0,256}))`;
const command = (programs: string, flag: string): Pattern => [
  "A password on a command line",
  new RegExp(String.raw`\b(?:${programs})\b(?:[^\n|;]|\\\n){0,300}? ${flag}${ARGUMENT}`, "dg"),
];

/** Flags that take a password only for some programs. */
const COMMANDS: Pattern[] = [
  command("mysql|mysqldump|mysqladmin|mariadb", "-p"),
  command("sshpass|mongo|mongosh|mongodump|login", "-p +"),
  command("redis-cli", "-a +"),
  command("curl", String.raw`(?:-u|--user)[ =]["']?[^\s:]{1,128}:`),
  [
    "A password on a command line",
    new RegExp(String.raw`\becho (?:-n )?${ARGUMENT} *\|[^\n|]{0,200}--password-stdin`, "dg"),
  ],
];

function* matchAll(text: string, patterns: readonly Pattern[]): Generator<Match> {
  for (const [why, pattern, confirm = couldBeCredential] of patterns) {
    pattern.lastIndex = 0;
    for (let found; (found = pattern.exec(text));) {
      const [whole, ...groups] = found.indices ?? [];
      const [start, end] = groups.find(Boolean) ?? whole ?? [0, 0];
      if (confirm(text.slice(start, end))) yield { start, end, why };
    }
  }
}

export const findInCommandLine = (text: string): Match[] => [...matchAll(text, COMMANDS)];

/** `NAME=`, `"name": `, `--name `, `${NAME:-`, and an env entry's `name: NAME` up to its `value:`. */
const LABEL = new RegExp(
  [
    /\bname["']?\s{0,9}[:=]\s{0,9}["']?(?<entry>[\w.-]{1,100})["']?[\s,]{1,99}["']?value["']?\s{0,9}[:=][ \t]*/,
    /\$\{(?<fallback>\w{1,100}):?-/,
    /(?<![\w.-])(?<key>[\w.-]{2,100})(?:["']?\]?[ \t]{0,40}(?:=>|:=|=(?!=))|["']:|:(?=[ \t]))[ \t]{0,40}/,
    /(?<!\S)(?<flag>--[\w.-]{2,100})[ \t]{1,9}(?:\\\n\s{0,99})?(?![-\s])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const QUOTED = /"((?:[^"\\\n]|\\.){0,8192})"|'([^'\n]{0,8192})'/y;
/** A separator ends a bare value only where something else plainly begins. */
const BARE = /(?:\$\([^()\n]{0,200}\)|\{\{[^{}\n]{0,200}\}\}|[^\s"'`&;,]|[&;,](?![\s&"']|$|[\w .-]{1,40}=)){1,8192}/y;
const NOT_A_LITERAL = /^(?:[\w.]+[([]|(?:var|local|data|self|os)\.|[|>][+-]?$|<<|[[(\\]|\{(?!\{)|[*&][\w-]+$)/;
const LINE_END = /[ \t]*(?:#|[\r\n}]|$)/y;

function stickyMatch(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function valueAfter(label: RegExpExecArray, text: string): [start: number, end: number] | undefined {
  const start = label.index + label[0].length;
  const quoted = stickyMatch(QUOTED, text, start);
  if (quoted) return [start + 1, start + quoted[0].length - 1];
  // One element of `args`: no shell will split it at its spaces.
  if (label.index === 0 && /^-\S+=$/.test(label[0]) && !/\n| -/.test(text)) return [start, text.length];
  let bare = stickyMatch(BARE, text, start)?.[0] ?? "";
  if (!bare.includes("{")) bare = bare.split("}", 1)[0] ?? "";
  if (NOT_A_LITERAL.test(bare) || /=\s+$/.test(label[0]) !== /\s=/.test(label[0])) return undefined;
  const isProse = /:\s+$/.test(label[0]) && !isDistinctive(bare) && !stickyMatch(LINE_END, text, start + bare.length);
  return isProse ? undefined : [start, start + bare.length];
}

function* findLabelled(text: string): Generator<Match> {
  for (let label, at = 0; (label = stickyMatch(LABEL, text, at));) {
    at = LABEL.lastIndex;
    const { entry, fallback, key, flag } = label.groups ?? {};
    const [start, end] = (isCredentialName(entry ?? fallback ?? key ?? flag ?? "") && valueAfter(label, text)) || [];
    if (start === undefined || end === undefined) continue;
    if (couldBeCredential(text.slice(start, end))) yield { start, end, why: "It is given a credential's name" };
    at = end;
  }
}

/** For a Secret that does not parse, or is commented out: whatever is indented under its `data`. */
function* findSecretData(text: string): Generator<Match> {
  if (!/\bkind: *["']?Secret\b/.test(text)) return;
  let dataIndent = Infinity;
  for (const line of text.matchAll(/^([ \t]*)(?:([\w.-]+):(?!\S)[ \t]*)?(.*)/dgm)) {
    const [, indent = "", key, value = ""] = line;
    if (!key && !value) continue;
    if (indent.length <= dataIndent) dataIndent = key === "data" || key === "stringData" ? indent.length : Infinity;
    else {
      const quotes = /^(["']).*\1$/.test(value) ? 1 : 0;
      const end = line.index + line[0].length;
      yield { start: end - value.length + quotes, end: end - quotes, why: "A Secret's data" };
    }
  }
}

/** @param isStructured Whether the text's own structure is read as well, which finds a Secret's data exactly. */
export function findInText(text: string, isStructured: boolean): Match[] {
  if (text.length < 20 && !/[\s=:]/.test(text)) return [];
  const secretData = isStructured ? [] : findSecretData(text);
  return [...matchAll(text, FORMATS), ...matchAll(text, COMMANDS), ...findLabelled(text), ...secretData];
}
