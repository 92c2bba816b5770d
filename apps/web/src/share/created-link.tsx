import type { SavedLink } from "@podloom/api/contract";
import { counted } from "@podloom/merge-core/output/wording";
import { Trash2 } from "lucide-react";
import { RequestFailure } from "../account/request-failure.tsx";
import { useLinkRemoval } from "../library/links.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Field, TextInput } from "../ui/fields.tsx";
import { Callout } from "../ui/status.tsx";
import type { CreatedLink } from "./create-link.ts";

/** Past this, a chat message or an e-mail may cut an address short. */
const SAFE_LENGTH = 4000;

function selectOnce(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

function Address({ url, audience }: { url: string; audience: string }) {
  return (
    <>
      <div className="row link-row">
        <Field stacked label="Link">
          <TextInput readOnly value={url} ref={selectOnce} />
        </Field>
        <CopyButton text={url} label="Copy link" />
      </div>
      <p className="muted">{audience} A link never changes: to share later edits, make a new one.</p>
    </>
  );
}

function SavedLinkView({ link, audience }: { link: SavedLink; audience: string }) {
  const removal = useLinkRemoval(link.id, link.deleteToken);
  if (removal.isSuccess) return <Callout tone="ok">The link is deleted. Your draft is as it was.</Callout>;
  return (
    <>
      <Address url={link.url} audience={audience} />
      {link.masked.length > 0 && (
        <Callout tone="info">The server masked {counted(link.masked.length, "more value")}.</Callout>
      )}
      <div className="row link-row">
        <Field stacked label="Delete token, shown only now. You can also delete it from My links.">
          <TextInput readOnly value={link.deleteToken} />
        </Field>
        <Button icon={Trash2} disabled={removal.isPending} onClick={() => removal.mutate()}>
          Delete link
        </Button>
      </div>
      {removal.error && <RequestFailure error={removal.error} />}
    </>
  );
}

export function CreatedLinkView({ link, audience }: { link: CreatedLink; audience: string }) {
  if ("id" in link) return <SavedLinkView link={link} audience={audience} />;
  return (
    <>
      <Address url={link.url} audience={audience} />
      <Callout tone={link.url.length > SAFE_LENGTH ? "warning" : "info"}>
        Everything is in its {counted(link.url.length, "character")}, so it cannot be deleted or expire.
        {link.url.length > SAFE_LENGTH && " Chat and e-mail may cut a link this long. Export makes a file instead."}
      </Callout>
    </>
  );
}
