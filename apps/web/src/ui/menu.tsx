import * as Dropdown from "@radix-ui/react-dropdown-menu";
import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Prose } from "./prose.tsx";

interface MenuProps {
  trigger: ReactElement;
  align?: "start" | "end";
  /** Mounted only while the menu is open. */
  children: ReactNode;
}

export function Menu({ trigger, align = "start", children }: MenuProps) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="menu" align={align} sideOffset={4} collisionPadding={8} loop tabIndex={0}>
          {children}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

export function MenuGroup({ label, children }: { label?: string; children: ReactNode }) {
  return (
    <Dropdown.Group className="menu-group" aria-label={label}>
      {label && <Dropdown.Label className="eyebrow">{label}</Dropdown.Label>}
      {children}
    </Dropdown.Group>
  );
}

interface MenuItemProps {
  label: string;
  description?: string;
  icon?: LucideIcon;
  disabled?: boolean;
  onSelect?: () => void;
}

export function MenuItem({ label, description, icon: Icon, disabled, onSelect }: MenuItemProps) {
  return (
    <Dropdown.Item className="menu-item" textValue={label} disabled={disabled} onSelect={onSelect}>
      {Icon && <Icon aria-hidden />}
      <span>
        {label}
        {description && (
          <small>
            <Prose text={description} />
          </small>
        )}
      </span>
    </Dropdown.Item>
  );
}
