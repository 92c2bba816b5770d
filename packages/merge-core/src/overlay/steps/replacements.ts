import { kustomizeDialect } from "../../engines/kustomize/dialect.ts";
import { Spelling } from "../../engines/kustomize/spelling.ts";
import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { ExpansionBudget } from "../../tree/budget.ts";
import { toJson } from "../../tree/json.ts";
import { type Node, scalar, unknown } from "../../tree/node.ts";
import { lineOf, type Origin } from "../../tree/origin.ts";
import { asMap, describe, isLeaf, isNull, valueOf } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { added, overridden, replaced } from "../../tree/trace.ts";
import { MASK_PATTERN } from "../../tree/unknown.ts";
import { embedded } from "../embed.ts";
import { Fields, refuse } from "../fields.ts";
import { goJson } from "../go-json.ts";
import type { Compiler } from "../go-pattern.ts";
import { describeId, type Id, isOfKind, readGvk, spelled } from "../identity.ts";
import type { Resource } from "../resource.ts";
import { overlayRules as rules } from "../rules.ts";
import { readSelector, type Selector } from "../select.ts";
import { type Action, inTurn, movedTo, type Site, stamped } from "../step.ts";
import { editPath, filterCompilerFor, lookUp, type PathEdit, splitFieldPath } from "./field-path.ts";
import { textOver, untypedOver } from "./write-scalar.ts";

/** What a replacement copies. */
interface Value {
  node: Node;
  text: string;
  rule: Rule;
}

/** One of a target's `fieldPaths`. */
interface Destination {
  steps: string[];
  by: Origin;
  compile: Compiler;
}

function optionsOf(fields: Fields): { delimiter: string; index: number; creates: boolean } {
  const options = fields.inner("options")?.only("delimiter index encoding create");
  return {
    delimiter: options?.text("delimiter") ?? "",
    index: options?.integer("index") ?? 0,
    creates: options?.flag("create") ?? false,
  };
}

const notText = (at: Origin, node: Node): Error =>
  refuse(at, `A \`delimiter\` splits text, and this field holds ${describe(node)}.`);

function sourceAmong(resources: readonly Resource[], source: Fields): Resource {
  source.only("group version kind name namespace fieldPath options");
  const [gvk, name, namespace] = [readGvk(source), source.text("name"), source.text("namespace")];
  const isWanted = (id: Id): boolean =>
    (!name || name === id.name) && (!namespace || namespace === id.scope) && isOfKind(id, gvk);
  const [resource, another] = resources.filter((each) => each.answersTo(isWanted));
  if (!resource || another)
    throw refuse(
      source.node.origin,
      `A replacement's \`source\` must choose one object, and this chooses ${resource ? "several" : "none"}.`,
    );
  return resource;
}

function valueIn(resource: Resource, source: Fields, at: Origin): Value {
  const path = source.text("fieldPath") || "metadata.name";
  const steps = splitFieldPath(path);
  // A link withholds the keys of an env file too, and has one mask in their place.
  const [, withheld] =
    [...(asMap(lookUp(resource.object, steps.slice(0, -1), at))?.entries ?? [])].find(([key]) =>
      MASK_PATTERN.test(key),
    ) ?? [];
  const node =
    lookUp(resource.object, steps, at) ?? (withheld && scalar(withheld.origin.source.text.trim(), withheld.origin));
  if (!node || isNull(node) || (node.kind !== "scalar" && node.kind !== "unknown" && isLeaf(node)))
    throw refuse(source.at("fieldPath"), `${describeId(resource.id)} has no \`${path}\` to copy.`);
  const sentence = `The replacement at ${at.source.file}:${lineOf(at)} copies this from \`${path}\` of ${describeId(resource.id)}.`;
  const { delimiter, index } = optionsOf(source);
  const whole = new Spelling(resource.object).textOf(node);
  if (delimiter && (node.kind === "map" || node.kind === "list")) throw notText(source.node.origin, node);
  const text = delimiter ? (whole.split(delimiter)[index] ?? MASK_PATTERN.exec(whole)?.[0]) : whole;
  if (text === undefined) throw refuse(source.at("options"), `\`${path}\` has no part ${index}, counted from 0.`);
  return { node, text, rule: worded(rules.replacement, sentence) };
}

/** Only a scalar's text is replaced, and it keeps its type. Gives nothing if the text does not suit that. */
function scalarOver(old: Node, text: string, origin: Origin, spelling: Spelling): Node | undefined {
  const former = valueOf(old);
  if (spelling.isUntyped(old)) return untypedOver(old, text, origin, spelling);
  if (typeof former === "string" || MASK_PATTERN.test(text)) return textOver(old, text, origin, spelling);
  const value = kustomizeDialect.resolve(text, origin);
  const fits =
    typeof former === "number" && typeof value === "number"
      ? Number.isInteger(value) || !Number.isInteger(former)
      : typeof value === typeof former;
  return fits ? scalar(value, origin, text) : undefined;
}

/** The new text with the old value, which stands for its type. */
function misfit(resource: Resource, old: Node, text: string, origin: Origin, by: Origin): Node {
  const message = `A replacement keeps the type of its target, and \`${text}\` cannot stand in place of ${describe(old)}.`;
  (resource.misfits ??= new Map()).set(origin, refuse(by, message));
  return scalar(valueOf(old) ?? null, origin, text);
}

function copyInto(resource: Resource, value: Value, { steps, by, compile }: Destination, target: Fields): void {
  const { node, rule } = value;
  const spelling = new Spelling(resource.object);
  let count = 0;
  const editWith = ({ delimiter, index, creates }: ReturnType<typeof optionsOf>): PathEdit => ({
    by,
    creates,
    compile,
    write(old) {
      count++;
      const isWhole = old ? old.kind !== "scalar" : node.kind !== "scalar";
      if (isWhole && delimiter) throw notText(by, old ?? node);
      if (node.kind === "unknown" || (isWhole && node.kind !== "scalar")) return overridden(old, node, rule);
      const origin = delimiter
        ? movedTo(by, by.source)
        : movedTo(node.origin, { ...node.origin.source, turn: by.source.turn });
      if (isWhole)
        return overridden(
          old,
          scalar(value.text === spelled(node) ? (valueOf(node) ?? null) : value.text, origin),
          rule,
        );
      const parts = old ? spelling.textOf(old).split(delimiter) : [""];
      const text = delimiter
        ? parts.toSpliced(Math.max(index, 0), Number(index >= 0), value.text).join(delimiter)
        : value.text;
      if (!old) return added(untypedOver(old, text, origin, spelling), rule);
      const fitting = scalarOver(old, text, origin, spelling);
      return fitting ? overridden(old, fitting, rule) : replaced(old, misfit(resource, old, text, origin, by), rule);
    },
    writeWithin(old, rest) {
      const text = spelled(old);
      if (!/^\s*[[{]/.test(text)) {
        count++;
        return overridden(old, unknown("YAML that a replacement rewrites inside a text", by), rule);
      }
      const [inner] = readYaml(embedded({ text, origin: old.origin }), kustomizeDialect);
      const edited = editPath(inner, rest, editWith({ delimiter: "", index: 0, creates }));
      if (edited) resource.refuseMisfits(edited);
      const margin = text.includes("\n") && text.includes("  ") ? "\n" : "";
      return edited ? overridden(old, textOver(old, goJson(toJson(edited), margin), by, spelling), rule) : old;
    },
  });
  const options = optionsOf(target);
  const result = asMap(editPath(resource.object, steps, editWith(options)));
  if (!result || count === 0) {
    const remedy = options.creates ? "" : " Correct the path, or set `create: true` under `options`.";
    throw refuse(by, `${describeId(resource.id)} has no field at this path.${remedy}`);
  }
  if (!isLeaf(node)) new ExpansionBudget("replacements").copy(result, 0, by);
  resource.mayHoldUnknown = true;
  resource.update(result);
}

const selects = (selector: Selector) => (id: Id) =>
  selector.kind(id) && selector.name(id.name) && selector.namespace(id.namespace);

type TargetRun = (resources: readonly Resource[], value: () => Value) => void;

async function targetRun(site: Site, target: Fields): Promise<TargetRun> {
  const choice = target.only("select reject fieldPaths options").inner("select");
  if (!choice) throw refuse(target.node.origin, "A replacement's target needs a `select`.");
  const select = await readSelector(choice);
  const rejects = await inTurn(target.each("reject"), readSelector);
  const written = target.words("fieldPaths");
  const paths = written.length > 0 ? written : [{ text: "metadata.name", origin: choice.node.origin }];
  const destinations = await inTurn(paths, async ({ text, origin }): Promise<Destination> => {
    const steps = splitFieldPath(text);
    return { steps, by: stamped(site, origin), compile: await filterCompilerFor(steps) };
  });
  const isSelected = selects(select);
  const isRejected = (resource: Resource): boolean =>
    rejects.some(
      (each) => (each.hasMetadata && each.metadata(resource)) || (each.hasId && resource.answersTo(selects(each))),
    );
  return (resources, value) => {
    for (const resource of resources) {
      if (!resource.answersTo(isSelected) || !select.metadata(resource) || isRejected(resource)) continue;
      for (const destination of destinations) copyInto(resource, value(), destination, target);
    }
  };
}

async function replacementAction(site: Site, fields: Fields): Promise<Action> {
  const [source, literal, { origin }] = [fields.inner("source"), fields.get("sourceValue"), fields.node];
  if (Boolean(source) === Boolean(literal) || fields.list("targets").length === 0)
    throw refuse(origin, "A replacement needs `targets`, and either a `source` or a `sourceValue`.");
  const targets = await inTurn(fields.each("targets"), (target) => targetRun(site, target));
  const { text, origin: spelling } = fields.word("sourceValue");
  const given: Value = { node: scalar(text, spelling), text, rule: rules.replacement };
  return {
    detail: source ? ["kind", "name", "fieldPath"].flatMap((key) => source.text(key) || []).join(" ") : text,
    run({ resources }) {
      const resource = source && sourceAmong(resources, source);
      const first = resource ? valueIn(resource, source, origin) : given;
      const object = resource?.object;
      // Unless it splits the source, kustomize holds the field itself, which an earlier target may have changed.
      const value = (): Value =>
        resource && resource.object !== object && !optionsOf(source).delimiter
          ? valueIn(resource, source, origin)
          : first;
      for (const copy of targets) copy(resources, value);
    },
  };
}

/** An entry of `replacements`: one, or a file of one or several. */
export async function replacementsAction(site: Site, fields: Fields): Promise<Action> {
  const path = fields.only("path source sourceValue targets").word("path");
  if (!path.text) return replacementAction(site, fields);
  if (fields.get("source") || fields.get("targets"))
    throw refuse(path.origin, "A replacement with a `path` takes nothing else.");
  const [document] = readYaml((await site.load(path)).source, kubectlDialect);
  if (!document) throw refuse(path.origin, `\`${path.text}\` holds no replacement.`);
  const actions = await inTurn(document.kind === "list" ? document.items : [document], (item) =>
    replacementAction(site, new Fields(item, false, "replacements")),
  );
  return { detail: path.text, text: document.origin, run: (scope) => actions.forEach((action) => action.run(scope)) };
}
