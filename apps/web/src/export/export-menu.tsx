import { Braces, ChevronDown, Copy, Download, FileCode } from "lucide-react";
import { lazy } from "react";
import { download } from "../files/download.ts";
import { openLayerOf, useDraft } from "../state/draft.ts";
import { isStale, refreshResult, useResult, useTools } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Menu, MenuGroup, MenuItem } from "../ui/menu.tsx";
import { reportFailure, toast } from "../ui/toast.tsx";
import { core } from "../worker/core.ts";

const ExportDialog = lazy(() => import("./export-dialog.tsx"));

type Format = Parameters<typeof core.output>[0] | "markdown";

async function merged(format: Format): Promise<string> {
  await refreshResult();
  const text = isStale(useResult.getState())
    ? undefined
    : await (format === "markdown" ? core.report() : core.output(format));
  if (text === undefined) throw new Error("There is no result to export. Correct the error under Merged first.");
  return text;
}

async function copy(format: Format): Promise<void> {
  await navigator.clipboard.writeText(await merged(format));
  toast("ok", "Copied to the clipboard.");
}

function fileStem(): string {
  const view = useResult.getState().latest?.view;
  return view?.workloads[view.selected]?.name ?? "merged";
}

const save = async (format: Format): Promise<void> => download(`${fileStem()}.${format}`, await merged(format));

const saveComposition = (): void =>
  download(`${fileStem()}.podloom.json`, `${JSON.stringify(useDraft.getState().composition, null, 2)}\n`);

function Items() {
  const disabled = useResult((state) => isStale(state) || !state.good);
  const layer = useDraft(({ composition }) => openLayerOf(composition));
  const engine = useDraft(({ composition }) => composition.layers[layer - 1]?.engine);
  const context = useDraft(({ source }) => source.live?.context);
  const forms = useTools().flatMap(({ id, exports }) =>
    exports.filter(({ of }) => of === "result" || id === engine).map((form) => ({ ...form, engine: id })),
  );
  const item = (icon: typeof Copy, label: string, run: () => Promise<void>) => (
    <MenuItem icon={icon} label={label} disabled={disabled} onSelect={() => reportFailure(run())} />
  );
  return (
    <>
      <MenuGroup>
        {item(Copy, "Copy as YAML", () => copy("yaml"))}
        {item(Copy, "Copy as JSON", () => copy("json"))}
        {item(Copy, "Copy with origins as comments", () => copy("blame"))}
        {item(Copy, "Copy a report in Markdown", () => copy("markdown"))}
      </MenuGroup>
      <MenuGroup>
        {item(Download, "Download YAML", () => save("yaml"))}
        {item(Download, "Download JSON", () => save("json"))}
        <MenuItem icon={Braces} label="Download the composition" onSelect={saveComposition} />
      </MenuGroup>
      {forms.length > 0 && (
        <MenuGroup label="For a tool">
          {forms.map(({ engine, id, label }) => (
            <MenuItem
              key={`${engine} ${id}`}
              icon={FileCode}
              label={`${label}…`}
              disabled={disabled}
              onSelect={() =>
                openDialog(<ExportDialog title={label} write={() => core.export(engine, id, layer, context)} />)
              }
            />
          ))}
        </MenuGroup>
      )}
    </>
  );
}

export function ExportMenu() {
  return (
    <Menu
      align="end"
      trigger={
        <Button>
          Export <ChevronDown aria-hidden />
        </Button>
      }
    >
      <Items />
    </Menu>
  );
}
