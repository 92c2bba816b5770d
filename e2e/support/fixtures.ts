import { type BrowserContext, test as base, expect } from "@playwright/test";
import { type RunningPodloom, startPodloom } from "../../scripts/local/podloom.ts";
import { Workbench } from "./workbench.ts";

interface Guard {
  /** Makes the test fail on any console error of the context, and on any request that leaves loopback. */
  watch(context: BrowserContext): Promise<void>;
  /** For an error that the test causes on purpose, such as the browser's own line about a 404. */
  allow(error: RegExp): void;
}

const isOutside = ({ protocol, hostname }: URL): boolean => protocol.startsWith("http") && hostname !== "127.0.0.1";

export const test = base.extend<{ guard: Guard; app: Workbench }, { server: RunningPodloom }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = await startPodloom();
      await provide(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  guard: [
    async ({ context }, provide) => {
      const faults: string[] = [];
      const allowed: RegExp[] = [];
      const watch = async (watched: BrowserContext) => {
        watched.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        watched.on("weberror", (thrown) => faults.push(thrown.error().stack ?? thrown.error().message));
        await watched.route(isOutside, (route) => {
          faults.push(`A request left this machine: ${route.request().url()}`);
          return route.abort();
        });
      };
      await watch(context);
      await provide({ watch, allow: (error) => allowed.push(error) });
      expect(faults.filter((fault) => !allowed.some((error) => error.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],

  /** The page, open on its first example. */
  app: async ({ page, server }, provide) => provide(await new Workbench(page).visit(server.url)),
});

export { expect };
