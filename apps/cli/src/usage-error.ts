/** A user's mistake. It is printed as one line, without a stack trace. */
export class UsageError extends Error {}
