import assert from "node:assert/strict";
import { checkUsedOnce, checkWayIn } from "../../checks/guests/sign-in.ts";
import { type Client, successes } from "../../client.ts";
import type { Club } from "../../club.ts";
import { newDevice, newStranger, together } from "./people.ts";

const works = async (device: Client) => (await device.ask("GET", "/v1/me")).status === 200;

/** Two devices open one link at once. Answers the one that got in, if its answer came. */
async function shareLink(club: Club, owner: Client): Promise<Client[]> {
  const { code, expiresAt } = (await owner.ask("POST", "/v1/me/sign-in-links", {})).body;
  const devices = [newDevice(club), newDevice(club)];
  const body = { code, deviceName: "Linked" };
  await together(
    club,
    devices.map((it) => () => it.ask("POST", "/v1/sign-in/link", body)),
  );
  const tries = devices.map(({ intents }) => intents[0]);
  checkUsedOnce(club, "link", { owner, deviceName: "Linked", tries, expiresAt });
  return tries.flatMap(successes).map(({ body }) => newDevice(club, body.token));
}

/** A key whose answer was lost is made again once its receipt has expired, so the latest answer counts. */
async function makeKey(club: Club, owner: Client, path: string): Promise<Client> {
  await owner.ask("POST", path, {}, true);
  const { body } = successes(owner.intents.at(-1)).at(-1);
  return newDevice(club, body.token);
}

/** The old key works until the new one is confirmed, and no longer. */
async function replaceKey(club: Club, owner: Client, old: Client): Promise<Client> {
  const key = await makeKey(club, owner, "/v1/me/recovery-key/proposal");
  assert(await works(old), "A proposal ended the recovery key.");
  const { status, text } = await key.ask("POST", "/v1/me/recovery-key/confirm", {});
  assert(status === 204, `A recovery key could not be confirmed: ${text}`);
  assert(!(await works(old)), "A recovery key that was replaced still works.");
  club.world.injector.count("recovery keys replaced");
  return key;
}

/** A player brings in devices by a link and a recovery key, and then signs out on all of them at once. */
export async function signInAndOut(club: Club): Promise<void> {
  const { rng } = club.world.injector;
  const owner = await newStranger(club, "Lou Teal");
  const devices = [owner, ...(await shareLink(club, owner))];
  let key = await makeKey(club, owner, "/v1/me/recovery-key");
  if (rng.happens(0.4)) key = await replaceKey(club, owner, key);
  const { status, body, text } = await key.ask("POST", "/v1/sign-in/key", {});
  assert(status === 201 && body.player.id === owner.id, `A recovery key failed: ${text}`);
  devices.push(key, newDevice(club, body.token));

  const signOut = (device: Client) => () => device.ask("DELETE", "/v1/me/tokens/current");
  const answers = await together(club, devices.map(signOut));
  for (const [place, device] of devices.entries()) {
    const isOut = [204, 401].includes(answers[place].status);
    assert(isOut !== (await works(device)), `A sign-out got ${answers[place].status} wrongly.`);
    if (!isOut) club.world.injector.count("last ways in kept");
  }
  club.checks.push(() => checkWayIn(club, owner));
}
