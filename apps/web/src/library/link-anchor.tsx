import type { LinkSummary } from "@podloom/api/contract";
import type { MouseEvent, ReactNode } from "react";
import { openLink } from "../share/open-link.ts";
import { closeDialog } from "../ui/dialog.tsx";
import { reportFailure } from "../ui/toast.tsx";

interface LinkAnchorProps {
  link: LinkSummary;
  className?: string;
  children: ReactNode;
}

/** Opens a link without loading the page again, unless the user asks for another tab. */
export function LinkAnchor({ link, className, children }: LinkAnchorProps) {
  function open(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    closeDialog();
    reportFailure(openLink(link.id));
  }
  return (
    <a href={link.url} className={className} onClick={open}>
      {children}
    </a>
  );
}
