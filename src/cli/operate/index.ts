import type { Command } from "commander";

export function addOperatorCommands(program: Command): void {
  program
    .command("migrate")
    .description("print the SQL that creates the journal's tables")
    .action(async () => console.log((await import("../../index.js")).migrationSql()));
}
