import type { Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";

let places: TrieRouter<number> | undefined;

/** Every process has the same paths, so one tree finds a route's place for all. Each keeps its own handlers. */
export function withSharedRouter(api: Hono): Hono {
  const { routes } = api;
  if (!places) {
    places = new TrieRouter();
    for (const [place, { method, path }] of routes.entries()) places.add(method, path, place);
  }
  api.router.match = (method, path) => [
    places
      .match(method, path)[0]
      .map(([place, params]) => [[routes[place].handler, routes[place]], params]),
  ];
  return api;
}
