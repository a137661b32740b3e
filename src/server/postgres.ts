import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { InputError } from "../core/input-error.ts";
import type { Engine, Sql } from "./schema.ts";

const CONNECT_MS = 5000;
const QUERY_MS = 30_000;
/** Any number will do, so long as every Carom process uses the same one. */
const MIGRATION_LOCK = 0xca_20_11;

/** Connects when it is first used. */
export function openPostgres(url: string): Engine {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new InputError("The database URL should look like postgres://user:password@host/name.");
  }
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
  });
  // A lost connection fails its query and is replaced. Unheard, its event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const db: Sql = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const { host, port, database } = new pg.Client(url);
  return {
    db,
    place: `the PostgreSQL database ${database} at ${host}:${port}`,
    serial: "serial",
    beginAlone: ["begin", `select pg_advisory_xact_lock(${MIGRATION_LOCK})`],
    close: () => db.destroy(),
  };
}
