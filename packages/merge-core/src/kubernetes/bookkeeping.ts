// What the API server and kubectl write into an object for their own use.

export const SERVER_METADATA = [
  "uid",
  "resourceVersion",
  "generation",
  "creationTimestamp",
  "selfLink",
  "managedFields",
];

/** The annotation in which `kubectl apply` keeps the manifest that it applied. */
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** The annotation in which the server counts the changes of a DaemonSet's template. */
export const TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

/** The field manager of `kubectl apply --server-side`, unless it is given another. */
export const KUBECTL_MANAGER = "kubectl";
