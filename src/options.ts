// Checks what users pass in. A misspelt option is refused, since it would leave a default in force without a word.
import * as v from "valibot";
import { PayOnceError } from "./errors.js";
import { OPERATOR_ACTIONS } from "./history.js";
import { type Mode, STATUSES } from "./outcome.js";
import { MAX_EFFECTS } from "./runner/tasks.js";
import { isStorable } from "./store/operations.js";
import { isReadable } from "./stripe/readable.js";

const MAX_KEY_CHARS = 400;
const MAX_CONTEXT_CHARS = 256 * 1024;

const fn = v.function("must be a function");
const methods = (what: string, ...names: string[]) =>
  v.custom(
    (value) => names.every((name) => typeof (value as Record<string, unknown>)?.[name] === "function"),
    `must be ${what}`,
  );
const text = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.nonEmpty("must not be empty"),
  v.maxLength(2_000, "must be under 2,000 characters"),
);
const above = (min: number) =>
  v.pipe(v.number("must be a number"), v.finite("must be finite"), v.gtValue(min, `must be above ${min}`));
const whole = (min: number, max: number) =>
  v.pipe(
    v.number("must be a number"),
    v.check(
      (n) => Number.isInteger(n) && n >= min && n <= max,
      `must be a whole number from ${min} to ${max}`,
    ),
  );
const time = v.custom(
  (value) => (typeof value === "number" || value instanceof Date) && Number.isFinite(Number(value)),
  "must be a Date, or milliseconds since 1970",
);
const flag = v.boolean("must be true or false");
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, "must be an array");
const status = v.picklist(STATUSES, `must be one of ${STATUSES.join(", ")}`);
const name = v.pipe(v.string(), v.regex(/^[^\0]{1,100}$/, "must have a name of 1 to 100 characters"));
const eventType = v.pipe(
  v.string("must be text"),
  v.regex(/^[\w.[\]-]+$/, "must be one whole type of event, such as invoice.paid"),
);
const objectTypes = v.pipe(
  list(
    v.custom(
      isReadable,
      'must be a type of object that can be read, such as "subscription" or "checkout.session", and not of event',
    ),
  ),
  v.minLength(1, "must name a type of object"),
);
const transaction = v.optional(v.union([flag, fn], "must be true, or a function that runs a transaction"));
const account = v.pipe(
  v.string("must be text"),
  v.regex(/^\w+$/, "must be an account's id, such as acct_123"),
);

function shape(required: v.ObjectEntries, optional: v.ObjectEntries = {}): v.GenericSchema {
  const known = Object.keys({ ...required, ...optional }).join(", ");
  const entries = Object.fromEntries(
    Object.entries(optional).map(([key, schema]) => [key, v.optional(schema)]),
  );
  return v.strictObject({ ...required, ...entries }, ({ expected }) =>
    expected === "never"
      ? `is not known. Use ${known}`
      : expected === "Object"
        ? `must be an object. Its fields are ${known}`
        : "is missing",
  );
}

const place = {
  namespace: v.pipe(
    v.string("must be text"),
    v.regex(/^[\w.-]{0,64}$/, "may hold up to 64 letters, digits, dots, dashes and underscores"),
  ),
  clock: methods("an object with now() and sleep(ms, signal)", "now", "sleep"),
};
const secret = v.pipe(
  v.string("must be a signing secret (whsec_…), or an array of them"),
  v.regex(/^\S+$/, "must be the endpoint's signing secret (whsec_…), with no spaces"),
  v.regex(
    /^(?![srp]k_)/,
    "is an API key. Give the endpoint's signing secret (whsec_…), from its page in the Dashboard or from `stripe listen`",
  ),
);
const order = {
  effects: v.pipe(
    list(v.string("must be a name")),
    v.maxLength(MAX_EFFECTS, `may name ${MAX_EFFECTS} at most`),
  ),
  context: v.unknown(),
  sendForMs: above(0),
  expireAfterMs: above(0),
  replace: flag,
  ignore: list(text),
};
const signal = methods("an AbortSignal", "addEventListener");
const lasting = { effects: order.effects, context: order.context, signal, stripeAccount: account };
const later = {
  at: time,
  tx: methods(
    "a transaction with query(sql, params). Wrap others with fromSqlite, fromKysely, fromDrizzle or fromPrisma",
    "query",
  ),
};
const signed = { by: text, reason: text };
const objectId = v.pipe(v.string("must be text"), v.regex(/^[\w-]{1,255}$/, "must be an id of Stripe's"));
const cursor = v.pipe(
  v.string("must be text"),
  v.regex(/^-?\d+(?:\.\d+)?_[\w-]+$/, "must be an entry's cursor"),
);
const action = v.picklist(OPERATOR_ACTIONS, `must be one of ${OPERATOR_ACTIONS.join(", ")}`);
const many = (item: v.GenericSchema) => v.pipe(list(item), v.maxLength(10_000, "may name 10,000 at most"));
const target = v.union(
  [v.string(), v.object({ key: v.string(), attempt: v.optional(whole(1, Number.MAX_SAFE_INTEGER)) })],
  "must be a key, or an entry of a list",
);

const SHAPES = {
  createPayOnce: shape(
    { apiKey: v.unknown(), database: v.unknown() },
    {
      ...place,
      webhookSecret: v.lazy((given) => (Array.isArray(given) ? list(secret) : secret)),
      effects: v.record(name, shape({ run: fn }, { on: list(status), transaction })),
      events: v.record(name, shape({ run: fn, on: list(eventType) }, { transaction })),
      sync: v.record(name, shape({ run: fn, on: objectTypes }, { transaction, connected: flag })),
      onAlert: fn,
      stripe: v.looseObject({}, "must be stripe-node's config, not a client"),
      policy: v.unknown(),
      leaseMs: above(0),
      rateLimit: v.pipe(v.number("must be a number"), v.gtValue(0, "must be above 0")),
      waitUntil: fn,
      logger: methods("an object with warn() and error()", "warn", "error"),
    },
  ),
  openJournal: shape(
    { database: v.unknown() },
    { ...place, mode: v.picklist(["test", "live"], "must be test or live") },
  ),
  run: shape({}, { ...order, signal }),
  pay: shape({}, { ...order, signal, stripeAccount: account }),
  customer: shape({}, lasting),
  subscribe: shape({}, { ...lasting, ignore: order.ignore, sendForMs: above(0), expireAfterMs: above(0) }),
  enqueue: shape({}, { ...order, ...later }),
  enqueuePay: shape({}, { ...order, ...later, stripeAccount: account }),
  retry: shape({ after: whole(1, Number.MAX_SAFE_INTEGER) }, { ...signed, at: time }),
  cancel: shape({}, signed),
  preview: shape({ action, keys: many(v.string("must be a key")) }),
  act: shape({ action, operations: many(target) }, { ...signed, objectId }),
  resolve: shape({ ...signed, happened: flag }, { objectId }),
  acknowledge: shape(signed),
  list: shape(
    {},
    {
      status: v.union([status, list(status)], `must be one or more of ${STATUSES.join(", ")}`),
      attention: flag,
      since: time,
      until: time,
      before: cursor,
      after: cursor,
      limit: whole(1, 10_000),
    },
  ),
  trend: shape({ since: time, bucketMs: above(0) }),
  prune: shape({}, { olderThanMs: above(0) }),
  audit: shape({ since: time }, { until: time, stripeAccount: account, repair: flag }),
  sync: shape({}, { stripeAccount: account, parent: text, timeoutMs: above(0) }),
  close: shape({}, { timeoutMs: above(0) }),
  tick: shape({}, { budgetMs: v.number("must be a number") }),
};

export function checkOptions(method: keyof typeof SHAPES, options: unknown = {}): void {
  const [issue] = v.safeParse(SHAPES[method], options, { abortEarly: true }).issues ?? [];
  if (issue) throw badOption(`${method}: \`${v.getDotPath(issue) ?? "options"}\` ${issue.message}.`);
}

export function badOption(message: string): PayOnceError {
  return new PayOnceError("bad_option", message);
}

export function checkKey(key: unknown): void {
  if (typeof key === "string" && key.trim() !== "" && key.length <= MAX_KEY_CHARS && isStorable(key)) return;
  throw new PayOnceError(
    "bad_key",
    `A key is text of 1 to ${MAX_KEY_CHARS} characters, with no NUL, that names one purchase or refund, such as "order-42".${typeof key === "string" ? "" : ` This one is of type ${typeof key}.`}`,
  );
}

export function modeOf(apiKey: unknown): Mode {
  const mode =
    typeof apiKey === "string" ? /^(?!pk_)[a-z_]+?_(test|live)_[!-~]+$/.exec(apiKey)?.[1] : undefined;
  if (mode) return mode as Mode;
  const problem = apiKey ? "is not a secret or restricted key of Stripe's" : "is missing";
  throw badOption(
    `createPayOnce: \`apiKey\` ${problem}. It looks like sk_test_… or rk_live_…, with no spaces or line breaks.`,
  );
}

/** A copy as the effects will get it, whatever the caller does with the original afterwards. */
export function storableContext(context: unknown): unknown {
  let json: string | undefined;
  try {
    json = JSON.stringify(context);
  } catch {
    throw badOption("`context` must be plain JSON, with no cycles or bigints.");
  }
  if (json !== undefined && json.length > MAX_CONTEXT_CHARS)
    throw badOption("`context` is larger than 256 KiB. Pass ids, not whole records.");
  return json === undefined ? undefined : JSON.parse(json);
}
