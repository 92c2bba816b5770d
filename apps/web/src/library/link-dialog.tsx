import type { OpenedLink } from "@podloom/api/contract";
import type { ComparedPart } from "@podloom/merge-core/links/compare";
import { useQuery } from "@tanstack/react-query";
import { RequestFailure } from "../account/request-failure.tsx";
import { fetchLink } from "../share/open-link.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { core } from "../worker/core.ts";
import { LinkAnchor } from "./link-anchor.tsx";
import { datesOf, titleOf } from "./links.ts";
import "./library.css";

function DiffLine({ line }: { line: string }) {
  const Tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
  return <Tag>{`${line[0]} ${line.slice(1)}`}</Tag>;
}

function PartDiff({ name, hunks }: ComparedPart) {
  return (
    <section className="column link-diff" aria-label={`Changes in ${name}`}>
      <h3>{name}</h3>
      {hunks ? (
        <pre className="code-block">
          {hunks.map(({ line, lines }) => (
            <code key={line}>
              <small>From line {Math.max(line, 1)}</small>
              {lines.map((text, index) => (
                <DiffLine key={index} line={text} />
              ))}
            </code>
          ))}
        </pre>
      ) : (
        <p className="muted">Too much has changed to list. Open the parent in another tab to compare.</p>
      )}
    </section>
  );
}

function ParentDiff({ link, parentId }: { link: OpenedLink; parentId: string }) {
  const { data, error } = useQuery({
    queryKey: ["parent", link.id],
    async queryFn() {
      const parent = await fetchLink(parentId);
      return { parent, parts: await core.compareLinks(parent.composition, link.composition) };
    },
    gcTime: 0,
  });
  if (error) return <Callout tone="warning">Its parent could not be opened: “{error.message}”</Callout>;
  if (!data) return <Callout tone="neutral">Comparing it with its parent…</Callout>;
  return (
    <>
      <p className="link-parent">
        Edited from <LinkAnchor link={data.parent}>{titleOf(data.parent)}</LinkAnchor>
        {data.parent.author && ` by ${data.parent.author}`}.{" "}
        {data.parts.length === 0 ? "The two hold the same texts and settings." : "Since then:"}
      </p>
      {data.parts.map((part) => (
        <PartDiff key={part.name} {...part} />
      ))}
    </>
  );
}

/** A saved link as it was saved, whatever has been done to the draft since. */
export default function LinkDialog({ id }: { id: string }) {
  const { data: link, error } = useQuery({ queryKey: ["link", id], queryFn: () => fetchLink(id), gcTime: 0 });
  const footer = (
    <>
      {link && <CopyButton text={link.url} label="Copy link" />}
      <Button onClick={closeDialog}>Done</Button>
    </>
  );
  return (
    <Dialog title={link ? titleOf(link) : "About this link"} footer={footer}>
      {error && <RequestFailure error={error}>Your draft of it stays in this browser.</RequestFailure>}
      {!link && !error && <Callout tone="neutral">Loading the link…</Callout>}
      {link && (
        <>
          <p className="muted">{[link.author, datesOf(link)].filter(Boolean).join(" · ")}</p>
          {link.note && (
            <p className="link-note">
              <Prose text={link.note} />
            </p>
          )}
          {link.parent ? (
            <ParentDiff link={link} parentId={link.parent} />
          ) : (
            <p className="muted">It has no parent. Edit it and share again, and the new link shows what changed.</p>
          )}
        </>
      )}
    </Dialog>
  );
}
