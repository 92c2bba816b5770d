import { compositionSchema } from "@podloom/merge-core/composition-schema";
import { deriveRequestSchema } from "@podloom/merge-core/derive/request-schema";
import * as z from "zod/mini";
import { contextQuery, dryRunRequest, listQuery, workloadQuery } from "../cluster/router.ts";
import { linkId, listLinksSchema, saveLinkSchema } from "./schemas.ts";

const jsonSchema = (schema: z.core.$ZodType) => z.toJSONSchema(schema, { io: "input" });
const json = (schema: object) => ({ content: { "application/json": { schema } } });

interface Operation {
  summary: string;
  body?: z.ZodMiniType;
  parameters?: object[];
  /** The status of a success, and what its body holds. */
  gives: [number, string];
}

const operation = ({ summary, body, parameters, gives: [status, description] }: Operation) => ({
  summary,
  parameters,
  requestBody: body && { required: true, ...json(jsonSchema(body)) },
  responses: {
    [status]: { description, ...(status !== 204 && json({ type: "object" })) },
    default: { description: "A failure", ...json({ $ref: "#/components/schemas/Error" }) },
  },
});

const queryOf = ({ shape }: z.ZodMiniObject) =>
  Object.entries(shape).map(([name, schema]) => ({
    name,
    in: "query",
    required: !z.safeParse(schema, undefined).success,
    schema: jsonSchema(schema),
  }));

const clusterRead = (summary: string, gives: string, query: z.ZodMiniObject = z.object({})) => ({
  get: operation({ summary, parameters: queryOf(query), gives: [200, gives] }),
});

const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    layer: z.optional(z.int()),
    line: z.optional(z.nullable(z.int())),
    file: z.optional(z.string()),
  }),
});

/** Each request is described by the very schema that validates it. */
export function openApiDocument(): object {
  const id = { name: "id", in: "path", required: true, schema: jsonSchema(linkId) };
  const deleteToken = { name: "X-Delete-Token", in: "header", schema: { type: "string" } };
  return {
    openapi: "3.1.0",
    info: { title: "Podloom", version: "1" },
    security: [{}, { bearer: [] }],
    components: {
      schemas: { Error: jsonSchema(errorSchema) },
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    },
    paths: {
      "/api/v1/preview": {
        post: operation({
          summary: "Merge a composition",
          body: compositionSchema,
          gives: [200, "`workloads`, each with its result, provenance, findings, impact and resources"],
        }),
      },
      "/api/v1/derive": {
        post: operation({
          summary: "Write the override that turns a base into a desired manifest",
          body: deriveRequestSchema,
          gives: [200, "`text`, `unreachable` and `remarks`"],
        }),
      },
      "/api/v1/links": {
        post: operation({
          summary: "Mask a composition's credentials and save it",
          body: saveLinkSchema,
          gives: [201, "`id`, `url`, `deleteToken` and `masked`"],
        }),
        get: operation({
          summary: "List the caller's links, newest first",
          parameters: queryOf(listLinksSchema),
          gives: [200, "`links`, and in `next` the `after` of the next page"],
        }),
      },
      "/api/v1/links/{id}": {
        get: operation({ summary: "Open a link", parameters: [id], gives: [200, "`composition` and its details"] }),
        delete: operation({
          summary: "Delete a link, as its owner or with its token",
          parameters: [id, deleteToken],
          gives: [204, "The link is deleted"],
        }),
      },
      "/api/v1/cluster/contexts": clusterRead("Name the clusters, contacting none", "`contexts`"),
      "/api/v1/cluster/namespaces": clusterRead("List a cluster's namespaces", "Their names", contextQuery),
      "/api/v1/cluster/workloads": clusterRead("List workloads", "A page of rows", listQuery),
      "/api/v1/cluster/manifests": clusterRead("Read many workloads", "A page of manifests", listQuery),
      "/api/v1/cluster/workload": clusterRead("Read one workload", "Its manifest", workloadQuery),
      "/api/v1/cluster/dry-run": {
        post: operation({
          summary: "Check a result with the cluster, changing nothing",
          body: dryRunRequest,
          gives: [200, "The cluster's verdict"],
        }),
      },
      "/api/v1/overlay": {
        get: operation({
          summary: "Read the overlay of `podloom serve DIR`",
          gives: [200, "`base`, `folder` and `version`"],
        }),
      },
      "/api/v1/session": {
        get: operation({ summary: "Describe the caller", gives: [200, "`mode`, `user` and `features`"] }),
      },
    },
  };
}
