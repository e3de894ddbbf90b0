// Shows the simulator's own ledger and request log. Nothing here comes from the shop's records.
const $ = (selector) => document.querySelector(selector);
const dollars = (cents) => `$${(cents / 100).toFixed(2)}`;

function row(cells, data = {}) {
  const item = document.createElement("li");
  Object.assign(item.dataset, data);
  for (const text of cells) item.appendChild(document.createElement("span")).textContent = text;
  return item;
}

function show({ charges, timeline }) {
  $("#charged strong").textContent = dollars(charges.reduce((sum, { amount }) => sum + amount, 0));
  $("#charged p span").textContent = `in ${charges.length} ${charges.length === 1 ? "charge" : "charges"}`;
  $("#charged ul").replaceChildren(
    ...charges
      .toReversed()
      .map(({ description, object, amount }) => row([description, object, dollars(amount)])),
  );
  const list = $("#timeline ol");
  list.replaceChildren(
    ...timeline.map(({ from, text, result = "…", tone = "" }) => row([from, text, result], { from, tone })),
  );
  list.scrollTop = list.scrollHeight;
}

let shown;
while (true) {
  const state = await fetch("/demo/state").then(
    (response) => response.text(),
    () => shown,
  );
  if (state !== shown) show(JSON.parse((shown = state)));
  await new Promise((resolve) => setTimeout(resolve, 250));
}
