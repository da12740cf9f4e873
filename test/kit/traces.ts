import { FILTERS } from "../../api/features/lists/rows.ts";
import { check } from "../../api/operator/index.ts";
import { quietly } from "../api/operator/kit.ts";
import { itemsOf } from "./tables.ts";

export async function faultsOf({ services }) {
  return (await check(services, quietly)).faults;
}

/** The keys of the items that hold this text. */
export async function itemsWith({ table }, text: RegExp) {
  const items = await itemsOf(table);
  return items.filter((item) => text.test(JSON.stringify(item))).map(({ pk, sk }) => `${pk} ${sk}`);
}

/** Another process, whose first put of such an item waits for `resume`. */
export function pausing(world, fits) {
  let [reached, resume] = [() => {}, () => {}];
  const paused = new Promise<void>((resolve) => (reached = resolve));
  const resumed = new Promise<void>((resolve) => (resume = resolve));
  async function put(item, options) {
    if (fits(item)) {
      reached();
      await resumed;
    }
    return world.table.put(item, options);
  }
  return { ...world.newProcess({ table: withMethods(world.table, { put }) }), paused, resume };
}

export function withMethods(table, methods) {
  return new Proxy(table, { get: (_, name) => methods[name] ?? table[name]?.bind(table) });
}

/** Every answer about other people that this player can get, by path. */
export async function answersTo(player, games) {
  const paths = ["/v1/games", "/v1/leaderboard", "/v1/me/opponents", "/v1/me/unread"];
  paths.push(...FILTERS.map((filter) => `/v1/me/games?filter=${filter}`));
  for (const { path } of games) {
    const { version = 0 } = (await player.get(path)).body;
    paths.push(path, `${path}/events?limit=1000`, `${path}/record`, `${path}/messages`);
    for (const past of [1, 2, 3, 4, version - 1])
      if (past > 0) paths.push(`${path}?version=${past}`);
  }
  for (const webhook of await player.all("/v1/webhooks")) {
    const list = `/v1/webhooks/${webhook.id}/deliveries`;
    paths.push(...(await player.all(list)).map(({ id }) => `${list}/${id}`));
  }
  const answers = new Map<string, string>();
  for (const path of paths) answers.set(path, (await player.get(path)).text);
  return answers;
}

export function pathsWith(answers: Map<string, string>, text: RegExp) {
  return [...answers].filter(([, answer]) => text.test(answer)).map(([path]) => path);
}
