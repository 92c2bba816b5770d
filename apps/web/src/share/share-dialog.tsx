import { layerName } from "@podloom/merge-core/composition";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { RequestFailure } from "../account/request-failure.tsx";
import { useSession } from "../account/session.ts";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Checkbox, Field, Select, TextInput } from "../ui/fields.tsx";
import { Callout } from "../ui/status.tsx";
import { core } from "../worker/core.ts";
import { createLink, type LinkChoices } from "./create-link.ts";
import { CreatedLinkView } from "./created-link.tsx";
import { LinkKinds, whoCanOpen } from "./link-kinds.tsx";
import { MaskedValues } from "./masked-values.tsx";
import "./share.css";

const EXPIRIES = [
  { value: "0", label: "Never" },
  { value: "1", label: "In a day" },
  { value: "7", label: "In a week" },
  { value: "30", label: "In 30 days" },
];

export default function ShareDialog() {
  const [{ composition, source }] = useState(useDraft.getState);
  const session = useSession();
  const [chosen, setChosen] = useState<LinkChoices>({
    kind: "saved",
    title: "",
    note: "",
    readable: [],
    allowUnparsed: false,
    expiryDays: 0,
    parent: source.linkId,
  });
  const choose = (change: Partial<LinkChoices>) => setChosen({ ...chosen, ...change });
  const kind = session?.features.links === false ? "self-contained" : chosen.kind;
  // A search for credentials reads every text, so it waits until the user leaves the title or the note.
  const [details, setDetails] = useState({ title: "", note: "" });
  const checkDetails = () => setDetails({ title: chosen.title, note: chosen.note });
  const { data: masking, error: failure } = useQuery({
    queryKey: ["masking", details],
    queryFn: () => core.mask(composition, details),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const creation = useMutation({ mutationFn: () => createLink(composition, { ...chosen, kind }) });

  if (creation.data) {
    return (
      <Dialog title="Share" footer={<Button onClick={closeDialog}>Done</Button>}>
        <CreatedLinkView link={creation.data} audience={whoCanOpen(kind, session?.mode)} />
      </Dialog>
    );
  }
  const error = failure ?? creation.error;
  const ready = masking && (masking.unparsed.length === 0 || chosen.allowUnparsed) && !creation.isPending;
  const footer = (
    <>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button variant="primary" disabled={!ready} onClick={() => creation.mutate()}>
        {creation.isPending ? "Creating…" : "Create link"}
      </Button>
    </>
  );
  return (
    <Dialog title="Share" footer={footer}>
      <LinkKinds session={session} kind={kind} onChange={(next) => choose({ kind: next })} />
      <div className="row link-row">
        <Field stacked label="Title">
          <TextInput
            maxLength={200}
            placeholder="Optional"
            value={chosen.title}
            onChange={(title) => choose({ title })}
            onBlur={checkDetails}
          />
        </Field>
        {kind === "saved" && (
          <Field stacked label="Expires">
            <Select
              choices={EXPIRIES}
              value={chosen.expiryDays}
              onChange={(days) => choose({ expiryDays: Number(days) })}
            />
          </Field>
        )}
      </div>
      <Field stacked label="Note">
        <textarea
          className="input link-note-input"
          maxLength={4000}
          placeholder="What should the reader look at?"
          value={chosen.note}
          onChange={(event) => choose({ note: event.target.value })}
          onBlur={checkDetails}
        />
      </Field>
      {kind === "saved" && source.linkId && (
        <Checkbox
          label="Let readers open the link that this was edited from, and see what changed"
          checked={chosen.parent !== undefined}
          onChange={(named) => choose({ parent: named ? source.linkId : undefined })}
        />
      )}
      <p className="muted">
        A link holds the base, every override and the selected field. Sharing is publishing, so credentials are masked
        before anything leaves this page.
      </p>
      {!masking && !failure && <Callout tone="neutral">Looking for credentials…</Callout>}
      {masking && masking.withheld.length > 0 && (
        <Callout tone="info">
          These files feed a <code>secretGenerator</code>, so their content is left out: {masking.withheld.join(", ")}.
        </Callout>
      )}
      {masking?.values.length === 0 && masking.withheld.length === 0 && (
        <Callout tone="ok">Nothing here looks like a credential.</Callout>
      )}
      {masking && masking.values.length > 0 && (
        <MaskedValues
          values={masking.values}
          readable={chosen.readable}
          onChange={(readable) => choose({ readable })}
        />
      )}
      {masking && masking.unparsed.length > 0 && (
        <Callout tone="warning">
          <p>
            This text does not parse, so a credential in it could be missed:{" "}
            {masking.unparsed.map(({ layer }) => layerName(composition, layer)).join(", ")}.
          </p>
          <Checkbox
            label="I have checked it. Share it anyway."
            checked={chosen.allowUnparsed}
            onChange={(allowUnparsed) => choose({ allowUnparsed })}
          />
        </Callout>
      )}
      {error && (
        <div ref={reveal}>
          <RequestFailure error={error}>Your draft is kept, and Export can download it as a file.</RequestFailure>
        </div>
      )}
    </Dialog>
  );
}

/** A long list of masks can push an error out of sight. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
