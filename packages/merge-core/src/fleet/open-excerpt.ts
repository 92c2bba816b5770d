import type { Composition } from "../composition.ts";
import { literalSpanOf } from "../formats/yaml/read-yaml.ts";
import { openStack, reopenStack, type RetainedStack } from "../stack/open-stack.ts";
import type { Bookmark } from "./large-base.ts";

/** A stack whose only document is one workload of a large base. */
export interface Excerpt extends RetainedStack {
  readonly workload: number;
  /** At or before the workload. */
  readonly bookmark: Bookmark;
}

const START: Bookmark = { workload: 0, offset: 0 };

const readerOf = ({ layers }: Composition): string | undefined =>
  layers.find(({ enabled }) => enabled !== false)?.engine;

/** A bookmark outlives edits that come after it in the text. */
function bookmarkOf(previous: Excerpt | undefined, text: string, workload: number): Bookmark {
  if (!previous || previous.bookmark.workload > workload) return START;
  const { offset } = previous.bookmark;
  return previous.base.text.slice(0, offset) === text.slice(0, offset) ? previous.bookmark : START;
}

/**
 * Reads one workload of the base, or the first if there are not that many, and keeps no other.
 *
 * @param from A bookmark in this very text, at or before the workload. It spares reading the documents before it.
 */
export async function openExcerpt(
  composition: Composition,
  workload: number,
  previous?: Excerpt,
  from?: Bookmark,
): Promise<Excerpt> {
  const { text } = composition.base;
  const isRead = previous?.base.text === text && readerOf(previous.composition) === readerOf(composition);
  if (isRead && previous.workload === workload)
    return { ...(await reopenStack(composition, previous)), workload, bookmark: previous.bookmark };

  const start = from ?? bookmarkOf(previous, text, workload);
  const stack = await openStack(composition, start.offset);
  let index = start.workload;
  for (const { object, alone, isWorkload } of stack.documents) {
    if (!isWorkload || index++ < workload) continue;
    const span = literalSpanOf(object);
    const documents = [{ object, isWorkload, alone: alone && start.offset === 0 }];
    return { ...stack, documents, workload, bookmark: span ? { workload, offset: span.start } : start };
  }
  return openExcerpt(composition, 0);
}
