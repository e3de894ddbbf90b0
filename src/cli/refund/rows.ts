// From a line of a sheet and its payment to the refund to ask for. The request never depends on what is left of
// the payment, so the same row is the same request on another day.
import { formatMoney } from "../../money.js";
import type { Payment } from "../batch/payments.js";
import { type Problem, quoted } from "../batch/problems.js";
import type { Params, Row } from "../batch/row.js";
import { canMean, type DecimalMark, parseAmount } from "../sheet/amounts.js";
import type { Findings, Layout, Line, SheetFlags } from "../sheet/lines.js";

export interface RefundFlags extends SheetFlags {
  full?: boolean;
  blank?: "full" | "skip";
  account?: string;
}

/** How a sheet's lines are to be read. */
export interface Reading {
  layout: Layout;
  flags: RefundFlags;
  mark: DecimalMark | undefined;
  /** The amounts are what an export says was paid. */
  isExport: boolean;
  findings: Findings;
}

const ALL_THAT_IS_LEFT = "To refund all that is left of every payment in the file, add --full.";
const MAX_METADATA_CHARS = 500;
/** `fraudulent` makes Stripe block the card and the email address, so nothing but the word itself asks for it. */
const REASONS = {
  duplicate: /^(?:duplicated?|double|doubled)(?: charged?| payment| order)?$|^charged twice$/,
  fraudulent: /^fraud(?:ulent)?$/,
  requested_by_customer: /^requested by (?:the )?customer$|^customers? ?(?:request(?:ed)?|asked)$/,
};

export function keyOf(payment: string, { label }: RefundFlags): string {
  return label === undefined ? `refund:${payment}` : `refund:${label}:${payment}`;
}

/** A charge is surer than its PaymentIntent, which may have had other charges. */
export function idOf({ ids }: Line): string {
  return ids.find((id) => !id.startsWith("pi_")) ?? ids[0] ?? "";
}

export function asksForAll({ amount }: Line): boolean {
  return amount === "" || /^(?:full|all|in full|full refund)$/i.test(String(amount));
}

/** Stripe knows three reasons. Other words are kept in the refund's metadata. */
function reasonOf(words: string): Params {
  if (words === "") return {};
  const plain = words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/[.'’]/g, "");
  const [reason] = Object.entries(REASONS).find(([, pattern]) => pattern.test(plain)) ?? [];
  return reason
    ? { reason }
    : { metadata: { reason: Array.from(words).slice(0, MAX_METADATA_CHARS).join("") } };
}

export function refundOf(line: Line, payment: Payment, amount: number | "full", flags: RefundFlags): Row {
  const { id, currency, captured, refunded } = payment;
  const params = {
    [id.startsWith("pi_") ? "payment_intent" : "charge"]: id,
    ...(amount !== "full" && { amount }),
    ...reasonOf(line.words),
  };
  const { account } = flags;
  return {
    row: line.row,
    key: keyOf(id, flags),
    call: "refunds.create",
    ids: [],
    account,
    params,
    amount,
    currency,
    left: captured - refunded,
  };
}

/** The amount that a line asks for, or why that is not clear. */
export function amountOf(
  line: Line,
  payment: Payment,
  { layout, mark, isExport }: Reading,
): number | "full" | Problem {
  const { id, charge, currency } = payment;
  const column = layout.amount?.title;

  const other = line.ids.find((one) => one !== id && one !== charge);
  if (other)
    return {
      message: `It names two payments, ${idOf(line)} and ${other}. Choose a column with --id-column NAME.`,
    };
  if (asksForAll(line)) return "full";
  if (line.currency && !canMean(line.currency, currency)) {
    const code = currency.toUpperCase();
    const message = `The sheet says ${quoted(line.currency)}, but ${idOf(line)} was paid in ${code}. Give the amount in ${code}.`;
    return { column, message };
  }
  const amount = parseAmount(line.amount, currency, mark);
  if (!isExport) return typeof amount === "string" ? { column, message: amount } : amount;

  const refunded = parseAmount(line.refunded, currency, mark);
  if (typeof refunded === "number" && refunded > payment.refunded) {
    const title = layout.refunded?.title;
    const cause = `The export says ${formatMoney(refunded, currency)} was refunded, but Stripe says ${formatMoney(payment.refunded, currency)}.`;
    // Naming this column would refund again what its other rows show as refunded already.
    const ways = `To refund parts, write them in a new column named "To refund". ${ALL_THAT_IS_LEFT}`;
    return { column: title, message: `${cause} ${ways}` };
  }
  // What was paid settles a doubt such as 1,250.
  const marks = mark ? [mark] : (["point", "comma"] as const);
  const readings = marks.map((one) => parseAmount(line.amount, currency, one));
  if (readings.includes(payment.amount) || readings.includes(payment.captured)) return "full";
  const said = typeof amount === "string" ? quoted(String(line.amount)) : formatMoney(amount, currency);
  return {
    column,
    message: `The export says ${said}, but the payment was ${formatMoney(payment.amount, currency)}. To refund this column's amounts, add --amount-column ${quoted(column)}. ${ALL_THAT_IS_LEFT}`,
  };
}

/** Tells `findings` if Stripe would refuse this refund, or has nothing to refund. */
export function checkRefund({ row, amount, left = 0 }: Row, payment: Payment, { findings }: Reading): void {
  const { id, state, currency, captured, refunded } = payment;
  const money = (minor: number): string => formatMoney(minor, currency);
  if (state === "failed") findings.unusable(row, `${id} failed, so there is nothing to refund.`);
  else if (state === "unpaid")
    findings.unusable(row, `${id} has not been paid or captured, so it cannot be refunded.`);
  else if (state === "disputed")
    findings.unusable(row, `${id} is disputed, and a refund could pay the customer twice.`);
  else if (amount === "full" && left === 0)
    findings.leftOut.set(row, `${id} has been refunded in full already.`);
  else if (typeof amount === "number" && amount > left) {
    const earlier = refunded > 0 ? `, of which ${money(refunded)} was refunded earlier` : "";
    findings.unusable(
      row,
      `${money(amount)} is more than the ${money(left)} that is left of ${id}. It was ${money(captured)}${earlier}.`,
    );
  }
}
