import { clsx } from "clsx";
import { type DragEvent, type ReactNode, useState } from "react";
import { ErrorBoundary } from "./error-boundary.tsx";

interface PaneProps {
  title: string;
  /** What stands beside the title. */
  tools?: ReactNode;
  /** It is called during the event, while dropped folders can still be read. */
  drop?: { hint: string; onDrop: (dropped: DataTransfer) => void };
  children: ReactNode;
}

export function Pane({ title, tools, drop, children }: PaneProps) {
  const [dragging, setDragging] = useState(false);
  const onFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!drop || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    handle(event);
  };
  return (
    <section
      className={clsx("pane", { dragging })}
      aria-label={title}
      data-drop-hint={drop?.hint}
      onDragOverCapture={onFiles(() => setDragging(true))}
      onDragLeaveCapture={onFiles(() => setDragging(false))}
      onDropCapture={onFiles((event) => {
        setDragging(false);
        drop?.onDrop(event.dataTransfer);
      })}
    >
      <header className="pane-header row">
        <h2>{title}</h2>
        {tools}
      </header>
      <ErrorBoundary>{children}</ErrorBoundary>
    </section>
  );
}
