// Invoices, their lines, credit notes and quotes.
import {
  askedOf,
  elementsOf,
  type Fields,
  hasValues,
  idAt,
  itemsOf,
  numberAt,
  objectAt,
  without,
} from "../fields.js";
import { DONE, failureOf, made, PROCESSING } from "../readings.js";
import { fieldOf, pathOf, type StripeObject } from "../request.js";
import {
  baselineOf,
  becomes,
  CHANGES_NOTHING,
  ends,
  idsOf,
  ONCE_ONLY,
  provedBy,
  type Resources,
  type Rule,
  removes,
  setsValues,
} from "../rules.js";
import type { Facts } from "../write.js";
import { payInvoice, paymentsPath } from "./invoice-payment.js";

/** An invoice carries only its first lines. */
const WITH_LINES: Rule = {
  related: (invoice, { isReply, related }) =>
    !isReply && related.length === 0 && objectAt(invoice, "lines")?.has_more
      ? `/v1/invoices/${invoice.id}/lines?limit=100`
      : undefined,
};

function linesOf(invoice: StripeObject, { related }: Facts): StripeObject {
  return related[0] ?? objectAt(invoice, "lines") ?? {};
}

/** How many of the invoice's lines are like one that the request adds. */
function countAlike(invoice: StripeObject, facts: Facts): number {
  const asked = elementsOf(facts.request, "lines");
  return itemsOf(linesOf(invoice, facts)).filter((line) => asked.some((one) => isLike(line, one))).length;
}

function isLike(line: StripeObject, asked: Fields): boolean {
  const quantity = Number(asked.get("quantity") ?? 1);
  const price = asked.get("pricing[price]") ?? asked.get("price");
  if (price)
    return (
      (idAt(line, "pricing.price_details.price") ?? idAt(line, "price")) === price &&
      line.quantity === quantity
    );
  const item = asked.get("invoice_item");
  if (item)
    return (idAt(line, "parent.invoice_item_details.invoice_item") ?? idAt(line, "invoice_item")) === item;
  const unit = asked.get("price_data[unit_amount]") ?? asked.get("price_data[unit_amount_decimal]");
  return line.amount === Math.round(Number(asked.get("amount") ?? Number(unit) * quantity));
}

const add_lines: Rule = {
  ...WITH_LINES,
  proof: "it has as many more lines as were added, for the amounts or prices asked for",
  baseline: (invoice, facts) => ({
    lines: itemsOf(linesOf(invoice, facts)).length,
    subtotal: numberAt(invoice, "subtotal") ?? 0,
    alike: countAlike(invoice, facts),
  }),
  shows(invoice, facts) {
    const [before, lines] = [baselineOf(facts), linesOf(invoice, facts)];
    const amounts = elementsOf(facts.request, "lines").map((line) => Number(line.get("amount")));
    const added = amounts.reduce((sum, amount) => sum + amount, 0);
    const hasCount = itemsOf(lines).length === Number(before?.lines) + amounts.length;
    const hasSum = invoice.subtotal === Number(before?.subtotal) + added;
    // A line that is given by its price has no amount to add up, and past one page there is no count.
    if (Number.isNaN(added))
      return hasCount && countAlike(invoice, facts) === Number(before?.alike) + amounts.length;
    return hasSum && (hasCount || (lines.has_more === true && added !== 0));
  },
};

const remove_lines: Rule = {
  ...WITH_LINES,
  ...removes("the lines were there, and are gone", (invoice, facts) => {
    const lines = linesOf(invoice, facts);
    const ids = elementsOf(facts.request, "lines").map((line) => line.get("id"));
    return lines.has_more === true || itemsOf(lines).some(({ id }) => ids.includes(id));
  }),
};

const update_lines: Rule = {
  ...WITH_LINES,
  ...provedBy("its lines have the values asked for", (invoice, facts) =>
    elementsOf(facts.request, "lines").every((asked) =>
      itemsOf(linesOf(invoice, facts)).some(
        (line) => line.id === asked.get("id") && hasValues(line, without(asked, "id")),
      ),
    ),
  ),
};

const attach_payment: Rule = {
  ...ONCE_ONLY,
  related: (invoice, { isReply, related }) =>
    isReply || related.length > 0 ? undefined : paymentsPath(invoice),
  ...provedBy("the payment is among the invoice's", (_invoice, { request, related }) =>
    ["payment_intent", "payment_record"].some((kind) => {
      const asked = fieldOf(request, kind);
      return asked && itemsOf(related[0]).some((payment) => idAt(payment, `payment.${kind}`) === asked);
    }),
  ),
};

const finalize: Rule = {
  ...ends("open", "paid", "uncollectible", "void"),
  // The event that says it could not be finalized bears our key too.
  judge(invoice) {
    if (invoice.status !== "draft") return DONE;
    const error = objectAt(invoice, "last_finalization_error");
    return error
      ? { status: "declined", reason: "failed", final: true, error: failureOf(error) }
      : PROCESSING;
  },
};

export const invoices: Resources = {
  invoice: {
    states: made("draft", "open", "paid", "uncollectible", "void"),
    writes: {
      create_preview: { ...CHANGES_NOTHING, readPath: () => undefined },
      pay: payInvoice,
      finalize,
      void: ends("void"),
      mark_uncollectible: ends("uncollectible"),
      attach_payment,
      add_lines,
      remove_lines,
      update_lines,
      // `send` leaves no mark on the invoice, and a repeat would be a second email.
    },
  },
  line_item: {
    writes: {
      update: {
        proof: setsValues().proof,
        shows: undefined,
        announcedBy: ["invoice.updated"],
        targetPath: (request) => pathOf(request).replace(/\/[^/]+$/, "?limit=100"),
        resultIn: (lines, { request }) =>
          itemsOf(lines).find((line) => line.id === idsOf(request)[1] && hasValues(line, askedOf(request))),
      },
    },
  },
  invoice_rendering_template: {
    states: made("active", "archived"),
    writes: { archive: becomes("archived"), unarchive: becomes("active") },
  },
  credit_note: { states: made("issued", "void"), writes: { void: ends("void") } },
  quote: {
    states: made("draft", "open", "accepted", "canceled"),
    writes: { finalize: ends("open", "accepted"), accept: ends("accepted"), cancel: ends("canceled") },
  },
};
