import { createInterface } from "node:readline";

/** Takes a whole line, not one key: a key pressed while the command was still checking must not move money. */
export async function ask(question: string): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value: answer = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
