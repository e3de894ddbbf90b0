import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { addCustomer } from "../resources/customers.js";
import { authenticate, cancel, payInBrowser, UNPAID } from "../resources/payment-flow.js";
import { addIntent } from "../resources/payment-intents.js";
import { attach, behaviourOf } from "../resources/payment-methods.js";
import { addSetupIntent, authenticateSetup, cancelSetup, confirmSetup } from "../resources/setup-intents.js";
import type { CheckoutEntries } from "../types.js";
import { idOf, type World } from "../world.js";
import { sum, totalOf } from "./amounts.js";
import { at, DAY } from "./calendar.js";
import { connectFields, describePayment } from "./collection.js";
import { offerOfCode, redeem, reductions } from "./discounts.js";
import { previewSubscription, subscribe, type Terms } from "./signup.js";

type Session = Stripe.Checkout.Session;
type Intent = Stripe.PaymentIntent;

/** What a Session sells. In payment mode every line is one of the `extras`. */
export interface Order extends Terms {
  intentFields: Partial<Intent>;
  setupFields: Partial<Stripe.SetupIntent>;
  /** The payment that the customer has tried. Only in payment mode does the Session show it. */
  intent?: string;
}

const RECOVERY_LASTS = 30 * DAY;

export function orderOf(world: World, { id }: Session): Order {
  const order = world.billing.orders.get(id);
  if (!order) throw new RangeError(`${id} has no order.`);
  return order;
}

/** What the customer would pay today, and the discounts that make it so. It checks the order too. */
export function totalsOf(
  world: World,
  session: Pick<Session, "mode" | "customer">,
  order: Order,
): Partial<Session> {
  if (session.mode === "setup") return { amount_subtotal: null, amount_total: null };
  const invoice =
    session.mode === "subscription"
      ? previewSubscription(world, idOf(session.customer) ?? "", order).invoice
      : undefined;
  const amount_subtotal = invoice?.subtotal ?? totalOf(order.extras);
  const amount_total = invoice?.total ?? amount_subtotal - sum(reductions(order.offers, order.extras).flat());
  return {
    amount_subtotal,
    amount_total,
    discounts: order.offers.map(({ coupon, promotion_code }) => ({
      coupon: promotion_code ? null : coupon.id,
      promotion_code,
    })),
    total_details: { amount_discount: amount_subtotal - amount_total, amount_shipping: 0, amount_tax: 0 },
  };
}

export function openSession(world: World, draft: Session, order: Order): Session {
  const { customer, mode, expires_at } = draft;
  const hosted = draft.ui_mode?.startsWith("hosted");
  const setup = mode === "setup" ? addSetupIntent(world, { customer, ...order.setupFields }) : undefined;
  const session = world.add<Session>(world.livemode ? "cs_live" : "cs_test", (id) => ({
    ...draft,
    id,
    client_secret: hosted ? null : `${id}_secret_${world.tag}`,
    created: world.seconds,
    payment_intent: null,
    setup_intent: setup?.id ?? null,
    status: "open",
    url: hosted ? `${world.billing.origin}/checkout/${id}` : null,
  }));
  world.billing.orders.set(session.id, { ...order, intent: undefined });
  at(world, expires_at, () => {
    const present = world.get("checkout.session", session.id);
    if (present.status === "open") expireSession(world, present);
  });
  return session;
}

export function expireSession(world: World, session: Session): Session {
  if (session.status !== "open") {
    throw refused(
      undefined,
      `Only Checkout Sessions with a status of open can be expired. This one is ${session.status}.`,
    );
  }
  const intent = world.find("payment_intent", orderOf(world, session).intent ?? "");
  const setup = world.find("setup_intent", idOf(session.setup_intent) ?? "");
  if (intent && UNPAID.some((status) => status === intent.status)) cancel(world, intent, "automatic");
  if (setup?.status.startsWith("requires_")) cancelSetup(world, setup);
  const recovery = session.after_expiration?.recovery;
  if (recovery?.enabled) {
    recovery.expires_at = world.seconds + RECOVERY_LASTS;
    recovery.url = `${world.billing.origin}/recover/${session.id}`;
  }
  const expired: Session = { ...session, status: "expired", url: null };
  world.save(expired, "checkout.session.expired");
  return expired;
}

/** Each visit to a recovery link opens a new copy of the expired Session. */
export function recoverSession(world: World, expired: Session): Session {
  const recovery = expired.after_expiration?.recovery;
  if (!recovery || (recovery.expires_at ?? 0) <= world.seconds) {
    throw refused(undefined, `Checkout Session ${expired.id} has no recovery link that works now.`);
  }
  const copy = {
    ...expired,
    after_expiration: null,
    allow_promotion_codes: recovery.allow_promotion_codes,
    expires_at: world.seconds + DAY,
    recovered_from: expired.id,
  };
  return openSession(world, copy, orderOf(world, expired));
}

/** Pays on the hosted page, passing any challenge. Returns why the payment method failed, if it did. */
export function completeSession(
  world: World,
  session: Session,
  method: string,
  entries: CheckoutEntries,
): string | undefined {
  if (session.status !== "open")
    throw refused(undefined, `Checkout Session ${session.id} is ${session.status}, no longer open.`);
  const { type, decline } = behaviourOf(world, method);
  const order = orderOf(world, session);
  const customer =
    session.customer === null ? undefined : world.get("customer", idOf(session.customer) ?? "");
  if (entries.promotionCode) enterCode(world, session, order, entries.promotionCode);
  Object.assign(session, totalsOf(world, session, order));
  const email = customer?.email ?? session.customer_email ?? entries.email ?? "customer@example.com";
  session.customer_details = { ...NO_DETAILS, email, name: customer?.name ?? null };
  const needsCustomer = session.mode === "subscription" || session.customer_creation === "always";
  if (!customer && needsCustomer && !(decline && type === "card" && session.amount_total)) {
    session.customer = addCustomer(world, { email }).id;
  }
  world.save(session);
  if (session.mode === "subscription") return startSubscription(world, session, order, method);
  if (session.mode === "payment") return pay(world, session, order, method);
  const setup = world.get("setup_intent", idOf(session.setup_intent) ?? "");
  const refusal = setUp(world, Object.assign(setup, { customer: session.customer }), method);
  if (!refusal) complete(world, session, "no_payment_required");
  return refusal;
}

const NO_DETAILS = {
  address: null,
  business_name: null,
  individual_name: null,
  phone: null,
  tax_exempt: "none",
  tax_ids: [],
};

function enterCode(world: World, session: Session, order: Order, text: string): void {
  const code = world
    .all("promotion_code")
    .find(({ active, code: known }) => active && known.toLowerCase() === text.toLowerCase());
  const { minimum_amount } = code?.restrictions ?? {};
  const offer =
    code && session.allow_promotion_codes ? offerOfCode(world, code, idOf(session.customer)) : undefined;
  const fits = (offer?.coupon.currency ?? session.currency) === session.currency;
  if (!offer || !fits || (minimum_amount ?? 0) > (session.amount_subtotal ?? 0)) {
    throw refused(undefined, `The promotion code ${text} is not valid here.`);
  }
  order.offers = [offer];
}

function complete(world: World, session: Session, payment_status: Session["payment_status"]): void {
  world.save({ ...session, payment_status, status: "complete", url: null }, "checkout.session.completed");
}

function setUp(world: World, setup: Stripe.SetupIntent, method: string): string | undefined {
  confirmSetup(world, setup, method);
  if (setup.status === "requires_action") authenticateSetup(world, setup, true);
  return setup.last_setup_error?.message;
}

/** A Session has no PaymentIntent until the customer first tries to pay. Later tries use the same one. */
function attempt(
  world: World,
  session: Session,
  order: Order,
  method: string,
  fields: Partial<Intent>,
): Intent {
  const details = {
    amount: session.amount_total ?? 0,
    currency: session.currency ?? "usd",
    customer: session.customer,
    ...fields,
  };
  const earlier = world.find("payment_intent", order.intent ?? "");
  const intent = earlier ? { ...earlier, ...details } : addIntent(world, details);
  order.intent = intent.id;
  payInBrowser(world, intent, method);
  if (intent.status === "requires_action") authenticate(world, intent, true);
  return world.get("payment_intent", intent.id);
}

function pay(world: World, session: Session, order: Order, method: string): string | undefined {
  const intent =
    session.amount_total === 0 ? undefined : attempt(world, session, order, method, order.intentFields);
  session.payment_intent = intent?.id ?? null;
  if (intent?.last_payment_error) {
    world.save(session);
    // The merchant can see this intent, and so can confirm it without the page.
    world.intentWatchers.set(intent.id, (changed) => {
      if (["succeeded", "processing", "requires_capture"].includes(changed.status)) {
        world.intentWatchers.delete(intent.id);
        conclude(world, world.get("checkout.session", session.id), order, changed);
      }
    });
    return intent.last_payment_error.message;
  }
  if (world.get("checkout.session", session.id).status === "open") conclude(world, session, order, intent);
  return undefined;
}

function conclude(world: World, session: Session, order: Order, intent: Intent | undefined): void {
  redeem(world, order.offers, { checkout_session: session.id, customer: session.customer });
  completeWith(world, session, intent);
}

/** As in Stripe, there is no subscription until the first payment has gone through or is on its way. */
function startSubscription(world: World, session: Session, order: Order, method: string): string | undefined {
  const customer = idOf(session.customer) ?? "";
  const { invoice, subscription } = previewSubscription(world, customer, order);
  let paidBy: Intent | undefined;
  let saved: string | null = null;
  if (invoice.amount_due > 0) {
    const fields = {
      ...connectFields(subscription, invoice.amount_due),
      amount: invoice.amount_due,
      description: describePayment(world, invoice),
      setup_future_usage: "off_session",
    };
    paidBy = attempt(world, session, order, method, fields);
    if (paidBy.last_payment_error) return paidBy.last_payment_error.message;
    saved = attach(world, idOf(paidBy.payment_method) ?? method, customer).id;
  } else if (session.payment_method_collection !== "if_required") {
    const setup = addSetupIntent(world, { customer });
    const refusal = setUp(world, setup, method);
    if (refusal) return refusal;
    saved = idOf(setup.payment_method);
  }
  const how = { behavior: "allow_incomplete", offSession: false, paidBy } as const;
  const { id, latest_invoice } = subscribe(world, customer, order, how, saved ?? undefined);
  const sold = { ...session, invoice: latest_invoice, subscription: id };
  // A trial's invoice for nothing counts as paid. Only free days before a chosen billing date have no lines.
  if (!paidBy && invoice.lines.data.length > 0) complete(world, sold, "paid");
  else completeWith(world, sold, paidBy);
  return undefined;
}

/** A hold or a bank debit completes the Session unpaid, and the Session then follows its payment. */
function completeWith(world: World, session: Session, intent: Intent | undefined): void {
  if (!intent) return complete(world, session, "no_payment_required");
  if (intent.status === "succeeded") return complete(world, session, "paid");
  complete(world, session, "unpaid");
  const debit = intent.status === "processing";
  const invoiceWatcher = world.intentWatchers.get(intent.id);
  world.intentWatchers.set(intent.id, (changed) => {
    const present = world.get("checkout.session", session.id);
    if (changed.status === "requires_payment_method")
      world.emit("checkout.session.async_payment_failed", present);
    if (changed.status === "succeeded") {
      const events = debit ? (["checkout.session.async_payment_succeeded"] as const) : [];
      world.save({ ...present, payment_status: "paid" }, ...events);
    }
    invoiceWatcher?.(changed);
  });
}
