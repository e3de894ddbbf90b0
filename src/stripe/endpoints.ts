// The one table of what we know about each write: what its result means, and how to find it afterwards.
import {
  fieldOf,
  fieldsOf,
  flatten,
  isV1Delete,
  pathOf,
  type StripeObject,
  type StripeRequest,
} from "./request.js";
import * as states from "./states.js";

export interface Endpoint {
  /** The `object` field of the result. Absent for a write that is not in the table. */
  object?: string;
  read: states.Reader;
  /** For a create: it is stamped, and is listed at the path it was posted to. */
  creates?: {
    /** Parameters of the create by which the list can be filtered too. */
    filters: string[];
    /** What the list needs in order to hide nothing. */
    query?: Record<string, string>;
    /** The list cannot be filtered by `created`. */
    undated?: boolean;
    /** For a list beneath another object: the type of the event by which that object tells of an addition. */
    announcedBy?: string;
  };
  /** For an action on an existing object: whether that object, read afterwards, shows that the action took place. */
  shows?: (object: StripeObject, request: StripeRequest) => boolean;
  /** A success can turn into a failure for weeks. */
  failsLate?: boolean;
  /** The action that ends the object while it is unpaid. */
  cancel?: string;
}

function create(
  object: string,
  filters: string[],
  read = states.written,
): Required<Pick<Endpoint, "creates">> & Endpoint {
  return { object, read, creates: { filters } };
}

function action(object: string, statuses: string[], read = states.written): Endpoint {
  return { object, read, shows: (found) => statuses.includes(String(found.status)) };
}

function capturedAsAsked(intent: StripeObject, request: StripeRequest): boolean {
  const asked = fieldOf(request, "amount_to_capture") ?? intent.amount;
  return intent.status === "succeeded" && Number(asked) === intent.amount_received;
}

function updatedAsAsked(object: StripeObject, request: StripeRequest): boolean {
  const present = flatten(object);
  const asked = [...fieldsOf(request)].filter(([name]) => !name.startsWith("expand["));
  return asked.every(([name, value]) => present.get(name) === value);
}

const TABLE: Record<string, Endpoint> = {
  payment_intents: { ...create("payment_intent", ["customer"], states.intent), cancel: "cancel" },
  "payment_intents/:id": { object: "payment_intent", read: states.written, shows: updatedAsAsked },
  "payment_intents/:id/confirm": {
    ...action("payment_intent", ["succeeded", "processing", "requires_capture"], states.intent),
    cancel: "cancel",
  },
  "payment_intents/:id/capture": { object: "payment_intent", read: states.intent, shows: capturedAsAsked },
  "payment_intents/:id/cancel": action("payment_intent", ["canceled"]),
  charges: create("charge", ["customer"], states.charge),
  refunds: { ...create("refund", ["payment_intent", "charge"], states.refund), failsLate: true },
  transfers: create("transfer", ["destination", "transfer_group"]),
  "transfers/:id/reversals": {
    ...create("transfer_reversal", []),
    creates: { filters: [], undated: true, announcedBy: "transfer.reversed" },
  },
  payouts: { ...create("payout", ["destination"], states.payout), failsLate: true },
  // The list hides a test clock's customers unless it is asked for them.
  customers: create("customer", ["test_clock"]),
  "customers/:id/balance_transactions": {
    ...create("customer_balance_transaction", []),
    creates: { filters: [], announcedBy: "customer.updated" },
  },
  subscriptions: {
    ...create("subscription", [], states.subscription),
    creates: { filters: ["customer"], query: { status: "all" } },
  },
  invoices: create("invoice", ["customer"]),
  invoiceitems: create("invoiceitem", ["customer"]),
  "invoices/:id/pay": action("invoice", ["paid"], states.invoicePayment),
  "invoices/:id/finalize": action("invoice", ["open", "paid", "uncollectible", "void"]),
  "invoices/:id/void": action("invoice", ["void"]),
  "checkout/sessions": {
    ...create("checkout.session", ["customer"], states.checkoutSession),
    cancel: "expire",
  },
  "checkout/sessions/:id/expire": action("checkout.session", ["expired"]),
  setup_intents: { ...create("setup_intent", ["customer"], states.intent), cancel: "cancel" },
  "setup_intents/:id/confirm": {
    ...action("setup_intent", ["succeeded", "processing"], states.intent),
    cancel: "cancel",
  },
};

/** Any other write: a 2xx is success, and only an event with its key can settle doubt. Meter events have none. */
const UNLISTED: Endpoint = { read: states.written };
const DELETION: Endpoint = {
  read: states.written,
  shows: ({ deleted, status }) =>
    deleted === true || status === "canceled" || status === "incomplete_expired",
};

const PATH = /^(\/v1\/((?:checkout\/)?[a-z_]+))(?:\/([^/]+)(\/[a-z_]+)?)?$/;

export function endpointOf(request: StripeRequest): Endpoint {
  if (isV1Delete(request)) return DELETION;
  const [, , collection = "", id, verb = ""] = PATH.exec(request.path) ?? [];
  const route = id ? `${collection}/:id${verb}` : collection;
  return (Object.hasOwn(TABLE, route) && TABLE[route]) || UNLISTED;
}

/** Where the write's result can be read: the created object once its id is known, or the object acted on. */
export function objectPathOf(request: StripeRequest, objectId?: string): string | undefined {
  const { creates, shows } = endpointOf(request);
  if (creates) return objectId && `${request.path}/${encodeURIComponent(objectId)}`;
  if (isV1Delete(request)) return pathOf(request);
  const [, collectionPath, , id] = PATH.exec(request.path) ?? [];
  return shows && `${collectionPath}/${id}`;
}

/** Whether `object` is of the type that this write returns. For an unlisted write, the path has to tell. */
export function isResultOf(request: StripeRequest, object: StripeObject): boolean {
  const endpoint = endpointOf(request);
  const path = pathOf(request);
  const isTarget = object.id !== undefined && path.split("/").slice(-2).includes(object.id);
  if (endpoint.creates) return object.object === endpoint.object;
  if (endpoint.shows) return isTarget;
  const collection = String(object.object).replaceAll(".", "/").replace(/y$/, "ie");
  // `/customers/:id/tax_ids` also updates the customer, but makes a tax id.
  return (
    path.endsWith(`/${collection}s`) || (isTarget && (path.endsWith(`/${object.id}`) || !path.endsWith("s")))
  );
}

/** The creates, whose lists an audit walks. A path beneath another object holds `:id`. */
export function listedCreates(): { path: string; creates: NonNullable<Endpoint["creates"]> }[] {
  return Object.entries(TABLE).flatMap(([route, { creates }]) =>
    creates ? { path: `/v1/${route}`, creates } : [],
  );
}
