// `#sqlite` on Node. The conditions under "imports" in package.json choose among this folder's files.
import { messageOf } from "../../../errors.js";
import type { Connect } from "../statements.js";

export async function loadDriver(): Promise<Connect> {
  // Inside `try`, bundlers take the import for optional, so an app on PostgreSQL builds without the package.
  try {
    const { default: Sqlite } = await import("better-sqlite3");
    // The native part is loaded by the first connection.
    new Sqlite(":memory:").close();
    return (path) => new Sqlite(path, { timeout: 0 });
  } catch (cause) {
    throw new Error(
      `${messageOf(cause).split(/\. |\n/)[0]}. Run \`npm install better-sqlite3\`, then \`npm rebuild better-sqlite3\` if install scripts were off. In a bundle, leave it external`,
      { cause },
    );
  }
}
