import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { LIMITS } from "@podloom/merge-core/limits";
import { Router } from "express";
import type { ServedOverlay } from "../contract.ts";
import { ApiError } from "../http/api-error.ts";
import { readOverlayAt, UnreadableOverlay } from "./disk.ts";

function stampOf(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? String(stats.ino) : `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  } catch {
    return "";
  }
}

const versionOf = (stamps: readonly string[]): string =>
  createHash("sha256").update(stamps.join("\n")).digest("base64url");

/**
 * Serves the one overlay that the command line names; a request cannot name a path. The page asks again every moment,
 * which also works where a watcher does not: in a container's mount, and when an editor saves by renaming.
 */
export function overlayRouter(directory: string): Router {
  let known: string[] = [];
  return Router().get("/", async (request, response) => {
    if (known.length > 0 && request.query.unless === versionOf(known.map(stampOf)))
      return void response.status(204).end();
    const stamps = new Map<string, string>();
    // Each stamp is taken before its file is read, so that a change during the reading is seen the next time.
    const onLookUp = (path: string): void => void stamps.set(path, stampOf(path));
    const overlay = await readOverlayAt(directory, { mostBytes: LIMITS.pageFileBytes, onLookUp }).catch(
      (error: unknown) => {
        throw error instanceof UnreadableOverlay ? new ApiError(422, "invalid-base", error.message) : error;
      },
    );
    known = [...stamps.keys()];
    const base = { name: overlay.path || basename(resolve(directory)), text: "", overlay };
    response.json({
      base,
      folder: versionOf([resolve(directory)]),
      version: versionOf([...stamps.values()]),
    } satisfies ServedOverlay);
  });
}
