import type { GameSummary, RequestOptions } from "../../sdk/index.ts";
import { api } from "../session/session.ts";
import type { ListName } from "./changes.ts";

export interface Rows {
  readonly items: readonly GameSummary[];
  readonly more: boolean;
  /** How many pages are wanted. */
  readonly pages: number;
}

const PAGE_SIZES = {
  active: 100,
  invited: 20,
  lobby: 10,
  finished: 5,
  cancelled: 3,
  organized: 20,
} as const;

async function readPages(list: ListName, pages: number, options: RequestOptions): Promise<Rows> {
  const limit = PAGE_SIZES[list];
  const order = list === "invited" ? "known" : undefined;
  const found: GameSummary[] = [];
  let cursor: string | undefined;
  for (let read = 0; read < pages && (read === 0 || cursor); read++) {
    const page = await (list === "lobby"
      ? api().listOpenGames({ limit, cursor }, options)
      : api().listMyGames({ filter: list, order, limit, cursor }, options));
    found.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  }
  // The most urgent turn may be on a page that wasn't read.
  if (list === "active" && cursor) {
    found.push(
      ...(await api().listMyGames({ filter: "turn", order: "deadline", limit }, options)).items,
    );
  }
  // A game that moves while the pages are read can come twice.
  return {
    items: [...new Map(found.map((game) => [game.id, game])).values()],
    more: !!cursor,
    pages,
  };
}

let queue: Promise<unknown> = Promise.resolve();

/** Makes reads one at a time, as a new AWS account runs only ten requests at once. */
export function inTurn<Data>(read: () => Promise<Data>): Promise<Data> {
  const data = queue.then(read);
  queue = data.catch(() => {});
  return data;
}

/** A list's first pages. Only `active` doesn't wait its turn. */
export function readList(list: ListName, pages: number, options: RequestOptions): Promise<Rows> {
  const read = (): Promise<Rows> => readPages(list, pages, options);
  return list === "active" ? read() : inTurn(read);
}
