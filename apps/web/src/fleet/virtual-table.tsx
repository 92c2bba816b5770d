import { useVirtualizer } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import "./virtual-table.css";

/** As in the style sheet. */
const ROW_HEIGHT = 28;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -1e9, End: 1e9 };

interface VirtualTableProps<Row> {
  label: string;
  className: string;
  /** Filters and the like. From a search box among them, the arrow keys and Enter work on the rows. */
  controls: ReactNode;
  /** The column headers. */
  head: ReactNode;
  rows: readonly Row[];
  /** Stands in place of the rows when there are none. */
  empty: ReactNode;
  /** Gives a row's cells as its children. */
  rowProps: (row: Row) => ComponentProps<"tr">;
  onOpen: (row: Row) => void;
}

/** A table of any length, of which only the rows in sight are rendered. */
export function VirtualTable<Row>(props: VirtualTableProps<Row>) {
  const { label, className, controls, head, rows, empty, rowProps, onOpen } = props;
  const id = useId();
  const scroller = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState(0);
  const active = Math.min(cursor, rows.length - 1);
  // oxlint-disable-next-line react/incompatible-library -- The page is not built with the React Compiler.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 6,
  });
  const items = virtualizer.getVirtualItems();

  function moveTo(index: number) {
    setCursor(index);
    virtualizer.scrollToIndex(index);
  }

  function step(event: KeyboardEvent) {
    const { key, target } = event;
    const isInSearch = target instanceof HTMLInputElement && target.type === "search";
    if (isInSearch ? key === "Home" || key === "End" : target !== scroller.current) return;
    const [by, row] = [STEPS[key], rows[active]];
    if (row === undefined || (by === undefined && key !== "Enter")) return;
    event.preventDefault();
    if (by === undefined) return onOpen(row);
    moveTo(Math.min(Math.max(active + by, 0), rows.length - 1));
    // A screen reader follows the cursor only from the table itself.
    scroller.current?.focus();
  }

  return (
    <div role="presentation" className={clsx("virtual-table", className)} onKeyDown={step}>
      <div onInput={() => moveTo(0)}>{controls}</div>
      <table
        ref={scroller}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA allows it on a table.
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-rowcount={rows.length + 1}
        aria-activedescendant={items.some(({ index }) => index === active) ? `${id}-${active}` : undefined}
        className={clsx({ empty: rows.length === 0 })}
      >
        <thead>
          <tr aria-rowindex={1}>{head}</tr>
        </thead>
        <tbody style={{ height: rows.length * ROW_HEIGHT }}>
          {items.map(({ index }) => {
            const row = rows[index] as Row;
            return (
              <tr
                key={index}
                id={`${id}-${index}`}
                aria-rowindex={index + 2}
                data-active={index === active || undefined}
                style={{ top: index * ROW_HEIGHT }}
                onClick={() => {
                  setCursor(index);
                  onOpen(row);
                }}
                {...rowProps(row)}
              />
            );
          })}
        </tbody>
      </table>
      {rows.length === 0 && empty}
    </div>
  );
}

/** Its whole text shows on hover, since a narrow column cuts it. */
export function Cell({ text, className, children }: { text?: string; className?: string; children?: ReactNode }) {
  return (
    <td className={clsx("truncate", className)} title={text}>
      {children ?? text}
    </td>
  );
}

/** A test for texts that hold every word of a search, in any case. */
export function searchFor(search: string): (text: string) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
