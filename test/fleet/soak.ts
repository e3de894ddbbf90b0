// Four processes take calls while everything around them breaks. The simulator's ledger is the judge.
import { setTimeout as sleep } from "node:timers/promises";
import { startSimulator } from "../../src/simulator/index.js";
import { times } from "../store/times.js";
import { startWire } from "../store/wire.js";
import { sql, startCluster } from "../support/cluster.js";
import { MARKET, startMember, tally } from "./members.js";
import { isClean, judge } from "./verdict.js";

const CLIENTS = 64;
const LEASE_MS = 2_000;
const COMMANDS = [
  "pay",
  "transfer",
  "pay",
  "order",
  "transfer",
  "pay",
  "enqueue",
  "transfer",
  "pay",
  "decline",
];
/** All but `rate_limit`, which would hold the fleet to 20 requests a second. Together they strike 5.1% of requests. */
const FAULTS = `request_lost reply_lost reset_before reset_after cut_body stalled_body slow lock_timeout
  html_502_before html_502_after bare_503_before bare_503_after dependency_424_after
  saved_500_done saved_500_not_done saved_500_later unavailable`.split(/\s+/);

/** The server's default would lose commits, so only what payonce asks for reaches the standby in time. */
async function startPair() {
  const primary = await startCluster({
    settings: ["synchronous_commit = off", "wal_retrieve_retry_interval = 100ms"],
  });
  await sql(primary.url, "CREATE TABLE books (key text)");
  const standby = await startCluster({ standbyOf: primary });
  await sql(primary.url, "ALTER SYSTEM SET synchronous_standby_names = 'standby'");
  await sql(primary.url, "SELECT pg_reload_conf()");
  return { primary, standby };
}

/** `rounds` is how often a worker is killed, one is frozen, and two acknowledgements are lost. */
export async function soak({ operations, rounds, seed = 1, onProgress = () => {} }) {
  const { primary, standby } = await startPair();
  const wire = await startWire(primary.url);
  const sim = await startSimulator({
    ...MARKET,
    seed,
    stallMs: 300,
    slowMs: 300,
    finishLaterMs: 1_000,
    latencyMs: 5,
  });
  sim.faults.random(Object.fromEntries(FAULTS.map((kind) => [kind, 0.003])));
  const logged = [];
  const members = [];
  let crashes = 0;

  async function hire(seat) {
    const policy = { baseMs: 20, capMs: 200, breaker: { cooldownMs: 1_000 } };
    // One goes by the wire that loses answers. Relaying all four would make this process the bottleneck.
    const database = seat === 1 ? wire.url : primary.url;
    const options = { database, leaseMs: LEASE_MS, policy, skewMs: (seat - 1) * 600_000 };
    members[seat] = await startMember(sim, options, (message) => logged.push(message));
    await members[seat].call("start");
  }

  const mishaps = {
    async kill(round) {
      crashes += await members[round % 4].kill();
      await hire(round % 4);
    },
    async freeze(round) {
      const member = members[(round + 2) % 4];
      member.freeze();
      await sleep(1.5 * LEASE_MS);
      member.thaw();
    },
    loseSaveAck: () => wire.loseAnswer("payonce.save"),
    loseCommitAck: () => wire.loseAnswer("COMMIT"),
    restart() {
      primary.crash();
      primary.start();
    },
    failOver() {
      primary.crash();
      standby.takeOver();
    },
  };
  const plan = Array.from({ length: rounds }, (_, round) =>
    ["kill", "loseSaveAck", "loseCommitAck", "freeze"].map((name) => ({ name, round })),
  ).flat();
  plan.splice(Math.ceil(plan.length * 0.7), 0, { name: "failOver" });
  plan.splice(Math.ceil(plan.length * 0.3), 0, { name: "restart" });

  const keys = Array.from({ length: operations }, (_, at) => `${COMMANDS[at % COMMANDS.length]}-${at}`);
  const answers = [];
  const share = operations / (plan.length + 1);
  let begun = 0;
  let allowed = share;

  /** Like a browser, it asks elsewhere when it gets no answer. After an open one, the rest is the workers' job. */
  async function ask(key, seat) {
    for (let tries = 0; tries < 600; tries++) {
      try {
        const { status, value } = await members[(seat + tries) % 4].call(key.split("-")[0], key, {
          effects: ["book"],
        });
        return void answers.push({ key, status, id: value?.id });
      } catch {
        await sleep(100);
      }
    }
  }

  async function client() {
    while (begun < operations) {
      if (begun >= allowed) await sleep(10);
      else {
        const at = begun++;
        // One in seven is a double click that reaches two processes.
        await times(at % 7 === 0 ? 2 : 1, (click) => ask(keys[at], (at >> 2) + click));
      }
    }
  }

  /** Each mishap waits for its share of the calls, and the calls for it, so that every one strikes under load. */
  async function wreck() {
    for (const [index, { name, round }] of plan.entries()) {
      while (begun < (index + 1) * share - 1) await sleep(5);
      allowed = (index + 2) * share + 1;
      await sleep(20);
      await mishaps[name](round);
      const [{ count }] = await sql(primary.url, "SELECT count(*) FROM books");
      onProgress(`${secondsSoFar()} s, ${begun} of ${operations} begun, ${count} effects: ${name}`);
    }
  }

  /** Waits for the workers for as long as they get on. A look that a dead worker had begun is taken up after a minute. */
  async function settle() {
    for (let least = Infinity, giveUpAt = Infinity; Date.now() < giveUpAt; await sleep(500)) {
      const { open, tasks } = await members[0].call("health");
      const left = open.pending + tasks.owed;
      if (left < least) [least, giveUpAt] = [left, Date.now() + 90_000];
      if (left === 0 && isClean(await judge(sim, primary.url, keys, answers))) return;
    }
  }

  const startedAt = performance.now();
  const secondsSoFar = () => Math.round((performance.now() - startedAt) / 1000);
  try {
    await times(4, hire);
    await Promise.all([wreck(), times(CLIENTS, client)]);
    sim.faults.clear();
    await settle();
    for (const member of members) crashes += await member.kill();
    return {
      ...(await judge(sim, primary.url, keys, answers)),
      crashes,
      tookSeconds: secondsSoFar(),
      mishaps: tally(plan.map(({ name }) => name)),
      requests: sim.stats().requests,
      faults: Object.values(sim.stats().faults).reduce((sum, count) => sum + count, 0),
      answers: tally(answers.map(({ status }) => status)),
      logged: tally(logged.map((message) => message.replace(/\d+/g, "N").slice(0, 140))),
    };
  } finally {
    await Promise.all(members.map((member) => member.kill()));
    await sim.close();
    wire.close();
    primary.remove();
    standby.remove();
  }
}
