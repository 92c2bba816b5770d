import * as z from "zod/mini";
import type { Endpoint } from "./access.ts";
import { ClusterError } from "./cluster-error.ts";
import type { Address } from "./resources.ts";

export interface Reply {
  status: number;
  body: string;
  /** The texts of its `Warning` headers. */
  warnings: string[];
  retryAfter: string | undefined;
}

const text = z.optional(z.string());
const statusSchema = z.object({
  kind: z.literal("Status"),
  message: z.string(),
  metadata: z.optional(z.object({ continue: text })),
  details: z.optional(z.object({ causes: z.optional(z.array(z.object({ field: text, message: text }))) })),
});

export const notAnApiServer = (): ClusterError =>
  new ClusterError("cluster-error", "The answer is not from a Kubernetes API server. Check the cluster's address.");

/** The API server's account of a failure. A proxy in front of it gives none. */
export function statusOf({ body }: Reply): z.infer<typeof statusSchema> | undefined {
  try {
    return statusSchema.safeParse(JSON.parse(body)).data;
  } catch {
    return undefined;
  }
}

/** "`list` on `deployments.apps` in the namespace `shop`" */
export function describeRight(verb: string, { resource: { plural, group, kind }, namespace }: Address): string {
  const everywhere = kind === "Namespace" ? "" : " across all namespaces";
  return `\`${verb}\` on \`${group ? `${plural}.${group}` : plural}\`${namespace ? ` in the namespace \`${namespace}\`` : everywhere}`;
}

export function replyFailure(reply: Reply, verb: string, address: Address): ClusterError {
  const { resource, namespace, name } = address;
  const said = statusOf(reply)?.message;
  if (reply.status === 403) {
    const remedy = namespace ? "Ask the cluster's administrator for it." : "Name a namespace that you may read.";
    return new ClusterError("forbidden", `You lack ${describeRight(verb, address)}. ${remedy}`);
  }
  if (reply.status === 404) {
    const message = name
      ? `There is no ${resource.kind} \`${name}\` in the namespace \`${namespace}\`. Check the name and the namespace.`
      : `The server has no \`${resource.plural}\`. Check the context and the cluster's address.`;
    return new ClusterError("not-found", message);
  }
  if (reply.status === 410)
    return new ClusterError("list-expired", "The list expired while it was read. Load it again.");
  if (reply.status === 400 && said) return new ClusterError("bad-request", `The cluster refused the request: ${said}`);
  return new ClusterError(
    "cluster-error",
    `The cluster answered ${reply.status}${said ? ` (${said})` : ""}. Try again shortly.`,
  );
}

export const placeOf = ({ context, server }: Endpoint): string => `\`${context}\` at ${new URL(server).host}`;

/** Only an error's code is told: its message may quote a header or a proxy's password. */
export function transportFailure({ code = "no answer" }: NodeJS.ErrnoException, endpoint: Endpoint): ClusterError {
  const place = placeOf(endpoint);
  if (/ALERT.*(?:CERT|UNKNOWN_CA)|^ERR_OSSL|^ERR_INVALID_CHAR/.test(code)) {
    return new ClusterError(
      "credential-refused",
      `The credential for ${place} is not usable (${code}). ${endpoint.renewal}`,
    );
  }
  if (/CERT|UNABLE_TO_VERIFY|INVALID_CA/.test(code)) {
    const message = `The certificate of ${place} is not trusted (${code}). Check the cluster's address and \`certificate-authority\`.`;
    return new ClusterError("bad-certificate", message);
  }
  return new ClusterError(
    "unreachable",
    `Cannot reach ${place} (${code}). Check that it is running, and your network or VPN.`,
  );
}
