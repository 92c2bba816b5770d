// The few web APIs that merge-core uses. Node and browsers both have them, and neither's type library is loaded here.
declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array): string;
}
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
declare class URL {
  constructor(url: string, base: string);
  readonly href: string;
}
interface ImportMeta {
  readonly url: string;
}
