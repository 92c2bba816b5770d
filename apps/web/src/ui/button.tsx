import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "ghost" | "outline" | "primary";
  icon?: LucideIcon;
}

export function Button({ variant = "outline", icon: Icon, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={clsx("button", variant, className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button variant="ghost" className={clsx("icon-only", className)} aria-label={label} title={label} {...rest} />;
}
