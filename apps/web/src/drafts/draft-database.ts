import type { Composition } from "@podloom/merge-core/composition";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { DraftSource } from "../state/draft.ts";

export interface DraftSummary {
  id: string;
  source: DraftSource;
  edited: boolean;
  savedAt: number;
  layers: number;
}

/** A base can be many megabytes. It has a store of its own, so that typing in an override does not write it again. */
interface Stores extends DBSchema {
  summaries: { key: string; value: DraftSummary };
  bases: { key: string; value: Composition["base"] };
  stacks: { key: string; value: Omit<Composition, "base"> };
}

const STORES = ["summaries", "bases", "stacks"] as const;

let connection: Promise<IDBPDatabase<Stores>> | undefined;

const database = () =>
  (connection ??= openDB<Stores>("podloom", 1, {
    upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
  }));

export async function writeDraft(summary: DraftSummary, { base, ...stack }: Composition, withBase: boolean) {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const writes = [
    transaction.objectStore("summaries").put(summary, summary.id),
    transaction.objectStore("stacks").put(stack, summary.id),
    ...(withBase ? [transaction.objectStore("bases").put(base, summary.id)] : []),
  ];
  // Committing now lets the write finish even if the page is reloaded in the next moment.
  transaction.commit();
  await Promise.all([...writes, transaction.done]);
}

export async function readDraft(id: string): Promise<{ summary: DraftSummary; composition: Composition } | undefined> {
  const transaction = (await database()).transaction(STORES);
  const [summary, base, stack] = await Promise.all([
    transaction.objectStore("summaries").get(id),
    transaction.objectStore("bases").get(id),
    transaction.objectStore("stacks").get(id),
  ]);
  return summary && base && stack && { summary, composition: { ...stack, base } };
}

export async function deleteDraft(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  await Promise.all([...STORES.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
}

export const isWorthKeeping = ({ edited, source }: Pick<DraftSummary, "edited" | "source">): boolean =>
  edited || !source.reopenable;

/** Newest first. */
export async function listDrafts(): Promise<DraftSummary[]> {
  const summaries = await (await database()).getAll("summaries");
  return summaries.filter(isWorthKeeping).toSorted((a, b) => b.savedAt - a.savedAt);
}
