import type { Node, ScalarValue } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { invalid, toEntries, toItems, toText, toWholeNumber } from "./values.ts";

/** One call of a built-in function. Its arguments are converted as they are asked for. */
export class Call {
  /** @param reserve Accounts for values or characters before they are made. */
  constructor(
    readonly name: string,
    readonly args: readonly Node[],
    readonly at: Origin,
    readonly reserve: (values: number, characters: number) => void,
  ) {}

  fail(cause: string): never {
    throw invalid(`\`${this.name}\` fails here: ${cause}.`, this.at);
  }

  arg(index: number): Node {
    return this.args[index] ?? this.fail("it needs more arguments");
  }

  text(index: number): string {
    return toText(this.arg(index), this.at);
  }

  integer(index: number): number {
    return toWholeNumber(this.arg(index), this.at);
  }

  items(index: number): readonly Node[] {
    return toItems(this.arg(index), this.at);
  }

  texts(index: number): string[] {
    return this.items(index).map((item) => toText(item, this.at));
  }

  entries(index: number): ReadonlyMap<string, Node> {
    return toEntries(this.arg(index), this.at);
  }
}

/** Gives a node that it was handed, or a new scalar or list, or `undefined` where Podloom cannot be sure of the answer. */
export type HclFunction = (call: Call) => Node | ScalarValue | readonly Node[] | undefined;
