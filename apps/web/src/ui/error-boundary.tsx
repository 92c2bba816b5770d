import { CircleX } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "./button.tsx";
import { messageOf } from "./prose.tsx";
import { EmptyState } from "./status.tsx";

/** Keeps a part that fails to load or render from taking the rest of the page with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: messageOf(error) };
  }

  override render() {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <EmptyState
        icon={CircleX}
        title="This part of the page failed"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        Your draft is kept. Reload to go on. ({this.state.failure})
      </EmptyState>
    );
  }
}
