import { CircleUser, Library, LogIn, LogOut } from "lucide-react";
import { lazy } from "react";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Menu, MenuGroup, MenuItem } from "../ui/menu.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { signIn, signOut, useSession } from "./session.ts";
import "./account.css";

const LibraryDialog = lazy(() => import("../library/library-dialog.tsx"));

/** What belongs to the user on this server. A static host has none of it. */
export function AccountMenu() {
  const session = useSession();
  if (!session || session.mode === "static") return null;
  const { mode, user } = session;
  if (mode === "team" && !user) {
    return (
      <Button variant="ghost" icon={LogIn} className="account" onClick={signIn}>
        <span>Sign in</span>
      </Button>
    );
  }
  return (
    <>
      <Button variant="ghost" icon={Library} className="account" onClick={() => openDialog(<LibraryDialog />)}>
        <span>My links</span>
      </Button>
      {user && (
        <Menu
          align="end"
          trigger={
            <Button variant="ghost" icon={CircleUser} className="account" aria-label={`Signed in as ${user.name}`}>
              <span className="truncate">{user.name}</span>
            </Button>
          }
        >
          <MenuGroup>
            <MenuItem
              icon={LogOut}
              label="Sign out"
              description={user.email ?? undefined}
              onSelect={() => reportFailure(signOut())}
            />
          </MenuGroup>
        </Menu>
      )}
    </>
  );
}
