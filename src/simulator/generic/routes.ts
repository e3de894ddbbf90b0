import { ROUTES } from "../../stripe/generated/routes.js";
import { invalid, missing, notModelled } from "../api-error.js";
import { ANY_TIME } from "../objects.js";
import type { Params } from "../params.js";
import { thinEvent } from "../resources/events.js";
import type { GenericObject, ObjectType } from "../types.js";
import type { World } from "../world.js";
import { fieldsOf, typesOf } from "./catalog.js";
import { applyConsequence } from "./consequences.js";
import { apply, blank, isHash } from "./fields.js";
import { filterFrom, listGeneric } from "./lists.js";
import { addGeneric, announce, findGeneric, getGeneric } from "./store.js";
import { act } from "./verbs.js";

interface Call {
  readonly world: World;
  /** Such as `POST /v1/quotes/:id/accept`. */
  readonly route: string;
  readonly path: string;
  readonly params: Params;
  /** The ids in the path. */
  readonly ids: readonly string[];
  /** The last word of the route, or `:id`. */
  readonly last: string;
  /** The type that it makes or lists; empty if its reply has none. */
  readonly type: string;
}

/** Serves a route from its declaration alone: objects are kept, changed and announced, but little follows from them. */
export function serveGeneric(world: World, route: string, path: string, params: Params): object {
  if (route.includes("/test_clocks")) throw notModelled("test clocks: move its own clock with `advance`");
  if (route.endsWith("/pdf")) throw notModelled("PDFs");
  if (params.find("card.number")) throw notModelled("card numbers: use a test name such as tok_visa", "card");
  const segments = route.split("/");
  const ids = path.split("/").filter((_, i) => segments[i] === ":id");
  // A connected account and its children belong to the platform, but the account can act on them too.
  if (ids[0] === world.account) return world.onPlatform(() => serveGeneric(world, route, path, params));
  const last = segments.at(-1) ?? "";
  const type = route.endsWith(":id/sources") ? "card" : (ROUTES[route]?.object ?? "");
  const call = { world, route, path, params, ids, last, type };

  if (ROUTES[route]?.filters) return listGeneric(world, path, type, params, parentOf(call));
  if (route.startsWith("DELETE")) return last === ":id" ? remove(world, subjectOf(call)) : removeField(call);
  if (last === "find") return findByFields(call);
  if (last === "delete") return remove(world, findByFields(call));
  if (last === "ping") return ping(call);
  if (last.endsWith("preview")) return filled(call, blank(world, type, `preview_${world.tag}`));
  if (type === "capability" || isSingleton(call)) return singleton(call);
  if (last === ":id") return route.startsWith("GET") ? subjectOf(call) : update(call, subjectOf(call));
  if (ids.length === 0 || !typesOf(readRouteOf(route)).includes(type)) return create(call);
  const subject = subjectOf(call);
  act(world, subject, route, params);
  return subject;
}

/** For a route that is modelled in depth: parameters that it has no use for still show on the object. */
export function keepParameters(
  world: World,
  response: object,
  route: string,
  params: Params,
  names: string[],
): void {
  const stored = findGeneric(world, Reflect.get(response, "id") ?? "");
  if (!stored) return;
  for (const object of [stored, response as GenericObject]) apply(object, route, params, names);
  world.objects.save(stored);
}

/** The route that reads the object which the last id of `route` names. */
function readRouteOf(route: string): string {
  return route
    .replace(/^\w+/, "GET")
    .replace("/test_helpers", "")
    .replace(/(?<=:id)(\/\w+)+$/, "");
}

/** Whether the route's object has no id in the path, because each account or parent has just one, such as the tax settings. */
function isSingleton({ route, last }: Call): boolean {
  const read = ROUTES[route.replace(/^\w+/, "GET")];
  return last !== ":id" && read !== undefined && !read.filters;
}

function parentOf({ world, ids: [id] }: Call): string | undefined {
  if (id !== undefined && id !== world.accountId && !world.options.invent) getGeneric(world, [], id);
  return id;
}

function subjectOf(call: Call): GenericObject {
  const { world, route, ids } = call;
  const id = ids.at(-1) ?? "";
  const parent = ids.length > 1 ? parentOf(call) : undefined;
  const readable = typesOf(readRouteOf(route));
  const object = getGeneric(world, readable.length > 0 ? readable : typesOf(route), id);
  if (parent !== undefined && (world.parents.get(id) ?? parent) !== parent) throw missing(object.object, id);
  return object;
}

function filled({ route, params }: Call, object: GenericObject): GenericObject {
  apply(object, route, params);
  return object;
}

/** Sets the field in which a child names its parent: `customer` for `/v1/customers/:id/tax_ids`. */
function nameParent({ route }: Call, object: GenericObject, parent: string | undefined): void {
  const field = /(\w+)s\/:id/.exec(route)?.[1] ?? "";
  if (parent !== undefined && fieldsOf(object.object)[field]) object[field] = parent;
}

function create(call: Call): object {
  const { world, params, type } = call;
  const parent = parentOf(call);
  if (type === "") return {};
  const id = params.string("id");
  if (id !== undefined && world.objects.locate(id))
    throw invalid("id", `An object with the id '${id}' already exists.`, "resource_already_exists");
  const fill = (made: GenericObject): void => {
    nameParent(call, filled(call, made), parent);
    applyConsequence(world, made, call.route, params);
  };
  const object = addGeneric(world, type, fill, id);
  if (parent !== undefined && object.id) world.parents.set(object.id, parent);
  if (params.has("amount")) enterInLedger(world, object);
  announce(world, object, ["created"]);
  return object;
}

/** An object with an amount enters the ledger, so that a duplicate shows. No balance changes. */
function enterInLedger(world: World, { id, amount, currency, description, metadata }: GenericObject): void {
  const money = isHash(amount) ? amount : { value: amount, currency };
  if (!id || typeof money.value !== "number" || typeof money.currency !== "string") return;
  world.move({
    kind: "other",
    amount: money.value,
    currency: money.currency,
    object: id,
    party: null,
    description: typeof description === "string" ? description : null,
    metadata: metadata ?? {},
  });
}

function update(call: Call, object: GenericObject, name = object.id): GenericObject {
  call.world.objects.save(filled(call, object), name);
  announce(call.world, object, ["updated", "features_status_updated"]);
  return object;
}

function singleton(call: Call): GenericObject {
  const { world, route, path, ids, type } = call;
  const parent = parentOf(call);
  const name = `${world.account} ${path}`;
  const fill = (made: GenericObject): void => {
    nameParent(call, made, parent);
    if ("id" in made) made.id = ids.at(-1) ?? world.tag;
  };
  const object = findGeneric(world, name) ?? addGeneric(world, type, fill, name);
  if (route.startsWith("GET")) return object;
  if (type === "capability") object.status = capabilityStatus(object.id, call.params.boolean("requested"));
  return update(call, object, name);
}

/** Accounts here are fully verified. In recordings of Stripe, a new account still does not get `legacy_payments`. */
function capabilityStatus(name: string, requested = true): string {
  if (!requested) return "unrequested";
  return name === "legacy_payments" ? "inactive" : "active";
}

function findByFields({ world, params, type }: Call): GenericObject {
  const where = filterFrom(world, type, params);
  const [found] = world.objects.page(type as ObjectType, world.account, {
    filters: [],
    created: ANY_TIME,
    where,
    limit: 1,
  }).data;
  if (!found) throw missing(type, params.string("name") ?? "");
  return found as unknown as GenericObject;
}

/** Its reply is the event that it sends. */
function ping(call: Call): object {
  const { world } = call;
  announce(world, subjectOf(call), ["ping"]);
  const event = world.newest("event", "type", "v2.core.event_destination.ping");
  return event ? thinEvent(world, event) : {};
}

function remove(world: World, object: GenericObject): object {
  const deleted = world.remove(object);
  announce(world, object, ["deleted"]);
  return deleted;
}

/** A DELETE of something that is a field of its parent, such as a customer's `discount`. */
function removeField({ world, ids: [id = ""], last, type }: Call): object {
  const parent = getGeneric(world, [], id);
  const child = parent[last];
  if (!isHash(child)) throw missing(type, id);
  parent[last] = null;
  world.objects.save(parent);
  announce(world, { ...blank(world, type, ""), ...child }, ["deleted"]);
  return { ...child, object: type, deleted: true };
}
