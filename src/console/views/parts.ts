import { html } from "hono/html";
import type { Listed, Task } from "../../operator/types.js";
import type { Status } from "../../outcome.js";
import { link } from "../address.js";
import { relative, timestamp } from "../time.js";
import { amountOf, TONES } from "../words.js";
import type { Html } from "./layout.js";

export function statusBadge(status: Status): Html {
  return html`<span class="badge ${TONES[status]}">${status}</span>`;
}

export function ago(at: number, now: number): Html {
  return html`<time datetime="${new Date(at).toISOString()}" title="${timestamp(at)} UTC">${relative(at, now)}</time>`;
}

export function keyLink(key: string): Html {
  return html`<a href="${link({ key })}"><code>${key}</code></a>`;
}

export function definitions(pairs: [string | Html, string | Html][]): Html {
  return html`<dl>${pairs.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export function operationsTable(operations: Listed[], now: number): Html {
  const row = (operation: Listed) => html`<tr>
    <th scope="row">${keyLink(operation.key)}</th>
    <td class="number">${amountOf(operation)}</td>
    <td>${statusBadge(operation.status)}
      ${operation.attention ? html`<b class="flag">${operation.attention}</b>` : html`<small>${operation.reason}</small>`}</td>
    <td class="call">${operation.call}</td>
    <td class="when">${ago(operation.createdAt, now)}</td>
  </tr>`;
  return html`<table class="operations">
    <thead><tr><th>Key</th><th class="number">Amount</th><th>Status</th><th>Call</th><th class="when">Created</th></tr></thead>
    <tbody>${operations.map(row)}</tbody>
  </table>`;
}

/** Posts to the page that it stands on, which is where the answer returns to. */
export function rerunButton(task: Task): Html {
  return html`<form method="post">
    <button name="task" value="${task.id}" aria-label="Run ${task.name} again for ${task.subject}">Run again</button>
  </form>`;
}
