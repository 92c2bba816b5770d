/** Past this many characters, reading a whole text on a key press is felt. */
export const LARGE_TEXT = 500_000;

/** Whether an editor reads only the open workload of a base, and leaves the rest to the fleet's survey. */
export const isLargeBase = (text: string): boolean => text.length > LARGE_TEXT && text.includes("\n---");

/** Where a workload's document starts in the base's text. */
export interface Bookmark {
  workload: number;
  offset: number;
}
