import type { StoreSettings } from "@podloom/api/settings";
import { type Command, Option } from "commander";

/** A flag that can also be set in the environment: `--data-dir` as `PODLOOM_DATA_DIR`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`PODLOOM_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export interface StoreFlags {
  dataDir?: string;
  databaseUrl?: string;
}

export const withStoreOptions = (command: Command): Command =>
  command
    .addOption(setting("--data-dir <dir>", "where SQLite keeps links (default: your user data folder)"))
    .addOption(setting("--database-url <url>", "keep links in PostgreSQL instead: postgres://…"));

export async function storeSettings({ dataDir, databaseUrl }: StoreFlags): Promise<StoreSettings> {
  const { default: envPaths } = await import("env-paths");
  return { dataDirectory: dataDir || envPaths("podloom", { suffix: "" }).data, databaseUrl };
}
