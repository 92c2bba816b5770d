import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, Suspense, useDeferredValue, useEffect, useId, useRef } from "react";
import { create } from "zustand";
import { IconButton } from "./button.tsx";

const useOpenDialog = create<{ dialog: ReactNode }>(() => ({ dialog: null }));

/** Shows an element that renders a `Dialog`. It may be a lazy component. */
export const openDialog = (dialog: ReactNode): void => useOpenDialog.setState({ dialog });

/** Closing the element, where unmounting it would not, gives the focus back to where it was. */
export const closeDialog = (): void => document.querySelector<HTMLDialogElement>("dialog[open]")?.close();

export function DialogHost() {
  // Deferred, because React holds content back for a moment after it has shown a fallback.
  const dialog = useDeferredValue(useOpenDialog((state) => state.dialog));
  return <Suspense>{dialog}</Suspense>;
}

interface DialogProps {
  title: string;
  wide?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, wide, footer, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      className={clsx("dialog", { wide })}
      aria-labelledby={titleId}
      onClose={() => openDialog(null)}
    >
      <header className="row">
        <h2 id={titleId}>{title}</h2>
        <IconButton className="push" icon={X} label="Close" onClick={closeDialog} />
      </header>
      <div className="column">{children}</div>
      {footer && <footer className="row wrap">{footer}</footer>}
    </dialog>
  );
}
