import type Stripe from "stripe";
import { missing, refused } from "../api-error.js";
import { totalOf } from "../billing/amounts.js";
import { cancelPayment, intentOf, reopenPayment } from "../billing/collection.js";
import { listOf, PAGING, pageOf } from "../lists.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { changeBalance } from "./customers.js";
import { refundCharge } from "./refunds.js";

type Note = Stripe.CreditNote;
type NoteLine = Stripe.CreditNoteLineItem;

function lineFrom(world: World, invoice: Stripe.Invoice, params: Params, index: number): NoteLine {
  const id = params.string("invoice_line_item");
  const credited = invoice.lines.data.find((line) => line.id === id);
  if (id !== undefined && !credited) throw missing("invoice line item", id, "lines");
  const quantity = params.integer("quantity", 1) ?? null;
  const unit_amount = params.integer("unit_amount") ?? null;
  const net = credited && credited.amount - totalOf(credited.discount_amounts ?? []);
  const unit = net === undefined ? unit_amount : net / (credited?.quantity || 1);
  return {
    id: `cnli_${invoice.id.replace("in_", "")}_${index}`,
    object: "credit_note_line_item",
    amount: params.integer("amount") ?? Math.round((unit ?? params.missing("unit_amount")) * (quantity ?? 1)),
    description: params.string("description") ?? credited?.description ?? null,
    discount_amount: 0,
    discount_amounts: [],
    invoice_line_item: id,
    livemode: world.livemode,
    metadata: {},
    pretax_credit_amounts: [],
    quantity,
    tax_rates: [],
    taxes: [],
    type: credited ? "invoice_line_item" : "custom_line_item",
    unit_amount,
    unit_amount_decimal: null,
  };
}

/** A note first lowers what is still owed. The rest goes back as a refund, as credit, or outside Stripe. */
function draftNote(world: World, invoice: Stripe.Invoice, params: Params): Note {
  const lines = params.hashes("lines").map((line, index) => lineFrom(world, invoice, line, index));
  const amount =
    lines.length > 0 ? totalOf(lines) : (params.integer("amount", 1) ?? params.missing("amount"));
  if (invoice.status === "draft" || invoice.status === "void") {
    throw refused(undefined, `A credit note cannot be issued for an invoice that is ${invoice.status}.`, {
      param: "invoice",
    });
  }
  const creditable =
    invoice.total - invoice.pre_payment_credit_notes_amount - invoice.post_payment_credit_notes_amount;
  if (amount > creditable)
    throw refused(undefined, `At most ${creditable} of this invoice can still be credited.`, {
      param: "amount",
    });
  const pre_payment_amount = Math.min(amount, invoice.amount_remaining);
  const post_payment_amount = amount - pre_payment_amount;
  return {
    id: "",
    object: "credit_note",
    amount,
    amount_shipping: 0,
    created: world.seconds,
    currency: invoice.currency,
    customer: idOf(invoice.customer) ?? "",
    customer_account: null,
    customer_balance_transaction: null,
    discount_amount: 0,
    discount_amounts: [],
    effective_at: world.seconds,
    invoice: invoice.id,
    lines: listOf(lines, ""),
    livemode: world.livemode,
    memo: params.string("memo") ?? null,
    metadata: params.metadata(),
    number: `${invoice.number}-CN`,
    out_of_band_amount: params.integer("out_of_band_amount") ?? null,
    pdf: "https://simulator.invalid/credit-note.pdf",
    post_payment_amount,
    pre_payment_amount,
    pretax_credit_amounts: [],
    reason:
      params.oneOf("reason", ["duplicate", "fraudulent", "order_change", "product_unsatisfactory"]) ?? null,
    refunds: [],
    shipping_cost: null,
    status: "issued",
    subtotal: amount,
    subtotal_excluding_tax: amount,
    total: amount,
    total_excluding_tax: amount,
    total_taxes: [],
    type: post_payment_amount === 0 ? "pre_payment" : pre_payment_amount === 0 ? "post_payment" : "mixed",
    voided_at: null,
  };
}

function linkedRefund(refund: string, amount_refunded: number): Stripe.CreditNote.Refund {
  return { amount_refunded, payment_record_refund: null, refund, type: "refund" };
}

function create(world: World, params: Params): Note {
  const invoice = world.get("invoice", params.string("invoice") ?? params.missing("invoice"), "invoice");
  const draft = draftNote(world, invoice, params);
  const [refunded = 0, credited = 0] = [params.integer("refund_amount"), params.integer("credit_amount")];
  draft.refunds = params.hashes("refunds").map((entry) => {
    const { id, amount } = world.get("refund", entry.string("refund") ?? entry.missing("refund"), "refunds");
    return linkedRefund(id, entry.integer("amount_refunded") ?? amount);
  });
  const linked = draft.refunds.reduce((sum, refund) => sum + refund.amount_refunded, 0);
  if (refunded + credited + linked + (draft.out_of_band_amount ?? 0) !== draft.post_payment_amount) {
    throw refused(
      undefined,
      `Refunds, credit_amount and out_of_band_amount must add up to ${draft.post_payment_amount}.`,
    );
  }
  const charge = world.find("charge", idOf(intentOf(world, invoice)?.latest_charge) ?? "");
  if (refunded > (charge ? charge.amount_captured - charge.amount_refunded : 0)) {
    throw refused(undefined, "refund_amount is more than what is left of this invoice's payment.", {
      param: "refund_amount",
    });
  }
  if (credited > 0) world.get("customer", idOf(draft.customer) ?? "", "invoice");

  if (draft.pre_payment_amount > 0) cancelPayment(world, invoice);
  const note = world.add("cn", (id) => ({ ...draft, id }));
  if (charge && refunded > 0)
    note.refunds.push(linkedRefund(refundCharge(world, charge, refunded).id, refunded));
  if (credited > 0) note.customer_balance_transaction = creditBalance(world, note, credited);
  world.save(note, "credit_note.created");
  adjust(world, invoice, note, 1);
  return note;
}

function creditBalance(
  world: World,
  { id, currency, customer, memo, metadata }: Note,
  credit: number,
): string {
  const [party, change] = [
    idOf(customer) ?? "",
    { amount: -credit, currency, description: memo, metadata: metadata ?? {} },
  ];
  const transaction = changeBalance(world, party, { ...change, credit_note: id, type: "credit_note" });
  world.move({ kind: "customer_balance", object: transaction.id, party, ...change });
  return transaction.id;
}

/** Counts a note against its invoice, or with a `sign` of -1 takes it off again. */
function adjust(world: World, invoice: Stripe.Invoice, note: Note, sign: 1 | -1): void {
  const lowered = sign * note.pre_payment_amount;
  invoice.amount_due -= lowered;
  invoice.amount_remaining -= lowered;
  invoice.pre_payment_credit_notes_amount += lowered;
  invoice.post_payment_credit_notes_amount += sign * note.post_payment_amount;
  if (lowered === 0) world.save(invoice, "invoice.updated");
  else reopenPayment(world, invoice);
}

function voidNote(world: World, _params: Params, id: string): Note {
  const note = world.get("credit_note", id);
  const invoice = world.get("invoice", idOf(note.invoice) ?? "");
  if (note.status === "void" || invoice.status !== "open") {
    throw refused(undefined, "A credit note can be voided only once, and only while its invoice is open.");
  }
  cancelPayment(world, invoice);
  Object.assign(note, { status: "void", voided_at: world.seconds });
  world.save(note, "credit_note.voided");
  adjust(world, invoice, note, -1);
  return note;
}

export const creditNoteRoutes: Route[] = [
  route(
    "POST /v1/credit_notes",
    "amount credit_amount invoice lines memo metadata out_of_band_amount reason refund_amount refunds",
    create,
  ),
  route("POST /v1/credit_notes/:id/void", "", voidNote),
  updateRoute("/v1/credit_notes", "credit_note", "credit_note.updated", "memo"),
  route("GET /v1/credit_notes/:id/lines", PAGING, (world, params, id) =>
    pageOf(world.get("credit_note", id).lines, params),
  ),
  retrieveRoute("/v1/credit_notes", "credit_note"),
  listRoute("/v1/credit_notes", "credit_note", "invoice", "customer"),
];
