import type { Rule } from "../../../tree/rule.ts";

export const strategicRules = {
  map: { id: "strategic-merge/map", text: "A strategic merge patch merges maps key by key." },
  value: { id: "strategic-merge/value", text: "A strategic merge patch sets every value that it spells." },
  delete: { id: "strategic-merge/null", text: "In a strategic merge patch, `null` deletes the field." },
  nothingToDelete: { id: "strategic-merge/nothing-to-delete", text: "There is nothing here for this to delete." },
  emptyMap: {
    id: "strategic-merge/empty-map",
    text: "Maps are merged, so `{}` clears nothing; `null` deletes the field.",
  },
  emptyList: {
    id: "strategic-merge/empty-list",
    text: "This list is merged item by item, so `[]` clears nothing; `null` deletes it.",
  },
  atomicList: {
    id: "strategic-merge/atomic-list",
    text: "This list has no merge key, so the patch replaces it whole.",
  },
  atomicMap: { id: "strategic-merge/atomic-map", text: "Kubernetes marks this map to be replaced whole." },
  keyedList: { id: "strategic-merge/keyed-list", text: "The items of this list are paired by their merge key." },
  set: { id: "strategic-merge/set", text: "This list is merged as a set: each value is in it once." },
  newItem: {
    id: "strategic-merge/new-item",
    text: "No item has this key, so it is added: first in the list, unless the patch names an existing item before it.",
  },
  firstDuplicate: {
    id: "strategic-merge/first-duplicate",
    text: "Several items have this key, and kubectl patches only the first of them.",
    warning: { code: "duplicate-partly-patched", remedy: "Remove the duplicate from the base." },
  },
  duplicateInPatch: {
    id: "strategic-merge/duplicate-in-patch",
    text: "The patch has two items with this key, and kubectl merges them into one.",
    warning: {
      code: "duplicate-collapsed",
      remedy: "Give each its own key, or replace the list with `- $patch: replace`.",
    },
  },
  otherProtocol: {
    id: "strategic-merge/other-protocol",
    text: "kubectl pairs ports by number alone, so this overwrites the port that has another protocol.",
    warning: { code: "port-overwritten", remedy: "To have both, list them after `- $patch: replace`." },
  },
  patchOrder: { id: "strategic-merge/patch-order", text: "The items that a patch names take the patch's order." },
  initOrder: {
    id: "strategic-merge/init-container-order",
    text: "The init containers that a patch names take the patch's order, so they now run in another order.",
    warning: { code: "init-container-reordered", remedy: "Name them in the order in which they should run." },
  },
  gathered: { id: "strategic-merge/gathered", text: "kubectl puts items that share a key next to each other." },
  setOrder: { id: "strategic-merge/set-element-order", text: "`$setElementOrder` orders the items that it lists." },
  deleteItem: { id: "strategic-merge/delete-item", text: "`$patch: delete` removes every item that has this key." },
  deleteMap: {
    id: "strategic-merge/delete-map",
    text: "`$patch: delete` empties a map, and leaves `{}` in its place.",
  },
  deleteValue: {
    id: "strategic-merge/delete-from-primitive-list",
    text: "`$deleteFromPrimitiveList` removes these values from the list.",
  },
  replaceMap: { id: "strategic-merge/replace-map", text: "`$patch: replace` puts this map in place of the old one." },
  replaceList: {
    id: "strategic-merge/replace-list",
    text: "An item with `$patch: replace` makes the patch's other items replace the whole list.",
  },
  replaceOnItem: {
    id: "strategic-merge/replace-on-item",
    text: "`$patch: replace` on an item replaces the whole list with the patch's other items, and drops this one.",
    warning: {
      code: "list-replaced",
      remedy: "To replace one item, use `$retainKeys`, or set its old fields to `null`.",
    },
  },
  besideDelete: { id: "strategic-merge/beside-delete", text: "kubectl ignores what stands beside `$patch: delete`." },
  retainKeys: { id: "strategic-merge/retain-keys", text: "`$retainKeys` removes every key that it does not list." },
  directiveOnAbsent: {
    id: "strategic-merge/directive-on-absent",
    text: "There is nothing here to merge with, so kubectl drops the whole map that holds `$patch`.",
  },
} satisfies Record<string, Rule>;
