import type { HandlerReply } from "../server/core.js";
import { failure, rateLimited } from "./answers.js";
import { findAccount } from "./resources/accounts.js";
import type { World } from "./world.js";

const DEFAULT_API_KEY = "sk_test_simulator";

/** What Stripe checks before it looks at an idempotency key: the API key, the account, and the rate. */
export class Admission {
  /** Requests that were admitted and are not yet answered. */
  inFlight = 0;
  readonly #world: World;
  readonly #firstKey: string;
  readonly #expired = new Set<string>();
  #apiKey: string;
  #second = { start: -Infinity, requests: 0 };

  constructor(world: World) {
    this.#world = world;
    this.#firstKey = world.options.apiKey ?? DEFAULT_API_KEY;
    this.#apiKey = this.#firstKey;
  }

  get apiKey(): string {
    return this.#apiKey;
  }

  expire(): void {
    this.#expired.add(this.#apiKey);
  }

  restore(): void {
    this.#expired.delete(this.#apiKey);
  }

  rotate(): string {
    this.expire();
    this.#apiKey = `${this.#firstKey}${this.#expired.size + 1}`;
    return this.#apiKey;
  }

  /** Whether the header holds a key of this simulator, even an expired one. */
  knows(authorization: string | undefined): boolean {
    const key = apiKeyIn(authorization);
    return key === this.#apiKey || this.#expired.has(key);
  }

  refusal(authorization: string | undefined, account: string | null): HandlerReply | undefined {
    const key = apiKeyIn(authorization);
    if (key !== this.#apiKey || this.#expired.has(key)) {
      const shown = `${key.slice(0, 8)}****${key.slice(8).slice(-4)}`;
      return this.#expired.has(key)
        ? failure(401, { code: "api_key_expired", message: `Expired API Key provided: ${shown}` })
        : failure(401, { message: `Invalid API Key provided: ${shown}` });
    }
    if (account !== null && !findAccount(this.#world, account)) {
      const message = `This API key has no access to the account '${account}', or there is no such account.`;
      return failure(403, { code: "account_invalid", message });
    }
    return this.#limit();
  }

  #limit(): HandlerReply | undefined {
    const { agenda, options, quirks } = this.#world;
    const { perSecond = Infinity, concurrent = Infinity } = options.rateLimit ?? {};
    if (agenda.now >= this.#second.start + 1000) this.#second = { start: agenda.now, requests: 0 };
    if (this.inFlight >= concurrent) return rateLimited(quirks, "global-concurrency");
    return ++this.#second.requests > perSecond ? rateLimited(quirks) : undefined;
  }
}

/** The SDKs send a bearer token; `curl -u key:` sends the key as a user name. */
function apiKeyIn(authorization = ""): string {
  const [scheme, value = ""] = authorization.split(" ");
  return scheme === "Basic" ? Buffer.from(value, "base64").toString().replace(/:.*/, "") : value;
}
