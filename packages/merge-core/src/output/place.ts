import { type Composition, filePlace } from "../composition.ts";

/** Control characters in a user's text could forge a line of output or steer a terminal. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

/** `worker.yaml:7` */
export function placeName(composition: Composition, { layer, line }: { layer: number; line: number | null }): string {
  const place = filePlace(composition, layer, line);
  return oneLine(place.line === null ? place.name : `${place.name}:${place.line}`);
}
