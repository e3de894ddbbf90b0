// Answers a GET: reads what the address asks for, and hands it to a view.
import type { Context } from "hono";
import * as v from "valibot";
import { ACTIONS } from "./actions.js";
import { Address, link, RANGES, type Range } from "./address.js";
import { confirmPage } from "./views/confirm.js";
import type { Html } from "./views/layout.js";
import { operationPage } from "./views/operation.js";
import { operationsPage, searchPage } from "./views/operations.js";
import { overviewPage } from "./views/overview.js";
import { parkedPage } from "./views/parked.js";
import { type Env, frameOf, storyOf, type Visit } from "./visit.js";

const PAGE_ROWS = 50;
const OVERVIEW_ROWS = 6;

export async function show(c: Context<Env>): Promise<Response> {
  const { visit } = c.var;
  const address = v.parse(Address, c.req.query());
  const { key, q, action, notice, view } = address;

  if (key !== undefined) {
    const [frame, story] = await Promise.all([frameOf(visit), storyOf(visit, key)]);
    const offered =
      action && ACTIONS[action].suits(story) && (frame.hasStripe || !ACTIONS[action].needsStripe);
    return c.html(offered ? confirmPage(frame, story, action) : operationPage({ ...frame, notice }, story));
  }
  if (q) {
    const found = await visit.journal.find(q);
    if (found.length === 1) return c.redirect(link({ key: found[0]?.key }), 303);
    return c.html(searchPage(await frameOf(visit), q, found));
  }
  if (view === "parked") {
    const [frame, tasks] = await Promise.all([frameOf(visit), visit.journal.parked()]);
    return c.html(parkedPage({ ...frame, notice }, tasks));
  }
  return c.html(view === "operations" ? operations(visit, address) : overview(visit, address.range ?? "24h"));
}

async function overview(visit: Visit, range: Range): Promise<Awaited<Html>> {
  const { journal } = visit;
  const frame = await frameOf(visit);
  const { buckets, bucketMs } = RANGES[range];
  const since = (Math.floor(frame.health.now / bucketMs) - buckets + 1) * bucketMs;
  const [trend, flagged, latest] = await Promise.all([
    journal.trend({ since, bucketMs }),
    journal.list({ attention: true, limit: OVERVIEW_ROWS }),
    journal.list({ limit: OVERVIEW_ROWS }),
  ]);
  return overviewPage(frame, { range, trend, flagged, latest });
}

async function operations(visit: Visit, { filter, before }: Address): Promise<Awaited<Html>> {
  const which = filter === "attention" ? { attention: true } : { status: filter };
  const [frame, found] = await Promise.all([
    frameOf(visit),
    visit.journal.list({ ...which, before, limit: PAGE_ROWS + 1 }),
  ]);
  const rows = found.slice(0, PAGE_ROWS);
  const older = found.length > PAGE_ROWS ? rows.at(-1)?.cursor : undefined;
  return operationsPage(frame, { filter, rows, older, isFirst: before === undefined });
}
