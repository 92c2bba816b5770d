import { Info, Keyboard, Link2, Moon, Redo2, Sun, Undo2 } from "lucide-react";
import { lazy } from "react";
import { AccountMenu } from "../account/account-menu.tsx";
import { useSaving } from "../drafts/keep-draft.ts";
import { ExamplesMenu } from "../examples/examples-menu.tsx";
import { redo, undo, useDraft } from "../state/draft.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Badge } from "../ui/status.tsx";
import { toggleTheme, useTheme } from "../ui/theme.ts";
import { Brand } from "./brand.tsx";
import { OpenMenu } from "./open-menu.tsx";

const LinkDialog = lazy(() => import("../library/link-dialog.tsx"));
const ShareDialog = lazy(() => import("../share/share-dialog.tsx"));
const ShortcutsDialog = lazy(() => import("./shortcuts-dialog.tsx"));

function DraftTitle() {
  const title = useDraft(({ source, opened }) => (opened > 0 ? source.title : ""));
  const edited = useDraft((state) => state.edited);
  const linkId = useDraft(({ source }) => source.linkId);
  const status = useSaving((state) => state.status);
  if (!title) return null;
  return (
    <div className="row draft-title" data-saving={status}>
      <span className="truncate">{title}</span>
      {linkId && (
        <Button variant="ghost" icon={Info} onClick={() => openDialog(<LinkDialog id={linkId} />)}>
          About this link
        </Button>
      )}
      {status === "failed" ? (
        <Badge tone="error">Not saved: use Export to keep it</Badge>
      ) : (
        edited && <Badge>Draft kept in this browser</Badge>
      )}
    </div>
  );
}

export function TopBar() {
  const canUndo = useDraft(({ past }) => past.length > 0);
  const canRedo = useDraft(({ future }) => future.length > 0);
  const isOpen = useDraft(({ opened }) => opened > 0);
  const isDark = useTheme() === "dark";
  return (
    <header className="top-bar row">
      <Brand />
      <OpenMenu />
      <ExamplesMenu />
      <DraftTitle />
      <div className="row top-actions">
        <IconButton className="history" icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton className="history" icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
        <IconButton
          className="desktop"
          icon={Keyboard}
          label="Keyboard shortcuts"
          onClick={() => openDialog(<ShortcutsDialog />)}
        />
        <IconButton icon={isDark ? Sun : Moon} label={isDark ? "Light theme" : "Dark theme"} onClick={toggleTheme} />
        <AccountMenu />
      </div>
      <Button variant="primary" icon={Link2} disabled={!isOpen} onClick={() => openDialog(<ShareDialog />)}>
        Share
      </Button>
    </header>
  );
}
