import { addContainer, type ContainerAt, formOf, type PodForm, specOf } from "@podloom/merge-core/editing/pod-form";
import type { PodView } from "@podloom/merge-core/view/analysis";
import { Plus, SlidersHorizontal } from "lucide-react";
import { type FocusEvent, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useDraft } from "../../state/draft.ts";
import { isStale, useResult } from "../../state/result.ts";
import { followField } from "../../state/selection.ts";
import { Button } from "../../ui/button.tsx";
import { useGesture, want } from "../gesture.ts";
import { ContainerForm } from "./container-form.tsx";
import { ContainerList, ROLES } from "./container-list.tsx";
import { PodSettingsForm } from "./pod-settings-form.tsx";
import "./forms.css";

const GROUPS = [
  { group: "initContainers", label: "Init containers and sidecars, in the order of starting" },
  { group: "containers", label: "App containers" },
] as const;

const ADD_LABELS = { init: "Add an init container", sidecar: "Add a sidecar", app: "Add an app container" };

function selectedContainer(): ContainerAt {
  const [, list, index = 0] =
    /\/(initC|c)ontainers\/(\d+)/.exec(useDraft.getState().composition.view?.field ?? "") ?? [];
  return { group: list === "initC" ? "initContainers" : "containers", index: Number(index) };
}

function follow({ target }: FocusEvent) {
  const field = target.closest("[data-field]")?.getAttribute("data-field");
  if (field) followField(field);
}

export default function PodForms({ pod }: { pod: PodView }) {
  const changed = useGesture((state) => state.form);
  const isLocked = useResult(isStale) && !changed;
  const shown = useMemo(() => formOf(pod.spec), [pod]);
  const form = changed ?? shown;
  const [picked, setPicked] = useState<ContainerAt | undefined>(selectedContainer);
  const root = useRef<HTMLFieldSetElement>(null);
  const visits = useRef(0);
  const open = picked && form[picked.group][picked.index] ? picked : undefined;
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);

  function change(next: PodForm) {
    // What is typed during one visit to a field undoes as one step.
    const kind = document.activeElement instanceof HTMLTextAreaElement ? `form ${visits.current}` : undefined;
    want({ podSpec: specOf(shown) }, { wanted: { podSpec: specOf(next) }, form: next, kind });
  }

  function show(at: ContainerAt) {
    setPicked(at);
    followField(`${pod.pointer}/${at.group}/${at.index}`);
  }

  function rearrange(next: PodForm, at: ContainerAt, focus?: string) {
    change(next);
    if (!focus) return show(at);
    flushSync(() => show(at));
    (find(`[aria-current=true] ${focus}`) ?? find("[aria-current=true]"))?.focus();
  }

  function add(role: keyof typeof ADD_LABELS) {
    const [next, at] = addContainer(form, role);
    change(next);
    flushSync(() => show(at));
    root.current?.querySelector("textarea")?.select();
    find("textarea")?.focus();
  }

  return (
    <fieldset
      ref={root}
      className="pod-forms"
      aria-label="Edit the pod"
      disabled={isLocked}
      onFocusCapture={(event) => {
        visits.current++;
        follow(event);
      }}
    >
      <div className="form-index">
        {GROUPS.map((list) => (
          <ContainerList key={list.group} {...list} form={form} open={open} onOpen={show} onChange={rearrange} />
        ))}
        <button type="button" className="row form-entry" aria-current={!open} onClick={() => setPicked(undefined)}>
          <SlidersHorizontal aria-hidden /> Volumes and scheduling
        </button>
        <div className="row form-add">
          {ROLES.map(({ value, label }) => (
            <Button key={value} icon={Plus} aria-label={ADD_LABELS[value]} onClick={() => add(value)}>
              {label}
            </Button>
          ))}
        </div>
      </div>
      <div className="form-detail">
        {open ? (
          <ContainerForm at={open} specPointer={pod.pointer} value={form} onChange={change} />
        ) : (
          <PodSettingsForm specPointer={pod.pointer} value={form} onChange={change} />
        )}
      </div>
    </fieldset>
  );
}
