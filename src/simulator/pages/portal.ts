import { html } from "hono/html";
import type Stripe from "stripe";
import { formatMoney } from "../../money.js";
import { refused } from "../api-error.js";
import { dateOf } from "../billing/calendar.js";
import { lineOf } from "../billing/lines.js";
import { featuresOf, plansFor, subscriptionsShown, usePortal } from "../billing/portal.js";
import { periodOf } from "../billing/subscription.js";
import { Params } from "../params.js";
import type { PortalAction } from "../types.js";
import type { World } from "../world.js";
import { type Html, linkTo, methodField, methodOf, type Page, perInterval } from "./page.js";

type Session = Stripe.BillingPortal.Session;

function describe(world: World, price: Stripe.Price, quantity = 1): string {
  const { name, amount } = lineOf(world, price, quantity);
  return `${quantity === 1 ? "" : `${quantity} × `}${name}, ${formatMoney(amount, price.currency)}${perInterval(price)}`;
}

/** It starts from the present plan, or from the one that the app's `subscription_update_confirm` flow proposes. */
function planFields(world: World, session: Session, subscription: Stripe.Subscription): Html | null {
  const [item, second] = subscription.items.data;
  if (!item || second || !featuresOf(world, session).subscription_update.enabled) return null;
  const proposed = session.flow?.subscription_update_confirm?.items.find(({ id }) => id === item.id);
  const chosen = proposed?.price ?? item.price.id;
  const prices = [
    item.price,
    ...plansFor(world, session, subscription).filter(({ id }) => id !== item.price.id),
  ];
  const option = (price: Stripe.Price): Html =>
    html`<option value="${price.id}" ${price.id === chosen ? "selected" : null}>${describe(world, price)}</option>`;
  return html`<label>Plan <select name="price">${prices.map(option)}</select></label>
    <label>Quantity <input name="quantity" type="number" min="1" value="${proposed?.quantity ?? item.quantity}"></label>
    <button name="type" value="change_plan">Change plan</button>`;
}

function subscriptionSection(world: World, session: Session, subscription: Stripe.Subscription): Html {
  const { id, cancel_at, items, pending_update, status } = subscription;
  const next = cancel_at ?? periodOf(subscription).end;
  const ending = subscription.cancel_at_period_end
    ? html`<button name="type" value="renew">Renew subscription</button>`
    : html`<button name="type" value="cancel">Cancel subscription</button>`;
  return html`<section>
    <h2>${items.data.map(({ price, quantity }) => describe(world, price, quantity)).join(" and ")}</h2>
    <p>Status: ${status}. ${status !== "paused" && next < Infinity ? `${cancel_at ? "Ends" : "Renews"} on ${dateOf(next)}.` : null}</p>
    ${pending_update && html`<p role="alert">The payment for your change failed. Pay its invoice to get the new plan.</p>`}
    <form method="post">
      <input type="hidden" name="subscription" value="${id}">
      ${planFields(world, session, subscription)}
      ${featuresOf(world, session).subscription_cancel.enabled ? ending : null}
    </form>
  </section>`;
}

function invoiceSection(world: World, { customer }: Session): Html {
  const invoices = world.having("invoice", "customer", customer).filter(({ status }) => status !== "draft");
  const entry = ({ created, currency, hosted_invoice_url, status, total }: Stripe.Invoice): Html =>
    html`<li><a href="${hosted_invoice_url}">${dateOf(created)}, ${formatMoney(total, currency)}, ${status}</a></li>`;
  return html`<section><h2>Invoices</h2><ul>${invoices.reverse().map(entry)}</ul></section>`;
}

function actionFrom(form: URLSearchParams): PortalAction {
  const params = new Params(Object.fromEntries(form));
  const type = params.oneOf("type", ["cancel", "change_payment_method", "change_plan", "renew"]);
  const subscription = params.string("subscription");
  if (type === undefined) throw refused(undefined, "The form did not say what to do.");
  if (type === "change_payment_method") return { type, paymentMethod: methodOf(form) };
  if (type !== "change_plan") return { type, subscription };
  const quantity = form.get("quantity") ? params.integer("quantity", 1) : undefined;
  return { type, subscription, price: params.string("price"), quantity };
}

export const portalPage: Page<"billing_portal.session"> = {
  type: "billing_portal.session",
  show(world, session) {
    const features = featuresOf(world, session);
    const sections = subscriptionsShown(world, session).map((one) =>
      subscriptionSection(world, session, one),
    );
    const methodSection = html`<section><form method="post">
      ${methodField()}<button name="type" value="change_payment_method">Update payment method</button>
    </form></section>`;
    const content = html`${linkTo(session.return_url, "Return to the app")}
      ${sections.length > 0 ? sections : html`<p>You have no subscription.</p>`}
      ${features.payment_method_update.enabled ? methodSection : null}
      ${features.invoice_history.enabled ? invoiceSection(world, session) : null}`;
    return { title: "Billing", content };
  },
  submit(world, session, form) {
    usePortal(world, session, actionFrom(form));
    return session.flow?.after_completion.redirect?.return_url;
  },
};
