import type { OverlayFile } from "../composition.ts";
import type { Origin, Source } from "../tree/origin.ts";
import type { Config } from "./config.ts";
import type { Word } from "./fields.ts";
import type { Resource } from "./resource.ts";

/** What the steps of one kustomization see. A component shares that of the kustomization which lists it. */
export interface Scope {
  resources: Resource[];
  config: Config;
  /** The identities of `resources`, for as long as steps only add to them. */
  listed?: Set<string>;
}

/** One entry of a kustomization, read and ready. Both reading and running throw a `Refusal` where kustomize fails. */
export interface Action {
  /** For the list of steps: "nginx → nginx:1.27". */
  readonly detail: string;
  /** The text to open for it, when that is not the entry itself. */
  readonly text?: Origin;
  /** Whether it leaves alone the resources that are there. */
  readonly onlyAdds?: boolean;
  run(this: void, scope: Scope): void;
}

export interface Loaded {
  readonly source: Source;
  /** Set when the text is the base64 of bytes that are not UTF-8. */
  readonly isBinary: boolean;
}

/** What an entry is read with. */
export interface Site {
  /** A file in or below the kustomization's folder. */
  load(path: Word, feeds?: OverlayFile["feeds"]): Promise<Loaded>;
  /** The same text, as that of the next step, so that what it writes counts as later than all before. */
  turn(source: Source): Source;
}

/** Reads each item after the one before, since that is also the order of their turns. */
export async function inTurn<Item, Read>(items: readonly Item[], read: (item: Item) => Promise<Read>): Promise<Read[]> {
  const results: Read[] = [];
  for (const item of items) results.push(await read(item));
  return results;
}

export const movedTo = ({ start, end, keyStart, madeBy }: Origin, source: Source): Origin => ({
  source,
  start,
  end,
  keyStart,
  madeBy,
});

/** A place in a configuration, as the origin of what its step writes. */
export const stamped = (site: Site, origin: Origin): Origin => movedTo(origin, site.turn(origin.source));
