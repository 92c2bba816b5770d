import type { MergeContext } from "../../engines/engine.ts";
import type { JsonPatch } from "../../engines/kubectl/json/operations.ts";
import { kustomize } from "../../engines/kustomize/kustomize.ts";
import { applyOperations, applyStrategicPatch } from "../../engines/kustomize/patch-object.ts";
import { readPatchEntry, refuseCopiedDuplicates, type StrategicPatch } from "../../engines/kustomize/read-patches.ts";
import { Refusal } from "../../refusal.ts";
import type { OpenLayer } from "../../stack/open-layer.ts";
import { type MapNode, type Node, withEntry } from "../../tree/node.ts";
import { type Source, writtenAt } from "../../tree/origin.ts";
import { asMap, child, isLeaf, nodeAt, withNodeAt } from "../../tree/query.ts";
import { type Note, overridden } from "../../tree/trace.ts";
import { embedded, isInlineText } from "../embed.ts";
import { type Fields, refuse, type Word } from "../fields.ts";
import { describeId, idOf, sameId } from "../identity.ts";
import { objectsAmong } from "../read-objects.ts";
import type { Resource } from "../resource.ts";
import { overlayRules as rules } from "../rules.ts";
import { isTargeted, readSelector, type Selector } from "../select.ts";
import type { Action, Scope, Site } from "../step.ts";

/** Which field lists a patch. The two older ones differ from `patches` in small ways. */
type Listing = "patches" | "patchesStrategicMerge" | "patchesJson6902";

interface Entry {
  listing: Listing;
  source: Source;
  target?: Selector;
  /** The paths that a strategic patch may change although they say which object it is. */
  renames?: string[][];
}

/** Gives a resource's turn at a patch the form of a stage, from which fates and warnings are read. */
function patch(resource: Resource, layer: OpenLayer, apply: (context: MergeContext) => MapNode | undefined): boolean {
  const before = resource.object;
  const notes: Note[] = [];
  const after = apply({ readBase: true, workload: before, note: (note) => void notes.push(note) });
  if (!after) return false;
  resource.update(after);
  resource.stages.push({ layer, before, after: resource.object, notes });
  return true;
}

const layerOf = ({ source, target }: Entry, documents: readonly Node[]): OpenLayer => ({
  source,
  engine: kustomize,
  settings: { options: {}, root: "workload", targeted: target !== undefined },
  override: { documents, patches: [] },
  target: undefined,
});

function namedBy(document: MapNode, resources: readonly Resource[]): Resource[] {
  const wanted = idOf(document);
  const isWanted = sameId.bind(undefined, wanted);
  const found = resources.filter((resource) => resource.answersTo(isWanted));
  if (found.length === 1) return found;
  const fault = found.length > 0 ? "several objects have had that name" : "its kustomization has none";
  const message = `This patch is for ${describeId(wanted)}, and ${fault}. Correct its \`apiVersion\`, \`kind\`, name and namespace, or give it a \`target\`.`;
  throw new Refusal("no-match", message, (nodeAt(document, ["metadata", "name"]) ?? document).origin);
}

function renamed(object: MapNode, path: string[], document: MapNode): MapNode {
  const [holderPath, key = ""] = [path.slice(0, -1), path.at(-1)];
  const [holder, value] = [asMap(nodeAt(object, holderPath)), nodeAt(document, path)];
  if (!holder || !value) return object;
  return withNodeAt(object, holderPath, withEntry(holder, key, overridden(child(holder, key), value, rules.renamed)));
}

function strategicRun(entry: Entry, written: readonly StrategicPatch[]): Action["run"] {
  const { target, listing, renames = [] } = entry;
  const patches = written.flatMap(({ document, duplicates }) =>
    objectsAmong([document]).map((object) => ({ document: object, duplicates })),
  );
  if (target && patches[1]) {
    const message = "kustomize allows only one document in a patch that has a `target`. Give this one its own entry.";
    throw refuse(patches[1].document.origin, message);
  }
  const layer = layerOf(
    entry,
    patches.map(({ document }) => document),
  );
  const aim = { root: "workload", targeted: target !== undefined || listing !== "patches" } as const;
  return (scope: Scope) => {
    for (const each of patches) {
      const { document } = each;
      const { resources } = scope;
      for (const resource of target
        ? resources.filter((one) => isTargeted(one, target))
        : namedBy(document, resources)) {
        if (renames.length > 0) resource.rememberId();
        const stays = patch(resource, layer, (context) => {
          const result = applyStrategicPatch(resource.object, document, aim, context);
          if (result) refuseCopiedDuplicates(result, each);
          return result && renames.reduce((object, path) => renamed(object, path, document), result);
        });
        if (!stays) scope.resources = scope.resources.filter((other) => other !== resource);
      }
    }
  };
}

function operationsRun(entry: Entry, operations: JsonPatch): Action["run"] {
  const { target, listing } = entry;
  if (!target) throw refuse(operations.document.origin, "A JSON 6902 patch needs a `target` in its kustomization.");
  const layer = layerOf(entry, [operations.document]);
  return ({ resources }) => {
    for (const resource of resources.filter((one) => isTargeted(one, target))) {
      if (listing === "patches") resource.rememberId();
      resource.refuseMisfits();
      resource.shared = [];
      const root = resource.hasBuildAnnotations ? "workload" : "pod";
      patch(resource, layer, (context) => applyOperations(resource.object, operations, root, context));
    }
  };
}

function actionFor(entry: Entry, detail: string): Action {
  const { source, listing } = entry;
  const text = writtenAt(source, 0, 0);
  const read = readPatchEntry(source);
  const isOperations = "operations" in read;
  if (listing === "patchesJson6902" && (!isOperations || isLeaf(read.operations.document)))
    throw refuse(text, "`patchesJson6902` takes a list of operations, and this is none.");
  if (listing === "patchesStrategicMerge" && isOperations)
    throw refuse(text, "`patchesStrategicMerge` does not take a list of operations. List it under `patches`.");
  return {
    detail,
    text,
    run: isOperations ? operationsRun(entry, read.operations) : strategicRun(entry, read.patches),
  };
}

/** An entry of `patches` or `patchesJson6902`, or the configuration of their transformers. */
export async function patchAction(site: Site, fields: Fields, listing: Listing, textKey = "patch"): Promise<Action> {
  const [path, inline] = [fields.only("path patch target options").word("path"), fields.word(textKey)];
  if (Boolean(path.text) === Boolean(inline.text.trim()))
    throw refuse(fields.node.origin, `A patch takes either \`path\` or \`${textKey}\`.`);
  const text = listing === "patches" ? inline.text.trim() : inline.text;
  const source = site.turn(path.text ? (await site.load(path)).source : embedded({ text, origin: inline.origin }));
  const target = fields.inner("target");
  if (listing === "patchesJson6902" && !target?.text("name"))
    throw refuse(fields.at("target"), "`patchesJson6902` needs a `target` with a `name`.");
  const options = fields.inner("options")?.only("allowNameChange allowKindChange");
  const renames = [
    ...(options?.flag("allowKindChange") ? [["kind"]] : []),
    ...(options?.flag("allowNameChange") ? [["metadata", "name"]] : []),
  ];
  const aim = ["kind", "name", "labelSelector"].flatMap((key) => target?.text(key) || []).join(" ");
  const detail = path.text || (aim ? `inline, for ${aim}` : "inline");
  return actionFor({ listing, source, target: target && (await readSelector(target)), renames }, detail);
}

/** An entry of `patchesStrategicMerge`: a patch, or the path of one. */
export async function bareStrategicAction(site: Site, entry: Word): Promise<Action> {
  const isInline = isInlineText(entry.text);
  const source = site.turn(isInline ? embedded(entry) : (await site.load(entry)).source);
  return actionFor({ listing: "patchesStrategicMerge", source }, isInline ? "inline" : entry.text);
}
