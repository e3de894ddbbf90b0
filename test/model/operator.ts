// What src/operator does before it gives `decide` a ruling, or has it prune.
import { differencesFrom } from "../../src/engine/admit.js";
import { objectIdOf } from "../../src/engine/attempt.js";
import { bearsStampOf } from "../../src/engine/evidence.js";
import { obstacleToClaim } from "../../src/engine/interventions.js";
import type { Attempt, Operation } from "../../src/engine/operation.js";
import { attentionOf, toOutcome } from "../../src/engine/outcome.js";
import type { StripeObject } from "../../src/stripe/request.js";
import { writeOf } from "../../src/stripe/table.js";
import type { Step } from "./explore.js";
import { contextOf, scheduleOf } from "./journal.js";
import { looksAt, reconcile, record } from "./processes.js";
import type { Protocol } from "./protocols.js";
import { effectsIn, read } from "./resources.js";
import { isQuiet } from "./stripe.js";
import { intern, NOW } from "./values.js";
import type { World } from "./world.js";

const SIGNED = { by: "operator", reason: "I looked." };

function unknownIn({ journal }: World): Attempt | undefined {
  return journal.operation?.attempts.find(({ state }) => state.is === "unknown");
}

/** The operator says what Stripe shows at this moment. */
export function rulingSteps(world: World): Step<World>[] {
  const attempt = unknownIn(world);
  if (!attempt) return [];
  const { creates } = writeOf(attempt.order.request);
  // A retry under the same key bears the same stamp.
  const taken = world.journal.operation.attempts.map(objectIdOf);
  const effect = effectsIn(world.stripe.objects).find(
    (object) =>
      !creates || (bearsStampOf(attempt, object, contextOf(world.journal)) && !taken.includes(object.id)),
  );
  return effect ? ruleHappened(world, attempt, effect) : ruleOut(world, attempt);
}

function rule(world: World, { number }: Attempt, happened: boolean, object: StripeObject): Step<World> {
  const [ruling, observation] = [
    { ...SIGNED, happened },
    { object, seenAt: NOW },
  ];
  return {
    label: `An operator rules that it ${happened ? "happened" : "did not happen"}`,
    isOptional: true,
    ...record(world, { type: "rule", attempt: number, ruling, observation }),
  };
}

/** The object is read back, and must be one that the attempt can have made or changed. */
function ruleHappened(world: World, attempt: Attempt, { id }: StripeObject): Step<World>[] {
  const { request } = attempt.order;
  const { status, body: object } = read(world.stripe.objects, writeOf(request).readPath(request, id));
  if (status === 404) return [rule(world, attempt, true, { id, deleted: true })];
  const obstacle = obstacleToClaim(attempt, { object, owners: [] }, contextOf(world.journal));
  return obstacle ? [] : [rule(world, attempt, true, object)];
}

/** Stripe is searched first, and whatever that settles takes no ruling. */
function ruleOut(before: World, attempt: Attempt): Step<World>[] {
  const { to: world } = reconcile(before, "", looksAt(before.journal, before.stripe.objects));
  if (unknownIn(world)?.number !== attempt.number) return [];
  const isSafe = isQuiet(world.stripe) && !world.processes.some(({ sending }) => sending);
  const ruledOut: World["ruledOut"] = {
    [attempt.number]: isSafe ? "rightly" : "too soon",
    ...world.ruledOut,
  };
  return [rule({ ...world, ruledOut }, attempt, false, {})];
}

/** `world` is as it will be once the operation is old enough. By then, all its late looks have been made. */
export function pruneSteps(world: World, protocol: Protocol): Step<World>[] {
  const { operation } = world.journal;
  if (!operation || operation.pruned || attentionOf(operation) || scheduleOf(world.journal).isDue) return [];
  const { to, broken } = record(world, { type: "prune", cutoff: Infinity });
  if (!to.journal.operation.pruned) return [];
  const isSame = answersOf(operation, protocol) === answersOf(to.journal.operation, protocol);
  return [
    {
      label: "Months pass, and it is pruned",
      isOptional: true,
      to,
      broken: isSame ? broken : "pruning has changed its answer",
    },
  ];
}

/** What pruning must keep: the outcome, and which parameters are the operation's own. */
function answersOf(operation: Operation, { orders }: Protocol): object {
  const { value, ...outcome } = toOutcome(operation, true);
  const matches = orders.map((order) => differencesFrom(operation, order).length === 0);
  return intern({ outcome, id: value?.id, status: value?.status, matches });
}
