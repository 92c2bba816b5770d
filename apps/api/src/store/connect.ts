import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { Kysely, PostgresDialect, sql, SqliteDialect } from "kysely";
import { SetupError, type StoreSettings } from "../settings.ts";
import { migrate, refuseNewerSchema, type Tables } from "./migrations.ts";

/** Commits reach the disk before they return, and deleted text is overwritten. */
const SQLITE_PRAGMAS = ["journal_mode = wal", "synchronous = full", "fullfsync = on", "secure_delete = on"];

async function openSqlite(directory: string): Promise<Kysely<Tables>> {
  const { default: Database } = await import("libsql");
  const file = join(directory, "podloom.db");
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  // SQLite gives its journal files the mode of this one.
  closeSync(openSync(file, "a", 0o600));
  const database = new Database(file);
  database.exec("pragma busy_timeout = 2000");
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

async function openPostgres(connectionString: string): Promise<Kysely<Tables>> {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new SetupError("--database-url must start with postgres://. Leave it out to use SQLite.");
  }
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000, query_timeout: 15_000, keepAlive: true });
  // A broken connection is dropped from the pool, and the next query reports the outage.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** Opens the database and brings its schema up to date. */
export async function connect({ databaseUrl, dataDirectory }: StoreSettings): Promise<Kysely<Tables>> {
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDirectory));
  try {
    await refuseNewerSchema(database);
    for (const pragma of databaseUrl ? [] : SQLITE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(database);
    await migrate(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}
