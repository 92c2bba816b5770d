import { holdsUnknown } from "../../../formats/hcl/values.ts";
import { quantityOf } from "../../../kubernetes/quantity.ts";
import { equal } from "../../../tree/equal.ts";
import { list, map, type MapNode, type Node, scalar } from "../../../tree/node.ts";
import { madeBy, type Origin } from "../../../tree/origin.ts";
import type { Path } from "../../../tree/path.ts";
import { asMap, child, itemsOf, stringOf, valueOf } from "../../../tree/query.ts";
import type { Rule } from "../../../tree/rule.ts";
import { added } from "../../../tree/trace.ts";
import { isEmpty } from "../provider/habits.ts";
import type { BodySchema, Field } from "../provider/schema.ts";
import { terraformRules as rules } from "../rules.ts";

export interface Place {
  /** In a configuration, where each block has an index. */
  readonly path: Path;
  readonly objectPath: Path;
  /** The line to point at: the new value's, or that of the block which lost it. */
  readonly at: Origin;
}

/** An attribute or a map's entry that differs, or a block that comes or goes. */
export interface Change extends Place {
  readonly field: Field;
  readonly before: Node | undefined;
  readonly after: Node | undefined;
  readonly forces: boolean;
  /** The block that comes or goes, when this is inside one. */
  readonly within: Change | undefined;
}

/** An old value that outlives its attribute. */
export interface Leftover extends Place {
  readonly field: Field;
  readonly value: Node;
  /** The names of the block that had it and of the one that gets it, when they differ. */
  readonly heir?: { from: string; to: string };
}

export interface Terms {
  forces(field: Field): boolean;
  ignoreChanges: readonly Path[];
}

/** What stands at one place: in the state, in the configuration, and in the state of a resource made anew from it. */
interface Sides<Kind> {
  state: Kind | undefined;
  written: Kind | undefined;
  fresh: Kind | undefined;
}

function isSame(field: Field, before: Node | undefined, after: Node | undefined): boolean {
  const amount = field.quantity ? quantityOf(before)?.nanos : undefined;
  return amount === undefined ? equal(before, after) : amount === quantityOf(after)?.nanos;
}

const below = (
  { path, objectPath }: Place,
  step: string | number,
  objectStep: string | number | undefined,
  at: Origin,
): Place => ({
  path: [...path, step],
  objectPath: objectStep === undefined ? objectPath : [...objectPath, objectStep],
  at,
});

/** Compares a state with a configuration as the plugin SDK does: attribute by attribute, and blocks by position. */
export class Comparison {
  readonly changes: Change[] = [];
  /** Unknown values that are spelled as before, and are taken to be as before. */
  readonly assumed: Change[] = [];
  readonly leftovers: Leftover[] = [];
  /** Written values that `ignore_changes` holds back. */
  readonly ignored: Node[] = [];
  /** The configuration with the old values that an update keeps. */
  readonly planned: MapNode;
  private within: Change | undefined;

  constructor(
    state: MapNode | undefined,
    written: MapNode,
    fresh: MapNode,
    schema: BodySchema,
    private readonly terms: Terms,
  ) {
    this.planned = this.body({ state, written, fresh }, schema, { path: [], objectPath: [], at: written.origin });
  }

  private isIgnored({ path }: Place): boolean {
    return (
      !this.within &&
      this.terms.ignoreChanges.some((ignored) => ignored.every((step, index) => String(step) === String(path[index])))
    );
  }

  private mayForce(field: Field): boolean {
    return this.terms.forces(field) || [...field.fields.values()].some((inner) => this.mayForce(inner));
  }

  private changeOf(field: Field, before: Node | undefined, after: Node | undefined, place: Place): Change {
    const isHidden = before?.kind === "unknown" || after?.kind === "unknown";
    const forces = isHidden ? this.mayForce(field) : this.terms.forces(field);
    return { ...place, field, before, after, forces, within: this.within };
  }

  /** Records how one value differs, and gives the value that an update sends. */
  private value(field: Field, before: Node | undefined, after: Node | undefined, place: Place): Node | undefined {
    const isUnchanged = isSame(field, before, after);
    if (this.isIgnored(place)) {
      if (isUnchanged) return after;
      if (after) this.ignored.push(after);
      return before && keptBy(rules.ignored, before, place);
    }
    if (!isUnchanged) this.changes.push(this.changeOf(field, before, after, place));
    else if (after && holdsUnknown(after)) this.assumed.push(this.changeOf(field, before, after, place));
    return after;
  }

  private attribute(field: Field, { state, written }: Sides<Node>, place: Place, isInKept: boolean): Node | undefined {
    const after = written ?? (isInKept && field.default !== undefined ? scalar(field.default, place.at) : undefined);
    if (isEmpty(state) && isEmpty(after)) {
      // `false` and `0` are values in a block that is new, though nothing tells them from absence in one that stays.
      const isZero = (node: Node | undefined): boolean => valueOf(node) === false || valueOf(node) === 0;
      if (!this.within || !isZero(after)) return written;
    }
    if (!field.type.startsWith("map") || state?.kind === "unknown" || after?.kind === "unknown") {
      const sent = this.value(field, state, after, place);
      return sent === after ? written : sent;
    }
    const entries = new Map<string, Node>();
    for (const key of new Set([...(asMap(after)?.entries.keys() ?? []), ...(asMap(state)?.entries.keys() ?? [])])) {
      const entry = child(after, key);
      const sent = this.value(field, child(state, key), entry, below(place, key, key, entry?.origin ?? place.at));
      if (sent) entries.set(key, sent);
    }
    return written || entries.size > 0 ? map(entries, place.at) : undefined;
  }

  private block(field: Field, { state, written, fresh }: Sides<Node>, place: Place): Node | undefined {
    if (state?.kind === "unknown" || written?.kind === "unknown") return this.value(field, state, written, place);
    const outer = this.within;
    if (!state || !written) {
      this.within = this.changeOf(field, state, written, place);
      this.changes.push(this.within);
    }
    const planned = this.body({ state: asMap(state), written: asMap(written), fresh: asMap(fresh) }, field, place);
    this.within = outer;
    return written && planned;
  }

  private blocks(field: Field, sides: Sides<Node>, place: Place): Node | undefined {
    const [state, written, fresh] = [itemsOf(sides.state), itemsOf(sides.written), itemsOf(sides.fresh)];
    const items: Node[] = [];
    for (let index = 0; index < Math.max(state.length, written.length); index++) {
      const item = { state: state[index], written: written[index], fresh: fresh[index] };
      const inner = below(place, index, field.isSingle ? undefined : index, item.written?.origin ?? place.at);
      const isHeldBack = !(item.state && item.written) && this.isIgnored(place);
      const sent = isHeldBack ? this.value(field, item.state, item.written, inner) : this.block(field, item, inner);
      if (sent) items.push(sent);
    }
    return items.length > 0 ? list(items, place.at) : undefined;
  }

  /** What stays of a computed attribute that is left out. It matters only where a new resource would get something else. */
  private leftover(field: Field, { state, fresh }: Sides<Node>, place: Place, owner: Sides<MapNode>): Node | undefined {
    const isDroppedByProvider =
      field.name === "rolling_update" && stringOf(child(owner.written, "type")) === "Recreate";
    if (!state || isEmpty(state) || equal(state, fresh) || isDroppedByProvider) return undefined;
    const [from, to] = [owner.state, owner.written].map((body) => stringOf(child(body, "name")));
    if (!this.isIgnored(place))
      this.leftovers.push({
        ...place,
        field,
        value: state,
        heir: from && to && from !== to ? { from, to } : undefined,
      });
    if (!field.isBlock) return keptBy(rules.stays, state, place);
    return list(
      itemsOf(state).map((block) => keptBy(rules.stays, block, place)),
      state.origin,
    );
  }

  private body(owner: Sides<MapNode>, { fields }: BodySchema, outer: Place): MapNode {
    const entries = new Map(owner.written?.entries);
    for (const [name, field] of fields) {
      const sides = {
        state: owner.state?.entries.get(name),
        written: owner.written?.entries.get(name),
        fresh: owner.fresh?.entries.get(name),
      };
      // The SDK keeps `timeouts` beside the state, where no plan sees it.
      if ((!sides.state && !sides.written && field.default === undefined) || field.path === "timeouts") continue;
      const place = below(outer, name, field.key, sides.written?.origin ?? outer.at);
      let sent: Node | undefined;
      if (field.computed && owner.written && (!sides.written || valueOf(sides.written) === "")) {
        sent = this.leftover(field, sides, place, owner) ?? sides.written;
      } else
        sent = field.isBlock
          ? this.blocks(field, sides, place)
          : this.attribute(field, sides, place, owner.written !== undefined);
      if (sent) entries.set(name, sent);
      else entries.delete(name);
    }
    return map(entries, outer.at);
  }
}

const keptBy = (rule: Rule, node: Node, { at }: Place): Node => added(node, rule, madeBy(at.source, rule));
