import type { Session } from "../database.js";
import type { Change, OperationRow } from "../rows.js";

/** `Session.save` for many changes in one statement. `lockWait` bounds the wait for a row that another transaction holds. */
export async function saveAll(
  query: Session["write"],
  changes: Change[],
  lockWait: string,
): Promise<(OperationRow | undefined)[]> {
  // One statement cannot write a row twice. The first change to each goes; the others learn that they lost.
  const firsts = new Map<string, Change>();
  for (const change of changes) if (!firsts.has(change.row.id)) firsts.set(change.row.id, change);
  // In one order everywhere, so that two processes' batches cannot deadlock.
  const sent = [...firsts.values()].sort((a, b) => (a.row.id < b.row.id ? -1 : 1));

  const winners = await query<OperationRow>("SELECT * FROM payonce.save($1, $2, $3, $4, $5)", [
    JSON.stringify(sent.map(({ row }) => ({ ...row, doc: undefined }))),
    sent.map(({ row }) => row.doc).join("\n"),
    JSON.stringify(sent.flatMap(({ row, refs }) => refs.map((ref) => ({ of: row.id, ref, key: row.key })))),
    JSON.stringify(sent.flatMap(({ row, tasks }) => tasks.map((task) => ({ of: row.id, ...task })))),
    lockWait,
  ]);

  const stored = new Map(winners.map((row) => [row.id, row]));
  return changes.map((change) => {
    const first = firsts.get(change.row.id);
    return stored.get(change.row.id) ?? (first === change ? undefined : first?.row);
  });
}
