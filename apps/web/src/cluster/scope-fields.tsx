import type { ListQuery } from "@podloom/api/cluster/contract";
import { type ComponentProps, useState } from "react";
import { Field, Select, TextInput } from "../ui/fields.tsx";
import { useContexts, useNamespaces } from "./queries.ts";

/** Half a name or half a selector is no question for a cluster, so the text counts on Enter or when the focus leaves. */
function SettledInput({ value, onChange, ...rest }: ComponentProps<typeof TextInput> & { value: string }) {
  const [typed, setTyped] = useState(value);
  const settle = () => typed.trim() !== value && onChange?.(typed.trim());
  return (
    <TextInput
      value={typed}
      title="Press Enter to list"
      onChange={setTyped}
      onBlur={settle}
      onKeyDown={({ key }) => key === "Enter" && settle()}
      {...rest}
    />
  );
}

const choicesOf = (names: Iterable<string>) => Array.from(names, (name) => ({ value: name, label: name }));

/** What to list: a context, a namespace and labels. */
export function ScopeFields({ scope, onChange }: { scope: ListQuery; onChange: (scope: ListQuery) => void }) {
  const { context, namespace = "", selector = "" } = scope;
  const contexts = useContexts().data?.contexts ?? [];
  const namespaces = useNamespaces(context).data?.namespaces;
  const setNamespace = (chosen: string) => onChange({ ...scope, namespace: chosen });
  const setContext = (chosen: string) =>
    onChange({ context: chosen, namespace: contexts.find(({ name }) => name === chosen)?.namespace, selector });
  return (
    <>
      <Field label="Context">
        <Select choices={choicesOf(contexts.map(({ name }) => name))} value={context} onChange={setContext} />
      </Field>
      <Field label="Namespace">
        {namespaces ? (
          <Select
            choices={[
              { value: "", label: "All namespaces" },
              ...choicesOf(new Set([...namespaces, namespace].filter(Boolean))),
            ]}
            value={namespace}
            onChange={setNamespace}
          />
        ) : (
          <SettledInput key={context} placeholder="All namespaces" value={namespace} onChange={setNamespace} />
        )}
      </Field>
      <Field label="Labels">
        <SettledInput
          placeholder="app=web"
          value={selector}
          onChange={(chosen) => onChange({ ...scope, selector: chosen })}
        />
      </Field>
    </>
  );
}
