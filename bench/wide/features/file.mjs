// `payonce run`, as a process, against the canned Stripe on a loopback port. Start-up is included.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { API_KEY, cannedStripe } from "../../support/canned-stripe.mjs";
import { countOnDisk } from "../../support/journal.mjs";
import { CLI, node } from "../../support/processes.mjs";
import { feature } from "../scene.mjs";

const TELL_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

await feature(
  async ({ database, size, time }) => {
    const stripe = cannedStripe();
    const server = createServer(async (request, response) => {
      const reply = stripe.answer(request.method, request.url, await text(request));
      response.writeHead(200, reply.headers).end(reply.text);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const folder = mkdtempSync(join(tmpdir(), "payonce-bench-"));
    process.on("exit", () => rmSync(folder, { recursive: true }));
    const file = join(folder, "refunds.csv");
    const rows = Array.from(
      { length: size },
      (_, row) => `refund-${row},refunds.create,pi_${row},200,${row}`,
    );
    writeFileSync(file, ["key,call,payment_intent,amount,metadata[order]", ...rows].join("\n"));

    const place = ["--database", database, "--api-base", `http://127.0.0.1:${server.address().port}`];
    const flags = [...place, "--yes", "--rate", "100000"];
    async function send() {
      const { stderr } = await node(["--import", TELL_PEAK, CLI, "run", file, ...flags], {
        STRIPE_SECRET_KEY: API_KEY,
      });
      return `${Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024)} MiB at most`;
    }
    await time("`payonce run`, at its highest `--rate`", size, send);
    await time("`payonce run` of a finished file", size, send);

    server.close();
    assert.equal(stripe.counts.writes, size);
    assert.equal(await countOnDisk(database), size);
  },
  { warmUp: false },
);
