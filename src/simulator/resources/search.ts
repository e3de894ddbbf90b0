import type Stripe from "stripe";
import { notModelled } from "../api-error.js";
import type { Stored } from "../objects.js";
import { MINUTE_MS } from "../options.js";
import { pageSize, type Route, route } from "../route.js";

const SEARCHABLE = [
  "charge",
  "customer",
  "invoice",
  "payment_intent",
  "price",
  "product",
  "subscription",
] as const;

const CLAUSE =
  /^(?:metadata\[(['"])(?<name>.+?)\1\]|(?<field>\w+)):(?:(['"])(?<text>(?:(?!\4).)*)\4|(?<number>\d+))$/;

function parseClause(clause: string): (object: Stored) => boolean {
  const groups = CLAUSE.exec(clause.trim())?.groups;
  if (!groups) throw notModelled("searches other than exact matches joined by AND", "query");
  const { name, field = "", text, number } = groups;
  return (object) => {
    const value: unknown = name ? Reflect.get(object, "metadata")?.[name] : Reflect.get(object, field);
    return value === (text ?? Number(number));
  };
}

export const searchRoutes: Route[] = SEARCHABLE.map((type) =>
  route(`GET /v1/${type}s/search`, "query limit page", (world, params): Stripe.ApiSearchResult<Stored> => {
    const clauses = (params.string("query") ?? params.missing("query")).split(" AND ").map(parseClause);
    const indexedUpTo = world.seconds - (world.options.searchLagMs ?? MINUTE_MS) / 1000;
    const { data, hasMore } = world.objects.page(type, world.account, {
      filters: [],
      where: (object) => clauses.every((holds) => holds(object)),
      created: { from: -Infinity, to: indexedUpTo },
      startingAfter: params.string("page"),
      limit: pageSize(params),
    });
    const last = data.at(-1);
    const next_page = hasMore && last && "id" in last ? last.id : null;
    return { object: "search_result", data, has_more: hasMore, next_page, url: `/v1/${type}s/search` };
  }),
);
