import { randomUUID } from "node:crypto";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { migrationSql } from "../../src/index.js";
import { freshDatabase, hasPostgres, STORES, sql } from "../support/databases.js";
import { card, world } from "../support/world.js";
import { opened } from "./fixtures.js";

test.each(STORES)("on %s, a newer format is refused and nothing is sent", async (store) => {
  const { once, database, posts } = await world({ store });
  await opened(database).write("INSERT INTO payonce.migrations VALUES (2)");

  await expect(once.pay("order-1", card())).rejects.toMatchObject({
    code: "journal_format",
    message: expect.stringContaining("Upgrade payonce"),
  });
  expect(posts()).toEqual([]);
});

describe.skipIf(!hasPostgres)("a role that may not create tables", () => {
  async function limited() {
    const role = `app_${randomUUID().slice(0, 8)}`;
    await sql(inject("postgresUrl"), `CREATE ROLE ${role} LOGIN PASSWORD 'test'`);
    onTestFinished(() => sql(inject("postgresUrl"), `DROP ROLE ${role}`));
    const admin = await freshDatabase("postgres");
    const url = Object.assign(new URL(admin), { username: role, password: "test" });
    return { role, admin, ...(await world({ database: url.href })) };
  }

  test("is told what to do, and works once the printed SQL and the grants have been run", async () => {
    const { once, role, admin } = await limited();
    const pay = () => once.pay("order-1", card());
    await expect(pay()).rejects.toThrow(/permission denied.*payonce migrate/);

    await sql(admin, migrationSql());
    await sql(admin, migrationSql());
    await expect(pay()).rejects.toThrow(/permission denied.*grant/);

    await sql(
      admin,
      `GRANT USAGE ON SCHEMA payonce TO ${role};
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA payonce TO ${role}`,
    );
    expect(await pay()).toMatchObject({ status: "succeeded" });
    expect(await once.tick()).toMatchObject({ more: false });
    expect(await once.prune()).toMatchObject({ operations: 0 });
  });

  test("migrates by itself in a schema that it was given", async () => {
    const { once, role, admin } = await limited();
    await sql(admin, `CREATE SCHEMA payonce AUTHORIZATION ${role}`);
    expect(await once.pay("order-1", card())).toMatchObject({ status: "succeeded" });
  });
});
