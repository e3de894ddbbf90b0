import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import { type Route, route } from "../route.js";

export const meterEventRoutes: Route[] = [
  route("POST /v1/billing/meter_events", "event_name identifier payload timestamp", (world, params) => {
    const event_name = params.string("event_name") ?? params.missing("event_name");
    const identifier = params.string("identifier");
    const timestamp = params.integer("timestamp") ?? world.seconds;
    const fields = params.has("payload") ? params.hash("payload") : params.missing("payload");
    const payload = Object.fromEntries(fields.names().map((name) => [name, fields.string(name) ?? ""]));
    const sameDay = world.objects.page("billing.meter_event", world.account, {
      filters: [["identifier", identifier ? [identifier] : []]],
      created: { from: world.seconds - DAY_MS / 1000, to: Infinity },
      limit: 1,
    });
    if (sameDay.data.length > 0)
      throw refused(undefined, `An event already exists with identifier ${identifier}.`);
    return world.add<Stripe.Billing.MeterEvent>("mev", (id) => ({
      object: "billing.meter_event",
      created: world.seconds,
      event_name,
      identifier: identifier ?? id,
      livemode: world.livemode,
      payload,
      timestamp,
    }));
  }),
];
