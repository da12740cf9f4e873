import type { DynamoDBBatchResponse, DynamoDBStreamEvent } from "aws-lambda";
import pMap from "p-map";
import { gameIdOf } from "../../features/games/log/commit.ts";
import { committedIn, react } from "../../features/games/projections/react.ts";
import type { Services } from "../../platform/contract/services.ts";
import { schedule } from "../../platform/jobs/due.ts";
import { describeError, type LogLine } from "../../platform/logger.ts";
import { fromDynamo } from "../../platform/table/dynamo-expressions.ts";
import type { Item } from "../../platform/table/table.ts";
import { keyOf } from "../../platform/table/table.ts";
import { SECOND } from "../../platform/time.ts";

/** The SDK has 50 sockets, and a call's time limit also runs while it waits for one. */
const GAMES_AT_ONCE = 6;

/** Further deliveries go to the queue. */
const ATTEMPTS_AT_ONCE = 8;

interface StreamedCommit {
  readonly item: Item;
  readonly sequenceNumber: string;
}

/** Games run concurrently, and a game's commits in order, so that each finds the last one's state. */
export async function reactToRecords(
  services: Services,
  { Records }: DynamoDBStreamEvent,
  requestId: string,
): Promise<DynamoDBBatchResponse> {
  const games = new Map<string, StreamedCommit[]>();
  for (const { dynamodb } of Records) {
    if (!dynamodb?.NewImage) continue;
    const item = fromDynamo(dynamodb.NewImage);
    const commit = { item, sequenceNumber: dynamodb.SequenceNumber ?? "" };
    games.set(item.pk, [...(games.get(item.pk) ?? []), commit]);
  }
  const attempts = firstAttempts(services, requestId);
  const firstFailure = async (commits: readonly StreamedCommit[]): Promise<StreamedCommit[]> => {
    for (const commit of commits) {
      // The stream starts again from the first record that is reported.
      if (!(await processRecord(attempts.offeredBy(commit), commit.item, requestId)))
        return [commit];
    }
    return [];
  };
  const failures = await pMap(games.values(), firstFailure, { concurrency: GAMES_AT_ONCE });
  const failed = new Set([...failures, ...(await attempts.failures())].flat());
  return {
    batchItemFailures: [...failed].map(({ sequenceNumber }) => ({
      itemIdentifier: sequenceNumber,
    })),
  };
}

/** They run beside the batch, so no commit in it waits for a receiver, and its end waits a moment at most. */
function firstAttempts(services: Services, requestId: string) {
  const busy = new Set<string>();
  const made: Promise<StreamedCommit[]>[] = [];
  const run = async (commit: StreamedCommit, attempt: () => Promise<void>) => {
    const error = await attempt().then(() => undefined, describeError);
    if (error === undefined) return [];
    services.log({ ...lineFor(commit.item, requestId), error });
    return (await retryAsJob(services, commit.item)) ? [] : [commit];
  };
  return {
    offeredBy: (commit: StreamedCommit): Services => ({
      ...services,
      offerAttempt(destination, attempt) {
        if (busy.has(destination) || busy.size >= ATTEMPTS_AT_ONCE) return false;
        busy.add(destination);
        made.push(run(commit, attempt).finally(() => busy.delete(destination)));
        return true;
      },
    }),
    failures: () => Promise.all(made),
  };
}

function lineFor(item: Item, requestId: string): LogLine {
  const key = `${item.pk}/${item.sk}`;
  return { kind: "react", name: "react", requestId, gameId: gameIdOf(item), key };
}

async function processRecord(services: Services, item: Item, requestId: string): Promise<boolean> {
  const startedAt = services.now();
  const error = await committedIn(services, item)
    .then((commit) => react(services, commit))
    .then(() => undefined, describeError);
  services.log({ ...lineFor(item, requestId), durationMs: services.now() - startedAt, error });
  return error === undefined || retryAsJob(services, item);
}

/** A record that is retried blocks every game behind it in its shard. As a job, the commit fails alone. */
function retryAsJob(services: Services, item: Item): Promise<boolean> {
  return schedule(services, keyOf(item), services.now() + SECOND).then(
    () => true,
    () => false,
  );
}
