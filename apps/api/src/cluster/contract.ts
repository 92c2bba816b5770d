// The routes under /api/v1/cluster. Types only, so that the page can import them.
import type { Composition, Layer } from "@podloom/merge-core/composition";

export type ClusterErrorCode =
  | "bad-request"
  | "no-kubeconfig"
  | "bad-kubeconfig"
  | "unknown-context"
  | "credential-failed"
  | "credential-refused"
  | "bad-certificate"
  | "unreachable"
  | "timeout"
  | "forbidden"
  | "not-found"
  | "list-expired"
  | "throttled"
  | "cluster-error";

/** The `error` of a failure. A composition that is refused gets 422 and the preview's `error` instead. */
export interface ClusterProblem {
  code: ClusterErrorCode;
  /** The cause, then the remedy. */
  message: string;
}

/** `GET /contexts` reads the kubeconfig and contacts nothing. Without one it fails with `no-kubeconfig`. */
export interface ContextList {
  contexts: { name: string; cluster: string; namespace: string }[];
  current?: string;
}

export interface ContextQuery {
  context: string;
}

/** `GET /namespaces` takes a `ContextQuery`. After `forbidden`, let the user type a namespace. */
export interface NamespaceList {
  namespaces: string[];
}

export type WorkloadKind =
  | "Deployment"
  | "StatefulSet"
  | "DaemonSet"
  | "CronJob"
  | "Job"
  | "Rollout"
  | "ReplicaSet"
  | "ReplicationController"
  | "PodTemplate"
  | "Pod";

export interface ListQuery extends ContextQuery {
  /** All namespaces when left out. */
  namespace?: string;
  /** In kubectl's `-l` syntax. */
  selector?: string;
  /** `WorkloadKind`s with commas between them. All when left out. */
  kinds?: string;
  /** The most objects of each kind in this page. */
  limit?: number;
  /** From the page before, with the rest of the query unchanged. */
  continue?: string;
}

export interface Page {
  /** The kinds that could not be listed. When none could be, the request fails. */
  problems: (ClusterProblem & { kind: WorkloadKind })[];
  /** Set until the last page. A page may be empty and still have one. */
  continue?: string;
  /** How many objects are still to come. The server does not count them under a label selector. */
  remaining?: number;
}

export interface WorkloadRow {
  kind: WorkloadKind;
  namespace: string;
  name: string;
  /** Wanted and ready pods, for kinds that keep a number of them running. */
  replicas?: number;
  ready?: number;
  images: string[];
  /** Their names. */
  initContainers: string[];
  /** Whether another workload controls it, as a Deployment does its ReplicaSets. `/manifests` leaves those out. */
  madeByWorkload: boolean;
}

/** `GET /workloads` takes a `ListQuery`. */
export interface WorkloadPage extends Page {
  rows: WorkloadRow[];
}

/**
 * `GET /manifests` takes a `ListQuery`. It leaves out what another workload made, such as a Deployment's
 * ReplicaSets and Pods, unless `kinds` is given.
 */
export interface ManifestPage extends Page {
  /** YAML documents, each after a `---`, so that the pages joined end to end are a base. */
  text: string;
  count: number;
}

export interface WorkloadQuery extends ContextQuery {
  kind: WorkloadKind;
  namespace: string;
  name: string;
  /** YAML when left out. */
  format?: "yaml" | "json";
}

/** `GET /workload` takes a `WorkloadQuery`, and gives a composition's `base`: the whole object, integers exact. */
export interface LiveWorkload {
  name: string;
  text: string;
}

/** `POST /dry-run` */
export interface DryRunRequest extends ContextQuery {
  /** The layer of an earlier check may be in it, and is ignored. */
  composition: Composition;
  /** For manifests that name none. The context's namespace when left out. */
  namespace?: string;
  /** Which of the base's workloads to check, from 0. All when left out. */
  workload?: number;
}

export interface DryRunAnswer {
  /**
   * Put it last, in place of any layer with the same `engine`. The merge then shows what admission did, and has the
   * findings `cluster-accepted`, `cluster-refusal`, `cluster-warning` and `cluster-unchecked`, or after an edit
   * `cluster-check-stale`.
   */
  layer: Layer;
}
