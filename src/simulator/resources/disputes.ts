import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { DAY_MS, MINUTE_MS } from "../options.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";

type Dispute = Stripe.Dispute;

const RESPOND_WITHIN_MS = 10 * DAY_MS;
const REVIEW_TAKES_MS = MINUTE_MS;
/** In test mode, the bank decides by the text of the evidence. */
const VERDICTS: Record<string, "won" | "lost"> = { winning_evidence: "won", losing_evidence: "lost" };

/** The bank takes the money back at once, and returns it only if the dispute is won. */
export function openDispute(world: World, charge: Stripe.Charge, reason: string): Dispute {
  if (!charge.captured || charge.disputed)
    throw refused(undefined, `Charge ${charge.id} was never captured, or is already disputed.`);
  const dispute = world.add<Dispute>("du", (id) => ({
    id,
    object: "dispute",
    amount: charge.amount_captured,
    balance_transactions: [],
    charge: charge.id,
    created: world.seconds,
    currency: charge.currency,
    enhanced_eligibility_types: [],
    evidence: { enhanced_evidence: {}, uncategorized_text: null } as Dispute["evidence"],
    evidence_details: {
      due_by: world.seconds + RESPOND_WITHIN_MS / 1000,
      enhanced_eligibility: {},
      has_evidence: false,
      past_due: false,
      submission_count: 0,
      submission_method: "not_submitted",
    },
    intended_submission_method: null,
    is_charge_refundable: false,
    livemode: world.livemode,
    metadata: {},
    payment_intent: charge.payment_intent,
    reason,
    status: "needs_response",
  }));
  world.save({ ...charge, disputed: true });
  enterInLedger(world, "dispute", dispute);
  world.save(dispute, "charge.dispute.created", "charge.dispute.funds_withdrawn");
  closeLater(world, dispute, RESPOND_WITHIN_MS, "lost");
  return dispute;
}

export function closeDispute(world: World, dispute: Dispute, result: "won" | "lost"): void {
  if (dispute.status === "won" || dispute.status === "lost")
    throw refused(undefined, "This dispute is already closed.");
  dispute.status = result;
  dispute.is_charge_refundable = result === "won";
  world.save(dispute, "charge.dispute.closed");
  if (result === "lost") return;
  enterInLedger(world, "dispute_reversal", dispute);
  world.emit("charge.dispute.funds_reinstated", dispute);
}

export function checkUndisputed(world: World, charge: Stripe.Charge): void {
  if (!charge.disputed) return;
  const dispute = world.newest("dispute", "charge", charge.id);
  if (!dispute?.is_charge_refundable)
    throw refused("charge_disputed", `Charge ${charge.id} has been charged back, so it cannot be refunded.`);
}

function closeLater(world: World, { id, status }: Dispute, delayMs: number, result: "won" | "lost"): void {
  world.later(delayMs, () => {
    const present = world.get("dispute", id);
    if (present.status === status) closeDispute(world, present, result);
  });
}

function enterInLedger(world: World, kind: "dispute" | "dispute_reversal", dispute: Dispute): void {
  const { id: object, amount, currency } = dispute;
  const party = idOf(dispute.payment_intent ?? dispute.charge);
  world.move({ kind, amount, currency, object, party, description: null, metadata: {} });
}

function update(world: World, params: Params, id: string): Dispute {
  const dispute = world.get("dispute", id);
  const submits = params.boolean("submit") ?? params.has("evidence");
  dispute.metadata = params.metadata(dispute.metadata);
  if ((submits || params.has("evidence")) && dispute.status !== "needs_response")
    throw refused(undefined, `This dispute is ${dispute.status}, and takes no more evidence.`);
  Object.assign(dispute.evidence, params.hash("evidence").values());
  dispute.evidence_details.has_evidence ||= params.has("evidence");
  if (submits) {
    dispute.status = "under_review";
    dispute.evidence_details.submission_count++;
    const verdict = VERDICTS[dispute.evidence.uncategorized_text ?? ""];
    if (verdict) closeLater(world, dispute, REVIEW_TAKES_MS, verdict);
  }
  world.save(dispute, "charge.dispute.updated");
  return dispute;
}

export const disputeRoutes: Route[] = [
  route("POST /v1/disputes/:id", "evidence metadata submit", update),
  route("POST /v1/disputes/:id/close", "", (world, _params, id) => {
    const dispute = world.get("dispute", id);
    closeDispute(world, dispute, "lost");
    return dispute;
  }),
  retrieveRoute("/v1/disputes", "dispute"),
  listRoute("/v1/disputes", "dispute", "charge", "payment_intent"),
];
