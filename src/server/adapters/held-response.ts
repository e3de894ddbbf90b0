import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Reply } from "../../store/reply-store.js";
import type { HandlerReply } from "../core.js";
import { handlerReply } from "../replies.js";
import { deferDestroy, limitOrphan, resetHeaders } from "./node.js";

type Method = "writeHead" | "flushHeaders" | "write" | "end" | "destroy" | "emit";

/** Holds back all that is written to a Node response, which has no hook between the handler and the socket. */
export class HeldResponse {
  /** Resolves when the handler ends its reply, or has written more than `maxBytes`. */
  readonly reply: Promise<HandlerReply>;
  readonly #response: ServerResponse;
  readonly #before: OutgoingHttpHeaders;
  readonly #maxBytes: number;
  readonly #write: (chunk: Uint8Array) => boolean;
  readonly #end: (chunk: Uint8Array) => unknown;
  #state: "holding" | "sent" | "replaced" = "holding";
  #chunks: Uint8Array[] = [];
  #sizeBytes = 0;
  #chunksStatus: number | undefined;
  #head: { status: number; headers: OutgoingHttpHeaders } | undefined;
  #ended = false;
  #stopWaiting: (() => void) | undefined;
  #closeOwed = false;
  #stopDeferring: (() => boolean) | undefined;
  #resolve!: (reply: HandlerReply) => void;
  #reject!: (error: unknown) => void;

  constructor(response: ServerResponse, maxBytes: number) {
    this.#response = response;
    this.#before = response.getHeaders();
    this.#maxBytes = maxBytes;
    this.#write = response.write.bind(response);
    this.#end = response.end.bind(response);
    this.reply = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    if (response.destroyed) this.#stopWaiting = limitOrphan(this.#reject);
    this.#intercept();
  }

  /** Sends the handler's own reply, and lets the rest of a long one flow. */
  send(): void {
    const response = this.#response;
    const { status, headers } = this.#head ?? { status: response.statusCode, headers: response.getHeaders() };
    this.#release(status, headers);
    const body = Buffer.concat(this.#chunks.splice(0));
    if (this.#ended) this.#end(body);
    else if (this.#write(body)) response.emit("drain");
    if (this.#closeOwed) response.emit("close");
  }

  /** Sends another reply, and drops whatever the handler writes later. */
  replace({ status, headers, body }: Reply): void {
    this.#release(status, { ...this.#before, ...headers, "content-length": body.length });
    this.#end(body);
    this.#state = "replaced";
    if (this.#closeOwed) this.#response.emit("close");
  }

  #release(status: number, headers: OutgoingHttpHeaders): void {
    const response = this.#response;
    this.#state = "sent";
    this.#stopWaiting?.();
    Reflect.deleteProperty(response, "headersSent");
    response.statusCode = status;
    resetHeaders(response, headers, (name, value) => response.setHeader(name, value));
    if (this.#stopDeferring?.()) response.setHeader("connection", "close");
  }

  #intercept(): void {
    const response = this.#response;
    const emit = response.emit.bind(response);
    const destroy = response.destroy.bind(response);
    this.#override("flushHeaders", () => {});
    this.#override("writeHead", (status, ...rest) => {
      response.statusCode = Number(status);
      setHeaders(response, rest.at(-1));
      return response;
    });
    this.#override("write", (...args) => {
      this.#take(args, false);
      const callback = args.find((arg) => typeof arg === "function");
      if (callback) process.nextTick(callback);
      return this.#head === undefined;
    });
    this.#override("end", (...args) => {
      this.#take(args, true);
      const callback = args.find((arg) => typeof arg === "function");
      if (callback) response.once("finish", () => callback());
      return response;
    });
    this.#override("destroy", (error) => {
      this.#reject(error ?? new Error("The handler destroyed its response."));
      return destroy();
    });
    // A stream that heard of the client's leaving would stop short of the reply that the retry needs.
    this.#override("emit", (event, ...args) => {
      if (event !== "close" || this.#state !== "holding") return emit(String(event), ...args);
      this.#closeOwed = true;
      this.#stopWaiting ??= limitOrphan(this.#reject);
      return true;
    });
  }

  /** The override stays in place, since later middleware may have wrapped it in turn. */
  #override(method: Method, held: (...args: unknown[]) => unknown): void {
    const original = Reflect.get(this.#response, method);
    Reflect.set(this.#response, method, (...args: unknown[]) =>
      this.#state === "sent" || (this.#state === "replaced" && method === "emit")
        ? Reflect.apply(original, this.#response, args)
        : held(...args),
    );
  }

  #take([chunk, encoding]: unknown[], isLast: boolean): void {
    if (this.#ended || this.#state === "replaced") return;
    const response = this.#response;
    // A new status after some of the body, unless it is a success, is an error handler starting over.
    if (!this.#head && response.statusCode >= 300 && response.statusCode !== this.#chunksStatus) {
      this.#chunks = [];
      this.#sizeBytes = 0;
    }
    this.#chunksStatus = response.statusCode;
    if (chunk && typeof chunk !== "function") {
      // Copied, because a writer may reuse its buffer once it has been called back.
      const bytes =
        typeof chunk === "string"
          ? Buffer.from(chunk, encoding as BufferEncoding)
          : Buffer.from(chunk as Uint8Array);
      this.#chunks.push(bytes);
      this.#sizeBytes += bytes.length;
    }
    this.#ended = isLast;
    if (this.#head || (!isLast && this.#sizeBytes <= this.#maxBytes)) return;
    this.#head = { status: response.statusCode, headers: response.getHeaders() };
    Object.defineProperty(response, "headersSent", { value: true, configurable: true });
    // When a handler throws after its reply, Express drops the connection, believing that the reply has left.
    if (isLast) this.#stopDeferring = deferDestroy(response.req.socket);
    this.#resolve(
      handlerReply(this.#head.status, this.#head.headers, this.#before, Buffer.concat(this.#chunks)),
    );
  }
}

export function sendReply(response: ServerResponse, { status, headers, body }: Reply): void {
  if (response.headersSent) return;
  response.statusCode = status;
  setHeaders(response, headers);
  response.end(body);
}

/** `writeHead` takes an object, or a flat list of names and values. */
function setHeaders(response: ServerResponse, headers: unknown): void {
  if (Array.isArray(headers)) {
    for (let i = 0; i < headers.length; i += 2) response.removeHeader(headers[i]);
    for (let i = 0; i < headers.length; i += 2) response.appendHeader(headers[i], headers[i + 1]);
  } else if (typeof headers === "object" && headers !== null) {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  }
}
