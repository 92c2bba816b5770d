import { hkdfSync } from "node:crypto";
import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { EncryptJWT, jwtDecrypt } from "jose";

/** Browsers drop a cookie past 4,096 bytes, and a token that lists many groups is longer. */
const PIECES = /.{1,3800}/g;

/** State that the browser carries and can neither read nor change, so that replicas need keep none. */
export class SealedCookie<Content> {
  private readonly key: Uint8Array;
  private readonly prefix: string;
  private readonly options: CookieOptions;

  constructor(name: string, secret: string, publicUrl: URL) {
    const secure = publicUrl.protocol === "https:";
    this.key = new Uint8Array(hkdfSync("sha256", secret, "", name, 32));
    this.prefix = `${secure ? "__Host-" : ""}podloom-${name}.`;
    this.options = { httpOnly: true, secure, sameSite: "lax", path: "/" };
  }

  private piecesOf(request: Request): string[] {
    const cookies = parse(request.headers.cookie ?? "");
    const pieces: string[] = [];
    for (let piece; (piece = cookies[this.prefix + pieces.length]);) pieces.push(piece);
    return pieces;
  }

  async read(request: Request): Promise<Content | undefined> {
    const sealed = this.piecesOf(request).join("");
    const opened = sealed ? await jwtDecrypt<{ content: Content }>(sealed, this.key).catch(() => undefined) : undefined;
    return opened?.payload.content;
  }

  async write(response: Response, content: Content, expires: Date): Promise<void> {
    const sealed = await new EncryptJWT({ content })
      .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
      .setExpirationTime(expires)
      .encrypt(this.key);
    const pieces = sealed.match(PIECES) ?? [];
    pieces.forEach((piece, index) => response.cookie(this.prefix + index, piece, { ...this.options, expires }));
    this.clear(response, pieces.length);
  }

  clear(response: Response, fromPiece = 0): void {
    const count = this.piecesOf(response.req).length;
    for (let index = fromPiece; index < count; index++) response.clearCookie(this.prefix + index, this.options);
  }
}
