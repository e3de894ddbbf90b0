import type { PayOnce } from "../../api.js";
import { timestamp } from "../../console/time.js";
import { ATTENTION, answerOf, factsOf, momentOf, progressOf, REASONS, TONES } from "../../console/words.js";
import type { AttemptStory, Journal, Story } from "../../operator/types.js";
import { CommandError, EXIT } from "../exit.js";
import { operationsTable } from "./list.js";
import { type Flags, withJournal, withStripe } from "./open.js";
import { type Block, print, render, scopeOf } from "./print.js";

export function show(text: string, flags: Flags & { refresh?: boolean }): Promise<void> {
  const tell = async (journal: Journal, key: string) => {
    const [story, { now }] = await Promise.all([journal.story(key), journal.health()]);
    if (story) print(flags, story, tale(story, now));
  };
  if (!flags.refresh)
    return withJournal(flags, async (journal) => tell(journal, await keyOf(journal, text, flags)));
  let trouble: string | undefined;
  const refresh = async (once: PayOnce) => {
    const key = await keyOf(once, text, flags);
    await once.refresh(key);
    await tell(once, key);
    if (trouble) throw new CommandError(`This may be out of date. ${trouble}`, EXIT.failed);
  };
  return withStripe(flags, refresh, { warn() {}, error: (message) => (trouble = message) });
}

async function keyOf(journal: Journal, text: string, flags: Flags): Promise<string> {
  if (await journal.get(text)) return text;
  const found = await journal.find(text.trim());
  if (found.length === 1 && found[0]) return found[0].key;
  if (found.length > 1) {
    console.error(render([operationsTable(found)]));
    throw new CommandError("Several operations match. Give one of these keys.", EXIT.failed);
  }
  const scope = await scopeOf(journal, flags);
  throw new CommandError(`Nothing matches ${JSON.stringify(text)} in ${scope}.`, EXIT.failed);
}

/** The answer first, for whoever reads no further. */
export function headline(story: Story): Block[] {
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
    story.attention ? { text: `Needs attention: ${ATTENTION[story.attention]}`, tone: "doubt" } : [],
  ];
}

function tale(story: Story, now: number): Block[] {
  const { effects, dashboardUrl } = story;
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
