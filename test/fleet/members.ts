import { fork } from "node:child_process";
import { once } from "node:events";

/** The simulator's options for what members send. */
export const MARKET = { seed: 1, accounts: ["acct_seller"] };

/** Starts member.mjs. `options` go to its `createPayOnce`, but for `skewMs`, which sets its host's clock wrong. */
export async function startMember(sim, options, onLog = () => {}) {
  const settings = JSON.stringify({ apiKey: sim.apiKey, stripe: sim.config, ...options });
  const child = fork(new URL("member.mjs", import.meta.url), [settings], { execArgv: [] });
  const exited = once(child, "exit");
  const calls = new Map();
  const answerTo = (id) => new Promise((resolve, reject) => calls.set(id, { resolve, reject }));
  let lastId = 0;

  child.on("message", ({ id, result, error, logged }) => {
    if (logged) return onLog(logged);
    if (error === undefined) calls.get(id)?.resolve(result);
    else calls.get(id)?.reject(new Error(error));
    calls.delete(id);
  });
  child.on("exit", () => calls.forEach(({ reject }) => reject(new Error("The process has ended."))));
  await answerTo(0);

  return {
    /** One of its commands, or a method of its payonce. */
    call(command, ...args) {
      const id = ++lastId;
      child.send({ id, command, args }, (error) => error && calls.get(id)?.reject(error));
      return answerTo(id);
    },
    freeze: () => child.kill("SIGSTOP"),
    thaw: () => child.kill("SIGCONT"),
    /** True if it had already ended by itself. */
    async kill() {
      child.kill("SIGKILL");
      const [, signal] = await exited;
      return signal !== "SIGKILL";
    },
  };
}

export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
