/** Offsets into the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Step =
  | { readonly kind: "attribute"; readonly name: string }
  | { readonly kind: "index"; readonly key: Expression }
  /** `[*]` maps all the steps after it; the older `.*` only those that are spelled with a dot. */
  | { readonly kind: "splat"; readonly each: readonly Step[] };

export interface Loop {
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
}

export type TemplatePart =
  | { readonly kind: "text"; text: string }
  | { readonly kind: "value"; readonly value: Expression }
  | { readonly kind: "if"; readonly test: Expression; readonly yes: TemplatePart[]; readonly no: TemplatePart[] }
  | { readonly kind: "for"; readonly loop: Loop; readonly body: TemplatePart[] };

export type Expression = Span &
  (
    | { readonly kind: "literal"; readonly value: string | number | bigint | boolean | null }
    | { readonly kind: "template"; readonly parts: readonly TemplatePart[] }
    | { readonly kind: "tuple"; readonly items: readonly Expression[] }
    | { readonly kind: "object"; readonly entries: readonly (readonly [key: Expression, value: Expression])[] }
    | { readonly kind: "reference"; readonly name: string; readonly steps: readonly Step[] }
    | { readonly kind: "traversal"; readonly target: Expression; readonly steps: readonly Step[] }
    | { readonly kind: "call"; readonly name: string; readonly args: readonly Expression[]; readonly spread: boolean }
    | { readonly kind: "unary"; readonly operator: string; readonly operand: Expression }
    /** Operators of one precedence, applied from left to right. */
    | { readonly kind: "chain"; readonly first: Expression; readonly rest: readonly (readonly [string, Expression])[] }
    | { readonly kind: "conditional"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
    | {
        readonly kind: "for";
        readonly loop: Loop;
        /** Set when it builds an object. */
        readonly key: Expression | undefined;
        readonly value: Expression;
        readonly grouped: boolean;
        readonly filter: Expression | undefined;
      }
  );

export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

export interface Attribute extends Span {
  readonly name: string;
  readonly value: Expression;
}

export interface Body {
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly blocks: readonly Block[];
}

export interface Block extends Span, Body {
  readonly type: string;
  readonly labels: readonly string[];
}
