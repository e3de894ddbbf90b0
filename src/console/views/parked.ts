import { html } from "hono/html";
import type { Task } from "../../operator/types.js";
import { progressOf } from "../words.js";
import { type Frame, type Html, layout } from "./layout.js";
import { ago, keyLink, rerunButton } from "./parts.js";

export function parkedPage(frame: Frame, tasks: Task[]): Html {
  const { now } = frame.health;
  const card = (task: Task) => html`<section class="card">
    <div class="heading">
      <div class="stack tight">
        <h2><code>${task.name}</code> for ${task.kind === "effect" ? keyLink(task.subject) : html`<code>${task.subject}</code>`}</h2>
        <small>${task.kind} from ${ago(task.createdAt, now)}, ${progressOf(task, now)}</small>
      </div>
      ${rerunButton(task)}
    </div>
    ${task.error && html`<samp>${task.error}</samp>`}
  </section>`;
  return layout(
    frame,
    { title: "Parked effects", tab: "parked" },
    html`<div class="stack tight">
      <h1>Parked effects</h1>
      <p class="muted">These failed too often. Mend the cause first. One that is not transactional may repeat
        what it did before it failed, such as sending an email.</p>
    </div>
    ${tasks.length > 0 ? tasks.map(card) : html`<section class="card"><p class="empty">Nothing is parked.</p></section>`}`,
  );
}
