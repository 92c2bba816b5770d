import { Folder } from "lucide-react";
import { useState } from "react";
import type { Listing } from "../files/folder.ts";
import { DialogSearch } from "../ui/fields.tsx";
import { overlayName, overlaysIn } from "./opened-folder.ts";

interface OverlayChoiceProps {
  listing: Listing;
  except?: string;
  onChoose: (path: string) => void;
}

export function OverlayChoice({ listing, except, onChoose }: OverlayChoiceProps) {
  const [search, setSearch] = useState("");
  const paths = overlaysIn(listing).filter((path) => path !== except && path.includes(search.trim()));
  return (
    <>
      <DialogSearch
        aria-label="Search the overlays"
        placeholder="Search, and press Enter for the first"
        value={search}
        onChange={setSearch}
        onKeyDown={({ key }) => key === "Enter" && paths[0] !== undefined && onChoose(paths[0])}
      />
      {paths.length === 0 && <p className="muted">No other folder with a kustomization has that in its path.</p>}
      <ul className="overlay-choice" aria-label="Overlays">
        {paths.map((path) => (
          <li key={path} className="row">
            <button type="button" className="menu-item recent" onClick={() => onChoose(path)}>
              <Folder aria-hidden />
              <span className="truncate">{overlayName(listing, path)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
