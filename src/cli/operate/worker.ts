import { counted } from "../text.js";
import { type Flags, interrupted, withStripe } from "./open.js";
import { print, scopeOf } from "./print.js";

const NO_EFFECTS = "This worker defines no effects or event handlers. It leaves those to the app's workers.";

export function worker(flags: Flags & { once?: boolean }): Promise<void> {
  return withStripe(flags, async (once) => {
    const scope = scopeOf(flags, once.mode);
    if (flags.once) {
      const report = await once.tick();
      const { operations, checks, events } = report;
      const work = [counted(operations, "operation"), counted(checks, "check"), counted(events, "event")];
      return print(flags, report, () => [`One pass over ${scope}: ${work.join(", ")}.`, NO_EFFECTS]);
    }

    // A journal that cannot be used should stop the worker now, not fill its log.
    const { mode, namespace } = await once.health();
    const stopped = interrupted();
    once.start();
    print(flags, { mode, namespace }, () => [`Working on ${scope}. Ctrl-C stops.`, NO_EFFECTS]);
    await stopped;
    console.error("Finishing the work in hand.");
  });
}
