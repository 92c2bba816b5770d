const spellings = (words: string[], value: boolean | null): [string, boolean | null][] =>
  words.flatMap((word) =>
    [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)].map((text): [string, boolean | null] => [
      text,
      value,
    ]),
  );

const WORDS = new Map([
  ...spellings(["y", "yes", "on", "true"], true),
  ...spellings(["n", "no", "off", "false"], false),
  ...spellings(["", "~", "null"], null),
]);
const LONGEST_WORD = "false".length;

/** The boolean or null that a plain scalar is in YAML 1.1, if it is one. */
export const valueOfWord = (text: string): boolean | null | undefined =>
  text.length <= LONGEST_WORD ? WORDS.get(text) : undefined;
