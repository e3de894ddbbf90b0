/** Anything can be thrown, so every field of an error is read through here. */
export function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>)[name] : undefined;
}

export function textField(value: unknown, name: string): string | undefined {
  const found = field(value, name);
  return typeof found === "string" && found !== "" ? found : undefined;
}

export function statusOf(error: unknown): number | undefined {
  const status = field(error, "statusCode");
  return typeof status === "number" ? status : undefined;
}

/** A response header of an error, from a `Headers` or a plain object. `name` is in lower case. */
export function headerOf(error: unknown, name: string): string | undefined {
  const headers = field(error, "headers");
  if (typeof headers !== "object" || headers === null) return undefined;
  const get = field(headers, "get");
  const value: unknown =
    typeof get === "function"
      ? get.call(headers, name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return typeof first === "string" || typeof first === "number" ? String(first).trim() : undefined;
}

/** Whether this is Stripe's saved answer to an earlier send under the same key. */
export function isReplay(error: unknown): boolean {
  return headerOf(error, "idempotent-replayed") === "true";
}
