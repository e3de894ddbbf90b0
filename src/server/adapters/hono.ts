import { collect } from "../replies.js";
import type { RequestBody, RequestGuard } from "../request-guard.js";
import { cloneOf, describe, holdResponse, toResponse } from "./fetch.js";

export interface HonoContext {
  readonly req: {
    readonly raw: Request;
    readonly bodyCache: object;
    arrayBuffer(): Promise<ArrayBuffer>;
    formData(): Promise<FormData>;
  };
  readonly finalized: boolean;
  get res(): Response;
  set res(response: Response | undefined);
}

export type HonoMiddleware<R> = (context: R & HonoContext, next: () => Promise<void>) => Promise<void>;

export function hono<R extends object>(guard: RequestGuard<R>): HonoMiddleware<R> {
  return async (context, next) => {
    const { req } = context;
    let before: Headers | undefined;
    const verdict = await guard.admit({
      ...describe(req.raw),
      request: context,
      readBody: (maxBytes) => readBody(req, maxBytes),
      async execute(maxBytes) {
        before = new Headers(context.res.headers);
        await next();
        if (!context.finalized) throw new Error("The Hono handler returned no response.");
        const { reply, response } = await holdResponse(context.res, Object.fromEntries(before), maxBytes);
        replace(context, response);
        return reply;
      },
    });
    if (verdict === "pass") return next();
    if (verdict === "executed") return;
    const standing = before ?? context.res.headers;
    const response = toResponse(verdict);
    for (const [name, value] of standing) {
      if (name === "set-cookie" || !response.headers.has(name)) response.headers.append(name, value);
    }
    replace(context, response);
  };
}

/** Hono keeps a body that earlier middleware has read, though a form only as its fields. */
async function readBody(req: HonoContext["req"], maxBytes: number): Promise<RequestBody> {
  if (!req.raw.bodyUsed) return collect(cloneOf(req.raw).body, maxBytes);
  if (Object.keys(req.bodyCache)[0] !== "formData") return { body: new Uint8Array(await req.arrayBuffer()) };
  const form = new Response(await req.formData());
  return {
    contentType: form.headers.get("content-type") ?? "",
    body: new Uint8Array(await form.arrayBuffer()),
  };
}

/** Assigning over a response would merge its headers into the new one. */
function replace(context: HonoContext, response: Response): void {
  context.res = undefined;
  context.res = response;
}
