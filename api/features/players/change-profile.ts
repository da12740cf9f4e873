import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import type { Account } from "./account.ts";
import type { Caller } from "./auth.ts";
import { changeOwnAccount } from "./auth.ts";
import { habitsIn } from "./autoplay.ts";
import { languageAfter } from "./language.ts";
import { PLAYER_QUOTAS } from "./limits.ts";
import { withName } from "./names.ts";
import type { playerChange } from "./requests.ts";

export async function changeProfile(
  services: Services,
  caller: Caller,
  { name, program, autoplay, language }: Infer<typeof playerChange>,
): Promise<Account> {
  const renamed = (account: Account): Account => {
    const wanted = {
      name: name ?? account.name,
      program: (program ?? account.program) || undefined,
    };
    const same = wanted.name === account.name && wanted.program === account.program;
    return same ? account : withName(account, wanted, services.now());
  };
  const changed = (account: Account): Account => ({
    ...renamed(account),
    ...(autoplay && { autoplay: habitsIn(autoplay) }),
    language: languageAfter(language, account.language),
  });
  if (renamed(caller.account) === caller.account) {
    const changesSettings = autoplay || language !== undefined;
    return changesSettings ? changeOwnAccount(services, caller, changed) : caller.account;
  }
  const charge = { quota: PLAYER_QUOTAS.renames, subject: caller.account.id };
  return spendOn(services, [charge], () =>
    changeOwnAccount(services, caller, changed, services.now()),
  );
}
