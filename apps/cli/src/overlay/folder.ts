import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Base } from "@podloom/merge-core/composition";
import { LIMITS } from "@podloom/merge-core/limits";
import { KUSTOMIZATION_NAMES } from "@podloom/merge-core/overlay/paths";
import { UsageError } from "../usage-error.ts";

/** The overlay that a path means: a folder with a kustomization, or that file. */
export function overlayFolder(path: string): string | undefined {
  const folder = KUSTOMIZATION_NAMES.includes(basename(path)) ? dirname(path) : path;
  return KUSTOMIZATION_NAMES.some((name) => existsSync(join(folder, name))) ? folder : undefined;
}

export async function readOverlayBase(folder: string): Promise<Base> {
  const { readOverlayAt, UnreadableOverlay } = await import("@podloom/api/overlay/disk");
  try {
    const overlay = await readOverlayAt(folder, { mostBytes: LIMITS.commandFileBytes, top: process.cwd() });
    return { name: folder, text: "", overlay };
  } catch (error) {
    throw error instanceof UnreadableOverlay ? new UsageError(error.message) : error;
  }
}
