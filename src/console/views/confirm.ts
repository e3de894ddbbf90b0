import { html } from "hono/html";
import type { Candidate, Preview } from "../../operator/types.js";
import { ACTIONS, type RiskyAction } from "../actions.js";
import { link } from "../address.js";
import { timestamp } from "../time.js";
import { amountOf, counted } from "../words.js";
import { type Frame, type Html, layout } from "./layout.js";
import { hiddenTargets, keyLink, operationsTable, statusBadge, sums } from "./parts.js";

/** What the person typed. A form that is refused comes back with it. */
export type Entries = Partial<Record<"by" | "reason" | "objectId" | "otherId" | "understood", string>>;

export function confirmPage(
  frame: Frame,
  name: RiskyAction,
  preview: Preview,
  typed: Entries = {},
  error?: string,
): Html {
  const { title, summary, risk, needsReason } = ACTIONS[name];
  const { ready, refused } = preview;
  const only = ready.length + refused.length === 1 ? ready[0] : undefined;
  const back = html`<a class="button" href="${link(only ? { key: only.key } : { view: "attention" })}">Go back</a>`;
  const fields = html`<p>${summary}</p>
    ${hiddenTargets(ready)}
    ${only?.candidates && (name === "happened" ? choice(only.candidates, typed) : lookAlikes(only.key, only.candidates))}
    ${name === "happened" && otherObject(only?.candidates, typed)}
    <p class="callout doubt"><b>What may go wrong.</b> ${risk}</p>
    ${!frame.operator && html`<label>Your name <input name="by" value="${typed.by}" required maxlength="200"></label>`}
    <label>Reason${!needsReason && " (optional)"}
      <small>The journal keeps it with your name${!only && ", on every operation"}.</small>
      <textarea name="reason" rows="2" maxlength="1000" ${needsReason && "required"}>${typed.reason}</textarea>
    </label>
    <label class="tick"><input type="checkbox" name="understood" required> I understand what may go wrong.</label>
    <div class="buttons">
      <button class="primary" name="confirmed" value="yes">${title}${!only && ` (${counted(ready.length, "operation")})`}</button>
      ${back}
    </div>`;
  return layout(
    frame,
    { title },
    html`<form class="card narrow" method="post" action="${link({ key: only?.key, action: name })}">
      <h1>${title}</h1>
      ${
        only
          ? html`<div class="subject"><b>${only.title} ${amountOf(only)}</b>${keyLink(only.key)}${statusBadge(only)}</div>`
          : sums(preview.totals)
      }
      ${error && html`<p class="callout bad" role="alert">${error}</p>`}
      ${refused.length > 0 && leftOut(refused)}
      ${ready.length > 0 ? fields : html`<div class="buttons">${back}</div>`}
    </form>
    ${
      !only &&
      ready.length > 0 &&
      html`<section class="card"><h2>These will be affected</h2>${operationsTable(ready, frame.health.now)}</section>`
    }`,
  );
}

function leftOut(refused: Preview["refused"]): Html {
  return html`<details class="callout quiet" ${refused.length <= 5 && "open"}>
    <summary>${counted(refused.length, "operation")} left out</summary>
    <ul class="stack tight">${refused.map(({ key, message }) => html`<li>${keyLink(key)} <small>${message}</small></li>`)}</ul>
  </details>`;
}

function describe(candidate: Candidate): Html {
  const { id, status, createdAt } = candidate;
  return html`<span><b>${amountOf(candidate)}</b> <code>${id}</code><br>
    <small>${[status?.replaceAll("_", " "), createdAt && `made ${timestamp(createdAt)}`].filter(Boolean).join(", ")}</small></span>`;
}

function choice(candidates: Candidate[], { objectId }: Entries): Html {
  if (candidates.length === 0)
    return html`<p class="callout quiet">Stripe shows nothing that matches this request. That does not prove that it did not happen.</p>`;
  const picked = objectId ?? (candidates.length === 1 ? candidates[0]?.id : undefined);
  return html`<fieldset>
    <legend>Which one is it? <small>These match the request, and no other operation holds them.</small></legend>
    ${candidates.map(
      (one) => html`<label class="tick option">
        <input type="radio" name="objectId" value="${one.id}" ${one.id === picked && "checked"}>${describe(one)}
      </label>`,
    )}
  </fieldset>`;
}

/** Not every kind of object can be listed. */
function otherObject(candidates: Candidate[] | undefined, { otherId }: Entries): Html {
  return html`<details ${(!candidates || otherId) && "open"}>
    <summary>Give an id yourself</summary>
    <label>Object id
      <small>As in the Stripe Dashboard. Leave it empty if the request changes an object and makes no new one.</small>
      <input name="otherId" value="${otherId}" autocomplete="off" autocapitalize="off" spellcheck="false">
    </label>
  </details>`;
}

function lookAlikes(key: string, candidates: Candidate[]): Html {
  if (candidates.length === 0)
    return html`<p class="callout quiet">Stripe was searched just now, and shows no trace of it.</p>`;
  return html`<div class="callout bad stack tight">
    <p><b>Stripe has something that matches this request.</b> Somebody may have done it by hand. If so, do not retry:
      <a href="${link({ key, action: "happened" })}">rule that it happened</a>.</p>
    ${candidates.map(describe)}
  </div>`;
}
