import { asText, type Fields, valueAt, withValue } from "@podloom/merge-core/editing/fields";
import { Plus, X } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";

/** Some data, and the way to change it. */
export interface Bound<Value = Fields> {
  value: Value;
  onChange: (value: Value) => void;
}

type TextBoxProps = Omit<ComponentProps<"textarea">, "value" | "onChange"> &
  Bound<string> & { label: string; onEnter?: () => void };

/** Not an `input`, which would drop the line breaks of a script. Shift and Enter make one. */
export function TextBox({ label, onChange, onEnter, ...rest }: TextBoxProps) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter?.();
  }
  return (
    <textarea
      className="input"
      rows={1}
      spellCheck={false}
      aria-label={label}
      onKeyDown={onKeyDown}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}

interface TextAtProps extends Bound {
  path: readonly string[];
  label: string;
  placeholder?: string;
}

export function TextAt({ path, value, onChange, ...rest }: TextAtProps) {
  return (
    <TextBox
      {...rest}
      value={asText(valueAt(value, path))}
      onChange={(text) => onChange(withValue(value, path, text))}
    />
  );
}

interface ChoiceProps extends Bound<string> {
  label: string;
  /** Labels by value. */
  choices: Readonly<Record<string, string>>;
}

/** A value that is not among the choices stays one of them. */
export function Choice({ label, choices, value, onChange }: ChoiceProps) {
  const all = Object.entries(Object.hasOwn(choices, value) ? choices : { [value]: value, ...choices });
  return (
    <Select
      aria-label={label}
      choices={all.map(([each, text]) => ({ value: each, label: text }))}
      value={value}
      onChange={onChange}
    />
  );
}

export const asChoices = (values: readonly string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, value]));

interface RowsProps<Row> extends Bound<readonly Row[]> {
  title: string;
  /** What one row is called. */
  noun: string;
  /** The pointer of the field in the result. */
  field: string;
  className?: string;
  /** Adds a row at the given index. */
  onAdd: (index: number) => void;
  onRemove?: (index: number) => void;
  children: (row: Bound<Row>, index: number, addNext: () => void) => ReactNode;
}

/** A list to add to and remove from. The focus goes to a new row, and never gets lost with a removed one. */
export function Rows<Row>(props: RowsProps<Row>) {
  const { title, noun, field, className, value: rows, onChange, onAdd, children } = props;
  const { onRemove = (index: number) => onChange(rows.toSpliced(index, 1)) } = props;
  const id = useId();
  const focus = (selector: string) => document.getElementById(id)?.querySelector<HTMLElement>(selector)?.focus();
  function add(index: number) {
    flushSync(() => onAdd(index));
    focus(`li:nth-child(${index + 1}) :is(textarea, select)`);
  }
  function remove(index: number) {
    if (index === rows.length - 1) focus(".add");
    onRemove(index);
  }
  return (
    <fieldset id={id} className={`form-rows ${className ?? ""}`} aria-label={title} data-field={field}>
      <div className="row">
        <span className="form-label">{title}</span>
        <IconButton className="add" icon={Plus} label={`Add ${noun}`} onClick={() => add(rows.length)} />
      </div>
      <ul>
        {rows.map((row, index) => (
          <li key={index} className="row" data-field={`${field}/${index}`}>
            {children({ value: row, onChange: (changed) => onChange(rows.with(index, changed)) }, index, () =>
              add(index + 1),
            )}
            <IconButton icon={X} label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)} />
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

interface SourceFieldsProps extends Bound {
  /** Where the source's own fields are. */
  path: readonly string[];
  keys: readonly string[] | undefined;
}

/** The source stays chosen when its last field is cleared. */
export function SourceFields({ path, keys, value, onChange }: SourceFieldsProps) {
  if (!keys) return <span className="muted grow">Edit this one as text.</span>;
  const emptySource = path.reduceRight<Fields>((inner, key) => ({ [key]: inner }), {});
  return keys.map((key) => (
    <TextAt
      key={key}
      label={`Source ${key}`}
      placeholder={key}
      path={[...path, key]}
      value={value}
      onChange={(changed) => onChange(valueAt(changed, path) ? changed : { ...changed, ...emptySource })}
    />
  ));
}
