import { inBackground } from "../fleet/background.ts";
import { edit, useDraft } from "../state/draft.ts";
import { openDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.tsx";
import ChangesDialog from "./changes-dialog.tsx";
import type { LiveSource } from "./live-source.ts";
import { readLiveBase } from "./queries.ts";

/** Reads a live base again, as an edit that can be undone, and shows what changed. */
export async function refresh(live: LiveSource): Promise<void> {
  const { composition, opened } = useDraft.getState();
  const { text } = (await readLiveBase(live)).base;
  const changes = await inBackground((worker) => worker.changesBetween(composition.base.text, text));
  if (useDraft.getState().opened !== opened) return;
  edit((now) => (now.base.text === text ? now : { ...now, base: { ...now.base, text } }));
  if (!changes) toast("ok", "Refreshed. The earlier text did not parse, and Undo brings it back.");
  else if (changes.length > 0) openDialog(<ChangesDialog changes={changes} />);
  else toast("ok", "Refreshed. Nothing has changed, status and bookkeeping aside.");
}
