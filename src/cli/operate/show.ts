import { timestamp } from "../../console/time.js";
import {
  answerOf,
  factsOf,
  momentOf,
  needOf,
  particularsOf,
  progressOf,
  REASONS,
  TONES,
} from "../../console/words.js";
import { bestMatch } from "../../operator/listing.js";
import type { AttemptStory, Journal, Story } from "../../operator/types.js";
import { CommandError, EXIT } from "../exit.js";
import { operationsTable } from "./list.js";
import { type Flags, withJournal, withStripe } from "./open.js";
import { type Block, print, render, scopeOf } from "./print.js";

export function show(text: string, flags: Flags & { refresh?: boolean }): Promise<void> {
  const tell = async (journal: Journal, key: string) => {
    const [story, { now }] = await Promise.all([
      journal.story(key, { askStripe: flags.refresh }),
      journal.health(),
    ]);
    if (story) print(flags, story, tale(story, now));
  };
  if (!flags.refresh)
    return withJournal(flags, async (journal) => tell(journal, await keyOf(journal, text, flags)));
  return withStripe(flags, async (once) => {
    const key = await keyOf(once, text, flags);
    const [asked] = await once.act({ action: "refresh", operations: [key] });
    await tell(once, key);
    if (asked?.result === "refused" && asked.operation?.actions.includes("refresh"))
      throw new CommandError(`This may be out of date. ${asked.message}`, EXIT.failed);
  });
}

async function keyOf(journal: Journal, text: string, flags: Flags): Promise<string> {
  if (await journal.get(text)) return text;
  const found = await journal.find(text.trim());
  const best = bestMatch(found, text.trim());
  if (best) return best.key;
  if (found.length > 0) {
    console.error(render([operationsTable(found)]));
    throw new CommandError("That is not one operation's key. Give one of these.", EXIT.failed);
  }
  const scope = await scopeOf(journal, flags);
  throw new CommandError(
    `Nothing matches ${JSON.stringify(text)} in ${scope}. That does not prove that it never happened: check --database, --namespace and --mode, and look in the Stripe Dashboard.`,
    EXIT.failed,
  );
}

/** The answer first, for whoever reads no further. */
export function headline(story: Story): Block[] {
  const need = needOf(story);
  return [
    [
      [
        { text: story.key, tone: "strong" },
        { text: story.status, tone: TONES[story.status] },
        `(${story.mode} mode)`,
      ],
    ],
    { text: answerOf(story), tone: "strong" },
    REASONS[story.reason],
    need ? { text: `Needs attention: ${need.title}. ${need.advice}`, tone: "doubt" } : [],
  ];
}

function tale(story: Story, now: number): Block[] {
  const { effects, refunds, otherRefunds = [], dashboardUrl } = story;
  const effectRows = effects.map((task) => [
    "",
    task.name,
    task.id,
    progressOf(task, now),
    task.state === "done" ? "" : (task.error ?? ""),
  ]);
  return [
    ...headline(story),
    "",
    [...factsOf(story, now), ...(dashboardUrl ? [["Dashboard", dashboardUrl]] : [])],
    ...(refunds.length > 0
      ? ["", { text: "Refunds", tone: "strong" } as const, operationsTable(refunds)]
      : []),
    ...(otherRefunds.length > 0
      ? [
          "",
          { text: "Refunds made elsewhere", tone: "strong" } as const,
          otherRefunds.map((one) => ["", one.id, particularsOf(one)]),
        ]
      : []),
    ...story.attempts.flatMap((one) => attempt(one, story.call)),
    ...(effects.length > 0 ? ["", { text: "Effects", tone: "strong" } as const, effectRows] : []),
  ];
}

function attempt(
  { number, status, reason, objectId, parameters, history }: AttemptStory,
  call: string,
): Block[] {
  return [
    "",
    [
      [
        { text: `Attempt ${number}`, tone: "strong" },
        { text: `${status} (${reason})`, tone: TONES[status] },
        objectId ?? "",
      ],
    ],
    Object.entries(parameters).map(([name, value]) => ["", { text: name, tone: "quiet" }, value]),
    history.flatMap((entry) => {
      const { tone, title, detail } = momentOf(entry, call);
      return [
        ["", `${timestamp(entry.at)} UTC`, { text: title, tone }],
        ["", "", detail],
        ...("stripeKey" in entry
          ? [["", "", { text: `key ${entry.stripeKey}`, tone: "quiet" } as const]]
          : []),
      ];
    }),
  ];
}
