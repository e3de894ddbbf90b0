import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { embed, listOf } from "../lists.js";
import type { Params } from "../params.js";
import { childRoutes, listRoute, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { requireAccount } from "./accounts.js";
import { refundFeeShare } from "./application-fees.js";
import { requireFunds } from "./balance.js";
import { inventedAmount } from "./charges.js";

type TransferFields = Pick<Stripe.Transfer, "amount" | "currency"> & Partial<Stripe.Transfer>;

function addTransfer(world: World, fields: TransferFields): Stripe.Transfer {
  const build = (id: string): Stripe.Transfer => ({
    id,
    object: "transfer",
    amount_reversed: 0,
    balance_transaction: null,
    created: world.seconds,
    description: null,
    destination: null,
    livemode: world.livemode,
    metadata: {},
    reversals: listOf([], `/v1/transfers/${id}/reversals`),
    reversed: false,
    source_transaction: null,
    transfer_group: null,
    ...fields,
  });
  return world.add("tr", build, fields.id);
}

function create(world: World, params: Params): Stripe.Transfer {
  const amount = params.integer("amount", 1) ?? params.missing("amount");
  const currency = params.currency() ?? params.missing("currency");
  const description = params.string("description") ?? null;
  const metadata = params.metadata();
  const transfer_group = params.string("transfer_group") ?? null;
  const source = params.string("source_transaction") ?? null;
  const destination = requireAccount(
    world,
    params.string("destination") ?? params.missing("destination"),
    "destination",
  );
  // A transfer that is tied to a charge draws on that charge, whatever the balance.
  if (source === null) requireFunds(world, amount, currency);
  else if (
    !world.invents(source, "ch", "py") &&
    amount > world.get("charge", source, "source_transaction").amount
  ) {
    throw refused(undefined, "A transfer cannot be larger than its source_transaction.", { param: "amount" });
  }

  const fields = { amount, currency, description, metadata, source_transaction: source, transfer_group };
  return sendTransfer(world, destination, fields);
}

export function sendTransfer(world: World, destination: string, fields: TransferFields): Stripe.Transfer {
  const transfer = addTransfer(world, { ...fields, destination });
  const { id: object, amount, currency, description, metadata } = transfer;
  world.move({ kind: "transfer", amount, currency, object, party: destination, description, metadata });
  world.credit(amount, currency, destination);
  world.emit("transfer.created", transfer);
  return transfer;
}

function reverse(world: World, params: Params, transferId: string): Stripe.TransferReversal {
  const part = params.integer("amount", 1);
  const description = params.string("description") ?? null;
  const metadata = params.metadata();
  const refundsFee = params.boolean("refund_application_fee");
  if (world.invents(transferId, "tr"))
    addTransfer(world, { id: transferId, amount: inventedAmount(part), currency: "usd" });
  const transfer = world.get("transfer", transferId);
  const reversal = reverseTransfer(world, transfer, { amount: part, description, metadata });
  const source = refundsFee && world.find("charge", idOf(transfer.source_transaction) ?? "");
  if (source) refundFeeShare(world, source, reversal.amount / transfer.amount);
  return reversal;
}

export function reverseTransfer(
  world: World,
  transfer: Stripe.Transfer,
  details: { amount: number | undefined; description: string | null; metadata: Stripe.Metadata },
): Stripe.TransferReversal {
  const { id: transferId, currency, reversals } = transfer;
  const { description, metadata } = details;
  const left = transfer.amount - transfer.amount_reversed;
  const amount = details.amount ?? left;
  if (left === 0 || amount > left)
    throw refused(undefined, `Only ${left} of transfer ${transferId} is left to reverse.`);

  const reversal = world.add<Stripe.TransferReversal>("trr", (id) => ({
    id,
    object: "transfer_reversal",
    amount,
    balance_transaction: null,
    created: world.seconds,
    currency,
    destination_payment_refund: null,
    metadata,
    source_refund: null,
    transfer: transferId,
  }));
  transfer.amount_reversed += amount;
  transfer.reversed = amount === left;
  embed(reversals, reversal);
  world.move({
    kind: "transfer_reversal",
    amount,
    currency,
    object: reversal.id,
    party: transferId,
    description,
    metadata,
  });
  if (transfer.destination) world.credit(-amount, currency, idOf(transfer.destination));
  world.save(transfer, "transfer.reversed");
  return reversal;
}

export const transferRoutes: Route[] = [
  route(
    "POST /v1/transfers",
    "amount currency description destination metadata source_transaction source_type transfer_group",
    create,
  ),
  updateRoute("/v1/transfers", "transfer", "transfer.updated", "description"),
  retrieveRoute("/v1/transfers", "transfer"),
  listRoute("/v1/transfers", "transfer", "transfer_group", "destination"),
  route("POST /v1/transfers/:id/reversals", "amount description metadata refund_application_fee", reverse),
  ...childRoutes("/v1/transfers/:id/reversals", "transfer_reversal", "transfer", "transfer"),
];
