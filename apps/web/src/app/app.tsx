import { QueryClientProvider } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import { queryClient } from "../api/query-client.ts";
import { openFirstExample } from "../examples/open-example.ts";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { DialogHost } from "../ui/dialog.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { Prose } from "../ui/prose.tsx";
import { EmptyState } from "../ui/status.tsx";
import { reportFailure, ToastHost } from "../ui/toast.tsx";
import { Story } from "./brand.tsx";
import { useStartFailure } from "./start.ts";
import { TopBar } from "./top-bar.tsx";
import { Workbench } from "./workbench.tsx";

function NothingOpen() {
  const failure = useStartFailure();
  const actions = (
    <div className="row">
      <Button onClick={() => location.reload()}>Try again</Button>
      <Button onClick={() => reportFailure(openFirstExample())}>Open an example</Button>
    </div>
  );
  return (
    <EmptyState icon={Unlink} title="This could not be opened" action={actions}>
      <Prose text={failure ?? ""} />
    </EmptyState>
  );
}

export function App() {
  const isOpen = useDraft(({ opened }) => opened > 0);
  return (
    <QueryClientProvider client={queryClient}>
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
    </QueryClientProvider>
  );
}
