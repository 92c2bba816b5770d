import { Spelling } from "../../engines/kustomize/spelling.ts";
import { type MapNode, type Node, withChangedItems, withEntry } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { describe } from "../../tree/query.ts";
import { overridden } from "../../tree/trace.ts";
import { editFields, type FieldSpec } from "../field-specs.ts";
import { type Fields, refuse } from "../fields.ts";
import { compilerFor } from "../go-pattern.ts";
import { isOfKind, spelled } from "../identity.ts";
import type { Resource } from "../resource.ts";
import { overlayRules as rules } from "../rules.ts";

import { type Action, type Site, stamped } from "../step.ts";
import type { SpecsOf } from "./labels.ts";
import { requireScalar, untypedOver } from "./write-scalar.ts";

type Change = (image: Node) => Node;

function inContainer(container: Node, change: Change): Node {
  if (container.kind === "scalar" || container.kind === "list")
    throw refuse(container.origin, `kustomize looks here for a container, and finds ${describe(container)}.`);
  const image = container.kind === "map" && container.entries.get("image");
  return image ? withEntry(container, "image", change(image)) : container;
}

/** Every list of containers, at any depth and in any kind. */
function inContainers<Kind extends Node>(node: Kind, change: Change, isContainers?: boolean): Kind;
function inContainers(node: Node, change: Change, isContainers = false): Node {
  if (node.kind === "list") {
    return withChangedItems(node, (item) =>
      isContainers ? inContainer(inContainers(item, change), change) : inContainers(item, change),
    );
  }
  if (node.kind !== "map") return node;
  let result = node;
  node.entries.forEach((value, key) => {
    if (value.kind === "scalar") return;
    const changed = inContainers(value, change, key === "containers" || key === "initContainers");
    if (changed !== value) result = withEntry(result, key, changed);
  });
  return result;
}

/** kustomize makes two passes, so it adds a `tagSuffix` twice to an image that both find. */
function editImages({ object, id }: Resource, specs: readonly FieldSpec[], by: Origin, change: Change): MapNode {
  const edit = { by, change: (old: Node | undefined) => old && change(old) };
  return specs.reduce(
    (result, spec) => (isOfKind(id, spec) ? editFields(result, spec, edit) : result),
    inContainers(object, change),
  );
}

/** The images of each object, which spare every further entry of `images` a walk through those it does not match. */
const surveyed = new WeakMap<MapNode, { specs: readonly FieldSpec[]; images: string[] }>();

const IMAGE = /^((?:[^/]+\/)?[^:@]*)(?::([^@]*))?(?:@(.*))?$/s;

export async function imageAction(site: Site, fields: Fields, specsOf: SpecsOf): Promise<Action> {
  fields.only("name newName newTag tagSuffix digest");
  const changes = ["newTag", "digest", "tagSuffix", "newName"];
  const [newTag, newDigest, tagSuffix, newName] = changes.map((key) => fields.text(key));
  const by = stamped(site, fields.at(changes.find((key) => fields.text(key)) ?? "name"));
  const compile = await compilerFor([fields.text("name")]);
  const matches = compile(fields.word("name"), (name) => `^${name}(:[\\w.{}-]*)?(@sha256:[\\w.{}-]*)?$`);
  const rewritten = (image: string): string => {
    const [, name, oldTag = "", oldDigest] = IMAGE.exec(image) ?? [];
    const [tag, digest] =
      newTag || newDigest ? [newTag, newDigest] : tagSuffix ? [oldTag + tagSuffix] : [oldTag, oldDigest];
    return `${newName || name}${tag ? `:${tag}` : ""}${digest ? `@${digest}` : ""}`;
  };
  return {
    detail: `${fields.text("name")} → ${rewritten(fields.text("name"))}`,
    run({ resources, config }) {
      const specs = specsOf(config);
      for (const resource of resources) {
        const known = surveyed.get(resource.object);
        if (resource.id.kind === "CustomResourceDefinition" || (known?.specs === specs && !known.images.some(matches)))
          continue;
        const spelling = new Spelling(resource.object);
        const images: string[] = [];
        const change: Change = (old) => {
          requireScalar(old, "an image");
          const image = spelled(old);
          const text = matches(image) ? rewritten(image) : undefined;
          images.push(text ?? image);
          // The second pass writes the same again, which is no second say in the field.
          if (text === undefined || (old.origin === by && text === image)) return old;
          return overridden(old, untypedOver(old, text, by, spelling), rules.image);
        };
        resource.update(editImages(resource, specs, by, change));
        surveyed.set(resource.object, { specs, images });
      }
    },
  };
}
