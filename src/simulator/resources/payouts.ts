import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { requireFunds } from "./balance.js";

const ARRIVES_AFTER_MS = 2 * DAY_MS;
const MAX_INSTANT_AMOUNT = 999_900;

/** Even a payout that was reported paid can fail. */
export function failPayout(world: World, payout: Stripe.Payout): void {
  if (payout.status !== "pending" && payout.status !== "paid") {
    throw refused(undefined, `Payout ${payout.id} is already ${payout.status}.`);
  }
  payout.status = "failed";
  payout.failure_code = "account_closed";
  payout.failure_message = "The bank account has been closed.";
  enterInLedger(world, payout);
  world.save(payout, "payout.failed");
}

/** A reversal is a payout of a negative amount. */
function enterInLedger(world: World, payout: Stripe.Payout): void {
  const { id: object, amount, currency, description } = payout;
  const kind = amount < 0 ? "payout_reversal" : "payout";
  world.move({
    kind: payout.status === "pending" ? kind : `${kind}_failure`,
    amount: Math.abs(amount),
    currency,
    object,
    party: idOf(payout.destination),
    description,
    metadata: payout.metadata ?? {},
  });
}

function create(world: World, params: Params): Stripe.Payout {
  const amount = params.integer("amount", 1) ?? params.missing("amount");
  const currency = params.currency() ?? params.missing("currency");
  const details = {
    description: params.string("description") ?? null,
    destination: params.string("destination") ?? `ba_${world.tag}`,
    metadata: params.metadata(),
    method: params.oneOf("method", ["instant", "standard"]) ?? "standard",
    statement_descriptor: params.string("statement_descriptor") ?? null,
  };
  if (details.method === "instant" && amount > MAX_INSTANT_AMOUNT)
    throw refused(undefined, `An instant payout can be at most ${MAX_INSTANT_AMOUNT}.`);
  requireFunds(world, amount, currency);
  return send(world, { amount, currency, ...details });
}

function reverse(world: World, params: Params, id: string): Stripe.Payout {
  const metadata = params.metadata();
  const original = world.get("payout", id);
  const { amount, currency, destination, status } = original;
  if (status !== "paid" || amount < 0 || original.reversed_by)
    throw refused(undefined, `Payout ${id} cannot be reversed: only a paid one can, and only once.`);
  const reversal = send(world, { amount: -amount, currency, destination, metadata, original_payout: id });
  world.save({ ...original, reversed_by: reversal.id }, "payout.updated");
  return reversal;
}

function send(
  world: World,
  fields: Pick<Stripe.Payout, "amount" | "currency" | "destination" | "metadata"> & Partial<Stripe.Payout>,
): Stripe.Payout {
  const payout = world.add<Stripe.Payout>("po", (id) => ({
    id,
    object: "payout",
    application_fee: null,
    application_fee_amount: null,
    arrival_date: world.seconds + ARRIVES_AFTER_MS / 1000,
    automatic: false,
    balance_transaction: null,
    created: world.seconds,
    description: null,
    failure_balance_transaction: null,
    failure_code: null,
    failure_message: null,
    livemode: world.livemode,
    method: "standard",
    original_payout: null,
    payout_method: null,
    reconciliation_status: "not_applicable",
    reversed_by: null,
    source_type: "card",
    statement_descriptor: null,
    status: "pending",
    trace_id: null,
    type: "bank_account",
    ...fields,
  }));
  enterInLedger(world, payout);
  world.emit("payout.created", payout);
  arriveLater(world, payout.id);
  return payout;
}

function arriveLater(world: World, id: string): void {
  world.later(ARRIVES_AFTER_MS, () => {
    const payout = world.get("payout", id);
    if (payout.status === "pending") world.save({ ...payout, status: "paid" }, "payout.paid");
  });
}

export const payoutRoutes: Route[] = [
  route(
    "POST /v1/payouts",
    "amount currency description destination metadata method source_type statement_descriptor",
    create,
  ),
  route("POST /v1/payouts/:id/cancel", "", (world, _params, id) => {
    const payout = world.get("payout", id);
    if (payout.status !== "pending")
      throw refused(undefined, `Payout ${id} is ${payout.status}, and cannot be canceled.`);
    payout.status = "canceled";
    enterInLedger(world, payout);
    world.save(payout, "payout.canceled");
    return payout;
  }),
  route("POST /v1/payouts/:id/reverse", "metadata", reverse),
  updateRoute("/v1/payouts", "payout", "payout.updated"),
  retrieveRoute("/v1/payouts", "payout"),
  listRoute("/v1/payouts", "payout", "destination", "status"),
];
