import { html } from "hono/html";
import type { Listed } from "../../operator/types.js";
import { FILTERS, type Filter, link } from "../address.js";
import { type Frame, type Html, layout } from "./layout.js";
import { operationsTable } from "./parts.js";

interface Listing {
  filter?: Filter;
  rows: Listed[];
  isFirst: boolean;
  /** The cursor of the next page, if there is one. */
  older?: string;
}

export function operationsPage(frame: Frame, { filter, rows, isFirst, older }: Listing): Html {
  const title = filter === "attention" ? "Needs attention" : "Operations";
  const choice = (name?: Filter) =>
    html`<a href="${link({ view: "operations", filter: name })}" aria-current="${String(name === filter)}">${name ?? "all"}</a>`;
  const page = (label: string, before?: string) =>
    html`<a class="button" href="${link({ view: "operations", filter, before })}">${label}</a>`;
  return layout(
    frame,
    { title, tab: filter === "attention" ? "attention" : "operations" },
    html`<div class="heading">
      <h1>${title}</h1>
      <nav class="choices" aria-label="Filter">${[undefined, ...FILTERS].map(choice)}</nav>
    </div>
    <section class="card">
      ${rows.length > 0 ? operationsTable(rows, frame.health.now) : html`<p class="empty">There are none.</p>`}
    </section>
    <div class="buttons">${!isFirst && page("Newest")}${older && page("Older", older)}</div>`,
  );
}

export function searchPage(frame: Frame, query: string, found: Listed[]): Html {
  const nothing = html`<p class="empty">Nothing in this journal's ${frame.health.mode} mode matches.
    Give a whole key, object id (<code>pi_…</code>) or request id (<code>req_…</code>).
    A payment made without payonce is not here, so look in the Stripe Dashboard too.</p>`;
  return layout(
    frame,
    { title: "Search", query },
    html`<h1>Results for <code>${query}</code></h1>
    <section class="card">${found.length > 0 ? operationsTable(found, frame.health.now) : nothing}</section>`,
  );
}
