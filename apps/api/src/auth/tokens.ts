import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { Request } from "express";

/** 128 random bits. */
export const randomToken = (): string => randomBytes(16).toString("base64url");

export const digest = (token: string): string => createHash("sha256").update(token).digest("hex");

export const hasDigest = (token: string | undefined, expected: string): boolean =>
  token !== undefined && timingSafeEqual(Buffer.from(digest(token)), Buffer.from(expected));

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
