import { QueryClientProvider } from "@tanstack/react-query";
import { queryClient } from "../api/query-client.ts";
import { NothingOpen } from "../share/nothing-open.tsx";
import { useDraft } from "../state/draft.ts";
import { DialogHost } from "../ui/dialog.tsx";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { ToastHost } from "../ui/toast.tsx";
import { Story } from "./brand.tsx";
import { useStartFailure } from "./start.ts";
import { TopBar } from "./top-bar.tsx";
import { Workbench } from "./workbench.tsx";

export function App() {
  const isOpen = useDraft(({ opened }) => opened > 0);
  const { failure } = useStartFailure();
  return (
    <QueryClientProvider client={queryClient}>
      <div className="app">
        <TopBar />
        <main>
          <Story />
          {isOpen ? <Workbench /> : <NothingOpen failure={failure} />}
        </main>
        <ErrorBoundary>
          <DialogHost />
        </ErrorBoundary>
        <ToastHost />
      </div>
    </QueryClientProvider>
  );
}
