// Pairs of resources that differ in a few places. Each list holds the ways in which one place may be written.
import fc from "fast-check";

const CONTAINER = [
  ['image = "app:1"', 'image = "app:2"', 'image = "app:latest"'],
  ["", 'args = ["a"]', 'args = ["a", "b"]', "args = []"],
  ["", 'image_pull_policy = "Always"', 'image_pull_policy = "IfNotPresent"'],
  ["", "stdin = false", "tty = true", 'working_dir = ""', 'working_dir = "/w"'],
  [
    "",
    'env { name = "A" }',
    'env {;name = "A";value = 1;}',
    'env {;name = "A";value_from {;secret_key_ref {;name = "s";key = "k";};};}',
  ],
  [
    "",
    'env_from {;config_map_ref { name = "c" };}',
    'env_from {;prefix = "P";secret_ref {;name = "s";optional = true;};}',
  ],
  ["", "port { container_port = 80 }", 'port {;container_port = 80;name = "http";}'],
  [
    "",
    "resources {}",
    "resources { limits = { cpu = 1 } }",
    'resources {;limits = { cpu = "1000m" };requests = { cpu = 0.5 };}',
    "resources { limits = {} }",
    'resources { requests = { memory = "1.5Gi" } }',
  ],
  [
    "",
    "security_context {}",
    "security_context { run_as_user = 0 }",
    'security_context {;capabilities { drop = ["ALL"] };}',
    "security_context {;capabilities {};}",
    'security_context {;seccomp_profile { type = "RuntimeDefault" };}',
  ],
  [
    "",
    "readiness_probe {;http_get { port = 80 };}",
    'readiness_probe {;http_get {;port = 80;path = "/a";};}',
    "readiness_probe {;grpc { port = 9 };}",
  ],
  [
    "",
    "lifecycle {}",
    'lifecycle {;pre_stop {;exec { command = ["a"] };};}',
    'lifecycle {;pre_stop {;exec { command = ["b"] };};}',
  ],
];

const SPREAD = 'topology_spread_constraint {;topology_key = "zone"';
const AFFINITY =
  "affinity {;node_affinity {;required_during_scheduling_ignored_during_execution {;node_selector_term {";
const POD = [
  [
    "",
    'init_container {;name = "i";image = "i:1";}',
    'init_container {;name = "s";image = "s:1";restart_policy = "Always";}',
  ],
  [
    "",
    'service_account_name = "runner"',
    "automount_service_account_token = false",
    'image_pull_secrets { name = "r" }',
  ],
  [
    "",
    "security_context {}",
    "security_context { run_as_non_root = false }",
    "security_context { supplemental_groups = [3, 1, 20] }",
    "security_context { fs_group = 2 }",
  ],
  ["", "dns_config {}", 'dns_config {;option { name = "edns0" };}', 'dns_config { nameservers = ["1.1.1.1"] }'],
  [
    "",
    'toleration { key = "a" }',
    'toleration {;key = "node.kubernetes.io/not-ready";operator = "Exists";}',
    'toleration { operator = "Exists" }',
  ],
  ["", `${SPREAD};}`, `${SPREAD};max_skew = 2;}`, `${SPREAD};min_domains = 2;}`],
  [
    "",
    ...['"a", "b", "c"', '"c", "a", "b"', '"a"'].map(
      (values) => `${AFFINITY};match_expressions {;key = "k";operator = "In";values = [${values}];};};};};}`,
    ),
  ],
  [
    "",
    'node_selector = { a = "b" }',
    "node_selector = {}",
    'os { name = "linux" }',
    "termination_grace_period_seconds = 0",
  ],
  [
    "",
    ...[
      "",
      "empty_dir {}",
      'empty_dir { size_limit = "1Gi" }',
      'host_path { path = "/a" }',
      'secret {;secret_name = "s";default_mode = "0400";}',
      'csi { driver = "d" }',
      'azure_file {;secret_name = "s";share_name = "h";}',
      'projected {;sources {;secret { name = "s" };config_map { name = "c" };};}',
      'ephemeral {;volume_claim_template {;spec {;access_modes = ["ReadWriteOnce", "ReadOnlyMany"];resources { requests = { storage = "1Gi" } };};};}',
    ].map((source) => `volume {;name = "v";${source};}`),
  ],
];

const METADATA = [
  [
    "",
    'labels = { a = "b" }',
    'labels = { a = "c" }',
    'annotations = { "kubernetes.io/change-cause" = "x" }',
    "labels = {}",
  ],
];
const LIFECYCLE = [
  [
    "",
    "",
    "",
    "lifecycle { ignore_changes = [metadata[0].labels] }",
    "lifecycle { ignore_changes = [spec] }",
    "lifecycle { ignore_changes = all }",
  ],
];
const REPLICAS = ["", "replicas = 1", "replicas = 3", "min_ready_seconds = 5"];
const JOB = [
  ["", "parallelism = 2", "backoff_limit = 0", "ttl_seconds_after_finished = 9000", "active_deadline_seconds = 9000"],
  ["", "completions = 2", 'completion_mode = "Indexed"', 'completion_mode = "NonIndexed"'],
];
const SELECTOR = 'selector { match_labels = { app = "a" } }';

const KINDS: Record<string, { settings: string; fixed: string; spec: string[][] }> = {
  pod: {
    settings: 'target_state = ["Pending"]',
    fixed: "",
    spec: [["", "active_deadline_seconds = 900", "active_deadline_seconds = 800"]],
  },
  deployment: {
    settings: "wait_for_rollout = false",
    fixed: SELECTOR,
    spec: [
      REPLICAS,
      [
        "",
        "paused = true",
        'strategy { type = "Recreate" }',
        "strategy {}",
        "strategy {;rolling_update { max_surge = 2 };}",
      ],
    ],
  },
  daemon_set: {
    settings: "wait_for_rollout = false",
    fixed: SELECTOR,
    spec: [["", 'strategy { type = "OnDelete" }', "strategy {;rolling_update { max_unavailable = 2 };}"]],
  },
  stateful_set: {
    settings: "wait_for_rollout = false",
    fixed: `${SELECTOR};service_name = "s"`,
    spec: [
      REPLICAS,
      [
        "",
        "update_strategy {}",
        'update_strategy { type = "OnDelete" }',
        "update_strategy {;rolling_update { partition = 1 };}",
      ],
      ["", 'persistent_volume_claim_retention_policy { when_scaled = "Delete" }', "revision_history_limit = 3"],
    ],
  },
  job: { settings: "wait_for_completion = false", fixed: "", spec: JOB },
  cron_job: { settings: "", fixed: "", spec: JOB },
};

export interface Edit {
  address: string;
  name: string;
  before: string;
  after: string;
  summary: string;
}

export function randomEdit(seed: number): Edit {
  const rolls = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 200 });
  const roll = (sides: number): number => (rolls.pop() ?? 0) % sides;
  const kind = Object.keys(KINDS)[roll(6)] ?? "";
  const { settings = "", fixed = "", spec = [] } = KINDS[kind] ?? {};
  const places = [CONTAINER, POD, METADATA, LIFECYCLE, spec].flat();
  const first = new Map(places.map((ways) => [ways, ways[roll(4) === 0 ? roll(ways.length) : 0]]));
  const second = new Map(first);
  for (let edits = 1 + Number(roll(4) === 0); edits > 0; edits--) {
    const candidates = roll(4) === 0 ? spec : places;
    const ways = candidates[roll(candidates.length)] ?? [];
    first.set(ways, ways[roll(ways.length)]);
    const others = ways.filter((way) => way !== first.get(ways));
    second.set(ways, others[roll(others.length)]);
  }
  const name = `edit-${seed}`;
  const write = (chosen: typeof first): string => {
    const part = (group: string[][]): string => group.map((ways) => chosen.get(ways)).join(";");
    const pod = `${part(POD)};container {;name = "app";${part(CONTAINER)};}`;
    let body = `${fixed};${part(spec)};${kind === "pod" ? pod : `template {;metadata { labels = { app = "a" } };spec {;${pod};};}`}`;
    if (kind === "cron_job") body = `schedule = "0 3 * * *";job_template {;metadata {};spec {;${body};};}`;
    const resource = `resource "kubernetes_${kind}_v1" "${name}" {;${settings};metadata {;name = "${name}";${part(METADATA)};};spec {;${body};};${part(LIFECYCLE)};};`;
    return resource.replaceAll(/;+/g, "\n");
  };
  const edited = places
    .filter((ways) => first.get(ways) !== second.get(ways))
    .map((ways) => `[${first.get(ways)}] to [${second.get(ways)}]`);
  const kept = places.flatMap((ways) => (first.get(ways) === second.get(ways) && first.get(ways)) || []);
  const summary = `${edited.join(", ")}, beside [${kept.join(";")}]`;
  return { summary, address: `kubernetes_${kind}_v1.${name}`, name, before: write(first), after: write(second) };
}
