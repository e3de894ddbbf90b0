import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import { DAY_MS } from "../options.js";
import { list, PAGING, type Route, retrieveRoute, route } from "../route.js";

const KEPT_SECONDS = (30 * DAY_MS) / 1000;
const MAX_TYPES = 20;

/** The same event as a thin notification: it points at its object and holds no snapshot. */
export function thinEvent({ id, account, created, data, livemode, request, type }: Stripe.Event): object {
  const subject = data.object as { id: string; object: string };
  return {
    id,
    object: "v2.core.event",
    ...(account && { context: account }),
    created: new Date(created * 1000).toISOString(),
    livemode,
    reason: request?.id ? { type: "request", request } : null,
    related_object: {
      id: subject.id,
      type: subject.object,
      url: `/v1/${subject.object.replace(".", "/")}s/${subject.id}`,
    },
    type: `v1.${type}`,
  };
}

export const eventRoutes: Route[] = [
  route("GET /v1/events", `${PAGING} created type types`, (world, params) => {
    const type = params.string("type");
    const types = params.strings("types");
    if (type && types) throw invalid("types", "Give type or types, not both.", "parameters_exclusive");
    if (types && types.length > MAX_TYPES) throw invalid("types", `At most ${MAX_TYPES} types can be given.`);
    const family = type?.endsWith("*") ? type.slice(0, -1) : undefined;
    const exact = type && family === undefined ? [type] : types;
    return list(world, params, {
      url: "/v1/events",
      type: "event",
      filters: exact ? [["type", exact]] : [],
      where: (event) => event.object === "event" && event.type.startsWith(family ?? ""),
      since: world.seconds - KEPT_SECONDS,
    });
  }),
  retrieveRoute("/v1/events", "event"),
  route("GET /v2/core/events/:id", "", (world, _params, id) => thinEvent(world.get("event", id))),
];
