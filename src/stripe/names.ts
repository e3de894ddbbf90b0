// Every name that Stripe sees derives from the namespace, the key and a count. None is random, so a
// journal restored from a backup asks under the same names again, and Stripe answers with replays.
import { hash } from "node:crypto";
import { isV2, pathOf, type StripeObject, type StripeRequest } from "./request.js";

export interface Name {
  namespace: string;
  key: string;
}

export interface Stamp extends Name {
  /** Which of the operation's Stripe keys made the object, from 1. Release 0.1 put the attempt's number here. */
  number: number;
  /** Of the parameters that are compared. Release 0.1 had none. */
  digest?: string;
  /** The path of the create that carried it. Given with the digest, if it is a plain path. */
  path?: string;
}

const DERIVED = "payonce|";
const ACCOUNT_PREFIX = /^payonce\|(?:acct_[^|]*|platform)\|/;
const STAMP_PAIR = /^metadata\[payonce(?:_params)?\]=/;
const MAX_METADATA_PAIRS = 50;
/** Printable ASCII that a header carries unchanged, within Stripe's 255 characters. */
const HEADER_SAFE = /^[!-~](?:[ -~]{0,253}[!-~])?$/;

export function digest(...parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts)).slice(0, 32);
}

/** Stripe keeps each account's keys apart. In the journal the first account to use a key has its plain name, and others this. */
export function keyIn(account: string, key: string): string {
  return `${DERIVED}${account || "platform"}|${key}`;
}

/** All that Stripe sees derives from this, since which account came first is forgotten with the journal. */
export function plainKey(key: string): string {
  return key.replace(ACCOUNT_PREFIX, "");
}

/** `keyIndex` counts the keys that the operation has used up; `step` names a follow-up such as the second confirm. */
export function stripeKey(name: Name, keyIndex: number, step = ""): string {
  const [namespace, key] = [name.namespace, plainKey(name.key)];
  const plain = namespace === "" && keyIndex === 0 && step === "";
  if (plain && HEADER_SAFE.test(key) && !isDerived(key)) return key;
  return `${DERIVED}${digest(namespace, key)}|${keyIndex}${step && `|${step}`}`;
}

/** A user's key that looks derived is itself derived before it is sent, so the two kinds cannot collide. */
export function isDerived(stripeKey: string): boolean {
  return stripeKey.startsWith(DERIVED);
}

/** A stamp copied over with another object's metadata would credit this object to that operation. */
function unstampedPairs({ body }: StripeRequest): string[] {
  return body.split("&").filter((pair) => pair !== "" && !STAMP_PAIR.test(pair));
}

/** The same for v2, whose body is JSON. */
function unstampedJson({ body }: StripeRequest): { metadata: Record<string, unknown> } {
  const params = JSON.parse(body || "{}") as { metadata?: Record<string, unknown> };
  const { payonce: _stamp, payonce_params: _digest, ...metadata } = params.metadata ?? {};
  return { ...params, metadata };
}

/** How many more pairs the request's metadata can take. */
export function metadataRoom(request: StripeRequest): number {
  if (!request.body.includes("metadata")) return MAX_METADATA_PAIRS;
  if (isV2(request)) return MAX_METADATA_PAIRS - Object.keys(unstampedJson(request).metadata).length;
  const pairs = unstampedPairs(request);
  return MAX_METADATA_PAIRS - pairs.filter((pair) => pair.startsWith("metadata[")).length;
}

/** Adds the stamp by which a created object can be found. With no `number`, it only removes a copied one. */
export function stamped(request: StripeRequest, name: Name, number?: number, digest?: string): StripeRequest {
  if (number === undefined && !request.body.includes("payonce")) return request;
  const stamp = number === undefined ? undefined : `${name.namespace}|${plainKey(name.key)}|${number}`;
  const about = digest && `${digest}|${pathOf(request)}`;
  if (isV2(request)) {
    // A route that takes no metadata refuses even an empty one.
    if (stamp === undefined && !request.body.includes('"metadata":')) return request;
    const params = unstampedJson(request);
    Object.assign(params.metadata, { payonce: stamp, payonce_params: about });
    return { ...request, body: JSON.stringify(params) };
  }
  // On a create, empty metadata says nothing, and Stripe would refuse it beside the stamp.
  const pairs = unstampedPairs(request).filter((pair) => !stamp || pair !== "metadata=");
  if (stamp) pairs.push(`metadata[payonce]=${encodeURIComponent(stamp)}`);
  if (about) pairs.push(`metadata[payonce_params]=${encodeURIComponent(about)}`);
  return { ...request, body: pairs.join("&") };
}

export function isStampOf(stamp: Stamp | undefined, { namespace, key }: Name): stamp is Stamp {
  return stamp?.namespace === namespace && stamp.key === plainKey(key);
}

export function stampOn(object: StripeObject): Stamp | undefined {
  const { payonce, payonce_params } = (object.metadata ?? {}) as Record<string, unknown>;
  const match = typeof payonce === "string" ? /^([^|]*)\|([^\0]+)\|([1-9]\d{0,5})$/.exec(payonce) : null;
  if (!match) return undefined;
  const [, namespace = "", key = "", number] = match;
  const [, digest, path] = /^(\w+)\|(\/v[12](?:\/[\w%-]+)+$)?/.exec(String(payonce_params)) ?? [];
  return { namespace, key, number: Number(number), digest, path };
}
