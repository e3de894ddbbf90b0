/** A header set to null is left out. */
export function requestFor(url, { key = "k1", user = "ann", json = { amount: 450 }, headers, ...init } = {}) {
  const all = { "idempotency-key": key, authorization: user, "content-type": "application/json", ...headers };
  return new Request(url, {
    method: "POST",
    body: JSON.stringify(json),
    redirect: "manual",
    duplex: "half",
    headers: Object.entries(all).filter(([, value]) => value !== null),
    ...init,
  });
}

export async function read(response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const headers = Object.fromEntries(response.headers);
  return {
    status: response.status,
    headers,
    bytes,
    text: bytes.toString(),
    replayed: headers["idempotent-replayed"] === "true",
  };
}

export const post = async (url, options) => read(await fetch(requestFor(url, options)));

export function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}
