// Puts requests and their answers into a few words each, for the panel.
import type { LoggedRequest } from "payonce/simulator";

export interface Line {
  at: number;
  from: "Browser" | "Shop" | "Stripe" | "Bank" | "Demo";
  text: string;
  result?: string;
  tone?: "good" | "bad";
}

export function stripeLine({ at, method, path, status, fault, replayed }: LoggedRequest): Line {
  const [, , , id, action] = path.split("/");
  const verb = method === "GET" ? "Read" : !id ? "Create" : action === "confirm" ? "Confirm" : "Cancel";
  const line = { at, from: "Shop", text: `${verb} payment` } as const;
  if (fault) return { ...line, result: fault === "reply_lost" ? "reply lost" : "saved 500", tone: "bad" };
  if (status === null) return line;
  return { ...line, result: replayed ? "replayed" : `${status}`, tone: status < 400 ? undefined : "bad" };
}

const FAILURES: Record<number, string> = { 409: "still running", 502: "no answer", 504: "reply lost" };

export async function answerLine(response: Response): Promise<Pick<Line, "result" | "tone">> {
  if (!response.ok) return { result: FAILURES[response.status] ?? `${response.status}`, tone: "bad" };
  const { status } = JSON.parse(await response.text());
  const result = response.headers.has("Idempotent-Replayed") ? "replayed" : status;
  return { result, tone: status === "succeeded" ? "good" : undefined };
}
