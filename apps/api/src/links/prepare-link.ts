import { layerName, overlayFile } from "@podloom/merge-core/composition";
import { parseComposition } from "@podloom/merge-core/composition-schema";
import { LIMITS } from "@podloom/merge-core/limits";
import { maskComposition } from "@podloom/merge-core/masking/mask-composition";
import type { SavedLink } from "../contract.ts";
import { ApiError } from "../http/api-error.ts";
import { parseJson, saveLinkSchema, validate } from "../http/schemas.ts";
import type { Link } from "../store/link-store.ts";

interface PreparedLink {
  content: Pick<Link, "composition" | "title" | "note" | "parent" | "expiresAt">;
  masked: SavedLink["masked"];
}

/** Checks and masks a request to save a link. Nothing else of the request may be stored. */
export async function prepareLink(body: string): Promise<PreparedLink> {
  const data = parseJson(body);
  // Read first on its own, which tells a newer version from a malformed one.
  if (data instanceof Object && "composition" in data) parseComposition(data.composition);
  const request = validate(saveLinkSchema, data);
  if (request.composition.layers.length > LIMITS.layers) {
    throw new ApiError(413, "limit", `A link holds at most ${LIMITS.layers} layers.`);
  }
  const expiresAt = request.expiresAt === undefined ? null : Date.parse(request.expiresAt);
  if (expiresAt !== null && expiresAt <= Date.now()) {
    throw new ApiError(400, "bad-request", "`expiresAt` is in the past.");
  }

  const { composition, title, note, values, unparsed } = await maskComposition(request.composition, request);
  const [unread] = request.allowUnparsed ? [] : unparsed;
  if (unread) {
    const { code, layer, line } = unread;
    const place = { layer: Math.max(layer, 0), line, file: overlayFile(composition.base, layer)?.name };
    if (code === "limit") throw new ApiError(413, code, unread.message, place);
    // The parser's message is left out, because it can quote a credential.
    const message =
      `\`${layerName(composition, layer)}\` does not parse, so it cannot be checked for credentials. ` +
      "Correct it, or save it all the same with `allowUnparsed`.";
    throw new ApiError(422, "unparsed", message, place);
  }

  const text = JSON.stringify(composition);
  if (Buffer.byteLength(text) > LIMITS.requestBytes) {
    throw new ApiError(
      413,
      "limit",
      `With its masks, this is more than a link's ${LIMITS.requestBytes / 2 ** 20} MiB.`,
    );
  }
  return {
    content: { composition: text, title, note, parent: request.parent ?? null, expiresAt },
    masked: values
      .filter(({ kept }) => !kept)
      .map(({ id, mask, layer, line, why, occurrences }) => ({
        id,
        mask,
        layer: layer && Math.max(layer, 0),
        file: overlayFile(composition.base, layer ?? 0)?.name,
        line,
        why,
        occurrences,
      })),
  };
}
