import { type Command, InvalidArgumentError, Option } from "commander";
import { withJournalFlags, withStripeFlags } from "../connect.js";
import type { RunFlags } from "./command.js";

/** Stripe allows 25 a second to one endpoint, and to a whole sandbox. The rest is left for live traffic. */
const DEFAULT_RATE_PER_SECOND = 15;
/** Long enough for the breaker to cool down and probe once. */
const DEFAULT_WAIT_SECONDS = 45;

const EPILOGUE = `
A CSV file has the columns key, call, id (where the call takes one) and one for each parameter:
  key,call,payment_intent,amount
  refund-1042,refunds.create,pi_3Nx,1250

Amounts are whole numbers of minor units: 1250 is 12.50 USD. The API key comes from STRIPE_SECRET_KEY.
Running a file again is safe: it finishes what is open and repeats nothing.

Exit codes: 0 all succeeded, 1 some failed for good, 2 nothing was sent, 3 some are still open.`;

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function addRunCommand(program: Command): void {
  const command = program
    .command("run")
    .description("send each row of a file to Stripe, once")
    .argument("<file>", "CSV or JSON Lines")
    .option("--dry-run", "check the file and show what would be sent")
    .option("-y, --yes", "send without asking")
    .option("--retry-failed", "also send the rows that failed in an earlier run")
    .option("--json", "print one JSON document, and all else on standard error")
    .option("--results <path>", "where to write each row's result (default: beside the file)")
    .option("--rate <number>", "requests a second", between(1, 100_000), DEFAULT_RATE_PER_SECOND)
    .option("--wait <seconds>", "how long to sit out an outage", between(0, 86_400), DEFAULT_WAIT_SECONDS);
  withStripeFlags(withJournalFlags(command))
    .addOption(new Option("--simulate", "rehearse against the built-in simulator").conflicts("apiBase"))
    .option("--faults <share>", "with --simulate: the share of requests that meet a fault", between(0, 0.5))
    .addHelpText("after", EPILOGUE)
    .action(async (file: string, flags: RunFlags) => {
      const { runFile } = await import("./command.js");
      process.exitCode = await runFile(file, flags);
    });
}
