import { expect, test } from "vitest";
import { addressOwner } from "../../../../api/features/email/claims.ts";
import { addressDigest, setAddress } from "../../../../api/features/email/email-address.ts";
import { loadAccount } from "../../../../api/features/players/account.ts";
import { authenticate } from "../../../../api/features/players/auth.ts";
import { HOUR } from "../../../../api/platform/time.ts";
import { createWorld } from "../../../kit/world.ts";

const ADDRESS = "ada@example.com";

test.each([false, true])(
  "an address has one owner though its confirmation stalls for an hour (taken meanwhile: %s)",
  async (isTaken) => {
    const world = await createWorld();
    const [ada, ben] = [await world.api.signUp(), await world.api.signUp()];
    const confirm = async (services, { token }) =>
      setAddress(services, await authenticate(world.services, `Bearer ${token}`), ADDRESS);
    let hasStalled = false;
    const table = new Proxy(world.table, {
      get:
        (real, call) =>
        async (...given) => {
          if (call === "put" && given[0].sk === "account" && !hasStalled) {
            hasStalled = true;
            await world.pass(HOUR);
            if (isTaken) await confirm(world.services, ben);
          }
          return real[call](...given);
        },
    });
    const refusal = await confirm(world.newProcess({ table }).services, ada).catch(String);
    await world.pass(HOUR);
    const [owner, other] = isTaken ? [ben, ada] : [ada, ben];
    expect(refusal).toEqual(isTaken ? expect.stringContaining("another player") : undefined);
    expect((await addressOwner(world.services, addressDigest(ADDRESS)))?.id).toBe(owner.id);
    expect((await loadAccount(world.table, other.id)).emailDigest).toBeUndefined();
  },
);
