import type { RequestOptions } from "../../sdk/index.ts";
import { paginate } from "../../sdk/paginate.ts";
import { listKey } from "../live/lists.ts";
import { queries, refresh } from "../live/queries.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly deleted?: boolean | undefined;
  readonly program?: boolean | undefined;
}

const BLOCKS = ["blocks"];

export async function loadBlocked(options: RequestOptions): Promise<readonly Person[]> {
  const people: Person[] = [];
  for await (const { player } of paginate((page) => api().listBlocks(page, options)))
    people.push(player);
  return people;
}

/** Whom the player has blocked. Without `read`, only as far as this page knows already. */
export function useBlocked({ read = true } = {}): {
  people: readonly Person[] | null;
  error: unknown;
  settled: boolean;
} {
  const { data, error, settled } = useQuery(BLOCKS, loadBlocked, {
    gcTime: Infinity,
    enabled: read,
  });
  return { people: data ?? null, error, settled };
}

/** As far as this page knows. */
export function isBlocked(id: string): boolean {
  return !!queries.getQueryData<readonly Person[]>(BLOCKS)?.some((person) => person.id === id);
}

export async function setBlocked(person: Person, wanted: boolean): Promise<void> {
  await (wanted ? api().blockPlayer(person.id) : api().unblockPlayer(person.id));
  await queries.cancelQueries({ queryKey: BLOCKS });
  queries.setQueryData<readonly Person[]>(BLOCKS, (people = []) => [
    ...people.filter(({ id }) => id !== person.id),
    ...(wanted ? [person] : []),
  ]);
  void refresh(listKey("lobby"));
}
