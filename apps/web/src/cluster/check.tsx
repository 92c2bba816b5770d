import { clusterAnswerIn } from "@podloom/merge-core/live/admission-layer";
import { ShieldCheck, X } from "lucide-react";
import { lazy } from "react";
import { useShallow } from "zustand/react/shallow";
import { useOffersClusters } from "../account/session.ts";
import { showTab } from "../inspector/open-tab.ts";
import { useDraft } from "../state/draft.ts";
import { isStale, useResult } from "../state/result.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { type CheckTarget, dropCheck, runCheck, useCheck } from "./run-check.ts";
import "./cluster.css";

const CheckDialog = lazy(() => import("./check-dialog.tsx"));

/** Without a cluster, the user is asked for one. */
const checkWith = (target: CheckTarget | undefined): void =>
  target ? void runCheck(target) : openDialog(<CheckDialog />);

export function CheckButton() {
  const live = useDraft(({ source }) => source.live);
  const isRefused = useResult(isStale);
  if (!useOffersClusters()) return null;
  return (
    <Button
      className="check-button"
      icon={ShieldCheck}
      disabled={isRefused}
      title="Send the result as a dry run, which stores nothing"
      onClick={() => checkWith(live)}
    >
      <span>
        Check <span>with the cluster</span>
      </span>
    </Button>
  );
}

/** How the check is going, or what came of it. */
export function CheckStatus() {
  const opened = useDraft((state) => state.opened);
  const live = useDraft(({ source }) => source.live);
  const check = useCheck((state) => (state.opened === opened ? state : undefined));
  const answer = useResult(useShallow(({ good }) => clusterAnswerIn(good?.workload.findings ?? [])));
  const again = <Button onClick={() => checkWith(check?.target ?? live)}>Check again</Button>;
  return (
    <output className="check-status" aria-label="Cluster check">
      {check?.running ? (
        <Callout tone="neutral" action={<Button onClick={dropCheck}>Cancel</Button>}>
          Asking {check.target?.context}…
        </Callout>
      ) : check?.failure ? (
        <Callout tone="error" action={<IconButton icon={X} label="Dismiss" onClick={dropCheck} />}>
          <Prose text={check.failure} />
        </Callout>
      ) : (
        answer && (
          <Callout
            tone={answer.tone}
            action={answer.isStale ? again : <Button onClick={() => showTab("findings")}>Details</Button>}
          >
            <Prose text={answer.text} />
          </Callout>
        )
      )}
    </output>
  );
}
