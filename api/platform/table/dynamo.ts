import {
  BatchGetItemCommand,
  DeleteItemCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  ScanCommand,
  UpdateItemCommand,
} from "@aws-sdk/client-dynamodb";
import { type DynamoItem, Expressions, fromDynamo, toDynamo } from "./dynamo-expressions.ts";
import {
  type Attributes,
  type Item,
  type Key,
  type Query,
  type Table,
  TableUnavailable,
  type Value,
  type WriteOptions,
} from "./table.ts";

/** The SDK has no timeouts by default. With these, a dead endpoint fails within seconds. */
export const SDK_TIMEOUTS = {
  maxAttempts: 3,
  requestHandler: {
    connectionTimeout: 1000,
    requestTimeout: 2000,
    throwOnRequestTimeout: true,
    // `requestTimeout` ends with the answer's head. A body that stalls would be awaited for ever.
    socketTimeout: 2000,
  },
} as const;

/** The most that `BatchGetItem` takes. */
const KEYS_A_BATCH = 100;

export function dynamoClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  return new DynamoDBClient({ ...SDK_TIMEOUTS, ...config });
}

export class DynamoTable implements Table {
  readonly #client: DynamoDBClient;
  readonly #name: string;

  constructor(client: DynamoDBClient, name: string) {
    this.#client = client;
    this.#name = name;
  }

  async get(key: Key): Promise<Item | null> {
    const command = new GetItemCommand({ ...this.#target(key), ConsistentRead: true });
    const found = await this.#client.send(command).catch(rethrow);
    return found.Item ? fromDynamo(found.Item) : null;
  }

  async getMany(keys: readonly Key[]): Promise<Item[]> {
    const items: Item[] = [];
    const unread = keys.map((key) => this.#target(key).Key);
    while (unread.length > 0) {
      const Keys = unread.splice(0, KEYS_A_BATCH);
      const RequestItems = { [this.#name]: { Keys, ConsistentRead: true } };
      const found = await this.#client
        .send(new BatchGetItemCommand({ RequestItems }))
        .catch(rethrow);
      items.push(...(found.Responses?.[this.#name] ?? []).map(fromDynamo));
      // A batch that can read no key at all fails, so each round gets further.
      unread.push(...(found.UnprocessedKeys?.[this.#name]?.Keys ?? []));
    }
    return items;
  }

  async query(query: Query): Promise<Item[]> {
    // DynamoDB refuses an empty range, where the port answers no items.
    if (query.from !== undefined && query.to !== undefined && query.from > query.to) return [];
    const expressions = new Expressions();
    const request = {
      TableName: this.#name,
      IndexName: query.index,
      ConsistentRead: !query.index && !query.mayTrail,
      ScanIndexForward: !query.descending,
      KeyConditionExpression: expressions.keyCondition(query),
      ...expressions.placeholders,
    };
    const items: Item[] = [];
    let start: DynamoItem | undefined;
    do {
      const Limit = query.limit - items.length;
      const command = new QueryCommand({ ...request, Limit, ExclusiveStartKey: start });
      const page = await this.#client.send(command).catch(rethrow);
      for (const item of page.Items ?? []) items.push(fromDynamo(item));
      start = page.LastEvaluatedKey;
    } while (start && items.length < query.limit);
    return items;
  }

  put(item: Item, { condition }: WriteOptions = {}): Promise<boolean> {
    const expressions = new Expressions();
    const command = new PutItemCommand({
      TableName: this.#name,
      Item: toDynamo(item),
      ConditionExpression: condition && expressions.condition(condition),
      ...expressions.placeholders,
    });
    return conditionHeld(this.#client.send(command));
  }

  update(
    key: Key,
    changes: Readonly<Record<string, Value | null>>,
    { condition }: WriteOptions = {},
  ): Promise<boolean> {
    const expressions = new Expressions();
    const also = condition ? ` AND (${expressions.condition(condition)})` : "";
    const command = new UpdateItemCommand({
      ...this.#target(key),
      UpdateExpression: expressions.changes(changes),
      ConditionExpression: expressions.exists() + also,
      ...expressions.placeholders,
    });
    return conditionHeld(this.#client.send(command));
  }

  delete(key: Key, { condition }: WriteOptions = {}): Promise<boolean> {
    const expressions = new Expressions();
    const command = new DeleteItemCommand({
      ...this.#target(key),
      ConditionExpression: condition && expressions.condition(condition),
      ...expressions.placeholders,
    });
    return conditionHeld(this.#client.send(command));
  }

  async add(key: Key, amount: number, attributes: Attributes): Promise<number> {
    const expressions = new Expressions();
    const addition = `ADD ${expressions.name("count")} ${expressions.value(amount)}`;
    const command = new UpdateItemCommand({
      ...this.#target(key),
      UpdateExpression: `${addition} ${expressions.changes(attributes)}`.trim(),
      ReturnValues: "ALL_NEW",
      ...expressions.placeholders,
    });
    const updated = await this.#client.send(command).catch(rethrow);
    return Number(updated.Attributes?.count?.N);
  }

  async scan(after: Key | null, Limit: number): Promise<Item[]> {
    const ExclusiveStartKey = after ? this.#target(after).Key : undefined;
    const request = { TableName: this.#name, ConsistentRead: true, ExclusiveStartKey, Limit };
    const page = await this.#client.send(new ScanCommand(request)).catch(rethrow);
    return (page.Items ?? []).map(fromDynamo);
  }

  async close(): Promise<void> {
    this.#client.destroy();
  }

  #target({ pk, sk }: Key): { TableName: string; Key: DynamoItem } {
    return { TableName: this.#name, Key: { pk: { S: pk }, sk: { S: sk } } };
  }
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

function rethrow(error: unknown): never {
  // A request that DynamoDB finds invalid is our fault, and a retry won't help.
  throw isNamed(error, "ValidationException") ? error : new TableUnavailable(error);
}

function conditionHeld(write: Promise<unknown>): Promise<boolean> {
  return write.then(
    () => true,
    (error: unknown) =>
      isNamed(error, "ConditionalCheckFailedException") ? false : rethrow(error),
  );
}
