// Reading the sheets of `refund` and `transfer`, through the plan of a rehearsal, which needs no Stripe.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { readRefundFile } from "../../src/cli/refund/planner.js";
import { parseAmount } from "../../src/cli/sheet/amounts.js";
import { readTransferFile } from "../../src/cli/transfer/planner.js";
import { createPayOnce } from "../../src/index.js";
import { decimalsOf } from "../../src/money.js";
import { scratchFolder } from "../support/databases.js";

/** Each row as `id amount currency`. */
async function read(reader, content, flags) {
  const path = join(scratchFolder(), "sheet");
  writeFileSync(path, content);
  const planner = await reader(path, flags);
  const once = createPayOnce({
    apiKey: "sk_test_sheets",
    database: ":memory:",
    stripe: { host: "127.0.0.1" },
  });
  const { jobs } = await planner({ once, namespace: "" }).finally(() => once.close());
  return jobs.map(({ row }) => `${row.key.split(":").at(-1)} ${row.amount} ${row.currency}`);
}
const refunds = (content, flags = {}) => read(readRefundFile, content, flags);
const transfers = (content, flags = {}) => read(readTransferFile, content, { label: "dec", ...flags });
const workbook = (...sheets) =>
  writeXlsxFile(sheets.map((data, n) => ({ data, sheet: `Tab ${n + 1}` }))).toBuffer();

describe("amounts", () => {
  test.each([
    ["49", "usd", 4900],
    ["49,5", "eur", 4950],
    [".50", "usd", 50],
    ["$1,250", "usd", 125000],
    ["US$ 1,250.00", "usd", 125000],
    ["1.250,00 €", "eur", 125000],
    ["1\u202f250,00 EUR", "eur", 125000],
    ["CHF 1’250.–", "chf", 125000],
    ["kr.49", "dkk", 4900],
    ["₹1,25,000.00", "inr", 12500000],
    ["¥1,250", "jpy", 1250],
    ["1250.00", "jpy", 1250],
    ["5.120", "kwd", 5120],
    [1.25, "kwd", 1250],
  ])("%s in %s is %s", (cell, currency, minor) => {
    expect(parseAmount(cell, currency, undefined)).toBe(minor);
  });

  test.each([
    ["1,250", "usd", "--decimal"],
    ["1.250", "eur", "--decimal"],
    ["1,250", "kwd", "--decimal"],
    [12.345, "usd", "Round it"],
    ["49.50", "jpy", "Round it"],
    ["€49", "usd", "not in USD"],
    ["R$49", "usd", "not in USD"],
    ["-49.00", "usd", "below zero"],
    ["(49.00)", "usd", "below zero"],
    ...["50%", "1.2E+3", "12/01", "1,2,3", "1.5k", "#N/A", "49 50"].map((cell) => [
      cell,
      "usd",
      "not an amount",
    ]),
  ])("%s in %s is refused", (cell, currency, words) => {
    expect(parseAmount(cell, currency, undefined)).toContain(words);
  });

  test("money as any locale writes it is read rightly or refused", () => {
    const locale = fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "pt-BR", "sv-SE", "ja-JP");
    const currency = fc.constantFrom("usd", "eur", "gbp", "jpy");
    const property = fc.property(
      locale,
      currency,
      fc.integer({ min: 1, max: 99_999_999 }),
      (where, code, minor) => {
        const format = new Intl.NumberFormat(where, {
          style: "currency",
          currency: code,
          currencyDisplay: "code",
        });
        const amount = parseAmount(format.format(minor / 10 ** decimalsOf(code)), code, undefined);
        expect(code === "jpy" && String(amount).includes("--decimal") ? minor : amount).toBe(minor);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("a refund sheet", () => {
  const LIST = "Customer,Payment,Amount\nZoë,pi_1,49.00\nBen,ch_2,1250.00\n";
  const PARTIAL = ["pi_1 4900 usd", "ch_2 125000 usd"];
  const FULL = ["pi_1 full usd", "ch_2 full usd"];

  test.each([
    ["a list", LIST],
    [
      "semicolons and decimal commas",
      LIST.replaceAll(",", ";").replace("49.00", "49,00").replace("1250.00", "1.250"),
    ],
    ["UTF-16 with tabs", Buffer.from(`\uFEFF${LIST.replaceAll(",", "\t")}`, "utf16le")],
    ["Windows-1252", Buffer.from(LIST, "latin1")],
    [
      "a title, a total and a footer",
      `Refunds for March\nPrepared:,2026-03-31\n\n${LIST}\nTotal,,1299.00\nChecked by finance`,
    ],
    ["a total with no label", `${LIST},,1299.00`],
    ["full-width digits", LIST.replace("49.00", "４９．００")],
    ["a row of units, and a fence", `${LIST.replace("Zoë", ",,$\nZoë")}\`\`\``],
    ["no header", "pi_1,$49\nch_2,1250.00"],
    ["ids pasted with invisible marks", LIST.replace("pi_1", "\u200bpi_1\u00a0")],
    [
      "a column added to an export",
      "id,Amount,Amount Refunded,To refund\npi_1,90.00,0.00,49\nch_2,2000.00,0.00,1250\nch_3,5.00,0.00,0",
    ],
    ["a currency given twice", "Payment,Refund (USD),Currency\npi_1,49,usd\nch_2,1250,$"],
    ["order numbers beside", "Order,Payment,Refund (USD)\n1041,pi_1,49\n1042,ch_2,1250"],
  ])("%s", async (_, content) => {
    expect(await refunds(content)).toEqual(PARTIAL);
  });

  test.each([
    ["ids alone", "pi_1\nch_2"],
    ["ids with order numbers", "Order #,Stripe ID\n1041,pi_1\n1042,ch_2"],
    ["a column of tickets", "Refund ticket,Payment\n5512,pi_1\n5513,ch_2"],
    ["a column of quantities", "Quantity (- Refund),Payment\n1,pi_1\n2,ch_2"],
    ["a rate of tax", "Payment,VAT rate\npi_1,19%\nch_2,7%"],
    ["ids with other numbers", "Refund no,Credit card zip,Month,Payment\n1,10001,3,pi_1\n2,10002,3,ch_2"],
    ["an empty column of amounts", "Payment,Amount\npi_1,\nch_2,"],
    [
      "a shop's export with a row for each item",
      "Name,Total,Lineitem price,Ref\n#1,55.90,20.00,pi_1\n#1,,10.00,\n#2,9.00,9.00,ch_2",
    ],
  ])("%s asks for all that is left", async (_, content) => {
    expect(await refunds(content)).toEqual(FULL);
  });

  test.each([
    [
      "an unknown column of numbers",
      "Payment,Wie viel\npi_1,49\nch_2,1250",
      "--amount-column",
      { amountColumn: "wie viel" },
      PARTIAL,
    ],
    [
      "a credit beside an export's amount",
      "id,Amount,Fee,Credit\npi_1,90.00,1.00,49\nch_2,2000,1,1250",
      "--full",
      { full: true },
      FULL,
    ],
    [
      "a column added to an export under a name that exports use",
      "id,Amount,Amount Refunded,Total refund\npi_1,90.00,0.00,49\nch_2,2000,0.00,1250",
      '--amount-column "Total refund"',
      { amountColumn: "Total refund" },
      PARTIAL,
    ],
    ...["Refund for unused period", "One month credit", "Amount (no VAT)"].map((title) => [
      `a column named ${title}`,
      `Payment,${title}\npi_1,49\nch_2,1250`,
      `--amount-column "${title}"`,
      { amountColumn: title },
      PARTIAL,
    ]),
    [
      "refunds that are numbered",
      "Refund #,Payment,Amount\n1,pi_1,49\n2,ch_2,1250",
      "--amount-column",
      { amountColumn: "Amount" },
      PARTIAL,
    ],
    [
      "bare numbers with no header",
      "pi_1,49\nch_2,1250",
      '--amount-column "B"',
      { amountColumn: "B" },
      PARTIAL,
    ],
    ["an empty amount", `${LIST}Cy,pi_3,`, "--blank skip", { blank: "skip" }, PARTIAL],
    [
      "1,250 with no other clue",
      'Payment,Amount\npi_1,49\nch_2,"1,250"',
      "--decimal point",
      { decimal: "point" },
      PARTIAL,
    ],
    ["a payment twice", `${LIST}Zoë,pi_1,49.00`, "--repeats once", { repeats: "once" }, PARTIAL],
    [
      "a payment in parts",
      `${LIST.replace("49.00", "40.00")}Zoë,pi_1,9`,
      "--repeats add",
      { repeats: "add" },
      PARTIAL,
    ],
    [
      "a PayPal order",
      LIST.replace("Zoë", "Cy,8XY12345AB,5.00\nZoë"),
      "--skip-unusable",
      { skipUnusable: true },
      PARTIAL,
    ],
    ["a mistyped first id", "pj_0\npi_1\nch_2", "--skip-unusable", { skipUnusable: true }, FULL],
    [
      "two columns of payments",
      "Kept,Duplicate\nch_8,pi_1\nch_9,ch_2",
      "--id-column",
      { idColumn: "Duplicate" },
      FULL,
    ],
    [
      "a file for run",
      "key,call,charge,amount\na,x,pi_1,49\nb,x,ch_2,1250",
      "payonce run",
      { amountColumn: "amount" },
      PARTIAL,
    ],
  ])("%s stops, and names the flag that settles it", async (_, content, words, flags, rows) => {
    await expect(refunds(content)).rejects.toThrow(words);
    expect(await refunds(content, flags)).toEqual(rows);
  });

  test.each([
    [
      "no Stripe id",
      "Name,Total,Payment Reference\n#1041,55.90,c1000.1",
      "No cell holds a Stripe payment id",
    ],
    ["an unquoted comma", "Payment,Amount\npi_1,1,250.00", "this row has 3"],
    ["an unquoted comma that fills the next column", "Payment,Amount,Reason\npi_1,49,50", "split the amount"],
    ["an amount that lost its id", `${LIST},,20.00`, "no Stripe payment id"],
    ["a name that lost its id", `${LIST}Total Fitness,,20.00`, "no Stripe payment id"],
    ["amounts under Refunded alone", "Payment,Refunded\npi_1,20.00", "--amount-column"],
    ["a share", "Payment,Share\npi_1,50%", "--amount-column"],
    ["a share with its sign in the header", "Payment,Refund %\npi_1,50", "percentages"],
    ["a currency in words", "pi_1,12 dollars", "--amount-column"],
    ["two currencies for one amount", "id,Currency,To refund (USD)\npi_1,eur,12.50", "header says USD"],
    ["cents", "Payment,Refund amount (cents)\npi_1,4900", "cents"],
  ])("%s is refused", async (_, content, words) => {
    await expect(refunds(content)).rejects.toThrow(words);
  });

  test("a workbook's numbers are exact, and its sheet is found by its ids", async () => {
    const table = [
      ["Refunds"],
      [],
      ["Payment", "Paid on", "Amount", "Currency"],
      ["pi_1", true, 0.1 + 0.2, "USD"],
      ["ch_2", "", 1.25, "KWD"],
    ];
    const rows = ["pi_1 30 usd", "ch_2 1250 kwd"];
    expect(await refunds(await workbook([["Read me"]], table))).toEqual(rows);
    const two = await workbook([["pi_9"]], table);
    await expect(refunds(two)).rejects.toThrow("--sheet");
    expect(await refunds(two, { sheet: "tab 2" })).toEqual(rows);
  });

  const formatted = (value, format) =>
    workbook([
      ["Payment", "Amount", "Currency"],
      ["pi_1", { value, format }, "USD"],
    ]);

  test.each(['"$"#,##0.00', "[$USD] 0", "_($* #,##0.00_);_($* (#,##0.00)", "#,##0.00 _€", "[$-409]0.00"])(
    "a workbook's amount in the format %s is read",
    async (format) => {
      expect(await refunds(await formatted(1250.5, format))).toEqual(["pi_1 125050 usd"]);
    },
  );

  test.each([
    [0.5, "0%", "is not an amount"],
    [12.5, "#,##0.00 [$€-407]", "not in USD"],
    [12.5, '"£"0.00', "not in USD"],
    [1.234, "$0.00", "Round it"],
  ])("a workbook's %d in the format %s stops it", async (value, format, words) => {
    await expect(refunds(await formatted(value, format), { decimal: "comma" })).rejects.toThrow(words);
  });

  test("a workbook's formatted number does not settle the decimal mark of pasted text", async () => {
    const rows = [
      ["Payment", "Amount", "Currency"],
      ["pi_1", { value: 12.5, format: "#,##0.00 [$€-407]" }, "EUR"],
      ["pi_2", "1.250", "EUR"],
    ];
    await expect(refunds(await workbook(rows))).rejects.toThrow("--decimal");
    const settled = await workbook([...rows, ["pi_3", "7,50", "EUR"]]);
    expect(await refunds(settled)).toEqual(["pi_1 1250 eur", "pi_2 125000 eur", "pi_3 750 eur"]);
  });

  test("a workbook's filtered rows, errors and damage stop it", async () => {
    const bytes = await workbook([[], ["Payment", "Amount"], ["pi_1", 49]]);
    const edited = (from, to) => {
      const parts = unzipSync(bytes);
      const name = "xl/worksheets/sheet1.xml";
      return zipSync({ ...parts, [name]: strToU8(strFromU8(parts[name]).replace(from, to)) });
    };
    await expect(refunds(edited('<row r="3"', '<row r="3" hidden="1"'))).rejects.toThrow("filtered out");
    await expect(refunds(edited(/<c r="B3".*?<\/c>/, '<c r="B3" t="e"><v>#N/A</v></c>'))).rejects.toThrow(
      "row 3, column Amount",
    );
    await expect(refunds(bytes.subarray(0, 200))).rejects.toThrow("cannot be read as an .xlsx");
  });
});

describe("a transfer sheet", () => {
  test.each([
    ['Seller,Account,Amount,Currency,Period\nA,acct_1,"$1,250.00",USD,2026-12', {}, "acct_1 125000 usd"],
    ["Account;Gross;Fee;Net\nacct_1;100,00 €;10,00 €;90,00 €", {}, "acct_1 9000 eur"],
    ["Account,Payout (JPY)\nacct_1,5000\nacct_2,0", {}, "acct_1 5000 jpy"],
    ["acct_1,$12.50", { currency: "cad" }, "acct_1 1250 cad"],
  ])("reads %j", async (content, flags, row) => {
    expect(await transfers(content, flags)).toEqual([row]);
  });

  test.each([
    ["Account,Amount\nacct_1,$12.50", "--currency"],
    ["Account,Amount,Fee,Net,Currency\nacct_1,100,10,90,USD", "--amount-column"],
    ["Account,Amount,Currency\nacct_1,€5,USD", "not in USD"],
    ["Payout #,Account,Total,Currency\n7,acct_1,90.00,USD", "reference numbers"],
    ["Account,Amount (USD),Currency\nacct_1,5,EUR", "header says USD"],
    ["Account,Sales,Payout (%),Currency\nacct_1,1000.00,80,USD", "percentages"],
    ["Seller,Account,Amount,Currency\nA,acct_1,5,USD\nB,,7,USD", "no Stripe account id"],
    ["Account,Amount,Currency\nacct_1,5,USD\nacct_1,5,EUR", "same account as row 2"],
  ])("refuses %j", async (content, words) => {
    await expect(transfers(content)).rejects.toThrow(words);
  });
});

test.each(["pi_1 12.00\npi_2 5\n", "Link,Amount\nhttps://dashboard.stripe.com/payments/pi_1,5\n"])(
  "an id among other text is told apart from no id at all: %j",
  async (content) => {
    await expect(refunds(content)).rejects.toMatchObject({
      problems: [{ message: expect.stringContaining("Give each id a cell of its own") }],
    });
  },
);
