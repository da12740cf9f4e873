import { onTestFinished } from "vitest";
import { DynamoTable, dynamoClient } from "../../api/platform/table/dynamo.ts";
import { createTableIfMissing } from "../../api/platform/table/dynamo-setup.ts";
import { LevelTable } from "../../api/platform/table/level.ts";
import { scanAll } from "../../api/platform/table/pages.ts";
import type { Table } from "../../api/platform/table/table.ts";
import { forThisTest, scratchFolder } from "./cleanup.ts";
import { startDynalite } from "./dynalite.ts";

export const ALL_ADAPTERS = ["embedded", "dynamodb"] as const;
export type Adapter = (typeof ALL_ADAPTERS)[number];

/** The adapters of this run. `npm run test:slow` repeats each file that uses this on dynalite. */
export const ADAPTERS = ALL_ADAPTERS.filter(
  (adapter) => adapter === (process.env.TEST_ADAPTER ?? "embedded"),
);

export async function dynamoTableAt(endpoint: string): Promise<Table> {
  // The stand-in shares a busy core with its caller, so it is given longer than DynamoDB is.
  const client = dynamoClient({ endpoint, requestHandler: { requestTimeout: 30_000 } });
  await createTableIfMissing(client, "matchem-test");
  const table = new DynamoTable(client, "matchem-test");
  onTestFinished(() => table.close());
  return table;
}

/** An empty table that lasts as long as the running test. */
export async function openTable(adapter: Adapter): Promise<Table> {
  if (adapter === "dynamodb") return dynamoTableAt((await forThisTest(startDynalite())).endpoint);
  return embeddedTableIn(await scratchFolder());
}

/** The settings of servers in this process that share a new DynamoDB table. */
export async function sharedTable() {
  const { endpoint } = await forThisTest(startDynalite());
  return { MATCHEM_TABLE: "matchem-test", AWS_ENDPOINT_URL_DYNAMODB: endpoint };
}

export async function embeddedTableIn(folder: string): Promise<Table> {
  const table = await LevelTable.open(folder);
  onTestFinished(() => table.close());
  return table;
}

export async function itemsOf(table: Table) {
  const items = [];
  for await (const item of scanAll(table)) items.push(item);
  return items.sort((a, b) => (`${a.pk} ${a.sk}` < `${b.pk} ${b.sk}` ? -1 : 1));
}
