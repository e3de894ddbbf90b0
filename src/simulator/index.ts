import { inProcessClient } from "./in-process.js";
import type { ServerOptions, SimulatorOptions } from "./options.js";
import { listen } from "./server.js";
import { assemble } from "./simulator.js";
import type { Simulator, SimulatorServer } from "./types.js";

export type { Quirks, ServerOptions, SimulatorOptions } from "./options.js";
export { QUIRK_NAMES } from "./options.js";
export type * from "./types.js";
export { FAULT_KINDS } from "./types.js";

/** A Stripe without a socket: `config` carries an `httpClient` that calls it in this process. */
export function createSimulator(options: SimulatorOptions = {}): Simulator {
  const { simulator, gateway } = assemble(options);
  const httpClient = inProcessClient(gateway, simulator.clock);
  // If a caller replaces `httpClient`, this host still keeps the requests away from Stripe.
  const config = { httpClient, host: "127.0.0.1", port: 9, protocol: "http", telemetry: false } as const;
  return Object.assign(simulator, { config });
}

/** A Stripe on a loopback port, with hosted pages for a browser and its control API under `/_simulator`. */
export async function startSimulator(options: ServerOptions = {}): Promise<SimulatorServer> {
  const { simulator, gateway, world } = assemble(options);
  return Object.assign(simulator, await listen(simulator, gateway, world, options));
}
