export interface Decline {
  readonly code: string;
  readonly decline_code?: string;
  readonly advice_code?: string;
  readonly message: string;
}

/** How a payment method behaves when it is charged. */
export interface TestMethod {
  readonly type: "card" | "us_bank_account";
  /** When 3-D Secure is demanded. */
  readonly challenge?: "always" | "on_session";
  /** A bank account gives it only days later. */
  readonly decline?: Decline;
  readonly refund?: "fails" | "pending";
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

const CARDS = new Map<string, TestMethod>(
  Object.entries({
    visa: GOOD,
    debit: GOOD,
    mastercard: GOOD,
    amex: GOOD,
    bypassPending: GOOD,
    chargeDeclined: DECLINED,
    chargeCustomerFail: DECLINED,
    chargeDeclinedInsufficientFunds: NO_FUNDS,
    chargeDeclinedLostCard: declining("lost_card", "do_not_try_again", "Your card was declined."),
    chargeDeclinedStolenCard: declining("stolen_card", "do_not_try_again", "Your card was declined."),
    chargeDeclinedFraudulent: declining("fraudulent", "do_not_try_again", "Your card was declined."),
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
    threeDSecureRequired: CHALLENGED,
    threeDSecure2Required: CHALLENGED,
    authenticationRequired: CHALLENGED,
    authenticationRequiredOnSetup: { type: "card", challenge: "on_session" },
    threeDSecureRequiredChargeDeclined: { ...DECLINED, challenge: "always" },
    authenticationRequiredChargeDeclinedInsufficientFunds: { ...NO_FUNDS, challenge: "always" },
    refundFail: { type: "card", refund: "fails" },
    pendingRefund: { type: "card", refund: "pending" },
  }),
);

export const DEBIT_RETURNED: Decline = {
  code: "insufficient_funds",
  message: "The account has insufficient funds.",
};

const BANK_ACCOUNTS = new Map<string, TestMethod>(
  Object.entries({
    pm_usBankAccount: { type: "us_bank_account" },
    pm_usBankAccount_success: { type: "us_bank_account" },
    pm_usBankAccount_insufficientFunds: { type: "us_bank_account", decline: DEBIT_RETURNED },
    pm_usBankAccount_accountClosed: {
      type: "us_bank_account",
      decline: { code: "account_closed", message: "The bank account has been closed." },
    },
  }),
);

/** Takes Stripe's names: `pm_card_chargeDeclined`, `pm_card_visa_chargeDeclined`, `tok_chargeDeclined`. */
export function testMethod(name: string): TestMethod | undefined {
  return BANK_ACCOUNTS.get(name) ?? CARDS.get(/^(?:pm_card|tok)_(?:visa_)?(.+)/.exec(name)?.[1] ?? "");
}
