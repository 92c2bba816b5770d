import type { SavedLink, SaveLinkRequest } from "@podloom/api/contract";
import { layerName } from "@podloom/merge-core/composition";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "../api/request.ts";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { core } from "../worker/core.ts";
import { useAnswer } from "../worker/use-answer.ts";
import { MaskedValues } from "./masked-values.tsx";
import { SavedLinkView } from "./saved-link.tsx";
import "./share.css";

export default function ShareDialog() {
  const [composition] = useState(() => useDraft.getState().composition);
  const [keep, setKeep] = useState<string[]>([]);
  const [allowUnparsed, setAllowUnparsed] = useState(false);
  const { answer: masking, failure } = useAnswer(() => core.mask(composition));
  const save = useMutation({
    async mutationFn() {
      // Only the masked text leaves the page.
      const masked = await core.mask(composition, { keep });
      const body: SaveLinkRequest = { composition: masked.composition, keep, allowUnparsed };
      return request<SavedLink>("links", { method: "POST", body });
    },
  });

  if (save.data) {
    return (
      <Dialog title="Share" footer={<Button onClick={closeDialog}>Done</Button>}>
        <SavedLinkView link={save.data} />
      </Dialog>
    );
  }
  const error = failure ?? save.error?.message;
  const ready = masking && (masking.unparsed.length === 0 || allowUnparsed) && !save.isPending;
  return (
    <Dialog
      title="Share"
      footer={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" disabled={!ready} onClick={() => save.mutate()}>
            {save.isPending ? "Saving…" : "Create link"}
          </Button>
        </>
      }
    >
      <p className="muted">
        A link holds the base, every override and the selected field. Saving one is publishing, so credentials are
        masked before anything leaves this page.
      </p>
      {!masking && !failure && <Callout tone="neutral">Looking for credentials…</Callout>}
      {masking?.values.length === 0 && <Callout tone="ok">Nothing here looks like a credential.</Callout>}
      {masking && masking.values.length > 0 && <MaskedValues values={masking.values} keep={keep} onChange={setKeep} />}
      {masking && masking.unparsed.length > 0 && (
        <Callout tone="warning">
          <p>
            This text does not parse, so a credential in it could be missed:{" "}
            {masking.unparsed.map(({ layer }) => layerName(composition, layer)).join(", ")}.
          </p>
          <Checkbox label="I have checked it. Share it anyway." checked={allowUnparsed} onChange={setAllowUnparsed} />
        </Callout>
      )}
      {error && (
        <Callout tone="error">
          <Prose text={error} /> Your draft is kept, and Export can download it as a file.
        </Callout>
      )}
    </Dialog>
  );
}
