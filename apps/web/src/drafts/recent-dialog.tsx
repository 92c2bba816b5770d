import { counted } from "@podloom/merge-core/output/wording";
import { useQuery } from "@tanstack/react-query";
import { History, Trash2 } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Badge, Callout, EmptyState } from "../ui/status.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { type DraftSummary, listDrafts } from "./draft-database.ts";
import { discardDraft, restoreDraft, useSaving } from "./keep-draft.ts";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function DraftRow({ draft, onDeleted }: { draft: DraftSummary; onDeleted: () => unknown }) {
  const { id, source, layers, savedAt } = draft;
  const isOpen = useSaving(({ draftId }) => draftId === id);
  const [step, setStep] = useState<"listed" | "confirming" | "in-use">("listed");
  function open() {
    if (!isOpen) reportFailure(restoreDraft(id));
    closeDialog();
  }
  const discard = async () => ((await discardDraft(id)) ? onDeleted() : setStep("in-use"));
  return (
    <li className="row">
      <button type="button" className="menu-item recent" onClick={open}>
        <span className="truncate">
          {source.title}
          <small>
            {counted(layers, "override")} · {when.format(savedAt)}
          </small>
        </span>
      </button>
      {isOpen && <Badge tone="info">Open here</Badge>}
      {step === "in-use" && <Badge>Open in another tab</Badge>}
      {!isOpen && step === "listed" && (
        <IconButton icon={Trash2} label={`Delete ${source.title}`} onClick={() => setStep("confirming")} />
      )}
      {step === "confirming" && (
        <Button ref={focus} onClick={() => reportFailure(discard())}>
          Delete for good
        </Button>
      )}
    </li>
  );
}

const focus = (button: HTMLButtonElement | null): void => button?.focus();

export default function RecentDialog() {
  const { data: drafts, isError, refetch } = useQuery({ queryKey: ["drafts"], queryFn: listDrafts, gcTime: 0 });
  return (
    <Dialog title="Recent drafts">
      {isError && (
        <Callout tone="error">This browser does not let Podloom store drafts. Use Export to keep your work.</Callout>
      )}
      {drafts?.length === 0 && (
        <EmptyState icon={History} title="No drafts yet">
          Edit a text or open a file, and the draft is kept here, in this browser only.
        </EmptyState>
      )}
      <ul>
        {drafts?.map((draft) => (
          <DraftRow key={draft.id} draft={draft} onDeleted={refetch} />
        ))}
      </ul>
    </Dialog>
  );
}
