import type Stripe from "stripe";
import { ApiError, missing } from "../api-error.js";
import { listRoute, type Route, route } from "../route.js";
import type { World } from "../world.js";

export function addAccount(world: World, fields: Partial<Stripe.Account> = {}): Stripe.Account {
  return world.inAccount(null, () =>
    world.add("acct", (id) => ({ ...build(world, id), ...fields }), fields.id),
  );
}

/** Whether the platform has this connected account, made through either API. */
export function hasAccount(world: World, id: string): boolean {
  if (world.invents(id, "acct")) addAccount(world, { id });
  const found = world.objects.locate(id)?.object;
  return (found?.object === "account" || found?.object === "v2.core.account") && !("deleted" in found);
}

export function noAccess(id: string): ApiError {
  const message = `This API key has no access to the account '${id}', or there is no such account.`;
  return new ApiError(403, "validation", { code: "account_invalid", message });
}

export function requireAccount(world: World, id: string, param: string): string {
  if (!hasAccount(world, id)) throw missing("account", id, param);
  return id;
}

function build(world: World, id: string): Stripe.Account {
  return {
    id,
    object: "account",
    charges_enabled: true,
    created: world.seconds,
    details_submitted: true,
    email: null,
    metadata: {},
    payouts_enabled: true,
    type: "custom",
  };
}

function retrieve(world: World, id: string): Stripe.Account {
  if (id === world.accountId) return { ...build(world, id), type: "standard" };
  if (!hasAccount(world, id)) throw noAccess(id);
  return world.inAccount(null, () => world.find("account", id)) ?? build(world, id);
}

export const accountRoutes: Route[] = [
  route("POST /v1/accounts", "capabilities email metadata type", (world, params) =>
    addAccount(world, {
      email: params.string("email") ?? null,
      metadata: params.metadata(),
      type: params.oneOf("type", ["custom", "express", "standard"]) ?? "none",
    }),
  ),
  route("GET /v1/account", "", (world) => retrieve(world, world.account ?? world.accountId)),
  route("GET /v1/accounts/:id", "", (world, _params, id) => retrieve(world, id)),
  listRoute("/v1/accounts", "account"),
];
