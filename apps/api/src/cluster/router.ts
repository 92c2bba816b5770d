import { compositionSchema } from "@podloom/merge-core/composition-schema";
import { Refusal } from "@podloom/merge-core/refusal";
import { type Request, type RequestHandler, Router } from "express";
import * as z from "zod/mini";
import type { ClusterAccess } from "./access.ts";
import { ApiServer, type Patience } from "./api-server.ts";
import { ClusterError } from "./cluster-error.ts";
import type { ContextQuery, DryRunRequest, ListQuery, WorkloadQuery } from "./contract.ts";
import { checkWithCluster } from "./dry-run.ts";
import { listNamespaces } from "./list.ts";
import { listManifests, readWorkload } from "./manifests.ts";
import { WORKLOAD_RESOURCES } from "./resources.ts";
import { listRows } from "./rows.ts";

export { kubeconfigAccess } from "./kubeconfig-access.ts";
export { userTokenAccess } from "./user-token-access.ts";

const context = z.string();
/** An empty parameter counts as one left out. */
const optionalText = z.optional(
  z.pipe(
    z.string(),
    z.transform((text) => text || undefined),
  ),
);

export const contextQuery = z.object({ context }) satisfies z.ZodMiniType<ContextQuery>;

export const listQuery = z.object({
  context,
  namespace: optionalText,
  selector: optionalText,
  kinds: optionalText,
  limit: z.optional(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(5000)))),
  continue: optionalText,
}) satisfies z.ZodMiniType<ListQuery>;

export const workloadQuery = z.object({
  context,
  kind: z.enum(WORKLOAD_RESOURCES.map(({ kind }) => kind)),
  namespace: z.string(),
  name: z.string(),
  format: z.optional(z.enum(["yaml", "json"])),
}) satisfies z.ZodMiniType<WorkloadQuery>;

export const dryRunRequest = z.object({
  context,
  composition: compositionSchema,
  namespace: optionalText,
  workload: z.optional(z.int().check(z.nonnegative())),
}) satisfies z.ZodMiniType<DryRunRequest>;

function inputOf<Input>(request: Request, schema: z.ZodMiniType<Input>): Input {
  const parsed = schema.safeParse(request.method === "POST" ? request.body : request.query);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".");
  throw new ClusterError("bad-request", `${field ? `\`${field}\`` : "The request's body"} is missing or not valid.`);
}

/** When the page stops waiting, so does the work. */
const answering =
  (work: (request: Request, signal: AbortSignal) => Promise<object>): RequestHandler =>
  async (request, response) => {
    const abandoned = new AbortController();
    response.set("cache-control", "no-store").once("close", () => abandoned.abort());
    try {
      response.json(await work(request, abandoned.signal));
    } catch (error) {
      if (abandoned.signal.aborted) return;
      if (error instanceof ClusterError) response.status(error.status).json({ error });
      else if (error instanceof Refusal) response.status(error.code === "limit" ? 413 : 422).json({ error });
      else throw error;
    }
  };

/** The routes of `contract.ts`. Mount it behind a guard that knows who is asking, and after a JSON body parser. */
export function clusterRouter(access: ClusterAccess, { timeoutMs }: Pick<Patience, "timeoutMs"> = {}): Router {
  const route = <Input extends ContextQuery>(
    schema: z.ZodMiniType<Input>,
    work: (server: ApiServer, input: Input) => Promise<object>,
  ): RequestHandler =>
    answering(async (request, signal) => {
      const input = inputOf(request, schema);
      return work(new ApiServer(await access.endpoint(input.context, request), { signal, timeoutMs }), input);
    });

  return Router()
    .get(
      "/contexts",
      answering(() => access.contexts()),
    )
    .get("/namespaces", route(contextQuery, listNamespaces))
    .get("/workloads", route(listQuery, listRows))
    .get("/manifests", route(listQuery, listManifests))
    .get("/workload", route(workloadQuery, readWorkload))
    .post("/dry-run", route(dryRunRequest, checkWithCluster));
}
