import * as z from "zod/mini";
import type { ApiServer } from "./api-server.ts";
import { ClusterError } from "./cluster-error.ts";
import type { ListQuery, NamespaceList, Page } from "./contract.ts";
import { notAnApiServer, replyFailure, statusOf } from "./failures.ts";
import { type Address, NAMESPACES, resourceNamed, WORKLOAD_RESOURCES, type WorkloadResource } from "./resources.ts";

/** One page of one resource. */
interface Chunk<Item> {
  items: readonly Item[];
  next: string | undefined;
  remaining: number | undefined;
}

interface Paging {
  limit: number;
  token: string | undefined;
  selector?: string | undefined;
}

async function listBody(server: ApiServer, address: Address, { limit, token, selector }: Paging): Promise<string> {
  const query = { limit: String(limit), labelSelector: selector };
  let reply = await server.read(address, { ...query, continue: token });
  // For a token that has expired, the server offers one that goes on from the same place in a newer snapshot.
  const fresh = reply.status === 410 ? statusOf(reply)?.metadata?.continue : undefined;
  if (fresh) reply = await server.read(address, { ...query, continue: fresh });
  if (reply.status !== 200) throw replyFailure(reply, "list", address);
  return reply.body;
}

/** For lists that are only summarised: an integer past 2^53 is rounded. */
export function plainChunk<Item>(body: string): Chunk<Item> {
  try {
    const list = JSON.parse(body) as {
      items: Item[] | null;
      metadata: { continue?: string; remainingItemCount?: number };
    };
    return { items: list.items ?? [], next: list.metadata.continue, remaining: list.metadata.remainingItemCount };
  } catch {
    throw notAnApiServer();
  }
}

export async function listNamespaces(server: ApiServer): Promise<NamespaceList> {
  const namespaces: string[] = [];
  let token: string | undefined;
  do {
    const body = await listBody(server, { resource: NAMESPACES }, { limit: 1000, token });
    const { items, next } = plainChunk<{ metadata: { name: string } }>(body);
    namespaces.push(...items.map(({ metadata }) => metadata.name));
    token = next;
  } while (token);
  return { namespaces };
}

/** A cursor holds the server's token for each kind that has more. */
const cursorSchema = z
  .array(z.tuple([z.string(), z.string()]))
  .check(z.minLength(1), z.maxLength(WORKLOAD_RESOURCES.length));

function kindsToList({ kinds, continue: cursor }: ListQuery): Map<WorkloadResource, string | undefined> {
  if (!cursor)
    return new Map((kinds?.split(",").map(resourceNamed) ?? WORKLOAD_RESOURCES).map((each) => [each, undefined]));
  try {
    const tokens = cursorSchema.parse(JSON.parse(Buffer.from(cursor, "base64url").toString()));
    return new Map(tokens.map(([kind, token]) => [resourceNamed(kind), token]));
  } catch {
    throw new ClusterError("bad-request", "`continue` is not from an earlier page. Load the list again.");
  }
}

/** Rights are checked before paths, so a resource that does not exist can also be forbidden. */
async function isAbsent(server: ApiServer, resource: WorkloadResource, { code }: ClusterError): Promise<boolean> {
  if (!resource.optional || code !== "forbidden") return Boolean(resource.optional) && code === "not-found";
  const { status, body } = await server.discover(resource);
  return status === 404 || (status === 200 && !body.includes(`"${resource.plural}"`));
}

/** The next page of every kind that has more. A kind that fails is reported beside the others. */
export async function listPage<Item>(
  server: ApiServer,
  query: ListQuery & { limit: number },
  read: (body: string, resource: WorkloadResource) => Chunk<Item>,
): Promise<Page & { items: Item[] }> {
  const { namespace, selector, limit } = query;
  const outcomes = await Promise.all(
    Array.from(kindsToList(query), async ([resource, token]) => {
      const { kind } = resource;
      try {
        return {
          kind,
          chunk: read(await listBody(server, { resource, namespace }, { limit, token, selector }), resource),
        };
      } catch (error) {
        if (!(error instanceof ClusterError)) throw error;
        return !query.kinds && (await isAbsent(server, resource, error)) ? { kind } : { kind, error };
      }
    }),
  );
  const chunks = outcomes.flatMap(({ chunk }) => chunk ?? []);
  const errors = outcomes.flatMap(({ error }) => error ?? []);
  if (chunks.length === 0 && errors[0]) throw errors.find(({ code }) => code !== "forbidden") ?? errors[0];
  const tokens = outcomes.flatMap(({ kind, chunk }) => (chunk?.next ? [[kind, chunk.next]] : []));
  return {
    items: chunks.flatMap(({ items }) => items),
    problems: outcomes.flatMap(({ kind, error }) => (error ? { kind, ...error.toJSON() } : [])),
    continue: tokens.length > 0 ? Buffer.from(JSON.stringify(tokens)).toString("base64url") : undefined,
    remaining: selector ? undefined : chunks.reduce((sum, { remaining = 0 }) => sum + remaining, 0),
  };
}
