// The app's process. It opens its contender for the first job, and keeps to the simulator's time.
import { setTimeout as sleep } from "node:timers/promises";

let aheadMs = 0;
let charge;
const clock = {
  now: () => Date.now() + aheadMs,
  sleep: (ms, signal) => sleep(ms, undefined, { signal }).catch(() => {}),
};

process.on("disconnect", () => process.exit());
process.on("message", async (message) => {
  ({ aheadMs } = message);
  charge ??= await (await import(`./contenders/${message.contender}.mjs`)).open({
    ...message.setting,
    clock,
  });
  try {
    process.send({ answer: await charge(message.job) });
  } catch (error) {
    process.send({ failure: error.message });
  }
});
