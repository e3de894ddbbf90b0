import type { HandlerReply } from "../server/core.js";
import { failure, fromApiError, rateLimited } from "./answers.js";
import { DEFAULT_API_KEY } from "./options.js";
import { hasAccount, noAccess } from "./resources/accounts.js";
import type { LoggedRequest, Permissions } from "./types.js";
import type { World } from "./world.js";

/** What Stripe checks before it looks at an idempotency key: the API key, the account, the key's rights, and the rate. */
export class Admission {
  /** Requests that were admitted and are not yet answered. */
  inFlight = 0;
  readonly #world: World;
  readonly #firstKey: string;
  readonly #expired = new Set<string>();
  readonly #restricted = new Map<string, Permissions>();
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

  restrict(permissions: Permissions): string {
    const { livemode, tag } = this.#world;
    const key = `rk_${livemode ? "live" : "test"}_${tag}${this.#restricted.size + 1}`;
    this.#restricted.set(key, permissions);
    return key;
  }

  /** Whether the header holds a secret key of this simulator, even an expired one. */
  knows(authorization: string | undefined): boolean {
    const key = apiKeyIn(authorization);
    return key === this.#apiKey || this.#expired.has(key);
  }

  refusal(authorization: string | undefined, request: LoggedRequest): HandlerReply | undefined {
    const { account } = request;
    const key = apiKeyIn(authorization);
    const shown = `${key.slice(0, 8)}****${key.slice(8).slice(-4)}`;
    const permissions = this.#restricted.get(key);
    if (!permissions && (key !== this.#apiKey || this.#expired.has(key))) {
      return this.#expired.has(key)
        ? failure(401, { code: "api_key_expired", message: `Expired API Key provided: ${shown}` })
        : failure(401, { message: `Invalid API Key provided: ${shown}` });
    }
    if (account !== null && !hasAccount(this.#world, account)) {
      return fromApiError(noAccess(account), this.#world.quirks);
    }
    const lacking = permissions && lackingPermission(permissions, request);
    if (lacking) {
      const message =
        `The provided key '${shown}' does not have the required permissions for this endpoint on account ` +
        `'${account ?? this.#world.accountId}'. Having the '${lacking}' permission would allow this request to continue.`;
      return failure(403, { message });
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

function lackingPermission(permissions: Permissions, { method, path }: LoggedRequest): string | undefined {
  const needed = method === "GET" ? "read" : "write";
  const resource = path.replace(/^\/v\d\//, "").replace(/^account$/, "accounts");
  const granted = Object.entries(permissions).some(
    ([name, right]) => `${resource}/`.startsWith(`${name}/`) && (right === "write" || right === needed),
  );
  if (granted) return undefined;
  const [name = ""] = resource.split("/");
  return `rak_${name === "accounts" ? "accounts_kyc_basic" : name.replace(/s$/, "")}_${needed}`;
}

/** The SDKs send a bearer token; `curl -u key:` sends the key as a user name. */
function apiKeyIn(authorization = ""): string {
  const [scheme, value = ""] = authorization.split(" ");
  return scheme === "Basic" ? Buffer.from(value, "base64").toString().replace(/:.*/, "") : value;
}
