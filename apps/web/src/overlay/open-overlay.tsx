import { counted } from "@podloom/merge-core/output/wording";
import type { Listing } from "../files/folder.ts";
import { openBase } from "../files/open-base.ts";
import { closeDialog, Dialog, openDialog } from "../ui/dialog.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { overlaysIn, readOverlay, useOpenedFolder } from "./opened-folder.ts";
import { OverlayChoice } from "./overlay-choice.tsx";

async function open(listing: Listing, path: string): Promise<void> {
  openBase(await readOverlay(listing, path));
  useOpenedFolder.setState({ listing });
  closeDialog();
}

/** Opens the one overlay of a folder, or asks which. */
export function openOverlayIn(listing: Listing): void {
  const paths = overlaysIn(listing);
  if (paths.length === 1) return reportFailure(open(listing, paths[0] ?? ""));
  openDialog(
    <Dialog title="Choose an overlay">
      <p className="muted">
        {listing.name ?? "This"} holds {counted(paths.length, "kustomization")}. Podloom reads only the files that yours
        refers to.
      </p>
      <OverlayChoice listing={listing} onChoose={(path) => reportFailure(open(listing, path))} />
    </Dialog>,
  );
}
