import { FileUp, Plus } from "lucide-react";
import { addAsOverrides } from "../files/open-files.ts";
import { chooseFiles } from "../files/read-file.ts";
import { addLayers } from "../state/edits.ts";
import { refreshResult, useTools } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { Menu, MenuGroup, MenuItem } from "../ui/menu.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { core } from "../worker/core.ts";

const PHASES = { "pod-creation": "When a pod is created", workload: "On the workload" };

async function start(engine: string, label: string): Promise<void> {
  await refreshResult();
  addLayers(await core.starterLayers(engine, label));
}

export function NewOverrideMenu() {
  const tools = useTools().filter(({ internal }) => !internal);
  return (
    <Menu trigger={<Button icon={Plus}>New override</Button>}>
      {Object.entries(PHASES).map(([phase, heading]) => (
        <MenuGroup key={phase} label={heading}>
          {tools
            .filter((tool) => tool.phase === phase)
            .flatMap(({ id, starters }) =>
              starters.map(({ label, description }) => (
                <MenuItem
                  key={label}
                  label={label}
                  description={description}
                  onSelect={() => reportFailure(start(id, label))}
                />
              )),
            )}
        </MenuGroup>
      ))}
      <MenuGroup>
        <MenuItem
          icon={FileUp}
          label="From a file…"
          onSelect={() => reportFailure(chooseFiles().then(addAsOverrides))}
        />
      </MenuGroup>
    </Menu>
  );
}
