import type {
  ContextList,
  ListQuery,
  LiveWorkload,
  ManifestPage,
  NamespaceList,
  Page,
  WorkloadPage,
} from "@podloom/api/cluster/contract";
import { LIMITS } from "@podloom/merge-core/limits";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "../api/request.ts";
import type { LiveSource } from "./live-source.ts";

function read<Answer>(route: string, query: object, signal?: AbortSignal): Promise<Answer> {
  const given = Object.entries(query).filter(([, value]) => value);
  return request(`cluster/${route}?${new URLSearchParams(given).toString()}`, { signal });
}

/** This reads the kubeconfig, and contacts no cluster. */
export const useContexts = () =>
  useQuery({ queryKey: ["contexts"], queryFn: ({ signal }) => read<ContextList>("contexts", {}, signal) });

export const useNamespaces = (context: string) =>
  useQuery({
    queryKey: ["namespaces", context],
    queryFn: ({ signal }) => read<NamespaceList>("namespaces", { context }, signal),
  });

/** Fetches page after page, until the last or until nothing shows the list. */
export function useWorkloadPages(query: ListQuery) {
  const list = useInfiniteQuery({
    queryKey: ["workloads", query],
    queryFn: ({ pageParam, signal }) => read<WorkloadPage>("workloads", { ...query, continue: pageParam }, signal),
    initialPageParam: "",
    getNextPageParam: (page) => page.continue,
    // Fetching all of a kept list again would show none of it until the last page.
    gcTime: 0,
    structuralSharing: false,
  });
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = list;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [data, hasNextPage, isFetching, isError, fetchNextPage]);
  return list;
}

interface LiveBase {
  base: LiveWorkload;
  /** The kinds that the user may not list. */
  leftOut: string[];
}

interface Reading {
  signal?: AbortSignal;
  onProgress?: (count: number) => void;
}

async function readAll(query: ListQuery, { signal, onProgress }: Reading): Promise<LiveBase> {
  const problems: Page["problems"] = [];
  let text = "";
  let count = 0;
  let cursor: string | undefined;
  do {
    const page = await read<ManifestPage>("manifests", { ...query, continue: cursor }, signal);
    // Few users may list every kind. Any other failure would leave a gap in the fleet's totals.
    const failure = page.problems.find(({ code }) => code !== "forbidden");
    if (failure) throw new Error(failure.message);
    problems.push(...page.problems);
    text += page.text;
    if (text.length > LIMITS.pageFileBytes)
      throw new Error("That is more than the page can hold. Choose a namespace or labels, or use `podloom preview`.");
    count += page.count;
    onProgress?.(count);
    cursor = page.continue;
  } while (cursor);
  if (count === 0) throw new Error("The cluster has no such workloads now. Choose others.");
  return { base: { name: query.namespace || query.context, text }, leftOut: problems.map(({ kind }) => kind) };
}

export async function readLiveBase(source: LiveSource, reading: Reading = {}): Promise<LiveBase> {
  if (!("name" in source)) return readAll(source, reading);
  return { base: await read<LiveWorkload>("workload", source, reading.signal), leftOut: [] };
}
