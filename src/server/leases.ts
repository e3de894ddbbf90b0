import type { Lease, Reply, ReplyStore } from "./reply-store.js";

interface Held {
  readonly lease: Lease;
  /** The write to make at each beat: a renewal, or a last write that the store refused. */
  write: () => Promise<unknown>;
  writing: boolean;
}

/** The leases that this process holds, kept alive by one timer. */
export class Leases {
  readonly #held = new Map<string, Held>();
  readonly #store: ReplyStore;
  readonly #onError: (error: unknown) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: ReplyStore, onError: (error: unknown) => void) {
    this.#store = store;
    this.#onError = onError;
  }

  get(id: string): Lease | undefined {
    return this.#held.get(id)?.lease;
  }

  hold(lease: Lease): void {
    this.#held.set(lease.id, { lease, write: () => this.#store.renew(lease), writing: false });
    // A lease outlasts two missed beats.
    this.#timer ??= setInterval(() => this.#beat(), lease.leaseMs / 3).unref();
  }

  /**
   * Saves the reply or, given none, frees the key. False if the lease was lost.
   * If the store fails this rejects, and tries again at each beat: the handler's work is done and worth keeping.
   */
  async finish(lease: Lease, reply: Reply | undefined): Promise<boolean> {
    const held = this.#held.get(lease.id);
    const write = async (): Promise<boolean> => {
      const kept = reply ? await this.#store.save(lease, reply) : await this.#store.release(lease);
      if (this.get(lease.id) === lease) this.#held.delete(lease.id);
      return kept !== false;
    };
    try {
      return await write();
    } catch (error) {
      if (held?.lease === lease) held.write = write;
      throw error;
    }
  }

  close(): void {
    this.#held.clear();
    this.#beat();
  }

  #beat(): void {
    if (this.#held.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    for (const held of this.#held.values()) {
      if (held.writing) continue;
      held.writing = true;
      void held
        .write()
        .catch(this.#onError)
        .finally(() => {
          held.writing = false;
        });
    }
  }
}
