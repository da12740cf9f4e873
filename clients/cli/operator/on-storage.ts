import {
  type ConnectOptions,
  connect,
  OperatorError,
  type Progress,
} from "../../../api/operator/index.ts";
import type { Services } from "../../../api/platform/contract/services.ts";
import { StartError } from "../../../api/platform/settings/variables.ts";
import { Contended } from "../../../api/platform/table/conditional-writes.ts";
import { TableUnavailable, UnreadableItem } from "../../../api/platform/table/table.ts";
import { CommandError } from "../arguments.ts";
import { exitOnInterruption } from "../terminal/interruption.ts";
import { progressMeter } from "../terminal/output.ts";

const EXPECTED = [OperatorError, StartError, TableUnavailable, UnreadableItem];

/** Opens the server's storage for one piece of work, and words its failures for the operator. */
export async function onStorage<Result>(
  work: (services: Services, progress: Progress) => Promise<Result>,
  options: Omit<ConnectOptions, "progress"> = {},
): Promise<Result> {
  exitOnInterruption();
  // Opening the database creates files, which must be private even if their folder isn't.
  process.umask(0o077);
  let services: Services | undefined;
  try {
    const progress = progressMeter();
    services = await connect(process.env, { ...options, progress });
    return await work(services, progress);
  } catch (error) {
    if (error instanceof Contended) throw new CommandError("Too much changed at once. Try again.");
    const expected = error instanceof Error && EXPECTED.some((kind) => error instanceof kind);
    throw expected ? new CommandError(error.message) : error;
  } finally {
    await services?.table.close();
  }
}
