import { writeJson } from "@podloom/merge-core/formats/write-json";
import { kubectlDialect } from "@podloom/merge-core/formats/yaml/go-dialect";
import { readYaml } from "@podloom/merge-core/formats/yaml/read-yaml";
import { writeYaml } from "@podloom/merge-core/formats/yaml/write-yaml";
import { Refusal } from "@podloom/merge-core/refusal";
import { type MapNode, type Node, scalar, withEntries } from "@podloom/merge-core/tree/node";
import { asMap, child, itemsOf, nodeAt, stringOf, valueOf } from "@podloom/merge-core/tree/query";
import type { ApiServer } from "./api-server.ts";
import type { ListQuery, LiveWorkload, ManifestPage, WorkloadQuery } from "./contract.ts";
import { notAnApiServer, replyFailure } from "./failures.ts";
import { listPage } from "./list.ts";
import { apiVersionOf, findResource, type Resource, resourceNamed } from "./resources.ts";

const PAGE = 250;

/** `JSON.parse` would round an int64. */
export function objectIn(body: string): MapNode {
  try {
    const [object] = readYaml({ layer: 0, text: body }, kubectlDialect);
    if (object?.kind === "map" && object.entries.has("metadata")) return object;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw notAnApiServer();
}

/** In the order that people write. The items of a list do not name their kind. */
function asManifest(object: MapNode, resource: Resource): MapNode {
  const identity: [string, Node][] = [
    ["apiVersion", scalar(apiVersionOf(resource), object.origin)],
    ["kind", scalar(resource.kind, object.origin)],
  ];
  return withEntries(object, new Map([...identity, ...object.entries]));
}

const isMadeByWorkload = (object: Node): boolean =>
  itemsOf(nodeAt(object, ["metadata", "ownerReferences"])).some(
    (owner) =>
      valueOf(child(owner, "controller")) === true &&
      findResource(stringOf(child(owner, "apiVersion")), stringOf(child(owner, "kind"))),
  );

export async function listManifests(server: ApiServer, query: ListQuery): Promise<ManifestPage> {
  const { items, ...page } = await listPage(server, { ...query, limit: query.limit ?? PAGE }, (body, resource) => {
    const list = objectIn(body);
    const objects = itemsOf(child(list, "items")).flatMap((item) => asMap(item) ?? []);
    return {
      items: objects
        .filter((object) => query.kinds !== undefined || !isMadeByWorkload(object))
        .map((object) => `---\n${writeYaml(asManifest(object, resource))}`),
      next: stringOf(nodeAt(list, ["metadata", "continue"])),
      remaining: Number(valueOf(nodeAt(list, ["metadata", "remainingItemCount"])) ?? 0),
    };
  });
  return { text: items.join(""), count: items.length, ...page };
}

export async function readWorkload(server: ApiServer, query: Omit<WorkloadQuery, "context">): Promise<LiveWorkload> {
  const { namespace, name, format } = query;
  const resource = resourceNamed(query.kind);
  const reply = await server.read({ resource, namespace, name });
  if (reply.status !== 200) throw replyFailure(reply, "get", { resource, namespace, name });
  const manifest = asManifest(objectIn(reply.body), resource);
  return {
    name: `${resource.kind.toLowerCase()}/${name}`,
    text: format === "json" ? `${writeJson(manifest, "  ")}\n` : writeYaml(manifest),
  };
}
