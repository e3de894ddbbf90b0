import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { requireFunds } from "./balance.js";

const ARRIVES_AFTER_MS = 2 * DAY_MS;

/** Even a payout that was reported paid can fail. */
export function failPayout(world: World, payout: Stripe.Payout): void {
  if (payout.status !== "pending" && payout.status !== "paid") {
    throw refused(undefined, `Payout ${payout.id} is already ${payout.status}.`);
  }
  payout.status = "failed";
  payout.failure_code = "account_closed";
  payout.failure_message = "The bank account has been closed.";
  book(world, "payout_failure", payout);
  world.save(payout, "payout.failed");
}

function book(world: World, kind: "payout" | "payout_failure", payout: Stripe.Payout): void {
  const { id: object, amount, currency, description } = payout;
  world.move({
    kind,
    amount,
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
  requireFunds(world, amount, currency);
  const payout = world.add<Stripe.Payout>("po", (id) => ({
    id,
    object: "payout",
    amount,
    application_fee: null,
    application_fee_amount: null,
    arrival_date: world.seconds + ARRIVES_AFTER_MS / 1000,
    automatic: false,
    balance_transaction: null,
    created: world.seconds,
    currency,
    failure_balance_transaction: null,
    failure_code: null,
    failure_message: null,
    livemode: world.livemode,
    original_payout: null,
    payout_method: null,
    reconciliation_status: "not_applicable",
    reversed_by: null,
    source_type: "card",
    status: "pending",
    trace_id: null,
    type: "bank_account",
    ...details,
  }));
  book(world, "payout", payout);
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
    book(world, "payout_failure", payout);
    world.save(payout, "payout.canceled");
    return payout;
  }),
  updateRoute("/v1/payouts", "payout", "payout.updated"),
  retrieveRoute("/v1/payouts", "payout"),
  listRoute("/v1/payouts", "payout", "destination", "status"),
];
