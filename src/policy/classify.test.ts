import Stripe from "stripe";
import { describe, expect, test } from "vitest";
import { categoryOf, classify, neverConnected } from "./classify.js";

const system = (code, syscall?) => Object.assign(new Error(code), { code, syscall });

describe("classify", () => {
  test.each([
    ["rate_limit_error", "retry"],
    ["api_error", "retry"],
    ["api_connection_error", "retry"],
    ["card_error", "fail"],
    ["invalid_request_error", "bug"],
    ["authentication_error", "bug"],
    ["idempotency_error", "bug"],
    ["permission_error", "bug"],
    ["a_type_from_next_year", "bug"],
    ["constructor", "bug"],
  ])("%s is a %s, as a plain object and as an API body", (type, verdict) => {
    expect(classify({ type, headers: {} })).toBe(verdict);
    expect(classify({ error: { type } })).toBe(verdict);
  });

  test.each([[{}], [new Error("odd")], ["text"], [undefined], [null], [{ statusCode: 400 }]])(
    "retries %o, which has no type",
    (error) => expect([categoryOf(error), classify(error)]).toEqual(["untyped", "retry"]),
  );

  test("goes by category, not by the range that a status is in", () => {
    expect(classify({ type: "api_error", statusCode: 400 })).toBe("retry");
    expect(classify({ type: "a_type_from_next_year", statusCode: 503 })).toBe("bug");
  });

  test("a programming error is a bug unless the network caused it", () => {
    expect(categoryOf(new TypeError("x is not a function"))).toBe("programming_error");
    expect(classify(new ReferenceError("x is not defined"))).toBe("bug");
    expect(classify(Object.assign(new TypeError("bad"), { code: "ERR_INVALID_ARG_TYPE" }))).toBe("bug");
    expect(classify(new TypeError("oops", { cause: new Error("not the network") }))).toBe("bug");
    expect(classify(new TypeError("oops", { cause: system("ECONNRESET") }))).toBe("retry");
    expect(classify(new TypeError("Failed to fetch"))).toBe("retry");
    expect(classify({ type: "system", code: "ECONNRESET" })).toBe("retry");
  });

  test("survives an error that is its own cause", () => {
    const error = new Error("loop");
    error.cause = error;
    expect([classify(error), neverConnected(error)]).toEqual(["retry", false]);
  });

  test.each([
    ["StripeRateLimitError", "rate_limit_error"],
    ["StripeAuthenticationError", "authentication_error"],
    ["StripePermissionError", "permission_error"],
    ["StripeIdempotencyError", "idempotency_error"],
    ["StripeConnectionError", "api_connection_error"],
    ["StripeCardError", "card_error"],
    ["StripeInvalidRequestError", "invalid_request_error"],
    ["StripeAPIError", "api_error"],
  ])("knows a %s by its class alone, as apps' own tests build them", (name, category) => {
    expect(categoryOf(new Stripe.errors[name]({ message: "made by hand" }))).toBe(category);
  });

  test("knows a key in use under the class that stripe-node 20 gave it", () => {
    const raw = { type: "invalid_request_error", code: "idempotency_key_in_use", statusCode: 409 };
    expect(categoryOf(new Stripe.errors.StripeInvalidRequestError(raw))).toBe("key_in_use");
  });
});

describe("neverConnected", () => {
  const refused = system("ECONNREFUSED", "connect");
  const mixed = Object.assign(new AggregateError([refused, system("ECONNRESET")]), { code: "ECONNREFUSED" });

  test.each([
    ["a refusal", refused, true],
    ["an unknown name", system("ENOTFOUND"), true],
    ["a resolver that is down", system("EAI_AGAIN"), true],
    ["a bad certificate", system("CERT_HAS_EXPIRED"), true],
    ["a timeout while connecting", system("ETIMEDOUT", "connect"), true],
    ["every address refused", new TypeError("", { cause: new AggregateError([refused, refused]) }), true],
    ["a timeout while reading", system("ETIMEDOUT", "read"), false],
    ["a host lost midway", system("EHOSTUNREACH", "read"), false],
    ["a reset that followed a refusal", Object.assign(system("ECONNRESET"), { cause: refused }), false],
    ["one address that got further", mixed, false],
    ["an empty AggregateError", new AggregateError([]), false],
  ])("%s", (_, error, expected) => expect(neverConnected(error)).toBe(expected));
});
