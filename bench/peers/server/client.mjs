// The load, from a process of its own. It speaks HTTP by hand, so as to leave the cores to the server.
import assert from "node:assert/strict";
import { connect } from "node:net";
import { REFUND } from "../../support/canned-stripe.mjs";
import { RUN, sustain } from "../../support/load.mjs";
import { readFlags } from "../../support/processes.mjs";

const REPLAYED_KEYS = 1_000;
const BODY = JSON.stringify(REFUND);
const HEAD = `POST /refunds HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: ${BODY.length}`;

const flags = readFlags({ port: 1, callers: 64, seconds: 3, replays: false });
const connections = Array.from({ length: flags.callers }, open);

const firsts = [];
if (flags.replays) for (let key = 0; key < REPLAYED_KEYS; key++) firsts.push(await connections[0].post(key));

const result = await sustain(flags, async (index, caller) => {
  const key = flags.replays ? index % REPLAYED_KEYS : index;
  const body = await connections[caller].post(key);
  if (flags.replays) assert.equal(body, firsts[key]);
});

for (const { socket } of connections) socket.end();
console.log(JSON.stringify({ ...result, keys: flags.replays ? REPLAYED_KEYS : result.total }));

function open() {
  const socket = connect({ host: "127.0.0.1", port: flags.port, noDelay: true }).setEncoding("latin1");
  let received = "";
  let deliver;
  socket.on("data", (chunk) => {
    received += chunk;
    const bodyAt = received.indexOf("\r\n\r\n") + 4;
    if (bodyAt < 4 || received.length < bodyAt + Number(/content-length: (\d+)/i.exec(received)[1])) return;
    assert.ok(received.startsWith("HTTP/1.1 200"), received);
    deliver(received.slice(bodyAt));
    received = "";
  });
  function post(key) {
    socket.write(`${HEAD}\r\nIdempotency-Key: refund-${RUN}-${key}\r\n\r\n${BODY}`);
    return new Promise((resolve) => (deliver = resolve));
  }
  return { socket, post };
}
