import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { startSimulator } from "../../src/simulator/index.js";
import { DAY, errorOf, onSocket } from "./setup.js";

async function withControl() {
  const started = await onSocket();
  const call = async (line: string, body?: unknown, key = started.sim.apiKey) => {
    const [method, path] = line.split(" ");
    const init = { method, headers: { authorization: `Bearer ${key}` }, body: JSON.stringify(body) };
    const response = await fetch(`${started.sim.url}/_simulator/${path}`, init);
    return { status: response.status, body: await response.json() };
  };
  return { ...started, call };
}

test("the control API scripts faults, acts as the customer, moves the clock and reports", async () => {
  const { sim, pay, call } = await withControl();
  await call("POST faults", { kind: "saved_500_not_done" });
  expect((await errorOf(pay())).statusCode).toBe(500);
  const { id } = await pay("pm_card_threeDSecure2Required");
  expect((await call("POST authenticate", { id })).body).toMatchObject({ status: "succeeded" });
  await pay("pm_usBankAccount_success");
  await call("POST advance", { ms: 4 * DAY });
  expect(sim.ledger()).toHaveLength(2);
  expect((await call("GET ledger")).body).toEqual(sim.ledger());
  expect((await call("GET duplicates")).body).toEqual({ duplicates: [], report: sim.report() });
});

test("the control API needs the key, and explains a bad command", async () => {
  const { call } = await withControl();
  const refusal = (status: number, text: string) => ({
    status,
    body: { error: { message: expect.stringContaining(text) } },
  });
  expect(await call("POST faults/outage", {}, "sk_test_other")).toMatchObject(refusal(401, "API key"));
  expect(await call("GET nothing")).toMatchObject(refusal(404, "POST advance"));
  expect(await call("POST advance", { ms: "soon" })).toMatchObject(refusal(400, "(ms)"));
  expect(await call("POST fail-refund", { id: "re_1" })).toMatchObject(refusal(400, "No such refund"));
  expect(await call("POST faults", "x".repeat(2 ** 20))).toMatchObject(refusal(413, "1 MiB"));
});

test("a port that is taken is an error that names the fix", async () => {
  const { sim } = await onSocket();
  await expect(startSimulator({ port: sim.config.port })).rejects.toThrow(/EADDRINUSE.*another port/);
});

test("payonce simulate serves any HTTP client, and reports duplicates when it is stopped", async () => {
  const child = spawn(process.execPath, ["dist/cli/main.js", "simulate", "--port", "0"]);
  onTestFinished(() => void child.kill());
  const output = createInterface(child.stdout);
  const lines: string[] = [];
  output.on("line", (line) => lines.push(line));
  const [greeting] = await once(output, "line");
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(greeting)?.[0];
  for (let i = 0; i < 2; i++) {
    const response = await fetch(`${url}/v1/charges`, {
      method: "POST",
      headers: { authorization: `Basic ${btoa("sk_test_simulator:")}` },
      body: new URLSearchParams({
        amount: "500",
        currency: "usd",
        source: "tok_visa",
        "expand[]": "customer",
      }),
    });
    expect(await response.json()).toMatchObject({ status: "succeeded" });
  }
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([1, null]);
  expect(lines).toContain("Likely duplicates: 1");
});
