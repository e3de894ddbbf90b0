// One process of a fleet, on the built package. It does what its parent asks.
import pg from "pg";

const { skewMs = 0, ...options } = JSON.parse(process.argv[2]);
const trueNow = Date.now;
Date.now = () => trueNow() + skewMs;
const { createPayOnce } = await import("../../dist/index.js");

const pool = new pg.Pool({ connectionString: options.database, max: 4 }).on("error", ignore);
const once = createPayOnce({
  effects: {
    book: {
      transaction: true,
      run: ({ tx, outcome }) => tx.query("INSERT INTO books VALUES ($1)", [outcome.key]),
    },
  },
  logger: { warn: ignore, error: (message) => process.send({ logged: message }) },
  ...options,
});

function ignore() {}

const money = (key) => ({ amount: 450, currency: "usd", metadata: { key } });
const payment = (key, payment_method = "pm_card_visa") => ({ ...money(key), payment_method });
const transfer = (key) => (stripe) => stripe.transfers.create({ ...money(key), destination: "acct_seller" });

const commands = {
  pay: (key, given) => once.pay(key, payment(key), given),
  decline: (key, given) => once.pay(key, payment(key, "pm_card_chargeDeclined"), given),
  transfer: (key, given) => once.run(key, transfer(key), given),
  enqueue: (key, given) => once.enqueue(key, transfer(key), given),
  async order(key, given) {
    const tx = (await pool.connect()).on("error", ignore);
    let committed = false;
    try {
      await tx.query("BEGIN");
      const outcome = await once.enqueuePay(key, payment(key), { ...given, tx });
      await tx.query("COMMIT");
      committed = true;
      tx.off("error", ignore);
      return outcome;
    } finally {
      tx.release(!committed);
    }
  },
};

process.on("message", async ({ id, command, args }) => {
  try {
    process.send({ id, result: await (commands[command] ?? once[command])(...args) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});
process.on("disconnect", () => process.exit());
process.send({ id: 0 });
