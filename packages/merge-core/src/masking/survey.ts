import type { Composition } from "../composition.ts";
import { recognise } from "../engines/registry.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import { fold } from "../stack/fold.ts";
import { openLayer } from "../stack/open-layer.ts";
import { openStack } from "../stack/open-stack.ts";
import type { Origin } from "../tree/origin.ts";
import { outlineCode } from "./outline-code.ts";
import { outlineYaml } from "./outline-yaml.ts";
import { type Outline, type Passage, passageAt } from "./passage.ts";
import { findInText } from "./patterns.ts";
import { Repeats } from "./repeats.ts";
import { StructureCheck } from "./structure.ts";
import { type Suspect, Suspects } from "./suspects.ts";

const UNREADABLE: readonly RefusalCode[] = ["syntax", "unrendered-template", "limit"];
/** A manifest in an annotation of a manifest in a ConfigMap. */
const DEEPEST_EMBEDDING = 3;
const LIKE_JSON = /^\s*[[{]\s*["{]/;
const LIKE_YAML = /^[ \t-]*[\w"./-]+:(?:\s|$)/m;

const spansLines = ({ source, start, end }: Origin): boolean => source.text.slice(start, end).includes("\n");

function refusalIn(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Looks through the texts of one composition for credentials. */
export class Survey {
  readonly unparsed: Refusal[] = [];
  private readonly suspects = new Suspects();
  private readonly passages: Passage[] = [];
  private readonly passagesByLayer = new Map<number, readonly Passage[]>();
  private readonly envPatches: StructureCheck["envPatches"][] = [];

  /** Reads the base or a layer. A text that its tool would refuse is still read, if it parses. */
  async readLayer(whole: Passage, layer: number): Promise<void> {
    const { engine, language = "yaml" } = recognise(whole.text) ?? {};
    try {
      const outline = language === "yaml" ? outlineYaml(whole, layer) : outlineCode(whole, layer, language);
      const stray = outline.documents.find((node) => node.kind === "scalar" && spansLines(node.origin));
      if (stray) throw new Refusal("syntax", "This is neither a manifest nor code that Podloom reads.", stray.origin);
      this.passagesByLayer.set(layer, outline.passages);
      this.envPatches.push(this.readOutline(outline, 0).envPatches);
      if (engine && language !== "yaml") await openLayer({ engine: engine.id, text: whole.text }, layer);
    } catch (error) {
      const refusal = refusalIn(error);
      if (language !== "yaml" && !UNREADABLE.includes(refusal.code)) return;
      this.unparsed.push(refusal);
      this.readLoosely(whole, refusal.code === "limit" ? DEEPEST_EMBEDDING : 0);
    }
  }

  /** Documents beside a broken one may well parse. */
  private readLoosely(parent: Passage, depth: number): void {
    let start = 0;
    for (const text of parent.text.split(/(?=\n---)/)) {
      this.readPassage({ parent, start, end: start + text.length, style: "verbatim", text, isProse: true }, depth);
      start += text.length;
    }
  }

  readPassage(passage: Passage, depth = DEEPEST_EMBEDDING): void {
    this.passages.push(passage);
    const embedded = depth < DEEPEST_EMBEDDING ? this.embeddedIn(passage) : undefined;
    if (embedded) {
      // Its parts are passages of their own, and the names among them are not prose.
      passage.isProse = false;
      this.readOutline(embedded, depth + 1);
      if (LIKE_JSON.test(passage.text)) return;
    }
    for (const match of findInText(passage.text, embedded !== undefined)) this.suspects.add(passage, match);
  }

  private embeddedIn(passage: Passage): Outline | undefined {
    const { text } = passage;
    if (!LIKE_JSON.test(text) && !(text.includes("\n") && LIKE_YAML.test(text))) return undefined;
    try {
      return outlineYaml(passage, 0);
    } catch (error) {
      refusalIn(error);
      return undefined;
    }
  }

  private readOutline({ documents, passages }: Outline, depth: number): StructureCheck {
    const structure = new StructureCheck(this.suspects, ({ origin }) => passageAt(passages, origin));
    for (const document of documents) structure.check(document);
    for (const passage of passages) this.readPassage(passage, depth);
    return structure;
  }

  /** A name in one layer can make a credential of a value in another, or in a variable. Only the merge shows that. */
  async readMerges(composition: Composition): Promise<void> {
    const structure = new StructureCheck(this.suspects, ({ origin }) =>
      origin.source.outer ? undefined : passageAt(this.passagesByLayer.get(origin.source.layer) ?? [], origin),
    );
    const stacks = [composition.layers];
    if (composition.layers.some(({ enabled }) => enabled === false)) {
      stacks.push(composition.layers.map((layer) => ({ ...layer, enabled: true })));
    }
    let isRefused = this.unparsed.some(({ code }) => code === "limit");
    for (const layers of isRefused ? [] : stacks) {
      try {
        if (layers.length === 0 && !composition.base.overlay && !recognise(composition.base.text)) continue;
        const stack = await openStack({ ...composition, layers });
        for (const document of stack.documents) {
          const { stages } = fold(document, stack.layers);
          for (const tree of [document.object, ...stages.map(({ after }) => after)]) structure.check(tree);
        }
      } catch (error) {
        if (refusalIn(error).code === "limit") this.unparsed.push(refusalIn(error));
        isRefused = true;
      }
    }
    for (const { passage, isTest } of this.envPatches.flat()) {
      // A test that passed repeats a value, and is masked if that value is.
      if (structure.named.has(passage) || (isTest && !isRefused)) continue;
      this.suspects.addWhole(passage, "It is the value of an env entry whose name is not known");
    }
  }

  /** All that was found, and every other place where it stands. */
  finish(): readonly Suspect[] {
    const { found } = this.suspects;
    if (found.length === 0) return found;
    const repeats = new Repeats(new Set(found.map(({ value }) => value)));
    for (const passage of this.passages) for (const match of repeats.in(passage)) this.suspects.add(passage, match);
    return found;
  }
}
