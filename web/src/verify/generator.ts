/** The verifiable generator, written again from docs/fairness.md. It needs no crypto.subtle. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export function canonical(data: unknown): string {
  if (Array.isArray(data)) return `[${data.map(canonical).join(",")}]`;
  if (data === null || typeof data !== "object") return JSON.stringify(data);
  const pairs = Object.entries(data).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${pairs.map(([key, value]) => `${JSON.stringify(key)}:${canonical(value)}`).join(",")}}`;
}

function bigEndian(value: number, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  new DataView(bytes.buffer).setUint32(size - 4, value);
  return bytes;
}

function lengthPrefixed(text: string): Uint8Array {
  const bytes = utf8ToBytes(text);
  return concatBytes(bigEndian(bytes.length, 4), bytes);
}

export function deriveKey(seed: string, setupHash: string, contributions: string[]): Uint8Array {
  const message = concatBytes(...[setupHash, ...contributions].map(lengthPrefixed));
  return hmac(sha256, utf8ToBytes(seed), message);
}

export class Stream {
  private counter = 0;
  private unread: number[] = [];

  constructor(
    private readonly key: Uint8Array,
    private readonly name: string,
  ) {}

  below(count: number): number {
    const limit = 2 ** 32 - (2 ** 32 % count);
    let word = this.word();
    while (word >= limit) word = this.word();
    return word % count;
  }

  /** Top card first. */
  shuffle(labels: string[]): string[] {
    const order = labels.toSorted();
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [order[last], order[other]] = [order[other] as string, order[last] as string];
    }
    return order;
  }

  private word(): number {
    if (!this.unread.length) {
      const message = concatBytes(lengthPrefixed(this.name), bigEndian(this.counter++, 8));
      const block = new DataView(hmac(sha256, this.key, message).slice().buffer);
      this.unread = Array.from({ length: 8 }, (_, index) => block.getUint32(index * 4));
    }
    return this.unread.shift() as number;
  }
}
