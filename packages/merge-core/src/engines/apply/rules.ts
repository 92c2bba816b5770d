import type { Rule } from "../../tree/rule.ts";

/** What both kinds of apply have in common. */
export const manifestRules = {
  serverField: {
    id: "apply/server-field",
    text: "The API server keeps this field for itself, whatever a manifest says.",
  },
  otherObject: { id: "apply/other-object", text: "This document is the manifest of another object." },
  retargeted: { id: "apply/retargeted", text: "The layer's target chooses the object, in place of this name." },
  list: { id: "apply/list", text: "kubectl applies each item of a list as a manifest of its own." },
  managedFields: {
    id: "apply/managed-fields",
    text: "The API server records which manager has set which fields.",
    isDefault: true,
  },
  lastApplied: {
    id: "apply/last-applied",
    text: "The manifest is kept in this annotation, so that the next apply can tell what it dropped.",
    isDefault: true,
  },
  templateGeneration: {
    id: "apply/template-generation",
    text: "The API server counts the changes of a DaemonSet's template in this annotation.",
    isDefault: true,
  },
} satisfies Record<string, Rule>;

export const clientRules = {
  merge: {
    id: "apply/merge",
    text: "`kubectl apply` merges the manifest into the live object, and keeps what others added.",
  },
  value: { id: "apply/value", text: "`kubectl apply` sets every value of the manifest, whoever changed it since." },
  wholeList: { id: "apply/whole-list", text: "This list has no merge key, so `kubectl apply` replaces it whole." },
  order: { id: "apply/order", text: "`kubectl apply` puts the items of a list in the manifest's order." },
  dropped: {
    id: "apply/dropped",
    text: "The last applied manifest had this and the new one dropped it, so `kubectl apply` deletes it with all that is in it.",
  },
  alternative: {
    id: "apply/alternative",
    text: "The fields of this map exclude each other, so `kubectl apply` deletes those that the manifest lacks.",
  },
  null: { id: "apply/null", text: "`null` in a manifest deletes the field." },
  nothingToDelete: { id: "apply/null-absent", text: "`null` deletes a field, and there is none here to delete." },
  duplicate: {
    id: "apply/duplicate",
    text: "Several items have this key. `kubectl apply` pairs them off from the last, and sends every change to the first.",
    warning: {
      code: "duplicate-confused",
      remedy: "Use server-side apply if they are ports, and otherwise keep one of the items.",
    },
  },
  duplicateDropped: {
    id: "apply/duplicate-dropped",
    text: "The manifest dropped one of several items with this key, and `kubectl apply` deletes them all.",
    warning: { code: "duplicate-dropped", remedy: "Apply the manifest a second time, which brings this one back." },
  },
  neverApplied: {
    id: "apply/never-applied",
    text: "The base has no last-applied annotation, so `kubectl apply` cannot tell what was dropped and deletes nothing.",
  },
} satisfies Record<string, Rule>;

export const serverRules = {
  merge: { id: "server-side-apply/merge", text: "Server-side apply merges maps by field, and most lists by key." },
  value: {
    id: "server-side-apply/value",
    text: "Server-side apply sets the values of the manifest, and its manager owns them.",
  },
  atomic: { id: "server-side-apply/atomic", text: "This value is atomic, so server-side apply replaces it whole." },
  forced: { id: "server-side-apply/forced", text: "`force` takes this field from the manager that owned it." },
  order: {
    id: "server-side-apply/order",
    text: "Server-side apply puts the items that it names in the manifest's order.",
  },
  duplicate: {
    id: "server-side-apply/duplicate",
    text: "The manifest's item replaces all the items that have its key.",
  },
  empty: {
    id: "server-side-apply/empty",
    text: "Server-side apply merges this field, so an empty value clears nothing.",
  },
  dropped: {
    id: "server-side-apply/dropped",
    text: "This manager applied it before, the new manifest dropped it, and no other manager holds it.",
  },
  emptied: {
    id: "server-side-apply/emptied",
    text: "The new manifest dropped all that was in this, and server-side apply does not keep what it has emptied.",
  },
  unowned: {
    id: "server-side-apply/unowned",
    text: "The base is a manifest with no `managedFields`, so no field has an owner: nothing conflicts and nothing is deleted.",
  },
} satisfies Record<string, Rule>;

export const replaceRules = {
  value: { id: "replace/value", text: "The new manifest takes the place of the old one." },
  order: { id: "replace/order", text: "The new manifest has this item in another place." },
  dropped: { id: "replace/dropped", text: "The new manifest does not have this." },
} satisfies Record<string, Rule>;
