import type Stripe from "stripe";
import { missing, refused } from "./api-error.js";
import { filtersFrom, list, PAGING } from "./lists.js";
import type { Stored } from "./objects.js";
import type { Params } from "./params.js";
import type { ObjectType, ObjectTypes } from "./types.js";
import type { World } from "./world.js";

/** It should read every parameter before it changes anything: nothing is rolled back after an error. */
type Handler = (world: World, params: Params, id: string, childId: string) => object;

export interface Route {
  /** Such as `POST /v1/charges/:id`. */
  readonly name: string;
  readonly method: string;
  readonly pattern: RegExp;
  readonly accepts: ReadonlySet<string>;
  readonly run: Handler;
}

/** `line` is like `POST /v1/charges/:id`; `accepts` holds the names of its parameters, between spaces. */
export function route(line: string, accepts: string, run: Handler): Route {
  const [method = "", path = ""] = line.split(" ");
  const pattern = new RegExp(`^${path.replaceAll(":id", "([^/]+)")}$`);
  return { name: line, method, pattern, accepts: new Set(["expand", ...accepts.split(/\s+/)]), run };
}

export function retrieveRoute(path: string, type: ObjectType): Route {
  return route(`GET ${path}/:id`, "", (world, _params, id) => {
    const object = world.find(type, id);
    if (!object) throw missing(type, id);
    return object;
  });
}

/** A list that filters by `created` and by equality on each of `fields`. */
export function listRoute(path: string, type: ObjectType, ...fields: string[]): Route {
  return route(`GET ${path}`, `${PAGING} created ${fields.join(" ")}`, (world, params) =>
    list(world, params, { url: path, type, filters: filtersFrom(params, fields) }),
  );
}

/** The list of one parent's children under `path`, and each child. `field` is where a child names its parent. */
export function childRoutes(path: string, type: ObjectType, field: string, parentType: ObjectType): Route[] {
  return [
    route(`GET ${path}`, `${PAGING} created`, (world, params, parent) => {
      if (!world.invents(parent, "cus", "tr")) world.get(parentType, parent);
      return list(world, params, { url: path.replace(":id", parent), type, filters: [[field, [parent]]] });
    }),
    route(`GET ${path}/:id`, "", (world, _params, parent, id) => {
      const child = world.get(type, id);
      if (Reflect.get(child, field) !== parent) throw missing(type, id);
      return child;
    }),
  ];
}

/** An update of metadata, and of text fields that have no consequences. */
export function updateRoute(path: string, type: ObjectType, event: Stripe.Event.Type, fields = ""): Route {
  return route(`POST ${path}/:id`, `metadata ${fields}`, (world, params, id) => {
    const object = world.get(type, id) as Stored & { id: string; metadata?: Stripe.Metadata | null };
    object.metadata = params.metadata(object.metadata);
    for (const field of fields.split(" ").filter((name) => params.has(name))) {
      Reflect.set(object, field, params.string(field) ?? null);
    }
    world.save(object, event);
    return object;
  });
}

/** The id that the caller chose for a new product or coupon, if any. */
export function chosenId(world: World, params: Params): string | undefined {
  const id = params.string("id");
  const holder = id === undefined ? undefined : world.objects.locate(id)?.object;
  if (holder && !("deleted" in holder)) throw refused("resource_already_exists", `${id} already exists.`);
  return id;
}

/** Deletes an object, announces it as it was, and returns the stub that Stripe answers a delete with. */
export function remove(
  world: World,
  object: ObjectTypes["coupon" | "customer" | "invoice" | "invoiceitem" | "product"],
): object {
  const stub = world.remove(object);
  world.emit(`${object.object}.deleted`, object);
  return stub;
}
