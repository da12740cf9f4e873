import { existsSync } from "node:fs";
import { chmod, mkdir, readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { codeOf } from "../error-code.ts";
import { withHome } from "../settings/paths.ts";
import type { Environment } from "../settings/variables.ts";
import { matching, readVariable, StartError } from "../settings/variables.ts";
import type { LevelTable } from "./level.ts";
import type { Table } from "./table.ts";

export type StorageChoice =
  | { readonly kind: "embedded"; readonly folder: string }
  | { readonly kind: "dynamodb"; readonly name: string; readonly endpoint: string | undefined };

/** Another process has the embedded database open. */
export class FolderInUse extends StartError {}

const TABLE_NAME = matching(
  /^[\w.-]{3,255}$/,
  "a table's name, of 3 to 255 letters, digits, dots, dashes and underscores",
);

export function readStorageChoice(environment: Environment): StorageChoice {
  const name = readVariable(environment, "MATCHEM_TABLE", TABLE_NAME);
  if (name)
    return {
      kind: "dynamodb",
      name,
      endpoint: environment.AWS_ENDPOINT_URL_DYNAMODB?.trim() || undefined,
    };
  const written = environment.MATCHEM_DATA_DIR ?? "";
  // Earlier releases took the value as it was written, so games may lie in a folder named `~`.
  const folder = written && holdsDatabase(written) ? written : withHome(written.trim());
  return { kind: "embedded", folder: resolve(folder || ".matchem") };
}

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, "CURRENT"));
}

const OWN_FILE = /^(CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|\d+\.\w+|operator|lost\+found)$/;

/** It holds hidden cards and webhook secrets. A folder that holds other things too, or is another user's, isn't ours to close. */
async function makePrivate(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).every((name) => OWN_FILE.test(name)))
    await chmod(folder, 0o700).catch(() => {});
}

/** Each adapter is loaded only where it is used. */
export function openStorage(choice: StorageChoice): Promise<Table> {
  return choice.kind === "embedded" ? openEmbedded(choice.folder) : openDynamo(choice);
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return reasonOf(error.cause);
  return (error.message || codeOf(error) || error.name).replaceAll(/\s+/g, " ");
}

export async function openEmbedded(folder: string): Promise<LevelTable> {
  const { LevelTable } = await import("./level.ts");
  try {
    await makePrivate(folder);
    return await LevelTable.open(folder);
  } catch (error) {
    const cause = error instanceof Error ? error.cause : null;
    if (codeOf(cause) === "LEVEL_LOCKED") {
      throw new FolderInUse(
        `Another server is using the folder ${folder}. Stop it, or set MATCHEM_DATA_DIR to another.`,
      );
    }
    throw new StartError(`MATCHEM_DATA_DIR (${folder}) can't be opened: ${reasonOf(error)}`);
  }
}

async function openDynamo({
  name,
  endpoint,
}: Extract<StorageChoice, { kind: "dynamodb" }>): Promise<Table> {
  const { DynamoTable, dynamoClient } = await import("./dynamo.ts");
  const { createTableIfMissing } = await import("./dynamo-setup.ts");
  // The version is pinned to one that supports Node 20, so its notice of later ones is only noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const client = dynamoClient(endpoint ? { endpoint } : {});
  const table = new DynamoTable(client, name);
  try {
    if (endpoint) await createTableIfMissing(client, name);
    await table.query({ index: "due", pk: "probe", limit: 1 });
    return table;
  } catch (error) {
    await table.close();
    throw new StartError(`MATCHEM_TABLE (${name}) can't be used: ${reasonOf(error)}`);
  }
}
