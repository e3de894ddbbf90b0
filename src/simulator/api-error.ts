import type Stripe from "stripe";

export interface ErrorBody {
  type?: string;
  code?: string | undefined;
  message: string;
  param?: string | undefined;
  decline_code?: string | undefined;
  advice_code?: string | undefined;
  charge?: string | undefined;
  payment_intent?: Stripe.PaymentIntent;
  setup_intent?: Stripe.SetupIntent;
  payment_method?: Stripe.PaymentMethod | undefined;
}

/** An error answer. `stage` decides whether it is saved under the request's key. */
export class ApiError extends Error {
  readonly status: number;
  readonly stage: "validation" | "lookup" | "execution";
  readonly body: ErrorBody;

  constructor(status: number, stage: ApiError["stage"], body: ErrorBody) {
    super(body.message);
    this.status = status;
    this.stage = stage;
    this.body = { type: "invalid_request_error", ...body };
  }
}

/** A bad parameter, found before any work began. */
export function invalid(param: string | undefined, message: string, code?: string): ApiError {
  return new ApiError(400, "validation", { code, message, param });
}

/** A request that was well formed, but that the state of things does not allow. */
export function refused(code: string | undefined, message: string, more?: Partial<ErrorBody>): ApiError {
  return new ApiError(400, "execution", { code, message, ...more });
}

/** A 404 for an id in the path, a 400 for one in a parameter. */
export function missing(type: string, id: string, param?: string): ApiError {
  const body = { code: "resource_missing", message: `No such ${type}: '${id}'`, param: param ?? "id" };
  return new ApiError(param ? 400 : 404, "lookup", body);
}

export function notModelled(what: string, param?: string): ApiError {
  return invalid(param, `The payonce simulator does not model ${what}.`);
}
