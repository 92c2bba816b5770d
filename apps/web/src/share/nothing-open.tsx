import { CircleArrowUp, Clock, LogIn, type LucideIcon, SearchX, Trash2, Unlink } from "lucide-react";
import { signIn } from "../account/session.ts";
import { RequestFailed } from "../api/request.ts";
import { restoreDraft } from "../drafts/keep-draft.ts";
import { openFirstExample } from "../examples/open-example.ts";
import { Button } from "../ui/button.tsx";
import { messageOf, Prose } from "../ui/prose.tsx";
import { EmptyState } from "../ui/status.tsx";
import { reportFailure } from "../ui/toast.tsx";

/** By the server's code. Trying again changes none of these. */
const LASTING: Partial<Record<string, { icon: LucideIcon; title: string; advice: string }>> = {
  "link-not-found": {
    icon: SearchX,
    title: "There is no such link here",
    advice: "Check that it was copied whole. A saved link opens only on the server that it was saved on.",
  },
  "link-deleted": {
    icon: Trash2,
    title: "This link has been deleted",
    advice: "What it held is erased. Ask its author for a new one.",
  },
  "link-expired": { icon: Clock, title: "This link has expired", advice: "Ask its author for a new one." },
  "link-too-new": {
    icon: CircleArrowUp,
    title: "This link is from a newer Podloom",
    advice: "It is untouched, and will open once this server is upgraded.",
  },
};

async function goOn(): Promise<void> {
  if (!(await restoreDraft().catch(() => false))) await openFirstExample();
}

/** Stands in for the workbench when what the address names cannot be opened. */
export function NothingOpen({ failure }: { failure: unknown }) {
  const code = failure instanceof RequestFailed ? failure.code : "";
  if (code === "sign-in-required") {
    return (
      <EmptyState icon={LogIn} title="Sign in to open this link" action={<Button onClick={signIn}>Sign in</Button>}>
        You will come back to it.
      </EmptyState>
    );
  }
  const lasting = LASTING[code];
  const { icon = Unlink, title = "This could not be opened", advice = messageOf(failure) } = lasting ?? {};
  const actions = (
    <div className="row">
      {!lasting && <Button onClick={() => location.reload()}>Try again</Button>}
      <Button onClick={() => reportFailure(goOn())}>Go to the editor</Button>
    </div>
  );
  return (
    <EmptyState icon={icon} title={title} action={actions}>
      <Prose text={advice} />
    </EmptyState>
  );
}
