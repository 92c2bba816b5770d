import { base64 } from "@scure/base";
import { map, type MapNode, type Node, scalar } from "../../tree/node.ts";
import { type Origin, writtenAt } from "../../tree/origin.ts";
import { asMap, child } from "../../tree/query.ts";
import { overridden } from "../../tree/trace.ts";
import { MASK_PATTERN } from "../../tree/unknown.ts";
import { type Fields, refuse, type Word } from "../fields.ts";
import { describeId, idOf, sameId, spelled } from "../identity.ts";
import { baseNameOf } from "../paths.ts";
import { Resource } from "../resource.ts";
import { overlayRules as rules } from "../rules.ts";
import { type Action, type Scope, type Site, stamped } from "../step.ts";

type Kind = "ConfigMap" | "Secret";

interface Pair extends Word {
  key: string;
  isBinary?: boolean;
}

function literalPair({ text, origin }: Word): Pair {
  const at = text.indexOf("=");
  if (at < 1) throw refuse(origin, "A literal is written `KEY=value`.");
  return { key: text.slice(0, at), text: text.slice(at + 1).replace(/^(["'])(.*)\1$/s, "$2"), origin };
}

async function pairsOf(site: Site, fields: Fields, kind: Kind): Promise<Pair[]> {
  const pairs: Pair[] = [];
  const single = fields.word("env");
  for (const path of [...fields.words("envs"), ...(single.text ? [single] : [])]) {
    const { source, isBinary } = await site.load(path, kind);
    if (isBinary) throw refuse(path.origin, `kustomize needs \`${path.text}\` in UTF-8. Save it again as that.`);
    for (const { 0: line, index } of source.text.matchAll(/[^\n]+/g)) {
      const [key = "", ...rest] = line.trimStart().replace(/\r$/, "").split("=");
      const origin = writtenAt(source, index, index + line.length);
      if (key && !key.startsWith("#")) pairs.push({ key, text: rest.join("="), origin });
    }
  }
  pairs.push(...fields.words("literals").map(literalPair));
  for (const { text, origin } of fields.words("files")) {
    const [first = "", path = first, extra] = text.split("=");
    if (!first || !path || extra !== undefined) throw refuse(origin, "A file is written `PATH` or `KEY=PATH`.");
    const { source, isBinary } = await site.load({ text: path, origin }, kind);
    const key = text.includes("=") ? first : baseNameOf(path);
    pairs.push({ key, text: source.text, isBinary, origin: writtenAt(source, 0, source.text.length) });
  }
  return pairs;
}

/** kustomize breaks base64 into lines of 70, and the hash is taken of that. A mask stays one, since it has no value to encode. */
function encoded({ text, isBinary }: Pair): string {
  if (MASK_PATTERN.test(text)) return text;
  const digits = isBinary ? text : base64.encode(new TextEncoder().encode(text));
  return digits.length < 70 ? digits : digits.replace(/.{1,70}/g, "$&\n");
}

type Entries = [string, Node | false | undefined][];

const mapOf = (entries: Entries, origin: Origin): MapNode =>
  map(new Map(entries.filter((entry): entry is [string, Node] => Boolean(entry[1]))), origin);

const unlessEmpty = (node: MapNode): MapNode | false => node.entries.size > 0 && node;

/** The entries of both, as text. Those of `own` win. */
function union(inherited: Node | undefined, own: Node | undefined, origin: Origin): MapNode | false {
  const entries = new Map<string, Node>();
  for (const [key, node] of asMap(inherited)?.entries ?? []) {
    const isText = node.kind === "unknown" || (node.kind === "scalar" && typeof node.value === "string");
    entries.set(key, isText ? node : scalar(spelled(node), node.origin));
  }
  asMap(own)?.entries.forEach((node, key) => entries.set(key, overridden(entries.get(key), node, rules.generated)));
  return unlessEmpty(map(entries, origin));
}

/** What `behavior: merge` or `replace` makes of an object that is there already. */
function absorbed(old: MapNode, made: MapNode, merges: boolean): MapNode {
  const { origin } = made;
  const [before, after] = [child(old, "metadata"), child(made, "metadata")];
  const kept = ["name", "namespace"].map((key): Entries[number] => [key, child(before, key)]);
  const joined = (keys: string[], a?: Node, b?: Node): Entries =>
    keys.map((key) => [key, union(child(a, key), child(b, key), origin)]);
  const metadata = mapOf([...kept, ...joined(["labels", "annotations"], before, after)], origin);
  const data = merges ? joined(["data", "binaryData"], old, made) : [];
  return mapOf([...new Map<string, Entries[number][1]>([...made.entries, ["metadata", metadata], ...data])], origin);
}

function add(scope: Scope, made: MapNode, behavior: Word, hashedBy: Origin | undefined): void {
  const id = idOf(made);
  const isSame = sameId.bind(undefined, id);
  const [old, another] = scope.resources.filter((resource) => resource.answersTo(isSame));
  const absorbs = behavior.text === "merge" || behavior.text === "replace";
  if (another)
    throw refuse(made.origin, `Several objects have been ${describeId(id)}, so kustomize cannot choose one.`);
  if (old && !absorbs)
    throw refuse(
      made.origin,
      `There is a ${describeId(id)} already. Add \`behavior: merge\` or \`behavior: replace\`.`,
    );
  if (!old && absorbs)
    throw refuse(behavior.origin, `There is no ${describeId(id)} to ${behavior.text}. Correct its name and namespace.`);
  const resource = old ?? new Resource(made);
  resource.isGenerated = true;
  resource.hashedBy = !old || old.hashedBy ? hashedBy : undefined;
  if (old) old.update(absorbed(old.object, made, behavior.text === "merge"));
  else scope.resources.push(resource);
}

/** @param shared The kustomization's `generatorOptions`. */
export async function generatorAction(site: Site, fields: Fields, kind: Kind, shared?: Fields): Promise<Action> {
  const isSecret = kind === "Secret";
  fields.only(`name namespace behavior literals files envs env options${isSecret ? " type" : ""}`);
  const pairs = await pairsOf(site, fields, kind);
  const own = (key: string): Word => (fields.text(key) ? fields : (fields.inner("metadata") ?? fields)).word(key);
  const [name, namespace, behavior] = [own("name"), own("namespace"), fields.word("behavior")];
  if (!name.text) throw refuse(name.origin, "A generator needs a `name`.");
  const seen = new Set<string>();
  const twin = pairs.find(({ key }) => seen.has(key) || !seen.add(key));
  if (twin) throw refuse(twin.origin, `\`${name.text}\` gets the key \`${twin.key}\` twice, which kustomize refuses.`);

  const at = stamped(site, name.origin);
  const options = [shared, fields.inner("options")].flatMap(
    (each) => each?.only("labels annotations disableNameSuffixHash immutable") ?? [],
  );
  const textOf = ({ text, origin }: Word): Node | false => text !== "" && scalar(text, origin);
  const metadataOf = (key: string): Entries[number] => {
    const words = options.flatMap((each) => [...each.pairs(key)]);
    return [
      key,
      unlessEmpty(
        mapOf(
          words.map(([label, { text, origin }]) => [label, scalar(text, origin)]),
          at,
        ),
      ),
    ];
  };
  const dataOf = (chosen: Pair[]): MapNode =>
    mapOf(
      chosen.map((pair) => [pair.key, scalar(isSecret || pair.isBinary ? encoded(pair) : pair.text, pair.origin)]),
      at,
    );
  const metadata: Entries = [
    ["name", scalar(name.text, at, name.text)],
    ["namespace", textOf(namespace)],
    metadataOf("labels"),
    metadataOf("annotations"),
  ];
  const made = mapOf(
    [
      ["apiVersion", scalar("v1", at)],
      ["kind", scalar(kind, at)],
      ["metadata", mapOf(metadata, at)],
      ["type", isSecret && (textOf(fields.word("type")) || scalar("Opaque", at))],
      ["data", isSecret ? dataOf(pairs) : unlessEmpty(dataOf(pairs.filter(({ isBinary }) => !isBinary)))],
      ["binaryData", !isSecret && unlessEmpty(dataOf(pairs.filter(({ isBinary }) => isBinary)))],
      ["immutable", options.some((each) => each.flag("immutable")) && scalar(true, at)],
    ],
    at,
  );
  const hashedBy = options.some((each) => each.flag("disableNameSuffixHash")) ? undefined : at;
  return { detail: name.text, run: (scope) => add(scope, made, behavior, hashedBy) };
}
