import { setTimeout as sleep } from "node:timers/promises";
import { idleServices } from "../app.ts";
import { NODE_OUTAGE_AFTER } from "../features/clocks/outages.ts";
import { MIGRATIONS } from "../migrations/list.ts";
import { loadRecord } from "../migrations/record.ts";
import { migrate, registerRelease } from "../migrations/run.ts";
import type { Services } from "../platform/contract/services.ts";
import { refuseNearMisses, SERVER_VARIABLES } from "../platform/settings/names.ts";
import { FEWEST_DUE_SHARDS, readSettings } from "../platform/settings/settings.ts";
import type { Environment } from "../platform/settings/variables.ts";
import {
  FolderInUse,
  holdsDatabase,
  openStorage,
  readStorageChoice,
} from "../platform/table/open.ts";
import type { Table } from "../platform/table/table.ts";
import type { Progress } from "./report.ts";
import { OperatorError } from "./report.ts";
import { SocketTable } from "./socket/socket-table.ts";

/** A server that is starting or stopping has the folder, and no socket, for a moment. */
const TRIES = 20;
const PAUSE_MS = 250;

export interface ConnectOptions {
  /** Makes a data folder that is missing. */
  readonly create?: boolean;
  /** The command changes nothing, so it leaves the data of an earlier release as it is. */
  readonly readOnly?: boolean;
  readonly progress?: Progress;
}

/** The storage that the server's own variables name, whether or not a server is running on it. Close `table` afterwards. */
export async function connect(
  environment: Environment,
  { create = false, readOnly = false, progress = () => {} }: ConnectOptions = {},
): Promise<Services> {
  refuseNearMisses(environment, SERVER_VARIABLES);
  const storage = readStorageChoice(environment);
  const given = readSettings(environment, {
    publicUrl: "",
    maxWaitSeconds: 0,
    sharedTable: storage.kind === "dynamodb",
    markCommits: true,
    outageAfterMs: NODE_OUTAGE_AFTER,
  });
  // Every sweep reads these shards, whatever the servers have been told.
  const settings = { ...given, dueShards: FEWEST_DUE_SHARDS };
  const table =
    storage.kind === "embedded"
      ? await reachEmbedded(storage.folder, create)
      : await openStorage(storage);
  const services = idleServices({ table, settings });
  try {
    const isAlone = storage.kind === "embedded" && !(table instanceof SocketTable);
    if (isAlone && !readOnly) await migrate(services, progress);
    else await requireOwnRelease(services, readOnly && !(table instanceof SocketTable));
    return services;
  } catch (error) {
    await table.close();
    throw error;
  }
}

/** A server of an earlier release may be using the storage, and couldn't read what this one writes. */
async function requireOwnRelease(services: Services, onlyReads: boolean): Promise<void> {
  const { known } = await loadRecord(services.table);
  if (known === MIGRATIONS.length || onlyReads) return;
  const isNew = services.settings.sharedTable && (await services.table.scan(null, 1)).length === 0;
  if (isNew) await registerRelease(services);
  else
    throw new OperatorError(
      services.settings.sharedTable
        ? "No server of this release has run on this table yet. Start or deploy one, and try again a minute later."
        : "A server of an earlier release is using this folder. Stop it, and run this again.",
    );
}

async function reachEmbedded(folder: string, create: boolean): Promise<Table> {
  if (!create && !holdsDatabase(folder)) {
    throw new OperatorError(
      `There is no database in ${folder}. Set MATCHEM_DATA_DIR or MATCHEM_TABLE as the server has it.`,
    );
  }
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return (
        (await SocketTable.connect(folder)) ?? (await openStorage({ kind: "embedded", folder }))
      );
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
    }
    await sleep(PAUSE_MS);
  }
  throw new OperatorError(
    `The folder ${folder} is in use by a process that offers no socket, such as another of these commands. Wait for it, or stop it.`,
  );
}
