import type Stripe from "stripe";
import { invalid, missing } from "../api-error.js";
import type { Stored } from "../objects.js";
import type { GenericObject } from "../types.js";
import type { World } from "../world.js";
import { eventsOf, isType } from "./catalog.js";
import { blank, isHash, merge } from "./fields.js";

/** Stripe's id prefixes, where code depends on them. Other types get one made from their name. */
const PREFIXES: Record<string, string> = {
  account: "acct",
  charge: "ch",
  customer: "cus",
  invoice: "in",
  payout: "po",
  refund: "re",
  setup_intent: "seti",
  subscription: "sub",
  subscription_schedule: "sub_sched",
  token: "tok",
  transfer: "tr",
  "v2.core.account": "acct",
};

function prefixOf(type: string): string {
  const words = type.replace(/^v2\./, "").split(/[._]/);
  return PREFIXES[type] ?? (words.length === 1 ? type : words.map((word) => word.slice(0, 2)).join(""));
}

/** The object is stored under `name`, if one is given, and otherwise under a new id. */
export function addGeneric(
  world: World,
  type: string,
  fill: (object: GenericObject) => void,
  name?: string,
): GenericObject {
  const build = (id: string): Stored => {
    const object = blank(world, type, id);
    fill(object);
    return object as unknown as Stored;
  };
  return world.add(prefixOf(type), build, name) as unknown as GenericObject;
}

export function findGeneric(world: World, id: string): GenericObject | undefined {
  const found = world.objects.locate(id);
  const visible = found?.account === world.account;
  return visible && !("deleted" in found.object) ? (found.object as unknown as GenericObject) : undefined;
}

/** Any type will do if `types` is empty. */
export function getGeneric(world: World, types: readonly string[], id: string): GenericObject {
  const [type = "object"] = types;
  if (world.options.invent && types.length > 0 && !world.objects.locate(id))
    return addGeneric(world, type, () => {}, id);
  const object = findGeneric(world, id);
  if (!object || (types.length > 0 && !types.includes(object.object))) throw missing(type, id);
  return object;
}

/** Whether an object was made under this parent, or names it in a field. */
export function belongsTo(world: World, object: GenericObject, parent: string): boolean {
  return world.parents.get(object.id) === parent || Object.values(object).includes(parent);
}

/** Emits the type's event that has the first of these endings, if it has any. */
export function announce(world: World, object: GenericObject, endings: readonly string[]): void {
  // A customer's sources and an account's external accounts are of the same types.
  const ofCustomer = typeof object.customer === "string";
  const events = eventsOf(object.object).filter(
    (event) => !event.startsWith(ofCustomer ? "account." : "customer.source."),
  );
  const [type] = endings.flatMap((ending) => events.filter((event) => event.endsWith(`.${ending}`)));
  if (type) emit(world, object, type);
}

function emit(world: World, object: GenericObject, type: string): void {
  world.emit(type as Stripe.Event.Type, object as unknown as Stored);
}

export function createObject(world: World, type: string, fields: Record<string, unknown>): GenericObject {
  if (!isType(type)) throw invalid("type", `Stripe has no type of object named '${type}'.`);
  const id = typeof fields.id === "string" ? fields.id : undefined;
  if (id !== undefined && world.objects.locate(id))
    throw invalid("id", `There is already an object '${id}'.`);
  const object = addGeneric(world, type, (made) => void merge(made, { ...fields, object: type }), id);
  announce(world, object, ["created"]);
  return object;
}

export function updateObject(
  world: World,
  id: string,
  fields: Record<string, unknown>,
  event: string | undefined,
): GenericObject {
  const object = getGeneric(world, [], id);
  merge(object, { ...fields, id: object.id, object: object.object });
  world.objects.save(object, id);
  const endings = [
    fields.status,
    isHash(fields.action) && `action_${String(fields.action.status)}`,
    "updated",
  ];
  if (event) emit(world, object, event);
  else
    announce(
      world,
      object,
      endings.filter((ending) => typeof ending === "string"),
    );
  return object;
}
