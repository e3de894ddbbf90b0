// `payonce refund FILE`: refunds the payments in an export or a typed list.
import { counted } from "../../console/words.js";
import { formatMoney } from "../../money.js";
import { inPool } from "../../runner/in-pool.js";
import { beginsAttempt, type Job } from "../batch/job.js";
import { PAYMENT_ID, type Payment, readPayments } from "../batch/payments.js";
import { CHECKS_AT_ONCE, type PlanContext, type Planner } from "../batch/plan.js";
import { quoted } from "../batch/problems.js";
import type { StripeReader } from "../batch/reader.js";
import { listed } from "../batch/report.js";
import type { Row } from "../batch/row.js";
import { currencyIn, isCurrency, parseAmount } from "../sheet/amounts.js";
import { decimalMarkOf, Findings, type Line, layoutOf, readLines } from "../sheet/lines.js";
import { joinRepeats, planRows, sheetPlan, takeAsDone } from "../sheet/plan.js";
import { type IdKind, readSheet } from "../sheet/sheet.js";
import { chooseAmountColumn, isExportsOwn, refundedColumns } from "./columns.js";
import { paymentInJournal, refundsAtStripe } from "./earlier.js";
import { amountOf, checkRefund, idOf, type Reading, type RefundFlags, refundOf } from "./rows.js";

const PAYMENTS: IdKind = {
  pattern: PAYMENT_ID,
  name: "payment id (pi_…, ch_… or py_…)",
  advice:
    "A shop's order numbers and payment references cannot be refunded at Stripe. Add a column of Stripe's ids, or export the payments from the Stripe Dashboard. Orders paid through Shopify Payments are refunded in Shopify.",
};
const REASON = /^(?:refund )?reason(?: for refund)?$|^(?:why|grund|motif|motivo|reden)$/;
/** What the simulator makes up when it is asked for the whole of a payment. */
const INVENTED_AMOUNT = 1_000;

export async function readRefundFile(file: string, flags: RefundFlags): Promise<Planner> {
  const sheet = await readSheet(file, PAYMENTS, flags.sheet);
  const layout = layoutOf(
    sheet,
    PAYMENTS,
    flags,
    () => (flags.full ? undefined : chooseAmountColumn(sheet)),
    REASON,
  );
  const isExport = !flags.amountColumn && layout.amount !== undefined && isExportsOwn(sheet, layout.amount);
  if (isExport) layout.refunded = refundedColumns(sheet)[0];
  const findings = new Findings(flags);
  const all = readLines(sheet, layout, findings);
  const reading: Reading = { layout, flags, findings, isExport, mark: decimalMarkOf(all, flags) };
  // A workbook's formula that failed, or was never calculated, reads as an empty cell too.
  const isPlainList =
    sheet.delimiter !== undefined && sheet.columns.filter(({ holds }) => holds).length === 0;
  const lines =
    !layout.amount || (isPlainList && all.every(({ amount }) => amount === ""))
      ? all
      : withoutBlanks(all, reading);
  findings.throwIfAny();

  return async (context) => {
    const found = await findPayments(context, lines, reading);
    const payments = new Map<number, Payment>();
    const rows = lines.flatMap((line): Row[] => {
      const payment = found.get(idOf(line));
      if (!payment)
        findings.unusable(
          line.row,
          `Stripe has no payment ${idOf(line)} in this account, in ${context.once.mode} mode.`,
        );
      else if (payment.state === "failed" && isExport)
        findings.leftOut.set(line.row, `${idOf(line)} failed, so there is nothing to refund.`);
      else {
        const amount = amountOf(line, payment, reading);
        payments.set(line.row, payment);
        if (typeof amount !== "object") return [refundOf(line, payment, amount, flags)];
        findings.in(line.row)(amount.column, amount.message);
      }
      return [];
    });
    const jobs = await planRows(context, joinRepeats(rows, "payment", flags, findings), findings);
    const notes = context.reader
      ? await checkJobs(context, context.reader, jobs, payments, reading)
      : rehearseJobs(jobs);
    const amount = !layout.amount
      ? "all that is left of each payment"
      : isExport
        ? `all that is left of each payment, since column ${quoted(layout.amount.title)} holds what was paid`
        : undefined;
    return sheetPlan({ sheet, ...reading }, jobs, { id: "Payment", words: "Reason", amount }, notes);
  };
}

/** An empty cell in a column of amounts could mean everything or nothing. */
function withoutBlanks(lines: Line[], { layout, flags, findings }: Reading): Line[] {
  return lines.filter(({ row, amount }) => {
    if (amount !== "" || flags.blank === "full") return true;
    if (flags.blank === "skip") findings.leftOut.set(row, "It has no amount.");
    else {
      const ways =
        "add --blank full to refund all that is left of such rows, or --blank skip to leave them out";
      findings.in(row)(layout.amount?.title, `It is empty. Give an amount or write "full", or ${ways}.`);
    }
    return false;
  });
}

/** By the id that the sheet gives. */
async function findPayments(
  context: PlanContext,
  lines: Line[],
  reading: Reading,
): Promise<Map<string, Payment>> {
  if (!context.reader) return new Map(lines.map((line) => [idOf(line), inventedFor(line, reading)]));
  const known = new Map<string, Payment>();
  const unknown: string[] = [];
  await inPool(lines, CHECKS_AT_ONCE, async (line) => {
    const payment = await paymentInJournal(context, line, reading);
    if (payment) known.set(idOf(line), payment);
    else unknown.push(idOf(line));
  });
  for (const id of unknown) known.delete(id);
  const read = await readPayments(context.reader, unknown, reading.flags.account);
  for (const [id, payment] of known) read.set(id, payment);
  return read;
}

/** Holds each refund that this run would begin against its payment. Gives notes on earlier refunds. */
async function checkJobs(
  context: PlanContext,
  reader: StripeReader,
  jobs: Job[],
  payments: Map<number, Payment>,
  reading: Reading,
): Promise<string[]> {
  const fresh = jobs.filter(beginsAttempt).flatMap((job) => {
    const payment = payments.get(job.row.row);
    return payment ? [{ job, payment }] : [];
  });
  const refunded = fresh.filter(({ payment }) => payment.refunded > 0);
  const made = await refundsAtStripe(
    context,
    reader,
    refunded.map(({ payment }) => payment),
    reading.flags.account,
  );
  for (const { job, payment } of fresh) {
    takeAsDone(job, made.get(job.row.key));
    if (job.step) checkRefund(job.row, payment, reading);
  }
  const again = refunded.filter(({ job }) => job.step && !reading.findings.leftOut.has(job.row.row));
  return listed(
    `Earlier refunds, on ${counted(again.length, "payment")}:`,
    again,
    ({ job: { row }, payment }) => {
      const money = (amount = 0): string => formatMoney(amount, payment.currency);
      return `row ${row.row}: ${money(payment.refunded)} of ${money(payment.captured)} was refunded, and ${money(row.left)} is left`;
    },
  );
}

/** A rehearsal has no Stripe to read, and takes the sheet at its word. */
function inventedFor(line: Line, { mark }: Reading): Payment {
  const named = line.currency && isCurrency(line.currency) ? line.currency.toLowerCase() : undefined;
  const currency = named ?? currencyIn(line.amount) ?? currencyIn(`1 ${line.currency}`) ?? "usd";
  const asked = parseAmount(line.amount, currency, mark);
  const amount = typeof asked === "number" ? asked : INVENTED_AMOUNT;
  const earlier = parseAmount(line.refunded, currency, mark);
  const refunded = typeof earlier === "number" ? earlier : 0;
  const id = line.ids.find((one) => one.startsWith("pi_")) ?? idOf(line);
  return { id, charge: idOf(line), state: "paid", currency, amount, captured: amount, refunded };
}

/** The simulator makes up a payment to fit the refund that it is asked for. */
function rehearseJobs(jobs: Job[]): string[] {
  for (const { row } of jobs)
    Object.assign(row.params, { currency: row.currency, amount: row.params.amount ?? row.left });
  return [
    "A rehearsal makes up each payment from its row, and as 10.00 USD where the row does not say. --dry-run reads the real ones.",
  ];
}
