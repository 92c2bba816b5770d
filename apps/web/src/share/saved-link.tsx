import type { SavedLink } from "@podloom/api/contract";
import { counted } from "@podloom/merge-core/output/wording";
import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { request } from "../api/request.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Field, TextInput } from "../ui/fields.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";

export function SavedLinkView({ link }: { link: SavedLink }) {
  const removal = useMutation({
    mutationFn: () =>
      request(`links/${link.id}`, { method: "DELETE", headers: { "X-Delete-Token": link.deleteToken } }),
  });
  if (removal.isSuccess) return <Callout tone="ok">The link is deleted. Your draft is as it was.</Callout>;
  return (
    <>
      <div className="row link-row">
        <Field stacked label="Link">
          <TextInput readOnly value={link.url} ref={selectOnce} />
        </Field>
        <CopyButton text={link.url} label="Copy link" />
      </div>
      <p className="muted">A link never changes. To share later edits, make a new one.</p>
      {link.masked.length > 0 && (
        <Callout tone="info">The server masked {counted(link.masked.length, "more value")}.</Callout>
      )}
      <div className="row link-row">
        <Field stacked label="Delete token, shown only now">
          <TextInput readOnly value={link.deleteToken} />
        </Field>
        <Button icon={Trash2} disabled={removal.isPending} onClick={() => removal.mutate()}>
          Delete link
        </Button>
      </div>
      {removal.error && (
        <Callout tone="error">
          <Prose text={removal.error.message} />
        </Callout>
      )}
    </>
  );
}

function selectOnce(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
