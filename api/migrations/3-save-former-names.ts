import type { FormerName } from "../features/players/account.ts";
import { accountIn, accounts, changeAccount } from "../features/players/account.ts";
import type { Naming } from "../features/players/names.ts";
import { withinNameLimit } from "../features/players/names.ts";
import type { Services } from "../platform/contract/services.ts";
import { queryAll } from "../platform/table/pages.ts";
import type { Item } from "../platform/table/table.ts";
import { sightings } from "./2-collect-names.ts";
import { nameUpdates } from "./retired.ts";

function isSame(one: Naming | undefined, other: Naming): boolean {
  return one?.name === other.name && one.program === other.program;
}

/** The names that games have shown for a player, oldest first, each until the last time that it was shown. */
async function namesShown({ table }: Services, player: string): Promise<FormerName[]> {
  const { pk, sk } = sightings.key({ player, at: "", id: "" });
  const from = sk.slice(0, -1);
  const names: FormerName[] = [];
  for await (const item of queryAll(table, { pk, from, to: `${from}~` })) {
    const shown = sightings.read(item);
    if (isSame(names.at(-1), shown)) names.pop();
    if (names.at(-1)?.until !== shown.until) names.push(shown);
  }
  return names;
}

/** Puts the names that games have shown before those that the account has recorded itself. */
export async function saveFormerNames(services: Services, item: Item): Promise<void> {
  const id = accounts.match(item) && accountIn(item)?.id;
  const shown = id ? await namesShown(services, id) : [];
  if (!id || shown.length === 0) return;
  const update = await services.table.get(nameUpdates.key({ id }));
  const hostWasRenaming = update !== null && nameUpdates.read(update).reach === "everywhere";
  await changeAccount(services, id, (account) => {
    const { formerNames: recorded = [] } = account;
    const next = recorded[0] ?? account;
    const earlier = shown
      .filter(({ until }) => !recorded[0] || until < recorded[0].until)
      .map((former) => (hostWasRenaming ? { ...former, name: next.name } : former));
    while (isSame(earlier.at(-1), next)) earlier.pop();
    return earlier.length === 0
      ? account
      : { ...account, formerNames: withinNameLimit([...earlier, ...recorded]) };
  });
}
