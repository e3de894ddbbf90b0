export type { AttemptContext } from "./attempt.js";
export { classify, type Verdict } from "./classify.js";
export type { Clock } from "./clock.js";
export type { PolicyOptions, RunOptions } from "./options.js";
export { createPolicy, type Policy } from "./policy.js";
export type { PolicyResult, StopReason } from "./result.js";
