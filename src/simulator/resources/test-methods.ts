export interface Decline {
  readonly code: string;
  readonly decline_code?: string;
  readonly advice_code?: string;
  readonly message: string;
}

/** How a payment method behaves when it is charged. */
export interface TestMethod {
  readonly type: string;
  /** When the customer must act: for a card, in a 3-D Secure challenge. */
  readonly challenge?: "always" | "until_set_up" | "on_session";
  /** Whether a card that demands no challenge has one when the request asks for it. */
  readonly enrolled?: boolean;
  /** Whether the bank takes days to answer. */
  readonly delayed?: boolean;
  /** Whether its owner must first name the amounts of two small deposits. */
  readonly unverified?: boolean;
  /** How a charge fails: at once for a card, days later for a bank account. */
  readonly decline?: Decline;
  /** Whether a card that declines can be saved to a customer all the same. */
  readonly savable?: boolean;
  readonly refund?: "fails" | "pending";
  /** The reason for which the customer disputes each payment. */
  readonly dispute?: string;
}

function declining(
  decline_code: string,
  advice_code: string,
  message: string,
  code = "card_declined",
): TestMethod {
  return { type: "card", decline: { code, decline_code, advice_code, message } };
}

const GOOD: TestMethod = { type: "card" };
const CHALLENGED: TestMethod = { type: "card", challenge: "always" };
const DECLINED = declining("generic_decline", "try_again_later", "Your card was declined.");
const NO_FUNDS = declining("insufficient_funds", "try_again_later", "Your card has insufficient funds.");

const BLOCKED = declining("fraudulent", "do_not_try_again", "Your card was declined.");

const GOOD_NAMES = `visa debit mastercard mastercard_debit mastercard_prepaid amex discover diners jcb unionpay
  cartesBancaires mastercard_cartesBancaires debit_eftposAuCoBranded mastercard_debit_eftposAuCoBranded
  bypassPending bypassPendingInternational amex_threeDSecureNotSupported
  riskLevelElevated avsLine1Fail avsUnchecked debit_us_transferSuccess`;

const CARDS = new Map<string, TestMethod>(
  Object.entries({
    ...Object.fromEntries(GOOD_NAMES.split(/\s+/).map((name) => [name, GOOD])),
    chargeDeclined: DECLINED,
    chargeCustomerFail: { ...DECLINED, savable: true },
    chargeDeclinedInsufficientFunds: NO_FUNDS,
    chargeDeclinedLostCard: declining("lost_card", "do_not_try_again", "Your card was declined."),
    chargeDeclinedStolenCard: declining("stolen_card", "do_not_try_again", "Your card was declined."),
    chargeDeclinedFraudulent: { ...BLOCKED, savable: true },
    radarBlock: { ...BLOCKED, savable: true },
    chargeDeclinedVelocityLimitExceeded: declining(
      "card_velocity_exceeded",
      "try_again_later",
      "Your card was declined for being tried too often.",
    ),
    chargeDeclinedExpiredCard: declining(
      "expired_card",
      "confirm_card_data",
      "Your card has expired.",
      "expired_card",
    ),
    chargeDeclinedIncorrectCvc: declining(
      "incorrect_cvc",
      "confirm_card_data",
      "The security code is wrong.",
      "incorrect_cvc",
    ),
    chargeDeclinedProcessingError: declining(
      "processing_error",
      "try_again_later",
      "Your card could not be processed.",
      "processing_error",
    ),
    threeDSecureOptional: { type: "card", enrolled: true },
    threeDSecureRequired: CHALLENGED,
    threeDSecure2Required: CHALLENGED,
    authenticationRequired: CHALLENGED,
    authenticationRequiredOnSetup: { type: "card", challenge: "until_set_up" },
    authenticationRequiredSetupForOffSession: { type: "card", challenge: "on_session" },
    threeDSecureRequiredChargeDeclined: { ...DECLINED, challenge: "always", savable: true },
    authenticationRequiredChargeDeclinedInsufficientFunds: {
      ...NO_FUNDS,
      challenge: "always",
      savable: true,
    },
    createDispute: { type: "card", dispute: "fraudulent" },
    createDisputeProductNotReceived: { type: "card", dispute: "product_not_received" },
    refundFail: { type: "card", refund: "fails" },
    pendingRefund: { type: "card", refund: "pending" },
  }),
);

export const DEBIT_RETURNED: Decline = {
  code: "insufficient_funds",
  message: "The account has insufficient funds.",
};

const DEBIT: TestMethod = { type: "us_bank_account", delayed: true };

const BANK_ACCOUNTS = new Map<string, TestMethod>(
  Object.entries({
    pm_usBankAccount: DEBIT,
    pm_usBankAccount_success: DEBIT,
    pm_usBankAccount_insufficientFunds: { ...DEBIT, decline: DEBIT_RETURNED },
    pm_usBankAccount_accountClosed: {
      ...DEBIT,
      decline: { code: "account_closed", message: "The bank account has been closed." },
    },
  }),
);

/** Takes Stripe's names: `pm_card_chargeDeclined`, `pm_card_visa_chargeDeclined`, `tok_chargeDeclined`. */
export function testMethod(name: string): TestMethod | undefined {
  const card = /^(?:pm_card|tok)_(?:visa_)?(.+)/.exec(name)?.[1] ?? "";
  // Each country has a good card, as in `pm_card_de`.
  return BANK_ACCOUNTS.get(name) ?? CARDS.get(card) ?? (/^[a-z]{2}$/.test(card) ? GOOD : undefined);
}

/** A method made from its details. Bank debits take days; the others send the customer to pay elsewhere. */
export function methodOfType(type: string): TestMethod {
  if (type === "card") return GOOD;
  if (type === DEBIT.type || type === "acss_debit") return { type, delayed: true, unverified: true };
  return type.endsWith("_debit") ? { type, delayed: true } : { type, challenge: "always" };
}
