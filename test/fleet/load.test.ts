// The short forms of what measure.ts runs at length.
import { expect, test } from "vitest";
import { freshDatabase, hasPostgres, lacks } from "../support/databases.js";
import { pacing } from "./pacing.js";
import { soak } from "./soak.js";

test.skipIf(!hasPostgres)(
  "four processes send 500 calls into a limit of 25 a second, and a checkout goes first",
  { timeout: 240_000 },
  async () => {
    const report = await pacing({ database: await freshDatabase("postgres"), calls: 500 });

    expect(report).toMatchObject({ transfers: 500, keys: 500, checkout: { status: "succeeded" } });
    // The first burst, before anyone knows of a limit, weighs four times as much here as in the long form.
    expect(report.shareRefused).toBeLessThan(0.2);
    expect(report.checkout.transfersMeanwhile).toBeLessThan(100);
  },
);

test.skipIf(lacks("initdb", "postgresql"))(
  "the soak: none twice, none lost, no false answer, every effect once",
  { timeout: 240_000 },
  async () => {
    const report = await soak({ operations: 1_000, rounds: 1 });

    expect(report.wrong).toEqual({ twice: [], lost: [], falseAnswers: [], effectsNotOnce: [] });
    expect(report.crashes).toBe(0);
    expect(report.statuses.succeeded).toBeGreaterThan(850);
    expect(report.takenOver).toBeGreaterThan(0);
  },
);
