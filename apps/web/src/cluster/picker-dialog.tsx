import type { ListQuery } from "@podloom/api/cluster/contract";
import { grouped } from "@podloom/merge-core/output/wording";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { create } from "zustand";
import { openBase } from "../files/open-base.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Callout } from "../ui/status.tsx";
import { toast } from "../ui/toast.tsx";
import { ContextChoice } from "./context-choice.tsx";
import { Failure } from "./failure.tsx";
import type { LiveSource } from "./live-source.ts";
import { readLiveBase } from "./queries.ts";
import { ScopeFields } from "./scope-fields.tsx";
import { WorkloadList } from "./workload-list.tsx";

/** What the user last listed. It lasts until a reload, after which a cluster has to be chosen again. */
const useScope = create<ListQuery | undefined>(() => undefined);
const setScope = (scope: ListQuery): void => useScope.setState(scope, true);

function Picker({ scope }: { scope: ListQuery }) {
  const [read, setRead] = useState(0);
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);
  const { mutate, variables, error, isPending, reset } = useMutation({
    async mutationFn({ live }: { live: LiveSource; count: number }) {
      reading.current?.abort();
      const { signal } = (reading.current = new AbortController());
      setRead(0);
      const { base, leftOut } = await readLiveBase(live, { signal, onProgress: setRead });
      signal.throwIfAborted();
      openBase(base, { live });
      closeDialog();
      if (leftOut.length > 0) toast("info", `Left out, since you may not list them: ${leftOut.join(", ")}.`);
    },
  });
  function cancel() {
    reading.current?.abort();
    reset();
  }
  return (
    <>
      <WorkloadList scope={scope} onOpen={(live, count) => mutate({ live, count })}>
        <ScopeFields scope={scope} onChange={setScope} />
      </WorkloadList>
      {error && <Failure error={error} onRetry={() => mutate(variables)} />}
      {isPending && (
        <Callout tone="neutral" action={<Button onClick={cancel}>Cancel</Button>}>
          <output className="row">
            <progress aria-label="Reading" value={read || undefined} max={variables.count} />
            {"name" in variables.live ? `Reading ${variables.live.name}…` : `Read ${grouped(read)} workloads so far…`}
          </output>
        </Callout>
      )}
    </>
  );
}

export default function PickerDialog() {
  const scope = useScope();
  return (
    <Dialog title="Open from a cluster" wide={scope !== undefined}>
      {scope ? (
        <Picker scope={scope} />
      ) : (
        <>
          <p className="muted">Choose a context. Podloom only reads from a cluster, and never changes it.</p>
          <ContextChoice onChoose={(context, namespace) => setScope({ context, namespace })} />
        </>
      )}
    </Dialog>
  );
}
