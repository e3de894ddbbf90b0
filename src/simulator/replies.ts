import type { Entry, Lease, Reply, ReplyStore } from "../server/reply-store.js";
import { Archive } from "./archive.js";

type Head = [expiresAt: number, fingerprint: string, status: number, headers: Reply["headers"]];

/** Keys in memory. The simulator's handlers never die, so no lease ever runs out. */
export class MemoryReplies implements ReplyStore {
  readonly #now: () => number;
  readonly #archive = new Archive();
  /** The lease of a request that is running, or the position of its saved reply. */
  readonly #keys = new Map<string, Lease | number>();

  constructor(now: () => number) {
    this.#now = now;
  }

  async claim(lease: Lease): Promise<Entry | undefined> {
    const held = this.#keys.get(lease.id);
    if (typeof held === "object") return { state: "running", fingerprint: held.fingerprint };
    const saved = held === undefined ? undefined : this.#read(held);
    if (!saved) this.#keys.set(lease.id, lease);
    return saved;
  }

  async takeOver(): Promise<boolean> {
    return false;
  }

  async renew(): Promise<void> {}

  async save(lease: Lease, { status, headers, body }: Reply): Promise<boolean> {
    const head: Head = [this.#now() + lease.retentionMs, lease.fingerprint, status, headers];
    this.#keys.set(lease.id, this.#archive.add(`${JSON.stringify(head)}\t${textOf(body)}`));
    return true;
  }

  async release(lease: Lease): Promise<void> {
    this.#keys.delete(lease.id);
  }

  #read(position: number): Entry | undefined {
    const [head = "", body = ""] = this.#archive.get(position).split("\t");
    const [expiresAt, fingerprint, status, headers]: Head = JSON.parse(head);
    if (this.#now() >= expiresAt) return undefined;
    return { state: "saved", fingerprint, reply: { status, headers, body: Buffer.from(body) } };
  }
}

const decoder = new TextDecoder();

export function textOf(body: Uint8Array): string {
  return decoder.decode(body);
}
