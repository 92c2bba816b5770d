// What the routes under /api/v1 take and give. Types only, so that the page can import them.
import type { Composition } from "@podloom/merge-core/composition";
import type { MaskedValue } from "@podloom/merge-core/masking/mask-composition";
import type { RefusalCode } from "@podloom/merge-core/refusal";

export type ErrorCode =
  | RefusalCode
  | "bad-request"
  | "not-json"
  | "wrong-host"
  | "foreign-origin"
  | "not-found"
  | "token-required"
  | "sign-in-required"
  | "sign-in-failed"
  | "issuer-unavailable"
  | "forbidden"
  | "rate-limit"
  | "unparsed"
  | "link-not-found"
  | "link-deleted"
  | "link-expired"
  | "link-too-new"
  | "store-unavailable"
  | "busy"
  | "internal";

/** The body of every answer that is not a success. `layer` and `line` come with faults in a text. */
export interface ErrorAnswer {
  error: { code: ErrorCode; message: string; layer?: number; line?: number | null; file?: string };
}

/** `GET /api/v1/session`. It needs no credentials, and says what those that came with it allow. */
export interface Session {
  /**
   * On `loopback`, send the launch token as `Authorization: Bearer …`. On a `team` server, a visitor without a `user`
   * goes to `/auth/sign-in?return=PATH`. A `static` host answers with a file of the built page, and has no API.
   */
  mode: "loopback" | "team" | "static";
  user: { name: string; email: string | null } | null;
  features: {
    /** Saving and opening links. */
    links: boolean;
    /** Listing one's links, and deleting them without their token. */
    library: boolean;
    cluster: boolean;
  };
}

/** `POST /api/v1/sign-out`, whose body is `{}`. */
export interface SignedOut {
  /** Where to go next: the issuer's sign-out page, if it has one. */
  url: string;
}

/** `POST /api/v1/links` */
export interface SaveLinkRequest {
  composition: Composition;
  /** The ids of values that are to stay readable, from `maskComposition`. */
  keep?: string[];
  /** Saves text that does not parse, and so could not be fully checked. Without it, the answer is 422 `unparsed`. */
  allowUnparsed?: boolean;
  /** At most 200 characters. */
  title?: string;
  /** At most 4,000 characters. */
  note?: string;
  /** The id of the link that this one was edited from. */
  parent?: string;
  /** An ISO 8601 time in the future. */
  expiresAt?: string;
}

export interface SavedLink {
  id: string;
  url: string;
  /** For the `X-Delete-Token` header of `DELETE /api/v1/links/:id`. It is given only this once. */
  deleteToken: string;
  /** What the server masked, beyond what was masked already. */
  masked: (Omit<MaskedValue, "value" | "kept"> & { file?: string })[];
}

export interface LinkSummary {
  id: string;
  url: string;
  title: string;
  note: string;
  parent: string | null;
  /** Null for a link that was saved on loopback. */
  author: string | null;
  createdAt: string;
  expiresAt: string | null;
}

/** `GET /api/v1/links/:id`. A 404's code is `link-not-found`, `link-deleted` or `link-expired`. */
export interface OpenedLink extends LinkSummary {
  composition: Composition;
  /** Whether the caller may delete it without its token. */
  mine: boolean;
}

/** `GET /api/v1/links?search=WORDS&after=CURSOR`: the caller's links, newest first. */
export interface LinkList {
  links: LinkSummary[];
  /** The `after` of the next page. */
  next: string | null;
}

/** `GET /api/v1/overlay`, which exists under `podloom serve DIR`. */
export interface ServedOverlay {
  base: Composition["base"];
  /** Tells this folder from that of another launch, without giving its path. */
  folder: string;
  /** Given back as `?unless=`, it makes the answer 204 for as long as no file has changed. */
  version: string;
}
