// Answers a POST: does what a form asks, then redirects, so that a reload never does it twice.
import type { Context } from "hono";
import * as v from "valibot";
import type { PayOnce } from "../api.js";
import { PayOnceError } from "../errors.js";
import type { Signed, Story } from "../operator/types.js";
import type { ActionName } from "./actions.js";
import { Address, link } from "./address.js";
import { confirmPage, type Entries, versionOf } from "./views/confirm.js";
import { type Env, frameOf, statusOf, storyOf, type Visit } from "./visit.js";

const field = v.optional(v.pipe(v.string("A form's fields must be text."), v.trim()));
const Form = v.object({
  task: field,
  seen: field,
  by: field,
  reason: field,
  objectId: field,
  understood: field,
});

export async function submit(c: Context<Env>): Promise<Response> {
  const { visit } = c.var;
  const { key, action } = v.parse(Address, c.req.query());
  const form = v.parse(Form, await c.req.parseBody());
  const back = (notice: Address["notice"]) =>
    c.redirect(link(key === undefined ? { view: "parked", notice } : { key, notice }), 303);

  if (form.task) return back((await visit.journal.rerun(form.task)) ? "rerun" : "not_parked");
  if (key === undefined) throw new PayOnceError("bad_option", "The form names no operation and no effect.");
  if (!action) {
    await withStripe(visit).refresh(key);
    return back("refreshed");
  }

  const story = await storyOf(visit, key);
  if (form.seen !== versionOf(story)) return back("changed");
  try {
    if (!form.understood) throw new PayOnceError("bad_option", "Tick the box to confirm.");
    await perform(visit, story, action, form);
    return back("done");
  } catch (error) {
    if (!(error instanceof PayOnceError)) throw error;
    return c.html(confirmPage(await frameOf(visit), story, action, form, error.message), statusOf(error));
  }
}

function perform(visit: Visit, { key, attempt }: Story, action: ActionName, form: Entries): Promise<unknown> {
  switch (action) {
    case "happened": {
      const objectId = form.objectId || undefined;
      return withStripe(visit).resolve(key, { ...signature(visit, form), happened: true, objectId });
    }
    case "not_happened":
      return withStripe(visit).resolve(key, { ...signature(visit, form), happened: false });
    case "cancel":
      return withStripe(visit).cancel(key);
    case "retry":
      return withStripe(visit).retry(key, { after: attempt });
    case "acknowledge":
      return visit.journal.acknowledge(key, signature(visit, form));
  }
}

function signature({ operator }: Visit, form: Entries): Signed {
  const by = operator ?? form.by;
  if (!by) throw new PayOnceError("bad_option", "Give your name. The journal keeps it with the reason.");
  if (!form.reason) throw new PayOnceError("bad_option", "Give a reason, for whoever reads this later.");
  return { by, reason: form.reason };
}

function withStripe({ once }: Visit): PayOnce {
  if (!once) throw new PayOnceError("not_allowed", "This needs Stripe, and the console has no Stripe key.");
  return once;
}
