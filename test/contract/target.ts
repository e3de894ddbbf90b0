import type Stripe from "stripe";

export interface Sandbox {
  apiKey: string;
  config: Stripe.StripeConfig;
}

const LOOPBACK = new Set(["127.0.0.1", "localhost"]);

/** The sandbox that the environment asks for, if any. Throws before anything is sent if the key is no test key. */
export function sandboxFrom(env: Record<string, string | undefined>): Sandbox | undefined {
  const { PAYONCE_SANDBOX_KEY: apiKey, PAYONCE_SANDBOX_URL: url } = env;
  if (!apiKey) {
    if (url) throw new Error("PAYONCE_SANDBOX_URL needs PAYONCE_SANDBOX_KEY as well.");
    return undefined;
  }
  if (!/^[sr]k_test_\w+$/.test(apiKey)) {
    throw new Error(
      "PAYONCE_SANDBOX_KEY must be a test key (sk_test_… or rk_test_…): these tests make payments.",
    );
  }
  if (!url) return { apiKey, config: {} };
  const { protocol, hostname, port } = new URL(url);
  if (protocol !== "http:" || !LOOPBACK.has(hostname)) {
    throw new Error(
      "PAYONCE_SANDBOX_URL must be a simulator on this machine, such as http://127.0.0.1:12111.",
    );
  }
  return { apiKey, config: { protocol: "http", host: hostname, port: port || 80 } };
}
