import assert from "node:assert/strict";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { REFUND } from "../support/canned-stripe.mjs";
import { countRows } from "../support/sql.mjs";

/** A workflow of one step, whose id is the key. */
export function registerRefund(client) {
  const workflow = DBOS.registerWorkflow(
    (key, params) =>
      DBOS.runStep(() => client.refunds.create(params, { idempotencyKey: key }), { name: "create" }),
    { name: "refund" },
  );
  return async (key) => {
    const { status } = await DBOS.withNextWorkflowID(key, () => workflow(key, REFUND));
    assert.equal(status, "succeeded");
  };
}

export function countSucceeded(database, prefix) {
  return countRows(database, "dbos.workflow_status WHERE status = 'SUCCESS' AND workflow_uuid LIKE $1", [
    `${prefix}%`,
  ]);
}
