import { clsx } from "clsx";
import { memo } from "react";
import { layerClass } from "../ui/layer-chip.tsx";
import { Badge, ToneIcon } from "../ui/status.tsx";
import type { Row } from "./rows.ts";

export const ACTIVE_ROW_ID = "merged-active-row";

const LINE = /^( *(?:- )*)(?:("(?:[^"\\]|\\.)*"|[^\s"'][^\s]*?):(?= |$))?(.*)$/s;
const LITERAL = /^ ?(?:true|false|null|-?[\d.]+|\{\}|\[\])$/;

/** A kustomization is known by its folder, and another file by its own name. */
const shortPath = (path: string): string => /[^/]+\/(?=kustomization[^/]*$)|[^/]*$/i.exec(path)?.[0] ?? path;

interface MergedRowProps extends Row {
  layerName: string;
  moverName: string | undefined;
  /** The first row of the selected field is `active`, and the others are `within`. */
  selection: "active" | "within" | undefined;
}

export const MergedRow = memo(function MergedRow(props: MergedRowProps) {
  const { text, pointer, layer, look, layerName, moverName, isUnknown, severity, selection } = props;
  if (look === "fold") {
    return (
      <div className="merged-fold" aria-hidden>
        {text}
      </div>
    );
  }
  const [, lead = "", key, value = ""] = LINE.exec(text) ?? [];
  return (
    <div
      role="option"
      id={selection === "active" ? ACTIVE_ROW_ID : undefined}
      aria-selected={selection === "active"}
      className={clsx("merged-row", look, layerClass(look === "default" ? 0 : layer), selection && "selected")}
      data-pointer={pointer}
    >
      <span className="gutter truncate" title={layerName}>
        {look === "removed" && "− "}
        {look === "removed" && <span className="visually-hidden">removed by </span>}
        {look === "default" ? "default" : layer < 0 ? shortPath(layerName) : layerName}
      </span>
      <code style={{ paddingLeft: `${lead.length + 2}ch`, textIndent: `-${lead.length + 2}ch` }}>
        <span className="lead">{lead}</span>
        <span className="content">
          {key && <span className="key">{key}:</span>}
          <span className={LITERAL.test(value) ? "literal" : "string"}>{value}</span>
        </span>
      </code>
      {(moverName ?? (isUnknown || severity)) && (
        <span className="row flags">
          {moverName && <Badge tone="info">moved by {moverName}</Badge>}
          {isUnknown && <Badge>unknown</Badge>}
          {severity && <ToneIcon tone={severity} label={severity} />}
        </span>
      )}
    </div>
  );
});
