import { html } from "hono/html";
import type { Story } from "../../operator/types.js";
import { ACTIONS, type ActionName } from "../actions.js";
import { link } from "../address.js";
import { amountOf } from "../words.js";
import { type Frame, type Html, layout } from "./layout.js";
import { keyLink, statusBadge } from "./parts.js";

/** What the person typed. A form that is refused comes back with it. */
export type Entries = Partial<Record<"by" | "reason" | "objectId" | "understood", string>>;

/** A form carries this, so that it acts only on the state that its reader saw. */
export function versionOf({ attempt, status, attention }: Story): string {
  return [attempt, status, attention].join(":");
}

export function confirmPage(
  frame: Frame,
  story: Story,
  name: ActionName,
  typed: Entries = {},
  error?: string,
): Html {
  const action = ACTIONS[name];
  const objectField = html`<label>Object id
    <small>As in the Stripe Dashboard, such as <code>re_…</code>. Leave it empty only if the write makes nothing that can be read.</small>
    <input name="objectId" value="${typed.objectId}" autocomplete="off" autocapitalize="off" spellcheck="false">
  </label>`;
  const nameField = html`<label>Your name <input name="by" value="${typed.by}" required maxlength="200"></label>`;
  const reasonField = html`<label>Reason
    <small>What you saw, and where. The journal keeps it with your name.</small>
    <textarea name="reason" rows="3" required maxlength="1000">${typed.reason}</textarea>
  </label>`;
  return layout(
    frame,
    { title: action.title },
    html`<form class="card narrow" method="post">
      <h1>${action.title}</h1>
      <div class="subject">${keyLink(story.key)}${statusBadge(story.status)}<b>${amountOf(story)}</b><small>${story.call}</small></div>
      ${error && html`<p class="callout bad" role="alert">${error}</p>`}
      <p>${action.summary}</p>
      <p class="callout doubt"><b>What may go wrong.</b> ${action.risk}</p>
      <input type="hidden" name="seen" value="${versionOf(story)}">
      ${name === "happened" && objectField}
      ${action.signed && [frame.operator === undefined && nameField, reasonField]}
      <label class="tick"><input type="checkbox" name="understood" required> I understand what may go wrong.</label>
      <div class="buttons">
        <button class="primary">${action.title}</button>
        <a class="button" href="${link({ key: story.key })}">Go back</a>
      </div>
    </form>`,
  );
}
