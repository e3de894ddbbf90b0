// A graphile-worker task that charges an invoice. The engine runs a job at least once; payonce makes that safe.

/** `books` is the app's own code. A job can run twice, so its methods must be safe to repeat. */
export function tasksFor(once, books, { lookAgainMs = 60_000 } = {}) {
  return {
    async charge_invoice(invoice, helpers) {
      // The key names the invoice, never the job or its attempt. If this throws, the engine retries as usual.
      const outcome = await once.pay(`invoice-${invoice.id}`, {
        amount: invoice.amount,
        currency: invoice.currency,
        customer: invoice.customer,
        payment_method: invoice.paymentMethod,
        off_session: true,
      });

      switch (outcome.status) {
        case "succeeded":
          return books.paid(invoice.id, outcome.value.id);

        case "pending":
        case "unknown":
          // Money may have moved, so this is no failure. Throwing would use up the job's attempts, and whatever
          // handles dead jobs might charge again under another key. The same call, later, gets the answer.
          await helpers.addJob("charge_invoice", invoice, {
            jobKey: outcome.key,
            runAt: new Date(Date.now() + lookAgainMs),
          });
          return;

        case "requires_action":
          return books.needsCustomer(invoice.id, outcome.value.id);

        default:
          // Declined, rejected or canceled: no money moved, and running this job again would not change that.
          return books.unpaid(invoice.id, outcome.error?.code ?? outcome.reason);
      }
    },
  };
}
