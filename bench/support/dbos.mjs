import { DBOS } from "@dbos-inc/dbos-sdk";

/** With no exporter and no Conductor key, DBOS talks to its database alone. Version 5 has no admin server. */
export function launchDbos(database, poolSize) {
  DBOS.setConfig({
    name: "bench",
    // A restart recovers only the workflows of its own version.
    applicationVersion: "1",
    systemDatabaseUrl: database,
    systemDatabasePoolSize: poolSize,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: "error",
  });
  return DBOS.launch();
}
