import { type Kysely, type Migration, Migrator } from "kysely";
import { SetupError } from "../settings.ts";

/** PostgreSQL's driver gives a bigint as text. */
type Milliseconds = number | string;

export interface Tables {
  links: {
    id: string;
    owner: string;
    author: string | null;
    parent: string | null;
    delete_digest: string;
    created_at: Milliseconds;
    expires_at: Milliseconds | null;
    deleted_at: Milliseconds | null;
    version: number;
    title: string;
    note: string;
    /** The title and the note in lower case, since the two databases fold case differently. */
    search: string;
    /** Empty once the link is deleted or has expired. It comes last, so that SQLite reads the rest without it. */
    composition: string;
  };
  podloom_migrations: { name: string };
}

/** Named for Podloom, so that another program's history in the same database is not taken for a newer release. */
const HISTORY = "podloom_migrations";

/** Never edit one that has been released. SQLite runs them outside a transaction, so each step must bear repeating. */
const MIGRATIONS: Record<string, Migration> = {
  "0001-links": {
    async up({ schema }) {
      await schema
        .createTable("links")
        .ifNotExists()
        .addColumn("id", "text", (column) => column.primaryKey().notNull())
        .addColumn("owner", "text", (column) => column.notNull())
        .addColumn("author", "text")
        .addColumn("parent", "text")
        .addColumn("delete_digest", "text", (column) => column.notNull())
        .addColumn("created_at", "bigint", (column) => column.notNull())
        .addColumn("expires_at", "bigint")
        .addColumn("deleted_at", "bigint")
        .addColumn("version", "integer", (column) => column.notNull())
        .addColumn("title", "text", (column) => column.notNull())
        .addColumn("note", "text", (column) => column.notNull())
        .addColumn("search", "text", (column) => column.notNull())
        .addColumn("composition", "text", (column) => column.notNull())
        .execute();
      const index = (name: string) => schema.createIndex(name).ifNotExists().on("links");
      await index("links_by_owner").columns(["owner", "created_at", "id"]).execute();
      await index("links_by_expiry").column("expires_at").execute();
    },
  },
};

export async function refuseNewerSchema(database: Kysely<Tables>): Promise<void> {
  const tables = await database.introspection.getTables();
  if (!tables.some(({ name }) => name === HISTORY)) return;
  const applied = await database.selectFrom(HISTORY).select("name").execute();
  if (applied.every(({ name }) => Object.hasOwn(MIGRATIONS, name))) return;
  throw new SetupError("This database was written by a newer Podloom, and has been left untouched. Upgrade Podloom.");
}

/** On PostgreSQL the migrator holds a lock, so replicas may start together. */
export async function migrate(database: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const names = { migrationTableName: HISTORY, migrationLockTableName: `${HISTORY}_lock` };
  const { error } = await new Migrator({ db: database, provider, ...names }).migrateToLatest();
  if (error) throw error;
}
