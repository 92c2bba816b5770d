export const EXIT = { ok: 0, failed: 1, refused: 2 } as const;
