import { createPayOnce } from "../../../dist/index.js";

const ANSWERS = { succeeded: "paid", declined: "unpaid", rejected: "unpaid", canceled: "unpaid" };

export function open({ apiKey, config, database, clock }) {
  const once = createPayOnce({ apiKey, stripe: config, database, clock, logger: { warn() {}, error() {} } });
  once.start();
  return async ({ key, params }) => {
    const { status, reason } = await once.pay(key, params);
    if (!ANSWERS[status]) throw new Error(`The payment is ${status}: ${reason}.`);
    return ANSWERS[status];
  };
}
