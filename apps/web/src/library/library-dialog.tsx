import type { LinkList, LinkSummary } from "@podloom/api/contract";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Library, SearchX, Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { RequestFailure } from "../account/request-failure.tsx";
import { request } from "../api/request.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextInput } from "../ui/fields.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout, EmptyState } from "../ui/status.tsx";
import { LinkAnchor } from "./link-anchor.tsx";
import { datesOf, titleOf, useLinkRemoval } from "./links.ts";
import "./library.css";

const focus = (button: HTMLButtonElement | null): void => button?.focus();

function LinkRow({ link, onDelete }: { link: LinkSummary; onDelete: () => void }) {
  const [confirming, setConfirming] = useState(false);
  const removal = useLinkRemoval(link.id);
  function remove() {
    removal.mutate();
    onDelete();
  }
  return (
    <li>
      <div className="row">
        <LinkAnchor link={link} className="menu-item recent">
          <span className="truncate">
            {titleOf(link)}
            {link.note && (
              <small className="truncate">
                <Prose text={link.note} />
              </small>
            )}
            <small>{datesOf(link)}</small>
          </span>
        </LinkAnchor>
        <CopyButton text={link.url} />
        {confirming ? (
          <Button ref={focus} disabled={removal.isPending} onClick={remove}>
            Delete for everyone
          </Button>
        ) : (
          <IconButton icon={Trash2} label={`Delete ${titleOf(link)}`} onClick={() => setConfirming(true)} />
        )}
      </div>
      {removal.error && <RequestFailure error={removal.error} />}
    </li>
  );
}

export default function LibraryDialog() {
  const [search, setSearch] = useState("");
  const searchBox = useRef<HTMLInputElement>(null);
  const focusSearch = () => searchBox.current?.focus();
  useEffect(focusSearch, []);
  const { data, error, isPending, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ["links", search],
    queryFn: ({ pageParam: after, signal }) =>
      request<LinkList>(`links?${new URLSearchParams({ search, ...(after && { after }) }).toString()}`, { signal }),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const links = data?.pages.flatMap((page) => page.links);
  return (
    <Dialog title="My links">
      <TextInput
        ref={searchBox}
        aria-label="Search titles and notes"
        placeholder="Search titles and notes"
        className="library-search"
        maxLength={200}
        value={search}
        onChange={setSearch}
      />
      <div className="column library">
        {isPending && <Callout tone="neutral">Loading your links…</Callout>}
        {error && <RequestFailure error={error} />}
        {links?.length === 0 &&
          (search ? (
            <EmptyState icon={SearchX} title="No link has all of these words">
              Try fewer words. The search reads titles and notes, not manifests.
            </EmptyState>
          ) : (
            <EmptyState icon={Library} title="No links yet">
              Choose Share to save one. Self-contained links are not stored, so they are not listed.
            </EmptyState>
          ))}
        <ul>
          {links?.map((link) => (
            <LinkRow key={link.id} link={link} onDelete={focusSearch} />
          ))}
        </ul>
        {hasNextPage && (
          <Button disabled={isFetching} onClick={() => void fetchNextPage()}>
            Show older links
          </Button>
        )}
      </div>
    </Dialog>
  );
}
