import type { MapNode } from "../../tree/node.ts";
import { readFieldSpecs } from "../field-specs.ts";
import { Fields, refuse, unsupported } from "../fields.ts";
import { overlayRules as rules } from "../rules.ts";
import { type Action, inTurn, type Site } from "../step.ts";
import { generatorAction } from "./generators.ts";
import { imageAction } from "./images.ts";
import { pairsAction, type SpecsOf } from "./labels.ts";
import { affixAction, MOVING_SUBJECTS, namespaceAction } from "./names.ts";
import { bareStrategicAction, patchAction } from "./patches.ts";
import { replacementsAction } from "./replacements.ts";
import { replicasAction } from "./replicas.ts";

type Reader = (site: Site, fields: Fields, specs: SpecsOf) => (Action | Promise<Action>)[] | Promise<Action[]>;

const affixes =
  (...sides: ("prefix" | "suffix")[]): Reader =>
  (site, fields, specs) => {
    if (!fields.get("fieldSpecs")) throw refuse(fields.node.origin, "This transformer needs `fieldSpecs`.");
    return sides.map((side) => affixAction(site, side, fields.word(side), specs));
  };

const namespace: Reader = (site, fields, specs) => {
  const { text: subjects, origin } = fields.word("setRoleBindingSubjects");
  if (subjects && !MOVING_SUBJECTS.has(subjects))
    throw refuse(origin, `\`setRoleBindingSubjects\` is one of ${[...MOVING_SUBJECTS.keys()].join(", ")}.`);
  const word = (fields.inner("metadata") ?? fields).word("namespace");
  return [namespaceAction(site, word, specs, { subjects, unsetOnly: fields.flag("unsetOnly") })];
};

const TRANSFORMERS = new Map<string, Reader>([
  ["LabelTransformer", (site, fields, specs) => [pairsAction(site, fields, "labels", rules.label, specs)]],
  [
    "AnnotationsTransformer",
    (site, fields, specs) => [pairsAction(site, fields, "annotations", rules.annotation, specs)],
  ],
  ["NamespaceTransformer", namespace],
  ["PrefixTransformer", affixes("prefix")],
  ["SuffixTransformer", affixes("suffix")],
  ["PrefixSuffixTransformer", affixes("prefix", "suffix")],
  ["ImageTagTransformer", (site, fields, specs) => [imageAction(site, fields.inner("imageTag") ?? fields, specs)]],
  [
    "ReplicaCountTransformer",
    (site, fields, specs) => [replicasAction(site, fields.inner("replica") ?? fields, specs)],
  ],
  ["PatchTransformer", (site, fields) => [patchAction(site, fields, "patches")]],
  ["PatchJson6902Transformer", (site, fields) => [patchAction(site, fields, "patchesJson6902", "jsonOp")]],
  [
    "PatchStrategicMergeTransformer",
    (site, fields) =>
      inTurn(
        [...fields.words("paths"), fields.word("patches")].filter(({ text }) => text),
        (entry) => bareStrategicAction(site, entry),
      ),
  ],
  [
    "ReplacementTransformer",
    (site, fields) => inTurn(fields.each("replacements"), (entry) => replacementsAction(site, entry)),
  ],
]);

const GENERATORS = new Map<string, Reader>([
  ["ConfigMapGenerator", (site, fields) => [generatorAction(site, fields, "ConfigMap")]],
  ["SecretGenerator", (site, fields) => [generatorAction(site, fields, "Secret")]],
]);

/** What the objects that an entry of `transformers` or `generators` leads to ask for. */
export async function configuredAction(
  site: Site,
  listing: "transformers" | "generators",
  objects: readonly MapNode[],
): Promise<Action> {
  const actions: Action[] = [];
  const kinds = new Set<string>();
  for (const object of objects) {
    const fields = new Fields(object, false, listing);
    const kind = fields.text("kind");
    if (fields.text("apiVersion") !== "builtin")
      throw unsupported(fields.at("kind"), `\`${kind}\` is a plugin, and Podloom runs none`);
    const read = (listing === "transformers" ? TRANSFORMERS : GENERATORS).get(kind);
    if (!read) throw unsupported(fields.at("kind"), `Podloom does not implement \`${kind}\` under \`${listing}\``);
    const specs = readFieldSpecs(fields, "fieldSpecs");
    for (const action of await read(site, fields, () => specs)) actions.push(await action);
    kinds.add(kind);
  }
  return {
    detail: [...kinds].join(", "),
    text: objects[0]?.origin,
    run: (scope) => actions.forEach((action) => action.run(scope)),
  };
}
