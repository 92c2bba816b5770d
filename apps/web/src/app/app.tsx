import { Lightbulb, LoaderCircle, Unlink } from "lucide-react";
import { openFirstExample } from "../examples/open-example.ts";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { DialogHost } from "../ui/dialog.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { Prose } from "../ui/prose.tsx";
import { EmptyState } from "../ui/status.tsx";
import { reportFailure, ToastHost } from "../ui/toast.tsx";
import { useStartFailure } from "./start.ts";
import { TopBar } from "./top-bar.tsx";
import { Workbench } from "./workbench.tsx";
import "./app.css";

function Story() {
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

function NothingOpen() {
  const failure = useStartFailure();
  if (failure === undefined) {
    return (
      <EmptyState icon={LoaderCircle} title="Opening…">
        This takes a moment.
      </EmptyState>
    );
  }
  const actions = (
    <div className="row">
      <Button onClick={() => location.reload()}>Try again</Button>
      <Button onClick={() => reportFailure(openFirstExample())}>Open an example</Button>
    </div>
  );
  return (
    <EmptyState icon={Unlink} title="This could not be opened" action={actions}>
      <Prose text={failure} />
    </EmptyState>
  );
}

export function App() {
  const isOpen = useDraft(({ opened }) => opened > 0);
  return (
    <div className="app">
      <TopBar />
      <main>
        <Story />
        {isOpen ? <Workbench /> : <NothingOpen />}
      </main>
      <ErrorBoundary>
        <DialogHost />
      </ErrorBoundary>
      <ToastHost />
    </div>
  );
}
