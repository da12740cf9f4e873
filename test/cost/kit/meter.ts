import { GetItemCommand } from "@aws-sdk/client-dynamodb";
import { FEATURES } from "../../../api/app.ts";
import { DynamoTable, dynamoClient } from "../../../api/platform/table/dynamo.ts";
import { createTableIfMissing } from "../../../api/platform/table/dynamo-setup.ts";
import { indexWriteUnits, readUnits, storedBytes, writeUnits } from "./units.ts";

const TableName = "matchem-cost";

function emptyTally() {
  const sums = { calls: 0, roundTrips: 0, reads: 0, writes: 0, indexWrites: 0, reportedUnits: 0 };
  return { ...sums, charges: [] };
}

const KINDS = FEATURES.flatMap(({ items }) => items ?? []);

/** The kind of item that a call names, or the start of the partition key that it queries. */
function subjectOf({ Key, Item, RequestItems, ExpressionAttributeValues }): string {
  const key = Key ?? Item ?? RequestItems?.[TableName].Keys[0];
  if (!key) return Object.values(ExpressionAttributeValues ?? {})[0]?.S.split("#")[0];
  return KINDS.find((kind) => kind.match({ pk: key.pk.S, sk: key.sk.S }))?.name ?? key.pk.S;
}

/** A real table, through the real SDK, that counts every call and works out what it is billed. */
export async function meteredTable(endpoint: string) {
  const connect = () => dynamoClient({ endpoint, requestHandler: { requestTimeout: 30_000 } });
  const [client, unmetered] = [connect(), connect()];
  await createTableIfMissing(unmetered, TableName);
  const items = new Map();
  /** The new items, as the table's stream would show them. */
  const inserted = [];
  let tally = emptyTally();

  function charge(command: string, input, figure: string, units: number) {
    tally[figure] += units;
    const call = `${command.replace(/(Item)?Command$/, "")} ${subjectOf(input)}`;
    tally.charges.push({ call, figure, units });
  }

  async function countWrite(command: string, input, landed: boolean) {
    const Key = input.Key ?? { pk: input.Item.pk, sk: input.Item.sk };
    const name = `${Key.pk.S} ${Key.sk.S}`;
    const before = items.get(name);
    let after = input.Item;
    if (command === "UpdateItemCommand")
      after = (await unmetered.send(new GetItemCommand({ TableName, Key }))).Item;
    // A write whose condition fails is billed too.
    charge(command, input, "writes", writeUnits(before, after));
    if (!landed) return;
    charge(command, input, "indexWrites", indexWriteUnits(before, after));
    if (after) items.set(name, after);
    else items.delete(name);
    if (after && !before) inserted.push(after);
  }

  const count =
    (next, { commandName }) =>
    async ({ input, ...rest }) => {
      // A call that starts after another has ended is one round trip further on.
      const trip = tally.roundTrips + 1;
      tally.calls++;
      const asked = { ...input, ReturnConsumedCapacity: "TOTAL" };
      const result = await next({ ...rest, input: asked }).catch(async (error) => {
        if (error.name === "ConditionalCheckFailedException")
          await countWrite(commandName, input, false);
        throw error;
      });
      const { Item, Items = [Item], Responses, ConsumedCapacity } = result.output;
      tally.roundTrips = Math.max(tally.roundTrips, trip);
      tally.reportedUnits += [ConsumedCapacity].flat()[0]?.CapacityUnits ?? 0;
      // Each item of a batch is rounded up by itself.
      if (Responses)
        for (const item of Responses[TableName])
          charge(
            commandName,
            input,
            "reads",
            readUnits([item], input.RequestItems[TableName].ConsistentRead),
          );
      else if (/^(GetItem|Query|Scan)/.test(commandName))
        charge(commandName, input, "reads", readUnits(Items, input.ConsistentRead));
      else await countWrite(commandName, input, true);
      return result;
    };
  client.middlewareStack.add(count, { step: "initialize" });

  return {
    table: new DynamoTable(client, TableName),
    inserted,
    storedBytes: () => [...items.values()].reduce((sum, item) => sum + storedBytes(item), 0),
    /** What one piece of work asks of the table. Only one may be measured at a time. */
    async measure(work) {
      tally = emptyTally();
      const result = await work();
      return { result, tally: structuredClone(tally) };
    },
    close() {
      client.destroy();
      unmetered.destroy();
    },
  };
}
