// Reads the fields of Stripe's objects, which come untyped and in any API version, and compares them with a request.
import { fieldOf, fieldsOf, isV2, type StripeObject, type StripeRequest } from "./request.js";

export type Fields = Map<string, string>;

function isObject(value: unknown): value is StripeObject {
  return typeof value === "object" && value !== null;
}

function walk(object: unknown, names: string[]): unknown {
  return names.reduce((at, name) => (isObject(at) && Object.hasOwn(at, name) ? at[name] : undefined), object);
}

/** `path` is written with dots, as in `action.status`. */
export function valueAt(object: unknown, path: string): unknown {
  return walk(object, path.split("."));
}

export function textAt(object: unknown, path: string): string | undefined {
  const value = valueAt(object, path);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(object: unknown, path: string): number | undefined {
  const value = valueAt(object, path);
  return typeof value === "number" ? value : undefined;
}

export function objectAt(object: unknown, path: string): StripeObject | undefined {
  const value = valueAt(object, path);
  return isObject(value) ? value : undefined;
}

/** The id in a field, whether or not the field is expanded. */
export function idAt(object: unknown, path: string): string | undefined {
  return textAt(object, path) ?? textAt(object, `${path}.id`);
}

/** The items of a list or an array. Anything else has none. */
export function itemsOf(list: unknown): StripeObject[] {
  const items = Array.isArray(list) ? list : valueAt(list, "data");
  return Array.isArray(items) ? items : [];
}

/** The items of a list that are newer than the one with this id, oldest first. */
export function itemsAfter(list: unknown, id: unknown): StripeObject[] {
  const items = itemsOf(list);
  const at = items.findIndex((item) => item.id === id);
  return items.slice(0, at < 0 ? undefined : at).reverse();
}

/** A boolean parameter of a v1 write. Stripe takes `True` as well as `true`. */
export function flagOf(request: StripeRequest, name: string): boolean | undefined {
  const value = fieldOf(request, name)?.toLowerCase();
  return value === "true" ? true : value === "false" ? false : undefined;
}

/** `items` for `items[0][price]`. */
export function rootOf(name: string): string {
  return name.split("[", 1)[0] ?? "";
}

function partsOf(name: string): string[] {
  return name.replaceAll("]", "").split("[");
}

/** The request's parameters, less those named and those that only shape the reply. */
export function askedOf(request: StripeRequest, ...except: string[]): Fields {
  const ignored = ["expand", "include", ...except];
  return without(fieldsOf(withEmptyNulls(request)), ...ignored);
}

/** v2 unsets a field with `null`, where v1 sends an empty value. The text "null" is a value in both. */
function withEmptyNulls(request: StripeRequest): StripeRequest {
  if (!isV2(request) || !request.body) return request;
  return { ...request, body: JSON.stringify(JSON.parse(request.body), (_, value: unknown) => value ?? "") };
}

export function without(fields: Fields, ...roots: string[]): Fields {
  return new Map([...fields].filter(([name]) => !roots.includes(rootOf(name))));
}

/** The parameters of each element of an array parameter, as if they were a request's own. */
export function elementsOf(request: StripeRequest, array: string): Fields[] {
  const elements = new Map<string, Fields>();
  for (const [name, value] of fieldsOf(request)) {
    const [root, index = "", first, ...rest] = partsOf(name);
    if (root !== array || first === undefined) continue;
    const element = elements.get(index) ?? new Map<string, string>();
    elements.set(index, element.set(first + rest.map((part) => `[${part}]`).join(""), value));
  }
  return [...elements.values()];
}

/** Those of the parameters for which the object has a field. */
export function shownBy(object: StripeObject, asked: Fields): Fields {
  return new Map([...asked].filter(([name]) => walk(object, partsOf(name)) !== undefined));
}

/** Whether the object has every value asked for. A parameter that it has no field for counts against it. */
export function hasValues(object: StripeObject, asked: Fields): boolean {
  const names = [...asked.keys()];
  return [...asked].every(([name, value]) => {
    const parts = partsOf(name);
    if (!Object.hasOwn(object, parts[0] ?? "") || !equals(walk(object, parts), value)) return false;
    // An array is replaced whole, so it must end where the request's does.
    return parts.every((_, depth) => {
      const array = walk(object, parts.slice(0, depth));
      if (!Array.isArray(array)) return true;
      const last = [...parts.slice(0, depth), array.length - 1].join();
      return names.some(
        (other) =>
          partsOf(other)
            .slice(0, depth + 1)
            .join() === last,
      );
    });
  });
}

function equals(found: unknown, asked: string): boolean {
  if (found === undefined || found === null) return asked === "";
  if (typeof found === "number") return asked !== "" && found === Number(asked);
  if (typeof found === "boolean") return String(found) === asked.toLowerCase();
  if (!isObject(found)) return found === asked;
  return asked === "" ? Object.values(found).every((inner) => equals(inner, "")) : found.id === asked;
}
