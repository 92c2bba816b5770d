import type { ListQuery } from "@podloom/api/cluster/contract";
import type { Base, Composition } from "@podloom/merge-core/composition";
import { useMutation } from "@tanstack/react-query";
import { ArrowLeftRight, FolderOpen, Server } from "lucide-react";
import { useState } from "react";
import { useOffersClusters } from "../account/session.ts";
import { ContextChoice } from "../cluster/context-choice.tsx";
import { Failure } from "../cluster/failure.tsx";
import { readLiveBase } from "../cluster/queries.ts";
import { ScopeFields } from "../cluster/scope-fields.tsx";
import { listChosen } from "../files/folder.ts";
import { chooseFiles } from "../files/read-file.ts";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { core } from "../worker/core.ts";
import { ComparisonView } from "./comparison-view.tsx";
import { readOverlay, useOpenedFolder } from "./opened-folder.ts";
import { OverlayChoice } from "./overlay-choice.tsx";

interface Other {
  read(): Promise<Base>;
  isLive?: boolean;
  /** Whether the draft is what one goes from. */
  isReversed?: boolean;
}

async function compareWith(other: Other) {
  const own = useDraft.getState().composition;
  const theirs: Composition = { version: 1, base: await other.read(), layers: [] };
  const [from, to] = other.isReversed ? [own, theirs] : [theirs, own];
  const comparison = await core.compareWorkloads(from, to, other.isLive ?? false);
  return { comparison, names: [from.base.name ?? "the first", to.base.name ?? "the second"] as const };
}

function LiveChoice({ onChoose }: { onChoose: (other: Other) => void }) {
  const [scope, setScope] = useState<ListQuery>();
  if (!scope) return <ContextChoice onChoose={(context, namespace) => setScope({ context, namespace })} />;
  const read = async () => (await readLiveBase(scope)).base;
  return (
    <div className="row wrap">
      <ScopeFields scope={scope} onChange={setScope} />
      <Button variant="primary" onClick={() => onChoose({ read, isLive: true })}>
        Compare
      </Button>
    </div>
  );
}

function OtherChoice({ onChoose }: { onChoose: (other: Other) => void }) {
  const opened = useOpenedFolder((state) => state.listing);
  const own = useDraft(({ composition }) => composition.base.overlay?.path);
  const offersClusters = useOffersClusters();
  const [listing, setListing] = useState(opened);
  const [isLive, setIsLive] = useState(false);
  async function chooseFolder() {
    const files = await chooseFiles("folder");
    if (files.length > 0) setListing(listChosen(files));
    setIsLive(false);
  }
  return (
    <>
      <p className="muted">See which workloads differ, where each side sets the field, and what the change would do.</p>
      <div className="row wrap">
        <Button icon={FolderOpen} onClick={() => reportFailure(chooseFolder())}>
          {opened ? "Another folder…" : "Choose a folder…"}
        </Button>
        {offersClusters && (
          <Button icon={Server} onClick={() => setIsLive(true)}>
            A live namespace
          </Button>
        )}
      </div>
      {isLive && <LiveChoice onChoose={onChoose} />}
      {listing && !isLive && (
        <OverlayChoice
          listing={listing}
          except={listing === opened ? own : undefined}
          onChoose={(path) => onChoose({ read: () => readOverlay(listing, path) })}
        />
      )}
    </>
  );
}

export default function CompareDialog() {
  const { mutate, data, variables: other, error, isPending, reset } = useMutation({ mutationFn: compareWith });
  const footer = other && (
    <>
      <Button onClick={reset}>Compare with another</Button>
      {!other.isLive && (
        <Button icon={ArrowLeftRight} onClick={() => mutate({ ...other, isReversed: !other.isReversed })}>
          Swap the sides
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Compare this overlay" wide={other !== undefined} footer={footer}>
      {!other && <OtherChoice onChoose={mutate} />}
      {isPending && <p className="muted">Comparing…</p>}
      {error && <Failure error={error} onRetry={() => mutate(other)} />}
      {data && <ComparisonView {...data} />}
    </Dialog>
  );
}
