// The journal's codes as sentences. The console and the command line share them, so both tell one story.
import { formatMoney } from "../money.js";
import type { ActionResult, Candidate, Listed, Note, Send, Story, Sum, Task } from "../operator/types.js";
import type { Attention, Reason, Status, Verdict } from "../outcome.js";
import { idAt } from "../stripe/fields.js";
import { duration, relative, timestamp } from "./time.js";

export type Tone = "good" | "open" | "doubt" | "bad" | "quiet";

export const TONES: Record<Status, Tone> = {
  succeeded: "good",
  authorized: "open",
  requires_action: "open",
  pending: "open",
  unknown: "doubt",
  declined: "bad",
  rejected: "bad",
  canceled: "quiet",
};

/** The worst first. */
export const RESULT_TONES: Record<ActionResult["result"], Tone> = {
  failed: "bad",
  refused: "bad",
  unfinished: "doubt",
  done: "good",
};

export const STATUS_NAMES: Record<Status, string> = {
  succeeded: "Succeeded",
  authorized: "Held",
  requires_action: "Awaiting customer",
  pending: "Pending",
  unknown: "Unknown",
  declined: "Declined",
  rejected: "Rejected",
  canceled: "Canceled",
};

export const TASK_KINDS: Record<Task["kind"], string> = {
  effect: "Effect",
  event: "Event handler",
  sync: "Sync",
  alert: "Alert",
};

export const REASONS: Record<Reason, string> = {
  done: "Stripe has confirmed it.",
  held: "The hold waits to be captured or canceled.",
  capture_rejected: "Stripe refused the capture. The hold still stands.",
  awaiting_customer: "Stripe waits for the customer.",
  authentication_required: "The bank wants the customer to authenticate.",
  unconfirmed: "The intent exists and has not been confirmed.",
  queued: "It is recorded and waits for a worker.",
  sending: "A request is on its way to Stripe.",
  retrying: "The last send got no usable answer. It will be sent again under the same key.",
  rate_limited: "Stripe's rate limit holds it back.",
  breaker_open: "Stripe looks unhealthy, so the breaker holds it back.",
  access_denied: "Stripe refused the API key. It waits for a key that works.",
  reading: "The object is being read at Stripe to learn what happened.",
  capturing: "The hold is being captured.",
  canceling: "A cancel is under way, and Stripe has not confirmed it yet.",
  replacing: "It is being canceled to make way for its replacement.",
  processing: "Stripe is still processing it.",
  unfamiliar_state: "Stripe reports a state that this version of payonce does not know.",
  journal_unavailable: "The journal could not record Stripe's answer.",
  saved_500: "Stripe had a server error partway through, and repeats that error when asked again.",
  key_mismatch: "Stripe holds this key with other parameters.",
  inconclusive: "Stripe's answer does not say whether the request ran.",
  window_closed: "Sending stopped before Stripe could forget the key.",
  deadline: "The time allowed for sending ran out.",
  declined: "The bank said no.",
  failed: "Stripe accepted it, and it failed afterwards.",
  rejected: "Stripe refused the request.",
  aborted: "The caller gave up before anything was sent.",
  requested: "It was canceled on request.",
  expired: "It expired unpaid.",
  replaced: "A later attempt replaced it.",
  confirms_exhausted: "No confirm got through, so the intent was canceled.",
  already_subscribed: "The customer had a live subscription already, so nothing was sold.",
  ended: "It succeeded. Since then its subscription has ended, or its customer was deleted.",
  canceled_at_stripe: "It was canceled at Stripe.",
  ruling: "A person ruled on it.",
};

const NEEDS: Record<Attention, string> = {
  unresolved: "Outcome unknown",
  refused: "Stripe keeps refusing",
  dropped: "Failed in the background",
  unclaimed: "The app never got the result",
  failed_late: "Failed after it was sent",
  contradicted: "Went through after all",
  second_effect: "Happened twice",
  journal_behind: "The journal was missing work",
  effect_parked: "An effect keeps failing",
};

const ATTENTION: Record<Attention, string> = {
  unresolved: "Ask Stripe first. If there is still no trace of it, wait or give a ruling.",
  refused: "Stripe refused a request that payonce needs in order to finish. Check the error and the API key.",
  dropped: "The app was not told. If it is still owed, fix the cause and retry. If not, acknowledge.",
  unclaimed:
    "It has no key, and its caller never got the result. Look for a second one that the app made, then acknowledge.",
  failed_late:
    "The app was told that it succeeded. If nobody has paid it since, either retry it or pay another way. Then acknowledge.",
  contradicted:
    "Later evidence overturned the earlier result. Check what was done about it, then acknowledge.",
  second_effect:
    "Stripe holds a second object for this key. If both went through and still stand, reverse one. Then acknowledge.",
  journal_behind:
    "Stripe held work that the journal lacked: it was lost or restored, or a second one is running. See that the adopted operations had their effects, then acknowledge.",
  effect_parked: "Fix the cause, then run the effect again. It stays listed until the effect succeeds.",
};

const VERDICTS: Record<Verdict, [Tone, string]> = {
  ok: ["good", "Stripe accepted it"],
  declined: ["bad", "the bank declined it"],
  rejected: ["bad", "Stripe rejected it"],
  denied: ["bad", "Stripe refused the API key"],
  busy: ["quiet", "Stripe was busy and did not process it"],
  unsent: ["quiet", "no connection was made"],
  lost: ["doubt", "no whole answer came, so it may have run"],
  in_use: ["doubt", "an earlier send was still running"],
  saved_500: ["doubt", "Stripe failed midway, so it may have run"],
  mismatch: ["doubt", "Stripe holds this key with other parameters"],
  unclear: ["doubt", "the answer does not say whether it ran"],
};

const NOTES: Record<Note["note"], [Tone, string]> = {
  evidence: ["open", "Evidence"],
  adopted: ["open", "Adopted from Stripe"],
  lease_lapsed: ["doubt", "A worker went silent"],
  merged: ["open", "Merged with a retry"],
  requested: ["quiet", "Requested"],
  ruling: ["open", "Ruling"],
  acknowledged: ["quiet", "Acknowledged"],
  attention: ["doubt", "Flagged for attention"],
};

export function counted(number: number, noun: string): string {
  return `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
}

/** Empty where the request names no amount. */
export function amountOf({ amount, currency }: Pick<Listed, "amount" | "currency">): string {
  // A rejected request may have asked for 4.5, which is shown as it was sent.
  return amount !== undefined && Number.isInteger(amount)
    ? formatMoney(amount, currency)
    : String(amount ?? "");
}

export function particularsOf(object: Candidate): string {
  const { status, createdAt } = object;
  const made = createdAt && `made ${timestamp(createdAt)} UTC`;
  return [amountOf(object), status?.replaceAll("_", " "), made].filter(Boolean).join(", ");
}

export function totalOf(sums: Sum[]): string {
  const priced = sums.filter(({ currency }) => currency).map(amountOf);
  const others = sums.find(({ currency }) => !currency)?.count;
  return [...priced, ...(others && priced.length > 0 ? [`${others} with no known amount`] : [])].join(" + ");
}

export function tallyOf(results: ActionResult[]): string {
  const words = { done: "done", unfinished: "not finished yet", failed: "failed", refused: "left unchanged" };
  const parts = Object.entries(words).flatMap(([name, word]) => {
    const { length } = results.filter(({ result }) => result === name);
    return length > 0 ? `${length.toLocaleString("en-US")} ${word}` : [];
  });
  return parts.join(", ");
}

export function statusNameOf({ status, reason }: Pick<Listed, "status" | "reason">): string {
  if (reason === "canceling") return "Canceling";
  if (reason === "ended") return "Ended";
  return reason === "failed" ? "Failed" : STATUS_NAMES[status];
}

/** Why a person should look, and what to do. A flag may outlive the status that raised it. */
export function needOf({ attention, status }: Listed): { title: string; advice: string } | undefined {
  if (!attention) return undefined;
  if (attention === "unresolved" && status === "pending")
    return {
      title: "Processing for weeks",
      advice: "Look it up in the Stripe Dashboard: it may have bounced.",
    };
  if (attention === "failed_late" && TONES[status] !== "bad" && status !== "canceled") {
    const retry = status === "succeeded" ? "has succeeded" : "may still succeed";
    return {
      title: "Retried after a failure",
      advice: `An earlier attempt failed after it was sent. The retry ${retry}, so do not pay another way. Acknowledge when it is settled.`,
    };
  }
  return { title: NEEDS[attention], advice: ATTENTION[attention] };
}

const PAYMENTS = ["Payment", "Confirm payment", "Capture payment", "Pay invoice"];

/** The answer to "was this customer charged?", or "refunded?", or for any other write, "did it happen?". */
export function answerOf({ title, status, reason, inDoubt, value }: Listed): string {
  const verb = PAYMENTS.includes(title) ? "charged" : title === "Refund" ? "refunded" : undefined;
  if (status === "succeeded") return verb ? `The customer was ${verb}.` : "It happened.";
  if (status === "authorized") return "The money is held, and not yet charged.";
  if (status === "requires_action") return "The customer has not finished yet.";
  if (status === "pending" || status === "unknown") {
    if (reason === "processing") return "It is on its way. Do not repeat it.";
    if (inDoubt || reason === "unfamiliar_state")
      return `${verb ? `The customer may have been ${verb}` : "It may have happened"}. Do not repeat it.`;
    if (reason === "canceling" && value) return "It was unpaid when Stripe last answered.";
    return `${verb ? `The customer has not been ${verb} yet` : "It has not happened yet"}. It may still go through, so do not repeat it.`;
  }
  if (reason === "ended") return "It happened, and has since ended.";
  if (reason === "already_subscribed") return "No second subscription was started.";
  if (reason === "ruling") return "It was ruled not to have happened.";
  if (reason === "failed")
    return `It failed after it was sent.${verb ? ` The customer was not ${verb}.` : ""}`;
  return verb ? `The customer was not ${verb}.` : "It did not happen.";
}

/** An operation's particulars, as label and value, without those that it lacks. */
export function factsOf(story: Story, now: number): [string, string][] {
  const { error, dueAt, checkAt, currency, captured, value, refunds, otherRefunds = [] } = story;
  const money = (amount: unknown) =>
    typeof amount === "number" ? amountOf({ amount, currency }) : undefined;
  const refunded = (all: Pick<Candidate, "status" | "amount">[]) =>
    all.length > 0
      ? money(all.reduce((sum, one) => sum + (one.status === "succeeded" ? (one.amount ?? 0) : 0), 0))
      : undefined;
  const asked = story.attempts.at(-1)?.parameters ?? {};
  const idOf = (field: string) => idAt(value, field) ?? asked[field];
  const codes = [error?.code, error?.decline_code, error?.advice_code].filter(Boolean).join(", ");
  const facts: [string, string | undefined][] = [
    ["Type", story.title],
    ["Amount", (captured && money(value?.amount)) || amountOf(story)],
    ["Captured", money(captured)],
    ["Refunded by payonce", refunded(refunds)],
    ["Refunded elsewhere", refunded(otherRefunds)],
    ["Object", story.objectId],
    ["Payment", idOf("payment_intent") ?? idOf("charge")],
    ["Charge", idAt(value, "latest_charge")],
    ["Customer", idOf("customer")],
    ["Account", story.account],
    ["Error", error && `${error.message}${codes && ` (${codes})`}`],
    ["Created", relative(story.createdAt, now)],
    ["Next step due", dueAt === undefined ? undefined : relative(dueAt, now)],
    ["Next check due", checkAt === undefined ? undefined : relative(checkAt, now)],
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}

/** One entry of an attempt's history. */
export function momentOf(entry: Send | Note, call: string): { tone: Tone; title: string; detail: string } {
  if ("note" in entry) {
    const [tone, title] = NOTES[entry.note];
    if (entry.note === "requested") {
      const request = entry.detail.charAt(0).toUpperCase() + entry.detail.slice(1);
      return { tone, title: `${request} requested by ${entry.by ?? "the app"}`, detail: entry.reason ?? "" };
    }
    return { tone, title: entry.by ? `${title} by ${entry.by}` : title, detail: entry.detail };
  }
  const [tone, verdict] = VERDICTS[entry.verdict];
  const details = [
    entry.statusCode && `HTTP ${entry.statusCode}`,
    entry.replayed && "replayed",
    entry.requestId,
    entry.waitedMs && `after a wait of ${duration(entry.waitedMs)}`,
    `took ${duration(entry.tookMs)}`,
  ];
  // A payment's first write moves no money, and must not read as if it did.
  const action = entry.action !== "write" ? entry.action : call === "pay" ? "create" : "request";
  return { tone, title: `Sent the ${action}: ${verdict}`, detail: details.filter(Boolean).join(", ") };
}

export function progressOf({ state, runs, dueAt }: Task, now: number): string {
  if (state === "done") return "done";
  if (state === "parked") return `parked after ${counted(runs, "run")}`;
  return dueAt === undefined ? "waiting to run" : `waiting to run, due ${relative(dueAt, now)}`;
}
