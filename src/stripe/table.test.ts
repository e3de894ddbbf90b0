import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generateFacts } from "../../scripts/stripe/generate.js";
import { writesPage } from "../../scripts/stripe/page.js";
import { EVENTS, STATUSES } from "./generated/objects.js";
import { ROUTES } from "./generated/routes.js";
import { RESOURCES } from "./resources/index.js";
import { routeOf } from "./routes.js";
import { allWrites, stampedCreates, verbOf, writeOf } from "./table.js";

const post = (path, body = "") => ({ method: "POST", path, body, headers: {} });
const factsOf = (request, more = {}) => ({ request, now: 0, related: [], ...more });
const judge = (request, object, more = {}) => writeOf(request).judge(object, factsOf(request, more));
const shows = (request, object, more = {}) => writeOf(request).shows(object, factsOf(request, more));

describe("if one of these fails after an upgrade of stripe, run `npm run generate` and classify what is new", () => {
  test("the generated facts are those of the installed package", async () => {
    for (const [name, text] of Object.entries(await generateFacts()))
      expect(readFileSync(`src/stripe/generated/${name}`, "utf8") === text, name).toBe(true);
  });

  test("docs/writes.md is what the table says", () => {
    expect(readFileSync("docs/writes.md", "utf8")).toBe(writesPage());
  });

  test("every status of every write's result is classified", () => {
    const types = new Set(allWrites().map(([, { object }]) => object));
    const unclassified = Object.entries(STATUSES)
      .filter(([type]) => types.has(type))
      .flatMap(([type, statuses]) => {
        const { states } = RESOURCES[type] ?? {};
        return states
          ? statuses.filter((status) => !states[status]).map((status) => `${type} ${status}`)
          : type;
      });
    expect(unclassified).toEqual([]);
  });

  test("every rule is for a route, and every event named, that Stripe has", () => {
    const known = allWrites().map(([name]) => `${ROUTES[name].object} ${verbOf(name)}`);
    const rules = Object.entries(RESOURCES).flatMap(([type, { writes = {} }]) =>
      Object.keys(writes).map((verb) => `${type} ${verb}`),
    );
    expect(rules.filter((rule) => !known.includes(rule))).toEqual([]);
    const events = allWrites().flatMap(([, write]) => write.announcedBy ?? []);
    expect(events.filter((type) => !EVENTS[type])).toEqual([]);
  });
});

test("every create that takes metadata and has a list is stamped", () => {
  const stamped = stampedCreates().map(({ path }) => `POST ${path}`);
  const due = allWrites()
    .map(([name]) => name)
    .filter(
      (name) => ROUTES[name].creates && ROUTES[name].metadata && ROUTES[name.replace("POST", "GET")]?.filters,
    );
  expect(due.length).toBeGreaterThanOrEqual(59);
  expect(stamped).toEqual(expect.arrayContaining(due));
});

test("an id that the user chose may be one of Stripe's own words", () => {
  expect(routeOf("POST", "/v1/products/search")).toMatchObject({
    name: "POST /v1/products/:id",
    ids: ["search"],
  });
  expect(routeOf("POST", "/v1/invoices/create_preview").ids).toEqual([]);
  expect(routeOf("POST", "/v1/coupons/")).toBeUndefined();
});

test.each([
  [
    "/v1/payment_intents/pi_1/hurry",
    { object: "payment_intent", status: "processing" },
    "pending processing",
  ],
  ["/v1/payment_intents/pi_1/hurry", { object: "payment_intent", status: "succeeded" }, "succeeded done"],
  ["/v1/gadgets", { object: "gadget" }, "succeeded done"],
  ["/v1/gadgets", { object: "gadget", status: "warming_up" }, "pending unfamiliar_state"],
  ["/v1/gadgets", { object: "gadget", status: "failed" }, "declined failed"],
  ["/v1/invoices", { object: "invoice", status: "constructor" }, "pending unfamiliar_state"],
  ["/v1/payouts/po_1/cancel", { object: "payout", status: "canceling" }, "pending unfamiliar_state"],
])("a route or a status that is newer than the table: %s %j", (path, object, expected) => {
  const { status, reason } = judge(post(path), object);
  expect(`${status} ${reason}`).toBe(expected);
});

test.each([
  [
    "email=a%40b.example&metadata[plan]=pro",
    { email: "a@b.example", metadata: { plan: "pro", x: "1" } },
    true,
  ],
  ["email=a%40b.example&name=Ann", { email: "a@b.example", name: "Bo" }, false],
  ["metadata[plan]=&name=", { metadata: {}, name: null }, true],
  ["metadata[plan]=null", { metadata: {} }, false],
  ["name=null", { name: "null" }, true],
  ["metadata=", { metadata: { plan: "pro" } }, false],
  ["default_source=card_1&expand[0]=default_source", { default_source: { id: "card_1" } }, true],
  ["preferred_locales[0]=fr", { preferred_locales: ["fr"] }, true],
  ["preferred_locales[0]=fr", { preferred_locales: ["fr", "de"] }, false],
  ["balance=0", { balance: 0 }, true],
  ["source=tok_1", { default_source: "card_1" }, false],
])("an update is read back: %s in %j", (body, customer, expected) => {
  expect(shows(post("/v1/customers/cus_1", body), customer)).toBe(expected);
});

test.each([
  [null, true],
  ["null", false],
])("a v2 update to %j is read back in an absence: %s", (plan, expected) => {
  const request = post("/v2/core/accounts/acct_1", JSON.stringify({ metadata: { plan } }));
  expect(shows(request, { metadata: {} })).toBe(expected);
});

test.each([
  ["/v1/refunds", "charge=ch_1", true],
  ["/v1/refunds", "charge=ch_1&amount=100", false],
  ["/v1/transfers/tr_1/reversals", "amount=100", false],
  ["/v1/payment_intents/pi_1/capture", "amount_to_capture=100", true],
  ["/v1/payment_intents/pi_1/capture", "amount_to_capture=100&final_capture=False", false],
  ["/v1/billing/meter_events", "event_name=calls&identifier=x", true],
  ["/v1/billing/meter_events", "event_name=calls", false],
  ["/v1/customers/cus_1", "balance=-500", false],
  ["/v1/subscriptions/sub_1/resume", "", false],
])("what may be repeated under a new key: %s %s", (path, body, expected) => {
  const request = post(path, body);
  expect(writeOf(request).safeToRepeat?.(request) !== undefined).toBe(expected);
});

describe("before API version basil, an invoice names its intent", () => {
  const request = post("/v1/invoices/in_1/pay");
  const invoice = { id: "in_1", object: "invoice", status: "paid", payment_intent: "pi_1" };
  const intent = { id: "pi_1", object: "payment_intent", status: "succeeded", latest_charge: "ch_3" };
  const charges = {
    data: ["succeeded", "failed", "failed"].map((status, at) => ({ id: `ch_${3 - at}`, status })),
  };
  const after = (charge) => ({ before: { status: "open", charge }, related: [intent, charges] });

  test("which is read, then its charges, and then the events that say whose try went through", () => {
    const next = (related) =>
      writeOf(request).related(invoice, factsOf(request, { ...after("ch_1"), related }));
    expect([
      next([]),
      next([intent]),
      next([intent, charges]),
      next([intent, charges, { data: [] }]),
    ]).toEqual([
      "/v1/payment_intents/pi_1",
      "/v1/charges?payment_intent=pi_1&limit=100",
      expect.stringContaining("/v1/events?types[]=charge.succeeded"),
      undefined,
    ]);
  });

  test("and each try is judged by its own charge", () => {
    expect(judge(request, invoice, after("ch_1")).status).toBe("declined");
    expect(judge(request, invoice, after("ch_2")).status).toBe("succeeded");
  });
});
