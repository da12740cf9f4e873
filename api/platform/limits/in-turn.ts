import type { Services } from "../contract/services.ts";
import { perProcess } from "../contract/services.ts";

const lastWriters = perProcess(() => new Map<string, Promise<unknown>>());

/**
 * Runs a process's writes to one subject one after another, so that a crowd doesn't use up its tries
 * in racing itself. It is no lock: other processes still race, and conditional writes decide.
 */
export async function inTurn<Result>(
  services: Services,
  subject: string,
  write: () => Promise<Result>,
): Promise<Result> {
  const writers = lastWriters(services);
  const own = (writers.get(subject) ?? Promise.resolve()).then(write, write);
  writers.set(subject, own);
  try {
    return await own;
  } finally {
    if (writers.get(subject) === own) writers.delete(subject);
  }
}
