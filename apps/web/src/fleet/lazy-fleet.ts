import { lazy } from "react";
import { startBackground } from "./background.ts";

const loadPane = () => import("./fleet-pane.tsx");

export const FleetPane = lazy(loadPane);

/** Loads the table and its worker ahead of need. A failure shows when they are used. */
export function prepareFleet(): void {
  startBackground();
  loadPane().catch(() => undefined);
}
