import type { Composition } from "@podloom/merge-core/composition";
import { type Kysely, sql, type UpdateResult } from "kysely";
import { SetupError, type StoreSettings } from "../settings.ts";
import { connect } from "./connect.ts";
import type { Tables } from "./migrations.ts";

export const COMPOSITION_VERSION: Composition["version"] = 1;

/** Times are milliseconds since 1970. */
export interface LinkDetails {
  id: string;
  owner: string;
  author: string | null;
  title: string;
  note: string;
  parent: string | null;
  deleteDigest: string;
  createdAt: number;
  expiresAt: number | null;
}

export interface Link extends LinkDetails {
  /** As JSON, and already masked. */
  composition: string;
}

export interface StoredLink extends Link {
  version: number;
  deletedAt: number | null;
}

interface Listing {
  owner: string;
  /** Words that the title or the note must all hold. */
  search: string;
  after?: Pick<Link, "createdAt" | "id">;
  limit: number;
}

/** The database could not be read or written. Trying again later may work. */
export class StoreUnavailable extends Error {
  constructor(cause: unknown) {
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
    const reason = ["ENOSPC", "SQLITE_FULL", "53100"].includes(code)
      ? "has a full disk"
      : code.startsWith("SQLITE_IOERR")
        ? "cannot write to its disk, which may be full"
        : "is not available";
    super(`The database of links ${reason}.`, { cause });
  }
}

type Database = Kysely<Tables>;
type Row = Tables["links"];

const DETAILS = [
  "id",
  "owner",
  "author",
  "title",
  "note",
  "parent",
  "delete_digest",
  "created_at",
  "expires_at",
] as const;
/** What is left is a marker, which tells visitors what happened and keeps an old backup from reviving the link. */
const ERASED = { composition: "", title: "", note: "", search: "", author: null };
const EXPORT_BATCH = 20;

const timeOf = (column: Row["expires_at"]): number | null => (column === null ? null : Number(column));

function detailsOf(row: Pick<Row, (typeof DETAILS)[number]>): LinkDetails {
  const { id, owner, author, title, note, parent } = row;
  const times = { createdAt: Number(row.created_at), expiresAt: timeOf(row.expires_at) };
  return { id, owner, author, title, note, parent, deleteDigest: row.delete_digest, ...times };
}

const insert = (database: Database, { deleteDigest, createdAt, expiresAt, ...link }: Link) =>
  database.insertInto("links").values({
    ...link,
    delete_digest: deleteDigest,
    created_at: createdAt,
    expires_at: expiresAt,
    version: COMPOSITION_VERSION,
    search: `${link.title}\n${link.note}`.toLowerCase(),
  });

const live = (database: Database) =>
  database
    .selectFrom("links")
    .where("deleted_at", "is", null)
    .where((where) => where.or([where("expires_at", "is", null), where("expires_at", ">", Date.now())]));

/** The same queries serve SQLite and PostgreSQL. It connects on first use, and again after a failure to. */
export class LinkStore {
  private connection: Promise<Database> | undefined;
  /** Whether the schema has been brought up to date. An outage afterwards does not unset it. */
  migrated = false;

  constructor(private readonly settings: StoreSettings) {}

  private async use<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    try {
      const database = await (this.connection ??= connect(this.settings));
      this.migrated = true;
      return await work(database);
    } catch (error) {
      if (!this.migrated) this.connection = undefined;
      throw error instanceof SetupError ? error : new StoreUnavailable(error);
    }
  }

  async ping(): Promise<void> {
    await this.use((database) => database.selectFrom("links").select("id").limit(1).execute());
  }

  /** Returns once the link is durable. */
  async save(link: Link): Promise<void> {
    await this.use((database) => insert(database, link).execute());
  }

  saveAll(links: AsyncIterable<Link> | Iterable<Link>): Promise<{ added: number; skipped: number }> {
    return this.use((database) =>
      database.transaction().execute(async (transaction) => {
        const counts = { added: 0, skipped: 0 };
        for await (const link of links) {
          const { numInsertedOrUpdatedRows } = await insert(transaction, link)
            .onConflict((conflict) => conflict.column("id").doNothing())
            .executeTakeFirstOrThrow();
          counts[numInsertedOrUpdatedRows ? "added" : "skipped"]++;
        }
        // Until it knows how the table has grown, PostgreSQL sorts a whole library to list one page of it.
        await sql`analyze links`.execute(transaction);
        return counts;
      }),
    );
  }

  async find(id: string): Promise<StoredLink | undefined> {
    const row = await this.use((database) =>
      database.selectFrom("links").selectAll().where("id", "=", id).executeTakeFirst(),
    );
    if (!row) return undefined;
    return { ...detailsOf(row), composition: row.composition, version: row.version, deletedAt: timeOf(row.deleted_at) };
  }

  async list({ owner, search, after, limit }: Listing): Promise<LinkDetails[]> {
    const rows = await this.use((database) => {
      let query = live(database).select(DETAILS).where("owner", "=", owner);
      for (const word of search.toLowerCase().match(/\S+/g) ?? []) {
        query = query.where(sql<boolean>`search like ${`%${word.replace(/[!%_]/g, "!$&")}%`} escape '!'`);
      }
      if (after) query = query.where(sql<boolean>`(created_at, id) < (${after.createdAt}, ${after.id})`);
      return query.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit).execute();
    });
    return rows.map(detailsOf);
  }

  async *all(): AsyncGenerator<Link> {
    for (let after: string | undefined = ""; after !== undefined;) {
      const from: string = after;
      const rows = await this.use((database) =>
        live(database).selectAll().where("id", ">", from).orderBy("id").limit(EXPORT_BATCH).execute(),
      );
      for (const row of rows) yield { ...detailsOf(row), composition: row.composition };
      after = rows.at(-1)?.id;
    }
  }

  async delete(id: string): Promise<void> {
    const marker = { ...ERASED, deleted_at: Date.now() };
    await this.erase((database) => database.updateTable("links").set(marker).where("id", "=", id));
  }

  async eraseExpired(): Promise<void> {
    await this.erase((database) =>
      database.updateTable("links").set(ERASED).where("expires_at", "<=", Date.now()).where("composition", "!=", ""),
    );
  }

  /** A link is often deleted for what it gave away, and SQLite's journal keeps old pages until it is emptied. */
  private erase(update: (database: Database) => { executeTakeFirstOrThrow(): Promise<UpdateResult> }): Promise<void> {
    return this.use(async (database) => {
      const { numUpdatedRows } = await update(database).executeTakeFirstOrThrow();
      if (numUpdatedRows && !this.settings.databaseUrl) await sql`pragma wal_checkpoint(truncate)`.execute(database);
    });
  }

  async close(): Promise<void> {
    await (await this.connection?.catch(() => undefined))?.destroy();
  }
}
