import { type Request, Router } from "express";
import { rateLimit } from "express-rate-limit";
import { callerOf, requireCaller } from "../auth/caller.ts";
import { digest, hasDigest, randomToken } from "../auth/tokens.ts";
import type { LinkList, LinkSummary, OpenedLink, SavedLink } from "../contract.ts";
import { ApiError } from "../http/api-error.ts";
import { bodyOf, originOf, readBody } from "../http/guards.ts";
import { LINK_ID, listLinksSchema, validate } from "../http/schemas.ts";
import type { Workers } from "../preview/workers.ts";
import { LOCAL_USER } from "../auth/launch-token.ts";
import { COMPOSITION_VERSION, type LinkDetails, type LinkStore, type StoredLink } from "../store/link-store.ts";

const PAGE_SIZE = 50;

interface Parts {
  store: LinkStore;
  workers: Workers;
  publicUrl: URL | undefined;
  linksPerMinute: number;
}

async function findLive(store: LinkStore, id: string): Promise<StoredLink> {
  const link = LINK_ID.test(id) ? await store.find(id) : undefined;
  if (!link) throw new ApiError(404, "link-not-found", "There is no such link here. Check that it was copied whole.");
  if (link.deletedAt !== null) throw new ApiError(404, "link-deleted", "This link has been deleted.");
  if (link.expiresAt !== null && link.expiresAt <= Date.now()) {
    throw new ApiError(404, "link-expired", "This link has expired. Ask its author for a new one.");
  }
  return link;
}

export function linksRouter({ store, workers, publicUrl, linksPerMinute }: Parts): Router {
  const urlOf = (request: Request, id: string): string => `${originOf(request, publicUrl)}/s/${id}`;
  const summaryOf = (request: Request, link: LinkDetails): LinkSummary => ({
    id: link.id,
    url: urlOf(request, link.id),
    title: link.title,
    note: link.note,
    parent: link.parent,
    author: link.author,
    createdAt: new Date(link.createdAt).toISOString(),
    expiresAt: link.expiresAt === null ? null : new Date(link.expiresAt).toISOString(),
  });
  const ownerOf = (request: Request): string => (callerOf(request) ?? LOCAL_USER).id;
  const limitSaves = rateLimit({
    windowMs: 60_000,
    limit: linksPerMinute,
    skip: () => linksPerMinute === 0,
    keyGenerator: ownerOf,
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    handler: (_request, _response, next) => {
      next(new ApiError(429, "rate-limit", `You can save ${linksPerMinute} links a minute. Wait, and try again.`));
    },
  });
  const router = Router();

  router.post("/", limitSaves, readBody, async (request, response) => {
    const { content, masked } = await workers.run("prepareLink", bodyOf(request));
    const [id, deleteToken] = [randomToken(), randomToken()];
    await store.save({
      ...content,
      id,
      owner: ownerOf(request),
      author: callerOf(request)?.user?.name ?? null,
      deleteDigest: digest(deleteToken),
      createdAt: Date.now(),
    });
    const url = urlOf(request, id);
    response.status(201).json({ id, url, deleteToken, masked } satisfies SavedLink);
  });

  router.get("/", async (request, response) => {
    const { id: owner } = requireCaller(request);
    const { search = "", after } = validate(listLinksSchema, request.query);
    const [createdAt, id] = after?.split(".") ?? [];
    const cursor = id === undefined ? undefined : { createdAt: Number(createdAt), id };
    const found = await store.list({ owner, search, after: cursor, limit: PAGE_SIZE + 1 });
    const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
    const links = found.slice(0, PAGE_SIZE).map((link) => summaryOf(request, link));
    response.json({ links, next: last ? `${last.createdAt}.${last.id}` : null } satisfies LinkList);
  });

  router.get("/:id", async (request, response) => {
    const link = await findLive(store, request.params.id);
    if (link.version > COMPOSITION_VERSION) {
      throw new ApiError(409, "link-too-new", "This link was saved by a newer Podloom. Upgrade the server to open it.");
    }
    const details: Omit<OpenedLink, "composition"> = {
      ...summaryOf(request, link),
      mine: callerOf(request)?.id === link.owner,
    };
    // The composition is stored as JSON, and can be megabytes long.
    response.type("json").send(`{"composition":${link.composition},${JSON.stringify(details).slice(1)}`);
  });

  router.delete("/:id", async (request, response) => {
    const link = await findLive(store, request.params.id);
    if (callerOf(request)?.id !== link.owner && !hasDigest(request.get("X-Delete-Token"), link.deleteDigest)) {
      throw new ApiError(403, "forbidden", "Only a link's owner can delete it, or whoever has its `X-Delete-Token`.");
    }
    await store.delete(link.id);
    response.status(204).end();
  });

  return router;
}
