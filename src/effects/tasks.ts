// The tasks that the outbox runs: what each kind is called, what it carries, and when one is owed.
import { attentionOf, outcomeOf } from "../operations/report.js";
import { changeAttempt, type Moment, type Operation, presentAttempt } from "../operations/model.js";
import type { Alert, Task } from "../operator/types.js";
import { MAX_EFFECTS } from "../options.js";
import { type NewTask, scoped, type TaskRow } from "../store/rows.js";
import { digest } from "../stripe/names.js";

export const ALERT = "alert:onAlert";

export function taskName(kind: Task["kind"], name: string): string {
  return `${kind}:${name}`;
}

/** `identity` is what makes this task this one. The id that handlers see derives from it alone. */
export function newTask(
  scope: string,
  name: string,
  subject: string,
  identity: unknown[],
  payload: object,
  now: number,
  position = 0,
): NewTask {
  const id = scoped(scope, `po_${digest(scope, name, subject, ...identity)}`);
  // One key's effects run in order. Events and alerts are each on their own.
  const lane = name.startsWith("effect:") ? effectLane(scope, subject) : `${id}|${subject}`;
  return { id, scope, name, lane, position, created_at: now, due_at: now, payload: JSON.stringify(payload) };
}

export function effectLane(scope: string, key: string): string {
  return scoped(scope, `key|${key}`);
}

export function describeTask({
  id,
  scope,
  name,
  lane,
  state,
  runs,
  created_at,
  due_at,
  error,
}: TaskRow): Task {
  const colon = name.indexOf(":");
  return {
    id: id.slice(scope.length + 1),
    kind: name.slice(0, colon) as Task["kind"],
    name: name.slice(colon + 1),
    subject: lane.slice(lane.indexOf("|", scope.length + 1) + 1),
    state,
    runs,
    createdAt: created_at,
    dueAt: due_at ?? undefined,
    error: error ?? undefined,
  };
}

export function alertTask(
  scope: string,
  subject: string,
  identity: unknown[],
  alert: Omit<Alert, "id">,
  now: number,
): NewTask {
  return newTask(scope, ALERT, subject, identity, alert, now);
}

/** The effects and alerts that a change brings about, to be queued in the commit that makes it. */
export function consequences(
  before: Operation | undefined,
  after: Operation,
  { scope, version }: { scope: string; version: number },
  { key, now }: Moment,
): { operation: Operation; tasks: NewTask[] } {
  const tasks: NewTask[] = [];
  const attempt = presentAttempt(after);
  let operation = after;

  // An attempt on its way out says nothing of the purchase, and every call is `pending` while it is being made.
  if (attempt.order.effects && !attempt.next) {
    const outcome = outcomeOf(after, false);
    const { status } = outcome;
    const names = Object.entries(attempt.order.effects).filter(([, on]) => on.includes(status));
    if (names.length > 0 && !attempt.fired?.includes(status) && (status !== "pending" || !after.owner)) {
      const payload = { outcome, context: attempt.order.context };
      for (const [index, [name]] of names.entries()) {
        const position = version * MAX_EFFECTS + index;
        tasks.push(
          newTask(scope, taskName("effect", name), key, [attempt.number, status], payload, now, position),
        );
      }
      operation = changeAttempt(after, attempt.number, (one) => ({
        ...one,
        fired: [...(one.fired ?? []), status],
      }));
    }
  }

  if (attentionOf(after) === undefined) return { operation, tasks };
  for (const [index, { number, attention, history }] of after.attempts.entries()) {
    if (!attention || attention === before?.attempts[index]?.attention) continue;
    const note = history.findLast((entry) => "note" in entry && entry.note === "attention");
    const message = note && "note" in note ? note.detail : attention;
    const alert = { reason: attention, message, key, outcome: outcomeOf(after, false) };
    tasks.push(alertTask(scope, key, [number, attention, version], alert, now));
  }
  return { operation, tasks };
}
