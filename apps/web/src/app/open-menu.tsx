import { ChevronDown, FilePlus, FileUp, FolderOpen, History, Server } from "lucide-react";
import { lazy } from "react";
import { useOffersClusters } from "../account/session.ts";
import { openClusterPicker } from "../cluster/open-picker.tsx";
import { chooseBase } from "../files/open-files.ts";
import { BLANK, openDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Menu, MenuGroup, MenuItem } from "../ui/menu.tsx";

const RecentDialog = lazy(() => import("../drafts/recent-dialog.tsx"));

const openBlank = (): void => openDraft(BLANK, { title: "Untitled", reopenable: true });

export function OpenMenu() {
  const offersClusters = useOffersClusters();
  return (
    <Menu
      trigger={
        <Button variant="ghost">
          Open <ChevronDown aria-hidden />
        </Button>
      }
    >
      <MenuGroup>
        <MenuItem icon={FilePlus} label="Blank draft" onSelect={openBlank} />
        <MenuItem
          icon={FileUp}
          label="File…"
          description="Manifests, or a saved composition"
          onSelect={() => chooseBase("files")}
        />
        <MenuItem
          icon={FolderOpen}
          label="Folder…"
          description="A kustomize overlay, manifests or a Terraform module"
          onSelect={() => chooseBase("folder")}
        />
        {offersClusters && (
          <MenuItem
            icon={Server}
            label="From a cluster…"
            description="A live workload, a namespace or all of it"
            onSelect={openClusterPicker}
          />
        )}
      </MenuGroup>
      <MenuGroup>
        <MenuItem icon={History} label="Recent drafts…" onSelect={() => openDialog(<RecentDialog />)} />
      </MenuGroup>
    </Menu>
  );
}
