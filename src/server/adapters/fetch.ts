import type { OutgoingHttpHeaders } from "node:http";
import type { Reply } from "../../store/reply-store.js";
import type { HandlerReply } from "../core.js";
import { collect, handlerReply } from "../replies.js";
import type { Exchange, RequestGuard } from "../request-guard.js";

export type FetchHandler<Q, Rest extends unknown[]> = (
  request: Q,
  ...rest: Rest
) => Response | Promise<Response>;

export function wrap<R extends object, Q extends R & Request, Rest extends unknown[]>(
  guard: RequestGuard<R>,
  handler: FetchHandler<Q, Rest>,
): (request: Q, ...rest: Rest) => Promise<Response> {
  return async (request, ...rest) => {
    let held!: Response;
    const verdict = await guard.admit({
      ...describe(request),
      request,
      copy: () => cloneOf(request) as Q,
      readBody: (maxBytes) => collect(cloneOf(request).body, maxBytes),
      async execute(maxBytes) {
        const { reply, response } = await holdResponse(await handler(request, ...rest), {}, maxBytes);
        held = response;
        return reply;
      },
    });
    if (verdict === "pass") return handler(request, ...rest);
    return verdict === "executed" ? held : toResponse(verdict);
  };
}

const clones = new WeakMap<Request, Request[]>();

/** Node 20 cancels a request's body when a clone of it is garbage collected, so the clone must live as long as it does. */
export function cloneOf(request: Request): Request {
  const clone = request.clone();
  clones.set(request, [...(clones.get(request) ?? []), clone]);
  return clone;
}

export function describe(request: Request): Pick<Exchange<never>, "method" | "target" | "header"> {
  const { pathname, search } = new URL(request.url);
  return {
    method: request.method,
    target: pathname + search,
    header: (name) => request.headers.get(name) ?? undefined,
  };
}

/** Reads a response, and gives an unread one to send in its place. */
export async function holdResponse(
  response: Response,
  before: OutgoingHttpHeaders,
  maxBytes: number,
): Promise<{ reply: HandlerReply; response: Response }> {
  const { status, statusText } = response;
  const headers = new Headers(response.headers);
  const { body, whole } = await collect(response.body, maxBytes);
  return {
    reply: handlerReply(status, Object.fromEntries(headers), before, body),
    response: new Response(whole ? ReadableStream.from(whole) : orNull(body), {
      status,
      statusText,
      headers,
    }),
  };
}

export function toResponse({ status, headers, body }: Reply): Response {
  const pairs = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  );
  return new Response(orNull(body), { status, headers: pairs });
}

/** A 204 or 304 may not have even an empty body. */
function orNull(body: Uint8Array): Uint8Array | null {
  return body.length > 0 ? body : null;
}
