import type { ListQuery, WorkloadQuery } from "@podloom/api/cluster/contract";

/** Where a live base was read: one workload, or all that a list query finds. It stays in this browser, out of links. */
export type LiveSource = WorkloadQuery | ListQuery;
