import type { ListQuery, Page, WorkloadRow } from "@podloom/api/cluster/contract";
import { counted, grouped } from "@podloom/merge-core/output/wording";
import { Boxes, LoaderCircle, SearchX } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Cell, searchFor, VirtualTable } from "../fleet/virtual-table.tsx";
import { Button } from "../ui/button.tsx";
import { Checkbox, DialogSearch } from "../ui/fields.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout, EmptyState } from "../ui/status.tsx";
import { Failure } from "./failure.tsx";
import type { LiveSource } from "./live-source.ts";
import { useWorkloadPages } from "./queries.ts";

const HEAD = ["Name", "Kind", "Namespace", "Ready", "Images", "Init containers"].map((title) => (
  <th key={title}>{title}</th>
));

function rowProps({ name, kind, namespace, replicas, ready, images, initContainers }: WorkloadRow) {
  const children = (
    <>
      <Cell className="name" text={name} />
      <Cell text={kind} />
      <Cell text={namespace} />
      <Cell className="number" text={replicas === undefined ? "" : `${ready}/${replicas}`} />
      <Cell className="muted" text={images.join(", ")} />
      <Cell className="muted" text={initContainers.join(", ")} />
    </>
  );
  return { children };
}

const wordsOf = ({ kind, name, namespace, images, initContainers }: WorkloadRow): string =>
  `${kind}/${name} ${namespace} ${images.join(" ")} ${initContainers.join(" ")}`;

function Problems({ problems }: { problems: Page["problems"] }) {
  const forbidden = problems.filter(({ code }) => code === "forbidden").map(({ kind }) => kind);
  const failed = problems.filter(({ code }) => code !== "forbidden");
  return (
    <>
      {forbidden.length > 0 && (
        <Callout tone="info">You may not list these kinds here, so they are left out: {forbidden.join(", ")}.</Callout>
      )}
      {failed[0] && (
        <Callout tone="warning">
          Not listed in full: {failed.map(({ kind }) => kind).join(", ")}. <Prose text={failed[0].message} />
        </Callout>
      )}
    </>
  );
}

interface WorkloadListProps {
  scope: ListQuery;
  /** Stands before the search box. */
  children: ReactNode;
  onOpen: (source: LiveSource, count: number) => void;
}

export function WorkloadList({ scope, children, onOpen }: WorkloadListProps) {
  const { data, error, isPending, hasNextPage, refetch } = useWorkloadPages(scope);
  const [search, setSearch] = useState("");
  const [withOwned, setWithOwned] = useState(false);
  const all = useMemo(() => data?.pages.flatMap((page) => page.rows) ?? [], [data]);
  const own = useMemo(() => all.filter(({ madeByWorkload }) => !madeByWorkload), [all]);
  const rows = useMemo(() => {
    const matches = searchFor(search);
    return (withOwned ? all : own).filter((row) => matches(wordsOf(row)));
  }, [all, own, search, withOwned]);
  const isLoading = !error && (isPending || hasNextPage);
  const remaining = data?.pages.at(-1)?.remaining;

  const empty = isLoading ? (
    <EmptyState icon={LoaderCircle} title={`Asking ${scope.context}…`}>
      Workloads appear as they arrive.
    </EmptyState>
  ) : (
    <EmptyState icon={SearchX} title={error ? "Nothing could be listed" : "No workloads here"}>
      {search ? "Search for something else, or choose" : "Choose"} another namespace or other labels.
    </EmptyState>
  );
  return (
    <>
      <VirtualTable
        label="Workloads"
        className="workload-list"
        controls={
          <div className="row wrap scope">
            {children}
            <DialogSearch
              aria-label="Search"
              placeholder="Search names, kinds and images"
              value={search}
              onChange={setSearch}
            />
          </div>
        }
        head={HEAD}
        rows={rows}
        empty={empty}
        rowProps={rowProps}
        onOpen={({ kind, namespace, name }) => onOpen({ context: scope.context, kind, namespace, name }, 1)}
      />
      {error && <Failure error={error} onRetry={refetch} />}
      <Problems problems={data?.pages.flatMap((page) => page.problems) ?? []} />
      <div className="row wrap list-foot">
        {isLoading && (
          <progress aria-label="Listing" value={remaining && all.length} max={all.length + (remaining ?? 0)} />
        )}
        <output aria-label="Listed" className="muted">
          {counted(rows.length, "workload")}
          {isLoading && " so far"}
        </output>
        {own.length < all.length && (
          <Checkbox
            label={`Show the ${grouped(all.length - own.length)} that other workloads made`}
            checked={withOwned}
            onChange={setWithOwned}
          />
        )}
        <Button
          className="push"
          icon={Boxes}
          disabled={own.length < 2}
          title="Try an override on every workload with this namespace and these labels"
          onClick={() => onOpen(scope, own.length)}
        >
          Open all{!isLoading && own.length > 1 && ` ${grouped(own.length)}`} as a fleet
        </Button>
      </div>
    </>
  );
}
