import { ACTIONS, type ActionName } from "../../console/actions.js";
import { amountOf } from "../../console/words.js";
import type { Journal, Ruling, Signed, Story } from "../../operator/types.js";
import type { Outcome, Status } from "../../outcome.js";
import { ask } from "../ask.js";
import { CommandError, EXIT } from "../exit.js";
import { type Flags, withJournal, withStripe } from "./open.js";
import { print, render, scopeOf } from "./print.js";
import { headline } from "./show.js";

interface ActFlags extends Flags {
  yes?: boolean;
}

interface SignedFlags extends ActFlags {
  by?: string;
  reason: string;
}

const FAILED: Status[] = ["declined", "rejected", "canceled"];

export function resolve(
  key: string,
  flags: SignedFlags & { happened?: string | true; notHappened?: true },
): Promise<void> {
  const { happened, notHappened } = flags;
  if (!happened && !notHappened)
    throw new CommandError("Give your ruling: --happened <object id>, or --not-happened.");
  const ruling: Ruling = happened
    ? { ...signature(flags), happened: true, objectId: happened === true ? undefined : happened.trim() }
    : { ...signature(flags), happened: false };
  return withStripe(flags, async (once) => {
    await confirm(happened ? "happened" : "not_happened", await storyOf(once, key, flags), flags);
    await report(once, await once.resolve(key, ruling), flags);
  });
}

export function cancel(key: string, flags: ActFlags): Promise<void> {
  return withStripe(flags, async (once) => {
    await confirm("cancel", await storyOf(once, key, flags), flags);
    const outcome = await once.cancel(key);
    await report(once, outcome, flags);
    if (!FAILED.includes(outcome.status))
      process.exitCode = outcome.status === "succeeded" ? EXIT.failed : EXIT.open;
  });
}

export function retry(key: string, flags: ActFlags & { after?: number }): Promise<void> {
  return withStripe(flags, async (once) => {
    const story = await storyOf(once, key, flags);
    await confirm("retry", story, flags);
    const outcome = await once.retry(key, { after: flags.after ?? story.attempt });
    await report(once, outcome, flags);
    if (outcome.status !== "succeeded")
      process.exitCode = FAILED.includes(outcome.status) ? EXIT.failed : EXIT.open;
  });
}

export function acknowledge(key: string, flags: SignedFlags): Promise<void> {
  const signed = signature(flags);
  return withJournal(flags, async (journal) => {
    await storyOf(journal, key, flags);
    await report(journal, await journal.acknowledge(key, signed), flags);
  });
}

function signature({ by, reason }: SignedFlags): Signed {
  if (!by?.trim()) throw new CommandError("Give your name with --by. The journal keeps it with the reason.");
  if (!reason.trim())
    throw new CommandError("--reason is empty. Say what you saw, for whoever reads this later.");
  return { by, reason };
}

async function storyOf(journal: Journal, key: string, flags: Flags): Promise<Story> {
  const story = await journal.story(key);
  if (story) return story;
  const scope = await scopeOf(journal, flags);
  throw new CommandError(`No operation has the key ${JSON.stringify(key)} in ${scope}.`);
}

async function confirm(name: ActionName, story: Story, { yes }: ActFlags): Promise<void> {
  if (yes) return;
  const { title, summary, risk } = ACTIONS[name];
  const subject = [story.call, amountOf(story)].join(" ");
  console.error(render([...headline(story), subject, "", summary, `What may go wrong: ${risk}`, ""]));
  if (!process.stdin.isTTY)
    throw new CommandError("Nothing was done: there is no terminal to ask on. Add --yes.");
  if (!(await ask(`${title}?`))) throw new CommandError("Nothing was done.");
}

async function report(journal: Journal, outcome: Outcome, flags: Flags): Promise<void> {
  const story = await storyOf(journal, outcome.key, flags);
  print(flags, outcome, [...headline(story), story.error?.message ?? []]);
}
