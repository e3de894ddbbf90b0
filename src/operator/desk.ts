// All that an operator can do with the database alone.
import { describeTask } from "../effects/tasks.js";
import type { OperationJournal } from "../operations/journal.js";
import { outcomeOf } from "../operations/report.js";
import { acknowledge } from "../operations/requests.js";
import { checkKey, checkOptions } from "../options.js";
import type { Outcome } from "../outcome.js";
import { isStorable } from "../store/operations.js";
import type { TaskRow } from "../store/rows.js";
import { TaskStore } from "../store/tasks.js";
import { health, trend } from "./health.js";
import { find, list, story } from "./listing.js";
import { prune } from "./prune.js";
import type { Journal } from "./types.js";

/** Runs one public call against a journal that is ready. `writer` names the method if it writes. */
export type WithJournal = <T>(work: (journal: OperationJournal) => Promise<T>, writer?: string) => Promise<T>;

export function createDesk(withJournal: WithJournal): Omit<Journal, "close"> {
  return {
    async get(key) {
      checkKey(key);
      const entry = await withJournal((journal) => journal.load(key));
      return entry && (outcomeOf(entry.operation, true) as Outcome<never>);
    },

    async list(filter = {}) {
      checkOptions("list", filter);
      return withJournal((journal) => list(journal, filter));
    },

    find: (text) => withJournal((journal) => find(journal, text)),

    story: (key) =>
      withJournal(async (journal) => {
        const entry = await journal.load(key);
        return entry && story(journal, entry);
      }),

    health: () => withJournal(health),

    async trend(options) {
      checkOptions("trend", options);
      return withJournal((journal) => trend(journal, Number(options.since), options.bucketMs));
    },

    parked: () =>
      withJournal(async ({ database, scope }) => {
        const sql =
          "SELECT * FROM payonce.tasks WHERE scope = $1 AND state = 'parked' ORDER BY created_at DESC LIMIT 1000";
        return (await database.read<TaskRow>(sql, [scope])).map(describeTask);
      }),

    rerun: (taskId) =>
      withJournal(async (journal) => {
        const task =
          isStorable(taskId) &&
          (await new TaskStore(journal.database, journal.scope).revive(taskId, journal.now()));
        const entry = task && (await journal.load(describeTask(task).subject));
        if (entry)
          await journal.amend(entry, (operation) => ({
            ...operation,
            parked: operation.parked?.filter((id) => id !== taskId),
          }));
        return !!task;
      }, "rerun"),

    async acknowledge(key, signed) {
      checkOptions("acknowledge", signed);
      return withJournal(async (journal) => {
        const entry = await journal.amend(await journal.require(key), (operation, moment) =>
          acknowledge(operation, signed, moment),
        );
        return outcomeOf(entry.operation, true);
      }, "acknowledge");
    },

    async prune(options = {}) {
      checkOptions("prune", options);
      return withJournal((journal) => prune(journal, options.olderThanMs), "prune");
    },
  };
}
