import { counted } from "../../console/words.js";
import { timestamp } from "../../console/time.js";
import { CommandError, EXIT } from "../exit.js";
import { type Flags, withJournal } from "./open.js";
import { print } from "./print.js";

export async function parked(flags: Flags): Promise<void> {
  const tasks = await withJournal(flags, (journal) => journal.parked());
  const rows = tasks.map(({ createdAt, id, name, subject, runs, error = "" }) => [
    timestamp(createdAt),
    id,
    name,
    subject,
    String(runs),
    error,
  ]);
  const headings = ["CREATED (UTC)", "ID", "NAME", "FOR", "RUNS", "LAST ERROR"];
  print(
    flags,
    tasks,
    tasks.length === 0
      ? ["Nothing is parked."]
      : [
          [headings.map((text) => ({ text, tone: "quiet" })), ...rows],
          "",
          "Mend the cause, then `payonce rerun ID` or `payonce rerun --all`.",
        ],
  );
}

export function rerun(given: string[], flags: Flags & { all?: boolean }): Promise<void> {
  if (Boolean(flags.all) === given.length > 0)
    throw new CommandError("Give ids from `payonce parked`, or --all.");
  return withJournal(flags, async (journal) => {
    const ids = new Set(flags.all ? (await journal.parked()).map(({ id }) => id) : given);
    const result: Record<"due" | "notParked", string[]> = { due: [], notParked: [] };
    for (const id of ids) result[(await journal.rerun(id)) ? "due" : "notParked"].push(id);
    const stillParked = (await journal.health()).tasks.parked;
    print(flags, { ...result, stillParked }, [
      ...result.notParked.map((id) => `Nothing with the id ${id} is parked.`),
      `Made ${counted(result.due.length, "effect")} due again, for the app's workers to run. Still parked: ${stillParked}.`,
    ]);
    if (result.notParked.length > 0) process.exitCode = EXIT.failed;
  });
}
