import { isAmbiguous } from "./spell-scalar.ts";

const REMEMBERED_WORDS = 2000;
const words = new Map<string, string>();

/**
 * The one copy of a key that every tool reads as text. Manifests repeat a few hundred keys, and a text that has been a
 * property's name is one that the engine compares by address.
 */
export function sharedWord(text: string): string | undefined {
  const known = words.get(text);
  if (known !== undefined || text[0] === "\u00A0" || isAmbiguous(text)) return known;
  if (words.size >= REMEMBERED_WORDS) words.clear();
  const [word = text] = Object.keys({ [text]: true });
  words.set(word, word);
  return word;
}
