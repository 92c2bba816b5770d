import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { KUBECTL_MANAGER } from "../../kubernetes/bookkeeping.ts";
import { storedRules } from "../../kubernetes/stored/rules.ts";
import type { Engine } from "../engine.ts";
import { replace } from "./replace.ts";
import { clientRules, manifestRules, serverRules } from "./rules.ts";
import { manifestStarter } from "./starter.ts";

const clientSideApply: Engine = {
  id: "apply",
  label: "kubectl apply",
  summary: "`kubectl apply` sets what the manifest says, and deletes what it has dropped since it was last applied.",
  phase: "workload",
  options: [],
  starters: [
    manifestStarter(
      "kubectl apply",
      "Apply a manifest over the live object, three-way with the last one applied.",
      "apply",
    ),
  ],
  rules: [clientRules, manifestRules, storedRules].flatMap((rules) => Object.values(rules)),
  dialect: kubectlDialect,
  fixedRoot: "workload",
  open: async (source, settings) => (await import("./client-side/apply.ts")).openClientSide(source, settings),
};

const serverSideApply: Engine = {
  id: "server-side-apply",
  label: "kubectl apply --server-side",
  summary: "Server-side apply tracks who owns each field: it refuses to change another's, and deletes only its own.",
  phase: "workload",
  options: [
    {
      key: "fieldManager",
      label: "Field manager",
      description: "The name under which this layer owns fields.",
      type: "text",
      default: KUBECTL_MANAGER,
    },
    {
      key: "force",
      label: "Force conflicts",
      description: "Take fields from the managers that own them.",
      type: "boolean",
      default: false,
    },
  ],
  starters: [
    manifestStarter(
      "kubectl apply --server-side",
      "Apply a manifest as one field manager among others, as Argo CD and Flux can.",
      "server-side apply",
    ),
  ],
  rules: Object.values(serverRules),
  dialect: kubectlDialect,
  fixedRoot: "workload",
  open: async (source, settings) => (await import("./server-side/apply.ts")).openServerSide(source, settings),
};

export const applyEngines: Engine[] = [clientSideApply, serverSideApply, replace];
