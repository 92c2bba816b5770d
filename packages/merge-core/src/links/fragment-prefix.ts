/** Starts the fragment of a self-contained link. It stands alone, so that the page can tell one before it loads the reader. */
export const FRAGMENT_PREFIX = "#c=";
