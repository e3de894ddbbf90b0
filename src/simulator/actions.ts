import { PayOnceError } from "../errors.js";
import type { Admission } from "./admission.js";
import { ApiError } from "./api-error.js";
import { completeSession, recoverSession } from "./billing/checkout.js";
import { usePortal } from "./billing/portal.js";
import { createObject, updateObject } from "./generic/store.js";
import { addAccount } from "./resources/accounts.js";
import { closeDispute, openDispute } from "./resources/disputes.js";
import { authenticate, payInBrowser, settleDebit } from "./resources/payment-flow.js";
import { addConfirmationToken } from "./resources/payment-methods.js";
import { failPayout } from "./resources/payouts.js";
import { failRefund } from "./resources/refunds.js";
import { authenticateSetup } from "./resources/setup-intents.js";
import { settleTopUp } from "./resources/top-ups.js";
import { check, permissions, portalAction } from "./schemas.js";
import type { Actions, AnyType, ObjectOf, ObjectType, ObjectTypes } from "./types.js";
import { idOf, type World } from "./world.js";

const GOOD_CARD = "pm_card_visa";

export function createActions(world: World, admission: Admission): Actions {
  function act<T>(account: string | null, work: () => T): T {
    world.agenda.catchUp();
    try {
      return world.inAccount(account, work);
    } catch (error) {
      throw error instanceof ApiError ? new PayOnceError("not_allowed", error.message) : error;
    }
  }

  const accountOf = (id: string): string | null => world.objects.locate(id)?.account ?? null;

  /** Changes an object in whichever account it lives, and returns it as it is afterwards. */
  function change<T extends ObjectType>(
    type: T,
    id: string,
    work: (object: ObjectTypes[T]) => void,
  ): ObjectTypes[T] {
    return act(accountOf(id), () => {
      work(world.get(type, id));
      return world.get(type, id);
    });
  }

  return {
    authenticate: (id, result = "pass") =>
      change("payment_intent", id, (intent) => authenticate(world, intent, result === "pass")),
    authenticateSetup: (id, result = "pass") =>
      change("setup_intent", id, (setup) => authenticateSetup(world, setup, result === "pass")),
    payIntent: (id, method = GOOD_CARD) =>
      change("payment_intent", id, (intent) => payInBrowser(world, intent, method)),
    completeSession: (id, method = GOOD_CARD, entries = {}) =>
      change("checkout.session", id, (session) => completeSession(world, session, method, entries)),
    recoverSession: (id) =>
      act(accountOf(id), () => recoverSession(world, world.get("checkout.session", id))),
    usePortal: (id, action) =>
      act(accountOf(id), () => {
        const session = world.get("billing_portal.session", id);
        usePortal(world, session, check("portal action", portalAction, action));
        return world.having("subscription", "customer", session.customer);
      }),
    createConfirmationToken: (method = GOOD_CARD) => act(null, () => addConfirmationToken(world, method)),
    settleDebit: (id, result) => change("payment_intent", id, (intent) => settleDebit(world, intent, result)),
    failRefund: (id) => change("refund", id, (refund) => failRefund(world, refund)),
    failPayout: (id) => change("payout", id, (payout) => failPayout(world, payout)),
    openDispute: (id, reason = "fraudulent") =>
      act(accountOf(id), () => {
        const charge = idOf(world.find("payment_intent", id)?.latest_charge) ?? id;
        return openDispute(world, world.get("charge", charge), reason);
      }),
    closeDispute: (id, result) => change("dispute", id, (dispute) => closeDispute(world, dispute, result)),
    settleTopUp: (id, result = "succeeded") =>
      change("topup", id, (topUp) => settleTopUp(world, topUp, result)),
    createObject: <T extends AnyType>(type: T, fields = {}, account?: string) =>
      act(account ?? null, () => createObject(world, type, fields) as ObjectOf<T>),
    updateObject: (id, fields, event) => act(accountOf(id), () => updateObject(world, id, fields, event)),
    createAccount: () => act(null, () => addAccount(world).id),
    setBalance: (amount, currency, account) =>
      act(account ?? null, () => void world.balances().set(currency.toLowerCase(), amount)),
    topUp: (amount, currency, account) =>
      act(account ?? null, () => world.credit(amount, currency.toLowerCase())),
    expireApiKey: () => admission.expire(),
    restoreApiKey: () => admission.restore(),
    rotateApiKey: () => admission.rotate(),
    createRestrictedKey: (rights) => admission.restrict(check("permissions", permissions, rights)),
  };
}
