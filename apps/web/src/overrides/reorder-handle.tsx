import { GripVertical } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useRef } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../ui/button.tsx";

interface ReorderHandleProps {
  name: string;
  /** From 1. */
  position: number;
  count: number;
  onMove: (to: number) => void;
}

/** Moves the `li` around it among rows of equal height, by dragging or by the arrow keys. */
export function ReorderHandle({ name, position, count, onMove }: ReorderHandleProps) {
  const grabbedAt = useRef<number>(undefined);

  function move(row: HTMLElement | null, to: number) {
    if (to === position || to < 1 || to > count) return;
    const list = row?.parentElement;
    flushSync(() => onMove(to));
    list?.children[to - 1]?.querySelector<HTMLElement>(".handle")?.focus();
  }

  function drag({ currentTarget, clientY, type }: PointerEvent<HTMLElement>) {
    const row = currentTarget.closest("li");
    if (!row || grabbedAt.current === undefined) return;
    const rows = Math.min(Math.max((clientY - grabbedAt.current) / row.offsetHeight, 1 - position), count - position);
    row.style.translate = type === "pointermove" ? `0 ${rows * 100}%` : "";
    if (type !== "pointermove") grabbedAt.current = undefined;
    if (type === "pointerup") move(row, position + Math.round(rows));
  }

  function step(event: KeyboardEvent<HTMLElement>) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    move(event.currentTarget.closest("li"), position + by);
  }

  return (
    <IconButton
      className="handle"
      icon={GripVertical}
      label={`Reorder ${name}, ${position} of ${count}: drag, or press Up or Down`}
      onKeyDown={step}
      onPointerDown={({ currentTarget, pointerId, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        grabbedAt.current = clientY;
      }}
      onPointerMove={drag}
      onPointerUp={drag}
      onPointerCancel={drag}
    />
  );
}
