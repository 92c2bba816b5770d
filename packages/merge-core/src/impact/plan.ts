/** What an infrastructure tool would plan for a change. */
export interface Plan {
  action: "no-op" | "update" | "replace";
}
