import { Lightbulb } from "lucide-react";
import { useDraft } from "../state/draft.ts";
import { Prose } from "../ui/prose.tsx";
import logo from "./logo.svg";

export function Brand() {
  return (
    <h1 className="row">
      <img src={logo} alt="" width={22} height={22} /> <span>Podloom</span>
    </h1>
  );
}

/** What an example or a link's author says to look at. */
export function Story() {
  const story = useDraft(({ source }) => source.story);
  if (!story) return null;
  return (
    <p className="story">
      <Lightbulb aria-hidden />
      <span>
        <Prose text={story} />
      </span>
    </p>
  );
}
