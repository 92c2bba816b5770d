import type { Rule } from "../../tree/rule.ts";

export const kustomizeRules = {
  patch: { id: "kustomize/patch", text: "kustomize merges a strategic patch into the object that it names." },
  operations: { id: "kustomize/operations", text: "kustomize runs a JSON 6902 patch on the object as JSON." },
  identity: { id: "kustomize/identity", text: "This says which object the patch is for, and is not merged." },
  map: { id: "kustomize/map", text: "kustomize merges maps key by key." },
  value: { id: "kustomize/value", text: "A kustomize patch sets every value that it spells." },
  untyped: {
    id: "kustomize/untyped",
    text: "A replacement created this value without a type, and a later strategic patch puts such a value in quotes.",
  },
  quoting: {
    id: "kustomize/quoting",
    text: "A value takes the quotes of the one that it replaces, and so becomes text.",
  },
  delete: { id: "kustomize/null", text: "In a kustomize patch, `null` deletes the field." },
  nothingToDelete: { id: "kustomize/nothing-to-delete", text: "There is nothing here for this to delete." },
  empty: { id: "kustomize/empty", text: "This is merged, so leaving it empty clears nothing; `null` deletes it." },
  blank: { id: "kustomize/blank", text: "A strategic patch drops every key that has no value, wherever it is." },
  atomicList: {
    id: "kustomize/atomic-list",
    text: "kustomize knows no merge key for this list, so the patch replaces it whole.",
  },
  keyedList: { id: "kustomize/keyed-list", text: "The items of this list are paired by their merge key." },
  newItem: {
    id: "kustomize/new-item",
    text: "No item has this key, so it is added before those that the patch does not name.",
  },
  toFront: {
    id: "kustomize/to-front",
    text: "kustomize moves every item that a patch names to the front, in the patch's order.",
  },
  initOrder: {
    id: "kustomize/init-container-order",
    text: "kustomize moves every init container that a patch names to the front, so they now run in another order.",
    warning: {
      code: "init-container-reordered",
      remedy: "Name the init containers before it in the patch too, in their order; `- name: …` is enough.",
    },
  },
  firstPlace: { id: "kustomize/first-place", text: "The last item with a key takes the place of the first." },
  duplicate: {
    id: "kustomize/duplicate",
    text: "kustomize keeps only the last of the items that share a key, even in a list that the patch does not mention.",
    warning: { code: "duplicate-collapsed", remedy: "Remove the duplicate from the base, or give it its own key." },
  },
  patchedDuplicate: {
    id: "kustomize/patched-duplicate",
    text: "Several items have this key: kustomize patches the first and keeps the last, so the change is lost.",
  },
  duplicateInPatch: {
    id: "kustomize/duplicate-in-patch",
    text: "Of a patch's items that share a key, kustomize uses only one.",
  },
  duplicateKey: {
    id: "kustomize/duplicate-key",
    text: "This key is written twice in the patch, and kustomize reads the first.",
  },
  secondKey: {
    id: "kustomize/second-key",
    text: "This list has two merge keys, and kustomize ignores an item unless it states the same ones as the base's item.",
  },
  keyless: { id: "kustomize/keyless", text: "kustomize cannot pair an item that lacks its merge key, and ignores it." },
  emptied: {
    id: "kustomize/emptied",
    text: "An item of this list lacks its merge key, which makes kustomize drop the others.",
    warning: { code: "list-emptied", remedy: "Give every item its merge key." },
  },
  deleteDirective: { id: "kustomize/delete", text: "`$patch: delete` removes the map, item or list that holds it." },
  replaceDirective: { id: "kustomize/replace", text: "`$patch: replace` puts this in place of the old map or list." },
  mergeDirective: { id: "kustomize/merge", text: "`$patch: merge` asks for what kustomize does anyway." },
  replaceOnItem: {
    id: "kustomize/replace-on-item",
    text: "kustomize ignores an item with `$patch: replace` if the base has it, and keeps the base's fields.",
  },
  annotationText: { id: "kustomize/annotation-text", text: "kustomize turns this metadata value into text." },
  respelled: {
    id: "kustomize/respelled-annotation",
    text: "A JSON 6902 patch makes kustomize read this annotation as a number and spell it anew, so `1.10` becomes `1.1`.",
    warning: { code: "annotation-respelled", remedy: "Put the value in quotes." },
  },
  pairedUp: {
    id: "kustomize/paired-up",
    text: "This should be a map, and kustomize takes the items of the list for keys and values in turn.",
    warning: { code: "metadata-list", remedy: "Write each as `key: value`, with no dash." },
  },
  targetedMetadata: {
    id: "kustomize/targeted-metadata",
    text: "With a `target`, kustomize ignores labels and annotations that are empty or `null`.",
  },
  noAnnotations: {
    id: "kustomize/no-annotations",
    text: "kustomize drops an object's `annotations` when there are none in it.",
  },
  emptyAnnotationKey: {
    id: "kustomize/empty-annotation-key",
    text: "An annotation with an empty key makes kustomize drop all of the object's annotations.",
    warning: { code: "annotations-dropped", remedy: "End the operation's path with the annotation's key." },
  },
  buildAnnotation: {
    id: "kustomize/build-annotation",
    text: "kustomize uses this annotation during a build, and drops it.",
  },
  laterDocument: {
    id: "kustomize/later-document",
    text: "kustomize reads only the first document of a JSON 6902 patch.",
  },
} satisfies Record<string, Rule>;
