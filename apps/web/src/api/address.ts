const LINK_PATH = /\/s\/([^/]+)$/;
const TOKEN_KEY = "podloom.token";

/** Where the page is served from, which on a static host may be any path. */
export const PAGE_ROOT = new URL(location.pathname.replace(LINK_PATH, "/"), location.origin);

export const linkIdInAddress = (): string | undefined => LINK_PATH.exec(location.pathname)?.[1];

/** Moves the launch token from the address bar, where it could be copied along with the URL, to the tab's storage. */
export function takeLaunchToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return;
  sessionStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, "", location.pathname + location.search);
}

export const launchToken = (): string | null => sessionStorage.getItem(TOKEN_KEY);
