const BLOCK_LENGTH = 65_536;

/** Output that waits to be written, as blocks of bytes outside the heap. */
export class HeldOutput {
  private readonly blocks: Buffer[] = [];
  private pending = "";

  add(piece: string | void): void {
    if (piece) this.pending += piece;
    if (this.pending.length < BLOCK_LENGTH) return;
    this.blocks.push(Buffer.from(this.pending));
    this.pending = "";
  }

  writeTo(stream: NodeJS.WriteStream): void {
    for (const block of this.blocks) stream.write(block);
    stream.write(this.pending);
  }
}
