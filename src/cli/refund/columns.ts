// Which column of a sheet, if any, says how much to refund. A wrong guess would move the wrong money, so doubt stops.
import { badFile, quoted } from "../batch/problems.js";
import { type Column, type Sheet, titlesOf } from "../sheet/sheet.js";

const TO_REFUND =
  /^(?:(?:partial )?refund(?: amount| amt| value| sum| due)?|(?:(?:amount|amt|total|sum) )?to (?:refund|be refunded))$/;
/** In a typed list, what to refund. In an export, what was paid. The earlier name is preferred. */
const AMOUNT = [
  /^(?:amount|amt|betrag|montant|importe|importo|bedrag|valor|belopp)$/,
  /^(?:(?:order|grand) )?total(?: amount| price| paid)?$|^gross(?: amount)?$|^amount paid$|^(?:payment|order|charge|paid|original) amount$/,
];
/** What an export says of the refunds made so far. */
const HISTORY = /refunded|^order refund|^refund (?:total|status)$|^total refunds?$|^refunds$/;
const MIGHT_BE_REFUND =
  /refund|credit|partial|return|owed|back\b|adjust|erstatt|rembours|reembols|rimbors|terug|\bnew\b/;
/** Even with words under it, such as `half` or `yes`. */
const SAYS_HOW_MUCH = /^how much|^refund (?:this|it|type|percent\w*)$|^(?:full or )?partial$/;
/** A cell that says how much, though not as an amount that could be sent. */
const SHARE_OR_WORDS = /^[\d.,]+\s?(?:%|dollars?|euros?|pounds?|cents?)$/i;
const TAX = /^(?:vat|gst|tax|mwst|tva|iva|btw)\b/;
const EXPORT_COLUMN =
  /^(?:created|fee$|captured$|converted |financial status$|(?:order|paid) (?:date|status|at)$)/;
const EXPORT_STATUS = /^(?:paid|succeeded|failed|(?:wc-)?(?:completed|processing|refunded))$/i;

/** Whether a column holds what each payment was, as Stripe or a shop exported it. */
export function isExportsOwn({ columns }: Sheet, { name }: Column): boolean {
  if (!AMOUNT.some((pattern) => pattern.test(name))) return false;
  return (
    !AMOUNT[0]?.test(name) ||
    columns.some(
      (column) =>
        HISTORY.test(column.name) ||
        EXPORT_COLUMN.test(column.name) ||
        (column.name === "status" && EXPORT_STATUS.test(String(column.sample))),
    )
  );
}

/** The columns in which an export tells how much had been refunded. */
export function refundedColumns({ columns }: Sheet): Column[] {
  return columns.filter(({ name, holds }) => holds && HISTORY.test(name) && !name.startsWith("converted"));
}

export function chooseAmountColumn(sheet: Sheet): Column | undefined {
  const { columns, header } = sheet;
  const toRefund = columns.filter(({ name }) => TO_REFUND.test(name));
  if (toRefund.length > 1) throw unclear(toRefund);
  if (toRefund[0]) return toRefund[0];

  const numeric = columns.filter(({ holds }) => holds);
  const [named = []] = AMOUNT.map((pattern) => columns.filter(({ name }) => pattern.test(name))).filter(
    (some) => some.length > 0,
  );
  // A column with no header, beside others that have one, was added by hand.
  const rivals = columns.filter(
    ({ name, holds, sample, ids }) =>
      !HISTORY.test(name) &&
      (holds
        ? MIGHT_BE_REFUND.test(name) || (header && name === "")
        : ids === 0 &&
          sample !== undefined &&
          ((SHARE_OR_WORDS.test(String(sample)) && !TAX.test(name)) || SAYS_HOW_MUCH.test(name))),
  );
  // Beside an export's own column of past refunds, one such as `Total refund` may have been added too.
  const history = refundedColumns(sheet);
  if (history.length > 1) rivals.push(...history.filter(({ name }) => !/refunded|^order /.test(name)));
  const candidates = [...new Set([...rivals, ...named])];
  if (candidates.length > 1 || candidates[0] !== named[0]) throw unclear(candidates);
  if (named[0]) return named[0];
  if (!header && numeric.length === 1 && numeric[0]?.holds === "money") return numeric[0];
  if (numeric.length > 0) throw unclear(numeric);
  return undefined;
}

function unclear(candidates: Column[]): Error {
  return badFile(
    `It is not clear whether the amounts to refund are in column ${titlesOf(candidates)}. Name their column, as in --amount-column ${quoted(candidates[0]?.title)}, or add --full to refund all that is left of each payment. A column of what was refunded already would refund it again.`,
  );
}
