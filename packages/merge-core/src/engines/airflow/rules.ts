import type { Rule } from "../../tree/rule.ts";

export const readingRules = {
  unknownKey: {
    id: "airflow/unknown-key",
    text: "Airflow silently drops a key that the Kubernetes Python client does not know.",
    warning: { code: "dropped-field", remedy: "Spell the key as a Kubernetes manifest does, or remove it." },
  },
  null: { id: "airflow/null", text: "To Airflow, a null field is one that was left out." },
  retyped: { id: "airflow/retyped", text: "Airflow converts each value to the type of its field." },
  respelled: {
    id: "airflow/respelled",
    text: "Airflow turns a value in a text field into text as Python prints it, which changes its spelling.",
    warning: { code: "value-respelled", remedy: "Quote the value to keep it as written." },
  },
  truncated: {
    id: "airflow/truncated",
    text: "Airflow cuts the fraction off a number in an integer field.",
    warning: { code: "value-truncated", remedy: "Write a whole number." },
  },
  quotedBoolean: {
    id: "airflow/quoted-boolean",
    text: 'Airflow reads any text in a boolean field as true, even "false".',
    warning: { code: "quoted-boolean", remedy: "Write `false` without quotes (`False` in Python)." },
  },
  split: {
    id: "airflow/not-a-list",
    text: "In a field that takes a list, Airflow splits text into its letters and a map into its keys.",
    warning: { code: "not-a-list", remedy: "Write a list." },
  },
  emptied: {
    id: "airflow/not-a-map",
    text: "In a field that takes a map, Airflow reads anything else as an empty map.",
    warning: { code: "not-a-map", remedy: "Write a map of fields." },
  },
  noOverride: {
    id: "airflow/no-override",
    text: "This Python sets no `pod_override` or `full_pod_spec`, so it changes nothing.",
    warning: {
      code: "no-override",
      remedy: "Give a task an `executor_config` with a `pod_override`, or end the text with a `k8s.V1Pod(…)`.",
    },
  },
  chosenTask: { id: "airflow/chosen-task", text: "Of a file's several overrides, the `task` option chooses one." },
  operatorArguments: {
    id: "airflow/operator-arguments",
    text: "This layer is the `full_pod_spec` alone. The operator merges its own arguments on top, so they need a layer of their own.",
  },
} satisfies Record<string, Rule>;

export const mergeRules = {
  fields: { id: "airflow/fields", text: "Airflow merges the pod, its `metadata` and its `spec` field by field." },
  value: { id: "airflow/value", text: "In Airflow, an override's value wins unless it is false, zero or empty." },
  added: { id: "airflow/added", text: "Nothing below sets this, so Airflow takes the override's value." },
  falsy: {
    id: "airflow/falsy",
    text: "Airflow takes false, zero and empty values as not set, so they cannot undo a value below them.",
  },
  nullKeeps: { id: "airflow/null-keeps", text: "Airflow takes null as not set, so it cannot delete a value below it." },
  byKey: { id: "airflow/by-key", text: "Airflow merges labels and annotations by key, and the override wins." },
  whole: { id: "airflow/whole", text: "Airflow does not merge inside this field: it replaces it whole." },
  requestsLost: {
    id: "airflow/requests-lost",
    text: "Airflow replaces `resources` whole, so requests that the override does not repeat are lost.",
    warning: { code: "requests-lost", remedy: "Repeat the requests in the override." },
  },
  securityLost: {
    id: "airflow/security-context-lost",
    text: "Airflow replaces `securityContext` whole, so settings that the override does not repeat are lost.",
    warning: { code: "security-context-lost", remedy: "Repeat those settings in the override." },
  },
  appended: {
    id: "airflow/appended",
    text: "Airflow adds the override's entries to the end of this list, even ones that are already in it.",
  },
  byPosition: { id: "airflow/by-position", text: "Airflow pairs containers by position, whatever their names." },
  renamed: {
    id: "airflow/renamed",
    text: "Airflow pairs containers by position, so an override with another name renames the container.",
    warning: {
      code: "container-renamed",
      remedy: "List the existing containers first, in order and by name alone, and put a new one after them.",
    },
  },
  extraContainer: {
    id: "airflow/extra-container",
    text: "No container below has this position, so Airflow adds this one.",
  },
  noContainers: {
    id: "airflow/no-containers",
    text: "Airflow needs `containers` in every `spec`, and an empty list leaves them as they are.",
  },
  initByName: {
    id: "airflow/init-by-name",
    text: "Since provider 10.13.0, Airflow merges init containers that have the same name.",
  },
  initAdded: {
    id: "airflow/init-added",
    text: "No init container below has this name, so Airflow runs this one after them.",
  },
  initSuperseded: {
    id: "airflow/init-superseded",
    text: "Of several init containers with one name, Airflow merges only the last.",
  },
  initAppended: {
    id: "airflow/init-appended",
    text: "Before provider 10.13.0, Airflow appends init containers, even one whose name is already there.",
  },
  unknown: {
    id: "airflow/unknown",
    text: "Airflow merges this with a value that only running the code would give, so the outcome is unknown.",
  },
} satisfies Record<string, Rule>;
