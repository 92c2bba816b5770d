const MIB = 1024 * 1024;

export const LIMITS = {
  requestBytes: 8 * MIB,
  commandFileBytes: 256 * MIB,
  pageFileBytes: 64 * MIB,
  layers: 64,
  /** The entries of an overlay's kustomizations, counting a base each time that it is used. */
  overlaySteps: 10_000,
  overlayObjects: 50_000,
  hclTokens: 500_000,
  depth: 100,
  /** Nodes that aliases, variables, blocks or copies may add to one document. */
  expandedNodes: 1_000_000,
} as const;
