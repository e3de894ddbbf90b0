// node bench/peers/policy/payonce.mjs [--signal] [--seconds 3]
import { createPolicy } from "../../../dist/policy/index.js";
import { readFlags } from "../../support/processes.mjs";
import { succeed } from "./scene.mjs";

const policy = createPolicy();
await succeed(
  readFlags({ signal: false, seconds: 3 }),
  (work) => policy.run(work),
  (result) => result.value,
);
