import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface FieldProps {
  label: string;
  hint?: string;
  stacked?: boolean;
  children: ReactNode;
}

export function Field({ label, hint, stacked, children }: FieldProps) {
  return (
    <label className={clsx("field", { stacked })} title={hint}>
      <span>{label}</span>
      {children}
    </label>
  );
}

type ControlProps<Tag extends "input" | "select"> = Omit<ComponentProps<Tag>, "onChange"> & {
  /** Looks like plain text until it is hovered or focused. */
  quiet?: boolean;
  onChange?: (value: string) => void;
};

export function TextInput({ quiet, className, onChange, ...rest }: ControlProps<"input">) {
  return (
    <input
      className={clsx("input", { quiet }, className)}
      spellCheck={false}
      autoComplete="off"
      onChange={(event) => onChange?.(event.target.value)}
      {...rest}
    />
  );
}

type SelectProps = ControlProps<"select"> & { choices: readonly { value: string; label: string }[] };

export function Select({ quiet, className, choices, onChange, ...rest }: SelectProps) {
  return (
    <select
      className={clsx("input", { quiet }, className)}
      onChange={(event) => onChange?.(event.target.value)}
      {...rest}
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: ToggleProps) {
  return (
    <label className="field">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

export function Switch({ label, checked, onChange }: ToggleProps) {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-label={label}
      title={label}
      aria-checked={checked}
      onClick={() => onChange(!checked)}
    >
      <span />
    </button>
  );
}

/** A dialog that is yet to be shown looks for the attribute, which React's `autoFocus` does not set. */
function takeFocus(input: HTMLElement | null): void {
  input?.setAttribute("autofocus", "");
  input?.focus();
}

/** The search box of a dialog, which takes the focus. */
export function DialogSearch(props: ControlProps<"input">) {
  return <TextInput ref={takeFocus} type="search" {...props} />;
}
