import { DBOS } from "@dbos-inc/dbos-sdk";
import Stripe from "stripe";
import { launchDbos } from "../../support/dbos.mjs";
import { charge, isWorthRetrying } from "../charge.mjs";

const STEP = {
  name: "charge",
  retriesAllowed: true,
  maxAttempts: 4,
  intervalSeconds: 0.5,
  shouldRetry: isWorthRetrying,
  timeoutMS: 10_000,
};

export async function open({ apiKey, config, database }) {
  const stripe = new Stripe(apiKey, config);
  const payment = DBOS.registerWorkflow(
    ({ key, params }) => DBOS.runStep(() => charge(stripe, params, { idempotencyKey: key }), STEP),
    { name: "payment" },
  );
  await launchDbos(database);

  return async (job) => {
    // Started again, a failed workflow would only repeat its stored error. Rewound, it really tries again.
    const failed = (await DBOS.getWorkflowStatus(job.key))?.status === "ERROR";
    const handle = failed
      ? await DBOS.rewindWorkflow(job.key)
      : await DBOS.startWorkflow(payment, { workflowID: job.key })(job);
    return handle.getResult();
  };
}
