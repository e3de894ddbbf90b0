// The network between payonce and a PostgreSQL, with the ways in which it goes wrong.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function startWire(url) {
  const sockets = new Set();
  const losses = [];
  const server = createServer({ noDelay: true }, (client) => {
    const { hostname, port } = new URL(url);
    const upstream = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    let loss;
    let greeted = false;
    let asked = false;
    for (const [one, other] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(one);
      one.on("error", () => {}).on("close", () => (sockets.delete(one), other.end()));
    }
    client.on("data", (chunk) => {
      if (wire.silent) return;
      if (greeted && !asked) wire.roundTrips++;
      asked = true;
      if (!loss && losses[0] && chunk.includes(losses[0].text)) loss = losses.shift();
      upstream.write(chunk);
    });
    upstream.on("data", async (chunk) => {
      asked = false;
      greeted ||= chunk.includes("Z\0\0\0\x05I");
      if (wire.silent) return;
      if (!loss) return void client.write(chunk);
      await loss.meanwhile?.();
      client.destroy();
      loss.resolve();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = new URL(url);
  address.host = `127.0.0.1:${server.address().port}`;

  const wire = {
    url: address.href,
    /** Swallows every byte, and keeps the connections open. */
    silent: false,
    /** Not counting the handshake. */
    roundTrips: 0,
    /** The next statement that holds `text` runs, but its connection is cut before the answer. Resolves then. */
    loseAnswer: (text, meanwhile) => new Promise((resolve) => losses.push({ text, meanwhile, resolve })),
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      server.close();
      wire.cut();
    },
  };
  return wire;
}
