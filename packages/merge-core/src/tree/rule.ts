/** One thing that a tool does, in a sentence that a user can read. */
export interface Rule {
  /** `tool/slug` */
  readonly id: string;
  readonly text: string;
  /** The values that it makes are defaults: nobody asked for them. */
  readonly isDefault?: boolean;
  /** Set when the outcome is valid but surely unintended. Each use of the rule then raises a warning. */
  readonly warning?: { readonly code: string; readonly remedy: string };
}

/** The same rule, worded for one occurrence. */
export const worded = (rule: Rule, text: string): Rule => ({ ...rule, text });
