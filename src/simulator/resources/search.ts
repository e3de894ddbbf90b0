import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import { pageSize } from "../lists.js";
import type { Stored } from "../objects.js";
import { MINUTE_MS } from "../options.js";
import { type Route, route } from "../route.js";

type Test = (object: Stored) => boolean;

const SEARCHABLE = [
  "charge",
  "customer",
  "invoice",
  "payment_intent",
  "price",
  "product",
  "subscription",
] as const;

const MAX_CLAUSES = 10;
const QUOTED = String.raw`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const CLAUSE = new RegExp(
  String.raw`\s*(?:(?<joiner>AND|OR)\s+)?(?<not>-)?(?:metadata\[(?<name>${QUOTED})\]|(?<field>\w+))` +
    String.raw`(?<operator>[:~=]|[<>]=?)(?<value>${QUOTED}|\d+|null)`,
  "giy",
);

const unquote = (text: string): string => text.replace(/^['"](.*)['"]$/s, "$1").replace(/\\(.)/g, "$1");

/** As at Stripe, text is matched whatever its case. */
function compare(found: unknown, operator: string, value: string): boolean {
  if (value === "null") return found === null || found === undefined;
  if (typeof found !== "string" && typeof found !== "number" && typeof found !== "boolean") return false;
  const [text, wanted] = [String(found).toLowerCase(), unquote(value).toLowerCase()];
  if (operator === "~") return text.includes(wanted);
  if (operator === ":" || operator === "=") return text === wanted;
  const difference = Number(text) - Number(wanted);
  return difference === 0 ? operator.endsWith("=") : operator.startsWith(difference > 0 ? ">" : "<");
}

function parseQuery(query: string): Test {
  const clauses = [...query.matchAll(CLAUSE)];
  const joiners = new Set(clauses.slice(1).map(({ groups }) => groups?.joiner?.toUpperCase() ?? "AND"));
  const parsed = clauses.map(([text]) => text).join("");
  if (parsed !== query.trimEnd() || joiners.size > 1 || clauses.length > MAX_CLAUSES) {
    const message = `A query has up to ${MAX_CLAUSES} clauses such as field:'value', joined by either AND or OR.`;
    throw invalid("query", message);
  }
  const tests = clauses.map(({ groups = {} }): Test => {
    const { not, name, field = "", operator = "", value = "" } = groups;
    const key = name && unquote(name);
    return (object) => {
      const found: unknown = key ? Reflect.get(object, "metadata")?.[key] : Reflect.get(object, field);
      return compare(found, operator, value) === !not;
    };
  });
  return (object) => tests[joiners.has("OR") ? "some" : "every"]((holds) => holds(object));
}

export const searchRoutes: Route[] = SEARCHABLE.map((type) =>
  route(`GET /v1/${type}s/search`, "query limit page", (world, params): Stripe.ApiSearchResult<Stored> => {
    const where = parseQuery(params.string("query") ?? params.missing("query"));
    const indexedUpTo = world.seconds - (world.options.searchLagMs ?? MINUTE_MS) / 1000;
    const { data, hasMore } = world.objects.page(type, world.account, {
      filters: [],
      where,
      created: { from: -Infinity, to: indexedUpTo },
      startingAfter: params.string("page"),
      limit: pageSize(params),
    });
    const last = data.at(-1);
    const next_page = hasMore && last && "id" in last ? last.id : null;
    return { object: "search_result", data, has_more: hasMore, next_page, url: `/v1/${type}s/search` };
  }),
);
