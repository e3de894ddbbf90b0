import { expect, test } from "vitest";
import { sandboxFrom } from "./target.js";

const PAYONCE_SANDBOX_URL = "http://127.0.0.1:12111";

test("the simulator is the target unless a sandbox key is set", () => {
  expect(sandboxFrom({ STRIPE_SECRET_KEY: "sk_test_other" })).toBeUndefined();
  expect(sandboxFrom({ PAYONCE_SANDBOX_KEY: "" })).toBeUndefined();
});

test.each(["sk_live_abc", "rk_live_abc", "pk_test_abc", "sk_org_abc", "sk_live_sk_test_abc"])(
  "%s is refused, and not echoed",
  (PAYONCE_SANDBOX_KEY) => {
    const read = () => sandboxFrom({ PAYONCE_SANDBOX_KEY, PAYONCE_SANDBOX_URL });
    expect(read).toThrow("must be a test key");
    expect(read).not.toThrow("abc");
  },
);

test("a URL must be a local simulator's, and come with a key", () => {
  const PAYONCE_SANDBOX_KEY = "sk_test_abc";
  expect(sandboxFrom({ PAYONCE_SANDBOX_KEY, PAYONCE_SANDBOX_URL })?.config).toEqual({
    protocol: "http",
    host: "127.0.0.1",
    port: "12111",
  });
  expect(() => sandboxFrom({ PAYONCE_SANDBOX_KEY, PAYONCE_SANDBOX_URL: "ftp://127.0.0.1" })).toThrow(
    "on this machine",
  );
  expect(() => sandboxFrom({ PAYONCE_SANDBOX_URL })).toThrow("needs PAYONCE_SANDBOX_KEY");
});
