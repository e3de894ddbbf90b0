// One purchase has one key. It is made before the first click and kept in localStorage with the request,
// so that Retry sends the very same request, after a reload or from another tab.
const $ = (selector, within = document) => within.querySelector(selector);
const dollars = (cents) => (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });

const PROCESSING = { title: "Processing…", text: "Your payment is on its way.", buttons: ["retry"] };
const STATES = {
  new: { buttons: ["pay"] },
  sending: { title: "Paying…", text: "This takes a moment.", buttons: [] },
  unanswered: {
    title: "We did not hear back",
    text: "You may have paid already. Retry resumes this purchase and cannot charge you twice.",
    buttons: ["retry"],
  },
  pending: PROCESSING,
  unknown: PROCESSING,
  requires_action: {
    title: "One more step",
    text: "Your bank wants to check that it is you.",
    buttons: ["retry", "cancel"],
  },
  declined: { title: "Not paid. Try another card", buttons: ["pay", "cancel"] },
  rejected: {
    title: "Not paid. Try another card",
    text: "We cannot use this one.",
    buttons: ["pay", "cancel"],
  },
  succeeded: { title: "Paid. Enjoy your coffee", text: "Your receipt is below.", buttons: ["another"] },
  canceled: { title: "Order canceled", text: "You were not charged.", buttons: ["another"] },
  sold_out: { title: "Sorry, the last one just went", text: "You were not charged.", buttons: ["another"] },
};

const load = () => JSON.parse(localStorage.getItem("purchase"));
const save = (purchase) => localStorage.setItem("purchase", JSON.stringify(purchase));
const begin = () => save({ key: crypto.randomUUID(), status: "new" });

let stripe, card, isSending;

async function send(path = "/api/order") {
  if (isSending) return;
  const { key, order } = load();
  // Saved first: if the tab closes now, this is the truth that it wakes up to.
  save({ key, order, status: "unanswered" });
  isSending = true;
  render();
  const { status = "unanswered", message, clientSecret } = await ask(path, key, order).catch(() => ({}));
  isSending = false;
  if (load().key !== key) return render();
  save({ key, order, status, message });
  render();

  if (STATES[status] === PROCESSING) setTimeout(() => STATES[load().status] === PROCESSING && send(), 1000);
  if (clientSecret) {
    const { error } = await stripe.handleNextAction({ clientSecret });
    // The server asks Stripe how it went. It never takes the browser's word.
    if (!error || error.payment_intent) await send();
  }
}

async function ask(path, key, order) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", "Idempotency-Key": key },
    body: JSON.stringify(order),
    signal: AbortSignal.timeout(35_000),
  });
  if (response.status === 409) return { status: "pending" }; // an earlier request is still running
  return response.ok ? response.json() : {};
}

function render() {
  const { order, message, ...purchase } = load();
  const status = isSending ? "sending" : purchase.status;
  const { title, text, buttons } = STATES[status];
  $("#order").dataset.status = status;
  $("#status strong").textContent = title;
  $("#status span").textContent = message ?? text;
  for (const button of document.querySelectorAll(".actions button"))
    button.hidden = !buttons.includes(button.id);
  $("#card").hidden = !stripe || !buttons.includes("pay");
  $("#pay").hidden = $("#card").hidden;
  $("#menu").disabled = status !== "new";
  if (order && stripe) $("#order").elements.coffee.value = order.item;
}

async function showShop() {
  const { menu, receipts, publishableKey } = await (await fetch("/api/shop")).json();
  if (!stripe) {
    stripe = Stripe(publishableKey);
    card = stripe.elements().create("card");
    card.mount("#card");
    $("#menu").append(...menu.map(() => $("#item").content.cloneNode(true)));
    $("#menu input").checked = true;
  }
  menu.forEach(({ id, name, note, cents, stock }, index) => {
    const row = $("#menu").children[index];
    fill(row, { b: name, span: note, data: dollars(cents), small: stock ? `${stock} left` : "Sold out" });
    Object.assign($("input", row), { value: id, disabled: !stock });
  });
  const line = ({ number, name, cents }) =>
    fill($("#receipt").content.cloneNode(true), { small: `No. ${number}`, span: name, data: dollars(cents) });
  $("#receipts ul").replaceChildren(...receipts.map(line));
  $("#receipts").hidden = receipts.length === 0;
  render();
}

function fill(node, texts) {
  for (const [selector, text] of Object.entries(texts)) $(selector, node).textContent = text;
  return node;
}

$("#order").addEventListener("submit", async (event) => {
  event.preventDefault();
  $("#pay").disabled = true;
  const { paymentMethod, error } = await stripe
    .createPaymentMethod({ type: "card", card })
    .catch((error) => ({ error }));
  $("#pay").disabled = false;
  const purchase = load();
  if (!STATES[purchase.status].buttons.includes("pay")) return; // another tab was quicker
  if (error) {
    save({ ...purchase, message: error.message });
    return render();
  }
  save({ ...purchase, order: { item: $("#order").elements.coffee.value, paymentMethod: paymentMethod.id } });
  await send();
});
$("#retry").addEventListener("click", () => send());
$("#cancel").addEventListener("click", () => send("/api/cancel"));
$("#another").addEventListener("click", () => {
  begin();
  render();
  if ($("#menu :checked")?.disabled) $("#menu input:enabled")?.click();
});
addEventListener("storage", render);

if (!load()) begin();
render();
while (true) {
  await showShop().catch(console.warn);
  await new Promise((resolve) => setTimeout(resolve, 1000));
}
