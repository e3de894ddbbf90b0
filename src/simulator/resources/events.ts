import type Stripe from "stripe";
import { fill } from "../../stripe/routes.js";
import { invalid, missing } from "../api-error.js";
import { readPathOf } from "../generic/catalog.js";
import { list, listV2, PAGING } from "../lists.js";
import { DAY_MS } from "../options.js";
import type { Params } from "../params.js";
import { type Route, route } from "../route.js";
import type { GenericObject } from "../types.js";
import type { World } from "../world.js";

const KEPT_SECONDS = (30 * DAY_MS) / 1000;
const MAX_TYPES = 20;

/** The events of v2 objects have no snapshot at Stripe, so v1 never shows them. */
export function isThinOnly({ type }: Stripe.Event): boolean {
  return type.startsWith("v2.");
}

export function thinTypeOf(event: Stripe.Event): string {
  return isThinOnly(event) ? event.type : `v1.${event.type}`;
}

/** The same event as a thin notification: it points at its object and holds no snapshot. */
export function thinEvent(world: World, event: Stripe.Event): object {
  const { id, account, created, data, livemode, request } = event;
  const subject = data.object as unknown as GenericObject;
  const path = readPathOf(subject.object);
  const parentField = /(\w+)s\/:id\//.exec(path ?? "")?.[1];
  const parent =
    parentField && (world.parents.get(subject.id) ?? String(subject[parentField] ?? subject.fee));
  return {
    id,
    object: "v2.core.event",
    ...(account && { context: account }),
    created: new Date(created * 1000).toISOString(),
    livemode,
    reason: request?.id ? { type: "request", request } : null,
    related_object: path && {
      id: subject.id,
      type: subject.object,
      url: fill(path, parent ? [parent, subject.id] : [subject.id]),
    },
    ...(!isThinOnly(event) && { snapshot_event: id }),
    type: thinTypeOf(event),
  };
}

function typesFrom(params: Params): string[] | undefined {
  const types = params.strings("types");
  if (types && types.length > MAX_TYPES) throw invalid("types", `At most ${MAX_TYPES} types can be given.`);
  return types;
}

function listThin(world: World, params: Params): object {
  // `v1.charge.succeeded` is kept as `charge.succeeded`, and is not found by that name here.
  const types = typesFrom(params)?.flatMap((type) => /^(?:v1\.|(?=v2\.))(.*)/.exec(type)?.[1] ?? []);
  const subject = params.string("object_id");
  const page = listV2(world, params, {
    url: "/v2/core/events",
    type: "event",
    filters: types ? [["type", types]] : [],
    where: (event) =>
      !subject || (event.object === "event" && Reflect.get(event.data.object, "id") === subject),
    since: world.seconds - KEPT_SECONDS,
  });
  return { ...page, data: page.data.map((event) => thinEvent(world, event as Stripe.Event)) };
}

export const eventRoutes: Route[] = [
  route("GET /v1/events", `${PAGING} created type types`, (world, params) => {
    const type = params.string("type");
    const types = typesFrom(params);
    if (type && types) throw invalid("types", "Give type or types, not both.", "parameters_exclusive");
    const family = type?.endsWith("*") ? type.slice(0, -1) : undefined;
    const exact = type && family === undefined ? [type] : types;
    return list(world, params, {
      url: "/v1/events",
      type: "event",
      filters: exact ? [["type", exact]] : [],
      where: (event) => event.object === "event" && !isThinOnly(event) && event.type.startsWith(family ?? ""),
      since: world.seconds - KEPT_SECONDS,
    });
  }),
  route("GET /v1/events/:id", "", (world, _params, id) => {
    const event = world.get("event", id);
    if (isThinOnly(event)) throw missing("event", id);
    return event;
  }),
  route("GET /v2/core/events", "created limit object_id page types", listThin),
  route("GET /v2/core/events/:id", "", (world, _params, id) => thinEvent(world, world.get("event", id))),
];
