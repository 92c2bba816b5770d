import type { Authors, PodStartup, StartupContainer, StartupVolume } from "@podloom/merge-core/resources/pod-startup";
import type { Resources } from "@podloom/merge-core/resources/resources-of";
import { clsx } from "clsx";
import { ArrowUp } from "lucide-react";
import { isWithin } from "../../merged/rows.ts";
import { useDraft } from "../../state/draft.ts";
import { selectField } from "../../state/selection.ts";
import { LayerChip, layerClass } from "../../ui/layer-chip.tsx";
import { ToneIcon } from "../../ui/status.tsx";
import { RESOURCES } from "./amounts.ts";

const lastAuthor = ({ addedBy, changedBy }: Authors): number => Math.max(addedBy, ...changedBy);

function AuthorChips({ addedBy, changedBy }: Authors) {
  return [addedBy, ...changedBy].map((layer) => <LayerChip key={layer} layer={layer} />);
}

function VolumeHead({ volume }: { volume: StartupVolume }) {
  const { name, path, source, mounts } = volume;
  return (
    <th scope="col" className="volume">
      <button
        type="button"
        className="place"
        title={path ? `Volume ${name} (${source})` : `There is no volume ${name}`}
        onClick={() => selectField(path ?? mounts[0]?.path ?? "")}
      >
        {path ? <LayerChip layer={lastAuthor(volume)} /> : <ToneIcon tone="error" label="missing" />}
        <span className="truncate">{name}</span>
      </button>
    </th>
  );
}

/** A volume is a vertical thread, with a knot at each container that mounts it. */
function MountCell({ volume, container }: { volume: StartupVolume; container: StartupContainer }) {
  return (
    <td className={`volume ${layerClass(lastAuthor(volume))}`}>
      {volume.mounts
        .filter(({ containerPath }) => containerPath === container.path)
        .map(({ path, mountPath, readOnly }) => (
          <button
            key={path}
            type="button"
            className={clsx("mount", { "read-only": readOnly })}
            title={`${container.name} mounts ${volume.name} at ${mountPath}${readOnly ? ", read-only" : ""}`}
            onClick={() => selectField(path)}
          >
            {readOnly ? "ro" : "rw"}
          </button>
        ))}
    </td>
  );
}

function Bar({ container, step, steps }: { container: StartupContainer; step: number; steps: number }) {
  const { name, role, image, path } = container;
  const selected = useDraft(({ composition }) => isWithin(composition.view?.field ?? "", path));
  const start = Math.min(step, steps) + 1;
  return (
    <button
      type="button"
      className={clsx("bar row", { init: role === "init" }, layerClass(lastAuthor(container)))}
      style={{ gridColumn: role === "init" ? start : `${start} / -1` }}
      title={`${name}: ${image ?? "no image"}`}
      aria-pressed={selected}
      onClick={() => selectField(path)}
    >
      <AuthorChips {...container} />
      <strong className="truncate">{name}</strong>
      <span className="truncate image">{image}</span>
    </button>
  );
}

/** Time runs from left to right: each init container ends before the next starts, and the rest run on. */
export function StartupChart({ startup, resources }: { startup: PodStartup; resources: Resources | undefined }) {
  const { containers, volumes } = startup;
  const steps = containers.filter(({ role }) => role !== "app").length;
  const lanes = { gridTemplateColumns: `${"minmax(104px, 1fr) ".repeat(steps)}minmax(130px, 1.6fr)` };
  return (
    <div className="startup">
      <table aria-label="How the pod starts">
        <thead>
          <tr>
            <th scope="col">Role</th>
            <th scope="col" className="timeline">
              <div className="lanes" style={lanes}>
                {Array.from({ length: steps }, (_, index) => (
                  <span key={index}>Step {index + 1}</span>
                ))}
                <span>Running</span>
              </div>
            </th>
            {RESOURCES.map(({ label }) => (
              <th key={label} scope="col" className="amount">
                {label}
              </th>
            ))}
            {volumes.map((volume, index) => (
              <VolumeHead key={index} volume={volume} />
            ))}
          </tr>
        </thead>
        <tbody>
          {containers.map((container, index) => (
            <tr key={container.path}>
              <th scope="row">{container.role}</th>
              <td className="timeline">
                <div className="lanes" style={lanes}>
                  <Bar container={container} step={index} steps={steps} />
                </div>
              </td>
              {RESOURCES.map(({ key, total, text }) => {
                const raises = container.role === "init" && resources?.[key].containers[index]?.counts;
                return (
                  <td key={key} className={clsx("amount", { raises })}>
                    {raises && <ArrowUp aria-label="Raises the whole pod's request" />}
                    {container[total] > 0 ? text(container[total]) : "–"}
                  </td>
                );
              })}
              {volumes.map((volume, column) => (
                <MountCell key={column} volume={volume} container={container} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
