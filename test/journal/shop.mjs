// What the killed app and its successor both define.
const note = (table) => ({
  transaction: true,
  run: ({ tx, id }) => tx.query(`INSERT INTO ${table} VALUES ($1)`, [id]),
});

export const effects = { stock: note("shipped") };
export const events = { books: { on: ["payment_intent.succeeded"], ...note("booked") } };
