// What payonce cannot know of a key, and so does not promise. docs/proof.md lists each of these.
import type { Story } from "../../src/operator/types.js";
import { isByOther } from "./kinds.js";
import type { Purchase } from "./purchase.js";
import { DAY, HOUR } from "./scheduler.js";
import type { World } from "./world.js";

export interface Limits {
  /** The journal has forgotten a write that bears no stamp. Only Stripe's memory of its key guards it. */
  leftNoTrace: boolean;
  /** Such a write adds to its target, and Stripe may have forgotten the key too. */
  mayRunAgain: boolean;
  /** The journal has no cause yet to look at Stripe, so an answer may be out of date. It must be right in the end. */
  mayLag: boolean;
  /** Nothing at Stripe shows what the other request under the key did. */
  mayStayMismatched: boolean;
  /** Stripe refused to show the write's target, perhaps just before the write, and no event names the write. */
  hasNoBaseline: boolean;
  /** Others have added to the same target, and no event at Stripe names the request behind this write's share. */
  isLostInTotal: boolean;
  /** The clock went back with the journal, and the write left before Stripe had told that process the time. */
  wasSentBlind: boolean;
  /** A decline left its key free. Of two journals, the one that heard it keeps the key, and the one that adopted it moves on. */
  mayHaveForked: boolean;
}

/** The journal is held against Stripe every six hours. */
const CHECKED_WITHIN_MS = 7 * HOUR;
const KEY_HELD_MS = 23 * HOUR;
/** Stripe lists events for 30 days, and those of the day before a mismatch are needed. */
const EVENTS_KEPT_MS = 29 * DAY;

export function limitsOf(world: World, purchase: Purchase, story?: Story): Limits {
  const { forgotten, kind, target, list } = purchase;
  const { scenario, fleet, forgottenMs, losesEvents } = world;
  const leftNoTrace = forgotten && !list;
  const hidesEvents = losesEvents || fleet.refusedReads.has("/v1/events");
  const isUnannounced = () => hidesEvents || !hasEventWithKey(world, purchase);
  return {
    leftNoTrace,
    mayRunAgain: leftNoTrace && kind.repeats === true && scenario.twist !== "restore",
    mayLag: leftNoTrace || forgottenMs < CHECKED_WITHIN_MS,
    mayStayMismatched:
      leftNoTrace ||
      (forgotten && hidesEvents) ||
      unaskedMs(story) >= (hidesEvents || !list ? KEY_HELD_MS : EVENTS_KEPT_MS),
    hasNoBaseline: !list && fleet.refusedReads.has(`/v1/${kind.type}s/${target.id}`) && isUnannounced(),
    wasSentBlind:
      fleet.sentBlind?.has(purchase.key) ||
      story?.attempts.some(({ history }) =>
        history.some((entry) => "stripeKey" in entry && fleet.sentBlind?.has(entry.stripeKey)),
      ) === true,
    mayHaveForked:
      scenario.twist === "twin" &&
      world.forgetsDeclines &&
      story?.attempts.some(({ status }) => status === "declined") === true,
    isLostInTotal:
      story !== undefined && kind.addsUp === true && isShared(world, purchase) && isUnannounced(),
  };
}

/** How long Stripe could not be asked whether an earlier attempt's refusal is what holds the key. */
function unaskedMs(story: Story | undefined): number {
  if (!story || story.attempts.length < 2) return 0;
  const { history } = story.attempts.at(-1);
  const mismatch = history.find((entry) => "verdict" in entry && entry.verdict === "mismatch");
  const flagged = history.find((entry) => "note" in entry && entry.note === "attention");
  return flagged && mismatch ? flagged.at - mismatch.at : 0;
}

function isShared({ sim }: World, { target }: Purchase): boolean {
  return sim.ledger().some(({ object, key }) => object === target.id && isByOther(key));
}

/** Whether an event shows the write done, and names its request. */
function hasEventWithKey({ sim }: World, purchase: Purchase): boolean {
  const namesWrite = ({ data, request }) =>
    data?.object.id === purchase.target.id &&
    !isByOther(request.idempotency_key) &&
    purchase.standingOf(data.object) === "done";
  return sim.objects("event").some(namesWrite);
}
