import type { KeyboardEvent, ReactNode } from "react";

interface TabsProps {
  label: string;
  /** The id of the element that shows the selected tab. */
  panelId: string;
  tabs: readonly { id: string; label: ReactNode }[];
  selected: string;
  onSelect: (id: string) => void;
}

export function Tabs({ label, panelId, tabs, selected, onSelect }: TabsProps) {
  function step(event: KeyboardEvent<HTMLElement>, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const button = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])].at(to);
    button?.focus();
    button?.click();
  }
  return (
    <div role="tablist" aria-label={label} className="tabs">
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === selected}
          aria-controls={panelId}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
          onKeyDown={(event) => step(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
