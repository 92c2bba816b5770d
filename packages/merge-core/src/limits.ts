const MIB = 1024 * 1024;

export const LIMITS = {
  requestBytes: 8 * MIB,
  commandFileBytes: 256 * MIB,
  pageFileBytes: 64 * MIB,
  layers: 64,
  depth: 100,
  /** Nodes that aliases, variables, blocks or copies may add to one document. */
  expandedNodes: 1_000_000,
} as const;
