import { asText, moved } from "@podloom/merge-core/editing/fields";
import {
  changeRole,
  type ContainerAt,
  type Group,
  type PodForm,
  removeContainer,
  roleOf,
} from "@podloom/merge-core/editing/pod-form";
import { Trash2 } from "lucide-react";
import { ReorderHandle } from "../../overrides/reorder-handle.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";

export const ROLES = [
  { value: "init", label: "Init" },
  { value: "sidecar", label: "Sidecar" },
  { value: "app", label: "App" },
] as const;

interface ContainerListProps {
  form: PodForm;
  group: Group;
  label: string;
  open: ContainerAt | undefined;
  onOpen: (at: ContainerAt) => void;
  /** `at` is the container to show afterwards, and `focus` the control of its row that takes the focus. */
  onChange: (form: PodForm, at: ContainerAt, focus?: "select" | ".name") => void;
}

export function ContainerList({ form, group, label, open, onOpen, onChange }: ContainerListProps) {
  const containers = form[group];
  if (containers.length === 0) return null;
  return (
    <ol aria-label={label}>
      {containers.map((container, index) => {
        const at = { group, index };
        const name = asText(container.name) || "(no name)";
        const isOpen = open?.group === group && open.index === index;
        function setRole(chosen: string) {
          const role = ROLES.find(({ value }) => value === chosen)?.value;
          if (role) onChange(...changeRole(form, at, role), "select");
        }
        return (
          <li key={index} className="row form-entry" aria-current={isOpen}>
            <ReorderHandle
              name={name}
              position={index + 1}
              count={containers.length}
              onMove={(to) =>
                onChange({ ...form, [group]: moved(containers, index, to - 1) }, { group, index: to - 1 })
              }
            />
            <button type="button" className="name truncate" onClick={() => onOpen(at)}>
              {name}
            </button>
            <Select
              quiet
              aria-label={`Role of ${name}`}
              choices={ROLES}
              value={roleOf(group, container)}
              onChange={setRole}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${name}`}
              onClick={() => onChange(removeContainer(form, at), { group, index: Math.max(index - 1, 0) }, ".name")}
            />
          </li>
        );
      })}
    </ol>
  );
}
