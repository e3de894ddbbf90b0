// A throwaway PostgreSQL cluster on loopback, from the machine's own binaries.
import { execFileSync } from "node:child_process";
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export function findProgram(name) {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  return [
    ...versions.map((version) => join(debian, version, "bin")),
    ...process.env.PATH.split(delimiter),
    "/usr/sbin",
  ]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

/** PostgreSQL and PgBouncer refuse to run as root. Gives a scratch folder, and spawn options for a user who owns it. */
export function scratchForServer() {
  const folder = mkdtempSync(join(tmpdir(), "payonce-pg-"));
  if (process.getuid?.() !== 0) return { folder, user: {} };
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = { uid: id("-u"), gid: id("-g") };
  chownSync(folder, user.uid, user.gid);
  return { folder, user };
}

/** `settings` are lines for postgresql.conf. With `standbyOf`, it is a streaming copy of that cluster, named "standby". */
export async function startCluster({ settings = [], standbyOf } = {}) {
  const { folder, user } = scratchForServer();
  const data = join(folder, "data");
  const port = await freePort();
  const run = (program, ...args) =>
    execFileSync(findProgram(program), args, { ...user, cwd: folder, stdio: "pipe" });
  const control = (...args) => run("pg_ctl", "-D", data, "-l", join(folder, "log"), "-w", ...args);

  if (standbyOf)
    run("pg_basebackup", "-D", data, "-R", "-c", "fast", "-d", `${standbyOf.url}?application_name=standby`);
  else run("initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  const lines = [
    `port = ${port}`,
    "listen_addresses = '127.0.0.1'",
    "unix_socket_directories = ''",
    "max_connections = 300",
  ];
  appendFileSync(join(data, "postgresql.conf"), `\n${[...lines, ...settings].join("\n")}\n`);
  control("start");

  const crash = () => control("stop", "-m", "immediate");
  return {
    port,
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => control("start"),
    crash,
    promote: () => control("promote"),
    remove() {
      if (existsSync(join(data, "postmaster.pid"))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
