import assert from "node:assert/strict";
import { CODE_LIFETIME } from "../../../../api/features/email/codes.ts";
import { checkAddressErased, checkOneOwner, checkTurnMailed } from "../../checks/guests/email.ts";
import { checkUsedOnce } from "../../checks/guests/sign-in.ts";
import type { Answer, Client } from "../../client.ts";
import type { Club } from "../../club.ts";
import { gameThatWaits, newDevice, newStranger, together, waitFor } from "./people.ts";

const address = "pia@mail.example";

/** Asks for a code, and reads it from the mailbox. Undefined where a quota or an outage kept it away. */
async function mailedCode(
  club: Club,
  known: Set<string>,
  purpose: string,
  ask: () => Promise<Answer>,
) {
  const { edge, uptime, injector } = club.world;
  const { status, body, sentAt } = await ask();
  if (status === 429) return;
  // An attempt that got no answer may have sent a code that has expired since.
  const codes = () =>
    edge.mails
      .filter((mail) => mail.at >= sentAt && mail.subject.includes(purpose))
      .flatMap(({ text }) => text.match(/^\d{8}$/m) ?? []);
  const code = await waitFor(club, CODE_LIFETIME, () => codes().find((it) => !known.has(it)));
  const wasDown = uptime.downBetween(sentAt, injector.clock.now) > CODE_LIFETIME / 2;
  assert(code || wasDown, "A code was never mailed.");
  known.add(code);
  return code && { code, expiresAt: body.expiresAt };
}

/** Each of these players enters a code for the one address, at once. Answers whoever then has it. */
async function confirm(club: Club, known: Set<string>, players: Client[]) {
  const confirmations = [];
  for (const player of players) {
    const mailed = await mailedCode(club, known, "confirm", () =>
      player.ask("PUT", "/v1/me/email", { address }),
    );
    if (!mailed) return;
    confirmations.push(() => player.ask("POST", "/v1/me/email/confirm", { code: mailed.code }));
  }
  await together(club, confirmations);
  club.checks.push(() => checkOneOwner(club, players));
  for (const player of players)
    if ((await player.ask("GET", "/v1/me/email")).body.address === address) return player;
}

async function signInByCode(club: Club, known: Set<string>, owner: Client): Promise<void> {
  const ask = () => newDevice(club).ask("POST", "/v1/sign-in/email", { address });
  const mailed = await mailedCode(club, known, "sign in", ask);
  if (!mailed) return;
  const devices = [newDevice(club), newDevice(club)];
  const body = { address, code: mailed.code, deviceName: "Mailed" };
  await together(
    club,
    devices.map((it) => () => it.ask("POST", "/v1/sign-in/email/confirm", body)),
  );
  const tries = devices.map(({ intents }) => intents[0]);
  checkUsedOnce(club, "code", { owner, deviceName: "Mailed", tries, expiresAt: mailed.expiresAt });
}

/** A player confirms an address, which another may want too, and signs in by it. Then a turn is mailed, or they leave. */
export async function useEmail(club: Club): Promise<void> {
  const { rng, clock } = club.world.injector;
  const names = ["Pia Stork", "Quin Stork"].slice(0, rng.between(1, 2));
  const players = await Promise.all(names.map((name) => newStranger(club, name)));
  const known = new Set<string>();
  const owner = await confirm(club, known, players);
  if (!owner) return;
  await signInByCode(club, known, owner);
  if (rng.happens(0.3)) {
    for (const player of players) await player.ask("DELETE", "/v1/me");
    club.checks.push(() => checkAddressErased(club, address));
    return;
  }
  await owner.ask("POST", "/v1/webhooks", { format: "email" }, true);
  // Clocks differ, and a webhook isn't told of what seems older than itself.
  await clock.sleep(500);
  const { id } = await gameThatWaits(owner);
  club.checks.push(() => checkTurnMailed(club, address, id));
}
