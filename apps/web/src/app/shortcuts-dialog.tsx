import { Dialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";

const SHORTCUTS = [
  ["`F6`, `Shift+F6`", "Go to the next or the previous pane"],
  ["`Escape`, then `Tab`", "Leave an editor"],
  ["`Ctrl+Z`, `Ctrl+Shift+Z`", "Undo or redo, in the texts and the stack alike (`Cmd` on a Mac)"],
  ["`Ctrl+Space`", "Complete a field"],
  ["`F8`", "Go to the next finding in an editor"],
  ["`Up`, `Down` in Merged", "Select a field"],
  ["`Up`, `Down` on an override's handle", "Move the override"],
] as const;

export default function ShortcutsDialog() {
  return (
    <Dialog title="Keyboard shortcuts">
      <table className="table">
        <tbody>
          {SHORTCUTS.map(([keys, effect]) => (
            <tr key={keys}>
              <th scope="row">
                <Prose text={keys} />
              </th>
              <td className="muted">
                <Prose text={effect} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
