// On Cloudflare Workers a timer or a promise dies with the request that made it, and an instance is full of both:
// leases, the pacer's queue, passes over effects. So there each call gets an instance of its own, and calls meet only
// in the journal, as separate processes do.
import type { PayOnce, PayOnceOptions } from "./api.js";
import { checkOptions } from "./options.js";
import { outlasts } from "./policy/clock.js";
import { CLOSE_MS } from "./worker/activity.js";

export function instancePerCall(
  options: PayOnceOptions,
  create: (options: PayOnceOptions) => PayOnce,
): PayOnce {
  const running = new Set<Promise<unknown>>();
  function follow(work: Promise<unknown>): void {
    const forget = (): boolean => running.delete(work);
    running.add(work);
    work.then(forget, forget);
  }
  function waitUntil(work: Promise<unknown>): void {
    follow(work);
    options.waitUntil?.(work);
  }

  // It checks the options now, and once it is closed it refuses every call.
  const model = create(options);
  let isClosed = false;
  async function drain(): Promise<void> {
    while (running.size > 0) await Promise.allSettled(running);
  }
  /** What has not finished in time stays with the request that began it, which alone may use its connections. */
  async function close(given?: { timeoutMs?: number }): Promise<void> {
    checkOptions("close", given);
    await outlasts(drain(), (given?.timeoutMs ?? CLOSE_MS) * 0.9);
    isClosed = true;
    await model.close();
  }

  const next = (): PayOnce => (isClosed ? model : create({ ...options, waitUntil }));
  return new Proxy(standIn(model, next, follow), {
    get: (once, name) => (name === "close" ? close : Reflect.get(once, name)),
  });
}

/** Looks like `model`, but each method at any depth, such as `stripe.refunds.create`, runs on what `next` gives. */
function standIn<T extends object>(
  model: T,
  next: () => object,
  follow: (work: Promise<unknown>) => void,
): T {
  return new Proxy(model, {
    get(_, name) {
      const member: unknown = Reflect.get(model, name);
      if (typeof member === "object" && member !== null)
        return standIn(member, () => Reflect.get(next(), name), follow);
      if (typeof member !== "function") return member;
      return new Proxy(member, {
        apply(_member, _this, args) {
          const owner = next();
          const result: unknown = Reflect.apply(Reflect.get(owner, name), owner, args);
          if (result instanceof Promise) follow(result);
          return result;
        },
      });
    },
  });
}
