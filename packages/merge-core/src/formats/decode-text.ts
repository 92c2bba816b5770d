import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A file's text. A byte order mark picks UTF-8 or UTF-16, as in kubectl, and without one it is UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
