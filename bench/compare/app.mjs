// The app under test, as the job queue sees it: a process that is handed a job, and is started again if it died.
import { fork } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { BARE_ENV } from "../support/processes.mjs";
import { REQUEST_TIMEOUT_MS } from "./cases.mjs";

/** Far above any contender's own retries. */
const HUNG_AFTER_MS = 120_000;

export class App {
  #setting;
  #running;

  constructor(setting) {
    this.#setting = setting;
  }

  /** Gives `{ answer }`, which is "paid" or "unpaid", or else `{ failure }`. */
  async run(job) {
    const { contender, sim, database } = this.#setting;
    this.#running ??= this.#start();
    const { child, exited } = this.#running;
    const config = { ...sim.config, timeout: REQUEST_TIMEOUT_MS, telemetry: false };
    const aheadMs = sim.clock.now() - Date.now();
    child.send({
      job,
      aheadMs,
      contender: contender.name,
      setting: { apiKey: sim.apiKey, config, database },
    });
    const replied = once(child, "message", { signal: AbortSignal.timeout(HUNG_AFTER_MS) });
    const [reply] = await Promise.race([replied, exited]);
    return reply;
  }

  async kill() {
    const running = this.#running;
    this.#running = undefined;
    running?.child.kill("SIGKILL");
    await running?.exited;
  }

  #start() {
    const stdio = ["ignore", "ignore", "pipe", "ipc"];
    const child = fork(new URL("job-runner.mjs", import.meta.url), { execArgv: [], env: BARE_ENV, stdio });
    const exited = Promise.all([text(child.stderr), once(child, "exit")]).then(([log]) => {
      // A crash that no case asked for is a fault of this comparison, and must not count against a contender.
      if (!child.killed) throw new Error(`${this.#setting.contender.name} exited by itself:\n${log}`);
      return [{ failure: "killed" }];
    });
    return { child, exited };
  }
}
