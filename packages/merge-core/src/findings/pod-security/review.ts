import type { MapNode } from "../../tree/node.ts";
import { Place } from "../errors/place.ts";

export type Control = (pod: Review) => void;

interface Breach {
  control: string;
  place: Place;
  reason: string;
  /** What makes the breach together with `place`. */
  other: Place | undefined;
}

/** One pod, and what the controls that have run found in it. */
export class Review {
  readonly breaches: Breach[] = [];
  /** An unknown value could be a breach. */
  uncertain = false;
  readonly template: Place;
  readonly spec: Place;
  readonly containers: readonly Place[];

  constructor(object: MapNode, podPath: readonly string[]) {
    this.template = podPath.reduce((place, key) => place.get(key), Place.root(object));
    this.spec = this.template.get("spec");
    this.containers = this.itemsOf(this.spec, "initContainers").concat(
      this.itemsOf(this.spec, "containers"),
      this.itemsOf(this.spec, "ephemeralContainers"),
    );
  }

  breach(control: string, place: Place, reason: string, other?: Place): void {
    if (place.isUnknown || other?.isUnknown) this.uncertain = true;
    else this.breaches.push({ control, place, reason, other });
  }

  itemsOf(owner: Place | undefined, key: string): readonly Place[] {
    const list = owner?.find(key);
    if (list?.isUnknown) this.uncertain = true;
    return list?.items ?? [];
  }

  /** Runs all the controls, and says whether the pod has no breach. */
  passes(controls: readonly Control[]): boolean {
    for (const control of controls) control(this);
    return this.breaches.length === 0;
  }

  /** Stops at the first breach or doubt. */
  surelyPasses(controls: readonly Control[]): boolean {
    return controls.every((control) => this.passes([control]) && !this.uncertain);
  }
}
