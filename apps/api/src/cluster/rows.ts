import type { ApiServer } from "./api-server.ts";
import type { ListQuery, WorkloadKind, WorkloadPage, WorkloadRow } from "./contract.ts";
import { listPage, plainChunk } from "./list.ts";
import { findResource } from "./resources.ts";

/** The first page is small so that it shows soon, and the others large so that there are few round trips. */
const FIRST_PAGE = 250;
const LATER_PAGES = 2000;

interface Template {
  spec?: { containers?: { image?: string }[]; initContainers?: { name: string }[] };
}

type Listed = Template & {
  metadata: {
    name: string;
    namespace: string;
    ownerReferences?: { apiVersion: string; kind: string; controller?: boolean }[];
  };
  template?: Template;
  spec?: { replicas?: number; template?: Template; jobTemplate?: { spec?: { template?: Template } } };
  status?: { readyReplicas?: number; desiredNumberScheduled?: number; numberReady?: number };
};

function rowOf(kind: WorkloadKind, object: Listed): WorkloadRow {
  const { metadata, spec, status } = object;
  const pod = (spec?.template ?? spec?.jobTemplate?.spec?.template ?? object.template ?? object).spec;
  const replicas = spec?.replicas ?? status?.desiredNumberScheduled;
  const owner = metadata.ownerReferences?.find(({ controller }) => controller);
  return {
    kind,
    namespace: metadata.namespace,
    name: metadata.name,
    replicas,
    ready: replicas === undefined ? undefined : (status?.readyReplicas ?? status?.numberReady ?? 0),
    images: pod?.containers?.flatMap(({ image }) => image ?? []) ?? [],
    initContainers: pod?.initContainers?.map(({ name }) => name) ?? [],
    madeByWorkload: findResource(owner?.apiVersion, owner?.kind) !== undefined,
  };
}

export async function listRows(server: ApiServer, query: ListQuery): Promise<WorkloadPage> {
  const limit = query.limit ?? (query.continue ? LATER_PAGES : FIRST_PAGE);
  const { items, ...page } = await listPage(server, { ...query, limit }, (body, { kind }) => {
    const chunk = plainChunk<Listed>(body);
    return { ...chunk, items: chunk.items.map((object) => rowOf(kind, object)) };
  });
  return { rows: items, ...page };
}
