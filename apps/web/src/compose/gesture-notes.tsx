import { layerName } from "@podloom/merge-core/composition";
import { useDraft } from "../state/draft.ts";
import { useTools } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { isWritable } from "./destination.ts";
import { endGesture, redirect, useGesture } from "./gesture.ts";
import { BeatenNote, Remarks, UnreachableNote } from "./shortfalls.tsx";
import "./compose.css";

/** What became of the user's last changes to the result, where that is not simply what they asked for. */
export function GestureNotes() {
  const { written, refusal } = useGesture((state) => state.outcome) ?? {};
  const tools = useTools();
  if (refusal) {
    return (
      <Callout tone="error" action={<Button onClick={endGesture}>Discard</Button>}>
        <strong>Not written:</strong> <Prose text={refusal.message} />
      </Callout>
    );
  }
  if (!written) return null;
  const { unreachable, beaten, remarks } = written;
  const able = tools.find(({ id }) => id === unreachable.find(({ engine }) => engine)?.engine);
  const last = Math.max(...beaten.map(({ by }) => by));
  return (
    <>
      <UnreachableNote unreachable={unreachable}>
        <div className="row wrap note-actions">
          {able && (
            <Button onClick={() => redirect({ engine: able.id }, "rest")}>Add an override for {able.label}</Button>
          )}
          <Button onClick={endGesture}>Leave it out</Button>
        </div>
      </UnreachableNote>
      <BeatenNote beaten={beaten}>
        {isWritable(last) && (
          <div className="row note-actions">
            <Button onClick={() => redirect({ layer: last }, "all")}>
              Write into {layerName(useDraft.getState().composition, last)} instead
            </Button>
          </div>
        )}
      </BeatenNote>
      <Remarks remarks={remarks} />
    </>
  );
}
