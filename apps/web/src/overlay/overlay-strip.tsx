import { useQuery } from "@tanstack/react-query";
import { FolderTree, GitCompareArrows } from "lucide-react";
import { lazy } from "react";
import { useDraft } from "../state/draft.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { messageOf } from "../ui/prose.tsx";
import { Badge } from "../ui/status.tsx";
import { openOverlayIn } from "./open-overlay.tsx";
import { overlaysIn, useOpenedFolder } from "./opened-folder.ts";
import { followFolder } from "./served.ts";
import "./overlay.css";

const CompareDialog = lazy(() => import("./compare-dialog.tsx"));

const POLL_MS = 700;

function Following({ opened }: { opened: number }) {
  const { error } = useQuery({
    queryKey: ["served overlay", opened],
    queryFn: ({ client, queryKey, signal }) => followFolder(client.getQueryData<string>(queryKey) ?? "", signal),
    refetchInterval: ({ state }) => (state.error ? false : POLL_MS),
    refetchOnWindowFocus: true,
  });
  if (!error) return <Badge tone="ok">Follows the folder</Badge>;
  return (
    <span title={messageOf(error)}>
      <Badge tone="warning">No longer follows the folder</Badge>
    </span>
  );
}

export default function OverlayStrip() {
  const listing = useOpenedFolder((state) => state.listing);
  const served = useDraft(({ source, opened }) => (source.servedFolder ? opened : undefined));
  return (
    <div className="pane-strip overlay-strip row">
      <span className="truncate muted" title="Podloom reads the other resources as far as the workloads depend on them">
        Workloads only
      </span>
      {served !== undefined && <Following opened={served} />}
      <Button variant="ghost" className="push" icon={GitCompareArrows} onClick={() => openDialog(<CompareDialog />)}>
        Compare…
      </Button>
      {listing && overlaysIn(listing).length > 1 && (
        <IconButton icon={FolderTree} label="Another overlay of this folder" onClick={() => openOverlayIn(listing)} />
      )}
    </div>
  );
}
