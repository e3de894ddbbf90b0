// The commands that work through a file. Each loads its code only when it is run.
import { type Command, InvalidArgumentError, Option } from "commander";
import { withJournalFlags, withStripeFlags } from "../connect.js";
import type { RefundFlags } from "../refund/rows.js";
import type { RunFlags } from "../run/planner.js";
import type { TransferFlags } from "../transfer/planner.js";
import type { BatchFlags } from "./command.js";
import type { Planner } from "./plan.js";

/** Stripe allows 25 a second to one endpoint, and to a whole sandbox. The rest is left for live traffic. */
const DEFAULT_RATE_PER_SECOND = 15;
/** Long enough for the breaker to cool down and probe once. */
const DEFAULT_WAIT_SECONDS = 45;

const RUN_HELP = `
A CSV file has the columns key, call, id (where the call takes one) and one for each parameter:
  key,call,payment_intent,amount
  refund-1042,refunds.create,pi_3Nx,1250

Amounts are whole numbers of minor units: 1250 is 12.50 USD.`;

const REFUND_HELP = `
The file is an export from Stripe or your shop, or a list such as:
  Payment,Amount,Reason
  pi_3Nx,12.50,Arrived damaged

Amounts are money, in the payment's own currency. With no amounts, all that is left is refunded.
A payment is refunded once by this command. A new --label refunds EVERY row again,
so give one only to a file that holds nothing but the further refunds.`;

const TRANSFER_HELP = `
The file lists connected accounts and what each is to get:
  Seller,Account,Amount,Currency
  Harbor Ceramics,acct_1Nx,1250.00,USD

A seller is paid once for each label. Keep the label when you run a file again or correct it:
a new one pays EVERY row again.`;

const COMMON_HELP = `
The API key comes from STRIPE_SECRET_KEY.
Running the same command again is safe: it finishes what is open and repeats nothing.

Exit codes: 0 all succeeded, 1 some failed or were refused, 2 nothing was sent, 3 some are still open.`;

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

function matching(pattern: RegExp, wanted: string): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text;
    throw new InvalidArgumentError(`Give ${wanted}.`);
  };
}

/** A label is part of each key, so `Dec 2026` and `dec-2026` must not pay twice. */
function labelOf(text: string): string {
  const label = text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-");
  if (label && label.length <= 60) return label;
  throw new InvalidArgumentError("Give a name of 1 to 60 letters and digits, such as 2026-12.");
}

function withSheetFlags(command: Command): Command {
  return command
    .argument("<file>", "CSV or .xlsx")
    .option("--amount-column <name>", "the column of amounts to send, by its header or letter")
    .option("--id-column <name>", "the column of Stripe ids, where there are several")
    .option("--sheet <name>", "the sheet of a workbook, where several hold ids")
    .addOption(
      new Option("--decimal <mark>", "the mark before decimals, where 1,250 is unclear").choices([
        "point",
        "comma",
      ]),
    )
    .addOption(
      new Option("--repeats <how>", "rows with one id: send their sum, or count equal ones once").choices([
        "add",
        "once",
      ]),
    )
    .option(
      "--skip-unusable",
      "leave out the rows that Stripe would refuse, or that have no id, and send the rest",
    );
}

function addPipeline<Flags extends BatchFlags>(
  command: Command,
  help: string,
  read: (file: string, flags: Flags) => Promise<Planner>,
): void {
  command
    .argument("[keys...]", "with --retry-failed: send just these again, even if Stripe had accepted them")
    .option("--dry-run", "check the file and show what would be sent")
    .option("-y, --yes", "send without asking")
    .option("--retry-failed", "also send the rows that Stripe refused in an earlier run")
    .option("--json", "print one JSON document, and all else on standard error")
    .option("--results <path>", "where to write each row's result (default: beside the file)")
    .option("--rate <number>", "requests a second", between(1, 100_000), DEFAULT_RATE_PER_SECOND)
    .option("--wait <seconds>", "how long to sit out an outage", between(0, 86_400), DEFAULT_WAIT_SECONDS);
  withStripeFlags(withJournalFlags(command))
    .addOption(new Option("--simulate", "rehearse against the built-in simulator").conflicts("apiBase"))
    .option("--faults <share>", "with --simulate: the share of requests that meet a fault", between(0, 0.5))
    .addHelpText("after", help + COMMON_HELP)
    .action(async (file: string, keys: string[], flags: Flags) => {
      const { runBatch } = await import("./command.js");
      process.exitCode = await runBatch(file, keys, flags, () => read(file, flags));
    });
}

export function addFileCommands(program: Command): void {
  const refund = withSheetFlags(program.command("refund"))
    .description("refund the payments in a spreadsheet, once")
    .option("--label <name>", "names a further refund: a new label refunds every row again", labelOf)
    .addOption(
      new Option("--full", "refund all that is left of each payment, whatever the amounts say").conflicts(
        "amountColumn",
      ),
    )
    .addOption(
      new Option("--blank <meaning>", "what an empty cell among amounts means").choices(["full", "skip"]),
    )
    .option(
      "--account <id>",
      "the connected account that took the payments",
      matching(/^acct_\w+$/, "an id that begins acct_"),
    );
  addPipeline(refund, REFUND_HELP, async (file, flags: RefundFlags) =>
    (await import("../refund/planner.js")).readRefundFile(file, flags),
  );

  const currencyOf = matching(/^[a-z]{3}$/, "a currency's code, such as usd");
  const transfer = withSheetFlags(program.command("transfer"))
    .description("pay the sellers in a spreadsheet, once")
    .requiredOption("--label <name>", "names this round of payments, such as 2026-12", labelOf)
    .option("--currency <code>", "the currency, where the sheet names none", (text) =>
      currencyOf(text.toLowerCase()),
    );
  addPipeline(transfer, TRANSFER_HELP, async (file, flags: TransferFlags) =>
    (await import("../transfer/planner.js")).readTransferFile(file, flags),
  );

  const run = program
    .command("run")
    .description("send each row of a file of API calls to Stripe, once")
    .argument("<file>", "CSV or JSON Lines")
    .option("--minor-units", "confirm that small amounts such as 49 do mean cents")
    .option("--any-parameters", "leave parameters that payonce does not know for Stripe to judge");
  addPipeline(run, RUN_HELP, async (file, flags: RunFlags) =>
    (await import("../run/planner.js")).readRunFile(file, flags),
  );
}
