import { Columns3, Layers } from "lucide-react";
import { lazy, Suspense } from "react";
import { LayerEditor } from "../editor/layer-editor.tsx";
import { addAsOverrides } from "../files/open-files.ts";
import { openLayerOf, useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Pane } from "../ui/pane.tsx";
import { EmptyState } from "../ui/status.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { LayerNotes } from "./layer-notes.tsx";
import { LayerRow } from "./layer-row.tsx";
import { LayerSettings } from "./layer-settings.tsx";
import { NewOverrideMenu } from "./new-override-menu.tsx";
import "./overrides.css";

const CompareDialog = lazy(() => import("./compare-dialog.tsx"));

const OverlaySteps = lazy(() => import("../overlay/overlay-steps.tsx"));
const FileStrip = lazy(() => import("../overlay/file-strip.tsx"));

export function OverridesPane() {
  const isOverlay = useDraft(({ composition }) => composition.base.overlay !== undefined);
  const count = useDraft(({ composition }) => composition.layers.length);
  const open = useDraft(({ composition }) => openLayerOf(composition));
  return (
    <Pane
      title="Overrides"
      drop={{ hint: "Drop to add as an override", onDrop: ({ files }) => reportFailure(addAsOverrides([...files])) }}
      tools={
        <div className="row push">
          <Button
            variant="ghost"
            icon={Columns3}
            disabled={open <= 0}
            title="Run this override through every tool"
            onClick={() => openDialog(<CompareDialog layer={open} />)}
          >
            <span className="roomy">Compare tools</span>
          </Button>
          <NewOverrideMenu />
        </div>
      }
    >
      {open === 0 ? (
        <EmptyState icon={Layers} title="No overrides yet">
          Choose a tool under New override, or drop a file here. Or press Edit above Merged, and Podloom writes the
          override.
        </EmptyState>
      ) : (
        <>
          <Suspense>{isOverlay && <OverlaySteps open={open} />}</Suspense>
          <ol className="stack" aria-label="Overrides, in the order in which they apply">
            {Array.from({ length: count }, (_, index) => (
              <LayerRow key={index} layer={index + 1} count={count} isOpen={index + 1 === open} />
            ))}
          </ol>
          <Suspense>{open < 0 ? <FileStrip layer={open} /> : <LayerSettings layer={open} />}</Suspense>
          <LayerEditor layer={open} placeholder="Type or paste the override" />
          <LayerNotes layer={open} />
        </>
      )}
    </Pane>
  );
}
