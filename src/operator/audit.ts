// Holds a period at Stripe against the journal, in both directions.
import { adopt } from "../operations/adopt.js";
import { advance } from "../operations/advance.js";
import { CLOCK_SKEW_MS, weigh } from "../operations/evidence.js";
import { isFailed, type Moment, type Operation, presentAttempt } from "../operations/model.js";
import { movesMoney } from "../operations/observe.js";
import type { Engine } from "../operations/visit.js";
import { pagesOf, type Reader, secondsOf, unavailable } from "../reconcile/pages.js";
import { type Endpoint, endpointOf, listedCreates, objectPathOf } from "../stripe/endpoints.js";
import { stampOn } from "../stripe/names.js";
import { accountOf, readOf, type StripeObject, type StripeRequest } from "../stripe/request.js";
import { list } from "./listing.js";
import type { AuditOptions, AuditReport, Finding } from "./types.js";

const PAGE = 500;

export class Audit {
  readonly #engine: Engine;
  readonly #reader: Reader;
  readonly #headers: Record<string, string>;
  readonly #since: number;
  readonly #until: number;
  readonly #repair: boolean;
  readonly #report: AuditReport = { objects: 0, operations: 0, findings: [] };
  /** The stamped objects that Stripe listed, and for each key the first that moved money. */
  readonly #listed = new Set<string>();
  readonly #effects = new Map<string, string>();

  constructor(
    engine: Engine,
    ownHeaders: Record<string, string>,
    { since, until, stripeAccount, repair = false }: AuditOptions,
  ) {
    this.#engine = engine;
    this.#reader = { line: engine.line, priority: "background", deadline: Infinity };
    this.#headers = stripeAccount ? { ...ownHeaders, "Stripe-Account": stripeAccount } : ownHeaders;
    this.#since = Number(since);
    this.#until = Number(until ?? engine.journal.now() + CLOCK_SKEW_MS);
    this.#repair = repair;
  }

  async run(): Promise<AuditReport> {
    for (const { path, endpoint } of listedCreates()) await this.#walkStripe(path, endpoint);
    await this.#walkJournal();
    return this.#report;
  }

  async #walkStripe(path: string, endpoint: Endpoint): Promise<void> {
    const request = { method: "POST", path, body: "", headers: this.#headers };
    const query = {
      ...endpoint.creates?.query,
      "created[gte]": secondsOf(this.#since),
      "created[lte]": secondsOf(this.#until),
    };
    for await (const { objects, seenAt } of pagesOf(this.#reader, request, query)) {
      this.#report.objects += objects.length;
      const findings = await Promise.all(objects.map((object) => this.#judge(request, object, seenAt)));
      this.#report.findings.push(...findings.filter((finding) => finding !== undefined));
    }
  }

  async #judge(request: StripeRequest, object: StripeObject, seenAt: number): Promise<Finding | undefined> {
    const { journal } = this.#engine;
    const { id: objectId = "" } = object;
    const stamp = stampOn(object);
    // A charge has its PaymentIntent's metadata.
    if (stamp?.namespace !== journal.namespace || (object.object === "charge" && object.payment_intent))
      return undefined;
    this.#listed.add(objectId);
    const reading = endpointOf(request).read(object);
    if (reading.final && isFailed(reading)) return this.#judgeFailure(stamp.key, object, seenAt);
    // An unpaid intent may be a stray, or a failed attempt's. One that a customer is in the middle of is neither.
    if (!movesMoney(reading) && reading.reason !== "awaiting_customer") return undefined;

    const { key } = stamp;
    const operation = (await journal.load(key))?.operation;
    const known = operation?.attempts.find((attempt) => attempt.objectId === objectId);
    const present = operation && presentAttempt(operation);
    if (movesMoney(reading)) {
      const first =
        (present?.status === "succeeded" ? present.objectId : undefined) ??
        this.#effects.get(key) ??
        objectId;
      this.#effects.set(key, first);
      if (first !== objectId)
        return {
          kind: "second_effect",
          key,
          objectId,
          message: `${first} was made under this key as well.`,
          repaired: false,
        };
    }
    // A write that is out this moment is not forgotten, and an open one is being watched.
    const inHand =
      operation?.owner !== undefined &&
      present?.step?.sendingSince !== undefined &&
      seenAt - present.step.sendingSince < journal.leaseMs;
    if (inHand || (known && (!isFailed(known) || !movesMoney(reading)))) return undefined;

    const message = `Stripe has it${typeof object.status === "string" ? ` as ${object.status}` : ""}; the journal has ${present ? `the key as ${present.status}` : "no such key"}.`;
    const restore = (stored: Operation | undefined, moment: Moment): Operation =>
      advance(adopt(stored, { request, object, seenAt, number: stamp.attempt }, moment), moment);
    const after = this.#repair
      ? await journal.create(key, (moment) => restore(undefined, moment), restore)
      : undefined;
    const repaired =
      after?.operation.attempts.some((attempt) => attempt.objectId === objectId && !isFailed(attempt)) ??
      false;
    return { kind: "forgotten", key, objectId, message, repaired };
  }

  async #judgeFailure(key: string, object: StripeObject, seenAt: number): Promise<Finding | undefined> {
    const { journal } = this.#engine;
    const { id: objectId = "" } = object;
    const entry = await journal.load(key);
    if (!entry?.operation.attempts.some((one) => one.objectId === objectId && one.status === "succeeded"))
      return undefined;
    if (this.#repair)
      await journal.amend(entry, (operation, moment) =>
        weigh(operation, { object, seenAt, source: "an audit" }, moment),
      );
    const message = `The journal has it as succeeded; Stripe has it as ${String(object.status)}.`;
    return { kind: "missing_at_stripe", key, objectId, message, repaired: this.#repair };
  }

  async #walkJournal(): Promise<void> {
    const { journal } = this.#engine;
    const account = accountOf({ headers: this.#headers });
    for (let before: string | undefined = `${this.#until + 1}_AA`; before !== undefined; ) {
      const page = await list(journal, { status: "succeeded", since: this.#since, before, limit: PAGE });
      before = page.at(-1)?.cursor;
      for (const { key, objectId, account: its = "" } of page) {
        if (its !== account) continue;
        this.#report.operations++;
        if (objectId !== undefined && !this.#listed.has(objectId)) await this.#confirm(key, objectId);
      }
    }
  }

  /** The lists did not show it: it may be unstamped, just outside the period, or missing. */
  async #confirm(key: string, objectId: string): Promise<void> {
    const { journal, line } = this.#engine;
    const { request } = presentAttempt((await journal.require(key)).operation).order;
    const path = request.method === "POST" ? objectPathOf(request, objectId) : undefined;
    if (path === undefined) return;
    const sent = await line.read(readOf(request, path), "background");
    if (sent?.answer.verdict === "ok") return;
    if (sent?.answer.error.code !== "resource_missing") throw unavailable(path, sent);
    const message = "The journal has it as succeeded; Stripe has no such object.";
    this.#report.findings.push({ kind: "missing_at_stripe", key, objectId, message, repaired: false });
  }
}
