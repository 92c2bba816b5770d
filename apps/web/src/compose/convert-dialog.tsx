import { type Layer, layerName } from "@podloom/merge-core/composition";
import { counted } from "@podloom/merge-core/output/wording";
import { useQuery } from "@tanstack/react-query";
import { Fragment, useState } from "react";
import { edit, useDraft } from "../state/draft.ts";
import { refreshResult, useTools } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { messageOf, Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { core } from "../worker/core.ts";
import { writers } from "./destination.ts";
import { Remarks, UnreachableNote } from "./shortfalls.tsx";

const WHOLE_STACK = "stack";

function NewLayers({ layers }: { layers: Layer[] }) {
  if (layers.length === 0)
    return <Callout tone="neutral">This changes no workload, so nothing takes its place.</Callout>;
  return layers.map(({ name, text, target = {} }, index) => (
    <Fragment key={index}>
      <h3>
        {name} <span className="muted">{Object.values(target).filter(Boolean).join(" · ")}</span>
      </h3>
      <pre className="code-block">{text}</pre>
    </Fragment>
  ));
}

export default function ConvertDialog({ layer }: { layer: number }) {
  const [composition] = useState(() => useDraft.getState().composition);
  const tools = writers(useTools());
  const own = composition.layers[layer - 1]?.engine;
  const [scope, setScope] = useState(String(layer));
  const [engine, setEngine] = useState(tools.find(({ id, phase }) => id !== own && phase === "workload")?.id ?? "");
  const { data, error } = useQuery({
    queryKey: ["conversion", scope, engine],
    queryFn: () =>
      refreshResult().then(() =>
        core.convert({ version: 1, layers: composition.layers }, scope === WHOLE_STACK ? undefined : layer, engine),
      ),
    gcTime: 0,
  });
  const scopes = [
    { value: String(layer), label: layerName(composition, layer) },
    { value: WHOLE_STACK, label: "The whole stack, flattened" },
  ];
  const known = new Set(composition.layers.map((each) => JSON.stringify(each)));
  const isNew = (each: Layer) => !known.has(JSON.stringify(each));
  const made = data?.layers.filter(isNew) ?? [];
  const apply = () => {
    if (data) {
      const { layers } = data;
      edit((now) => ({ ...now, layers, view: { ...now.view, layer: layers.findIndex(isNew) + 1 } }));
    }
    closeDialog();
  };
  const isExact = data?.unreachable.length === 0;
  return (
    <Dialog
      title="Convert to another tool"
      footer={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" disabled={!data} onClick={apply}>
            {data && !isExact ? "Convert without those" : "Convert"}
          </Button>
        </>
      }
    >
      <div className="row wrap convert-choices">
        <Field label="Convert">
          <Select
            choices={composition.layers.length > 1 ? scopes : scopes.slice(0, 1)}
            value={scope}
            onChange={setScope}
          />
        </Field>
        <Field label="To">
          <Select choices={tools.map(({ id, label }) => ({ value: id, label }))} value={engine} onChange={setEngine} />
        </Field>
      </div>
      {!data && !error && <p className="muted">Converting…</p>}
      {error && (
        <Callout tone="error">
          <Prose text={messageOf(error)} />
        </Callout>
      )}
      {data && (
        <>
          {isExact && made.length > 0 && (
            <Callout tone="ok">
              {counted(made.length, "override")}, run through the tool's rules: every workload gets the same result.
            </Callout>
          )}
          <UnreachableNote unreachable={data.unreachable} />
          <Remarks remarks={data.remarks} />
          <NewLayers layers={made} />
        </>
      )}
    </Dialog>
  );
}
