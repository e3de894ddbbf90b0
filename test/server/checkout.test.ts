import { describe, expect, onTestFinished, test } from "vitest";
import { startSimulator } from "../../src/simulator/index.js";
import { freshDatabase, STORES } from "../support/databases.js";
import { retry, startShop } from "./processes.js";

describe.each(STORES)("on %s", (store) => {
  test.each([
    { moment: "before it pays", dieAt: "before the effect" },
    { moment: "before Stripe confirms", held: "before" },
    { moment: "after Stripe charges", held: "after" },
    { moment: "before it replies", dieAt: "after the effect" },
  ])("a checkout killed $moment is finished by the retry, with one charge", async ({ dieAt, held }) => {
    const simulator = await startSimulator();
    onTestFinished(() => simulator.close());
    const options = {
      database: await freshDatabase(store),
      stripe: { apiKey: simulator.apiKey, stripe: simulator.config },
      resumable: true,
      leaseMs: 500,
    };
    const [doomed, survivor] = await Promise.all([startShop({ ...options, dieAt }), startShop(options)]);
    const gate = held && simulator.hold(held, { method: "POST", path: "/v1/payment_intents/*/confirm" });
    const killed = gate?.reached.then(doomed.kill).then(() => gate.drop());

    await expect(doomed.post("/checkout")).rejects.toThrow("fetch failed");
    await killed;
    expect(await retry(survivor, "/checkout")).toMatchObject({ status: 200, text: '{"status":"succeeded"}' });
    expect((await survivor.post("/checkout")).replayed).toBe(true);
    expect(simulator.ledger()).toMatchObject([{ kind: "payment", amount: 450 }]);
  });
});
