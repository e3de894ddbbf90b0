/** Stripe's own limit. */
export const MAX_KEY_LENGTH = 255;

/** Bodies are held in memory while a request runs. This is the usual limit of nginx and Fastify. */
export const DEFAULT_MAX_BODY_BYTES = 1024 * 1024;
