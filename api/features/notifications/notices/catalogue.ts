import { NOTICES } from "#messages/loaders";
import type * as Notices from "#messages/notices";
import { catalogueFor } from "../../players/language.ts";

/** Loads on demand, so that a cold start reads no catalogue, and not the message library. */
export async function noticesIn(language: string): Promise<typeof Notices> {
  const load = NOTICES[catalogueFor(language)];
  if (!load) throw new Error(`No catalogue serves "${language}".`);
  return load();
}
