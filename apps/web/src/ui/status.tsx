import { CircleCheck, CircleDashed, CircleX, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info, ok: CircleCheck, neutral: CircleDashed };

export type Tone = keyof typeof ICONS;

/** Each tone has a shape as well as a colour. */
export function ToneIcon({ tone, label }: { tone: Tone; label?: string }) {
  const Icon = ICONS[tone];
  return <Icon className={`tone-icon tone-${tone}`} aria-label={label} aria-hidden={!label} />;
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function Callout({ tone, action, children }: { tone: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={`callout tone-${tone}`} role={tone === "error" ? "alert" : undefined}>
      <ToneIcon tone={tone} />
      <div>{children}</div>
      {action}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps) {
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <strong>{title}</strong>
      <p>{children}</p>
      {action}
    </div>
  );
}
