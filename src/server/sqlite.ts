import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Kysely, SqliteDialect } from "kysely";
import Database from "libsql";
import { InputError } from "../core/input-error.ts";
import { type Engine, knownVersion, type Sql } from "./schema.ts";

/** How long to wait while another process writes. */
const BUSY_MS = 5000;
const RETRY_MS = 20;

/** Opens or makes a score file. Nothing is written to one that is damaged or too new. */
export async function openSqlite(file: string): Promise<Engine> {
  mkdirSync(dirname(file), { recursive: true });
  const database = new Database(file, { timeout: BUSY_MS });
  const db: Sql = new Kysely({ dialect: new SqliteDialect({ database }) });
  try {
    checkSound(database, file);
    await knownVersion(db, file);
    await useWriteAheadLog(database);
  } catch (error) {
    database.close();
    throw error;
  }
  return {
    db,
    place: file,
    serial: "integer",
    beginAlone: ["begin immediate"],
    async close(): Promise<void> {
      // Leaves every score in the one file, for whoever copies it.
      database.exec("pragma wal_checkpoint(truncate)");
      await db.destroy();
    },
  };
}

function checkSound(database: Database.Database, file: string): void {
  try {
    const [verdict] = database.prepare("pragma quick_check(1)").pluck().all();
    if (verdict === "ok") return;
  } catch (error) {
    if (!hasCode(error, "SQLITE_CORRUPT", "SQLITE_NOTADB")) throw error;
  }
  throw new InputError(
    `The score file ${file} is damaged, or is not a database. Nothing was changed. Put back a copy of it, or move it away to start afresh.`,
  );
}

/** With the log, readers never wait for a writer. "Full" puts a write on disk before it returns. */
async function useWriteAheadLog(database: Database.Database): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      database.exec("pragma journal_mode = wal; pragma synchronous = full");
      return;
    } catch (error) {
      // When two processes switch a new file at once, SQLite fails one of them without waiting.
      if (!hasCode(error, "SQLITE_BUSY") || waited >= BUSY_MS) throw error;
      await delay(RETRY_MS);
    }
  }
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Database.SqliteError && codes.some((code) => error.code.startsWith(code));
}
