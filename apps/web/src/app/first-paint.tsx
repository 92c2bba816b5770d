import { layerText } from "@podloom/merge-core/composition";
import { PlainText } from "../editor/plain-text.tsx";
import { MergedLines } from "../merged/merged-lines.tsx";
import { VerdictLine } from "../merged/verdict-line.tsx";
import { openLayerOf, useDraft } from "../state/draft.ts";
import { useResult } from "../state/result.ts";
import { useHomeLayer } from "../state/selection.ts";
import { Pane } from "../ui/pane.tsx";
import { Callout } from "../ui/status.tsx";
import { Brand, Story } from "./brand.tsx";

/** The texts and the result, readable before the rest of the page is fetched. Keep what it imports small. */
export function FirstPaint({ failed }: { failed?: boolean }) {
  const composition = useDraft((state) => state.composition);
  const open = openLayerOf(composition);
  const good = useResult((state) => state.good);
  return (
    <div className="app" aria-busy={!failed}>
      <header className="top-bar row">
        <Brand />
        {failed && <Callout tone="error">The editors did not load. Check the connection, and reload.</Callout>}
      </header>
      <main>
        <Story />
        <div className="first-paint">
          <Pane title="Base">
            <PlainText text={layerText(composition, useHomeLayer())} />
          </Pane>
          <Pane title="Overrides">
            <PlainText text={open === 0 ? "" : layerText(composition, open)} />
          </Pane>
          <Pane title="Merged">
            {good ? (
              <>
                <VerdictLine workload={good.workload} stale={false} />
                <MergedLines {...good} />
              </>
            ) : (
              <p className="empty-state muted">Merging…</p>
            )}
          </Pane>
        </div>
      </main>
    </div>
  );
}
