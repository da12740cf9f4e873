import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { DEVICE_GRANT } from "../../../../api/features/oauth/forms.ts";
import { checkFarewell } from "../../checks/guests/app.ts";
import { type Client, successes } from "../../client.ts";
import type { Club } from "../../club.ts";
import { PUBLIC_URL } from "../../hosting/hosting.ts";
import { newDevice, newStranger, SECRET, together } from "./people.ts";

const ASKED = { client_id: "Card Companion", scope: "webhooks" };
const BACK = "https://companion.example/back";
const VERIFIER = "v".repeat(43);

function postForm(app: Client, action: string, fields: Record<string, string>) {
  const form = new URLSearchParams({ client_id: ASKED.client_id, ...fields });
  return app.ask("POST", `/v1/oauth/${action}`, form);
}

/** Each has the player approve, and answers the form that collects the token. */
const FLOWS = {
  async device(club: Club, player: Client) {
    const app = newDevice(club);
    const { user_code: userCode, device_code } = (await postForm(app, "device", ASKED)).body;
    const form = { grant_type: DEVICE_GRANT, device_code };
    const early = await postForm(app, "token", form);
    assert(early.status === 400, "An app got a token before the player approved.");
    await player.ask("POST", "/v1/me/grants", { userCode });
    return form;
  },
  async code(_: Club, player: Client) {
    const query = new URLSearchParams({
      ...ASKED,
      response_type: "code",
      redirect_uri: BACK,
      code_challenge: hash("sha256", VERIFIER, "base64url"),
      code_challenge_method: "S256",
    });
    const authorizationUrl = `${PUBLIC_URL}/authorize?${query}`;
    const { redirectTo } = (await player.ask("POST", "/v1/me/grants", { authorizationUrl })).body;
    const code = new URL(redirectTo).searchParams.get("code");
    return { grant_type: "authorization_code", code, redirect_uri: BACK, code_verifier: VERIFIER };
  },
};

/** Null where the one answer with the token was lost. Two processes of the app may poll at once. */
async function connect(club: Club, player: Client): Promise<Client | null> {
  const { injector } = club.world;
  const flow = injector.rng.pick(["device", "device", "code"]);
  const form = await FLOWS[flow](club, player);
  const pollers = flow === "device" ? [newDevice(club), newDevice(club)] : [newDevice(club)];
  await together(
    club,
    pollers.map((app) => () => postForm(app, "token", form)),
  );
  const [given, ...more] = pollers.flatMap(({ intents }) => successes(intents[0]));
  assert(more.length === 0, "One approval gave an app two tokens.");
  if (given) injector.count(`apps connected by the ${flow} flow`);
  return given ? newDevice(club, given.body.access_token) : null;
}

/** An app gets a token and adds a webhook. Then the player, the app or a deletion ends its grant. */
export async function connectApp(club: Club): Promise<void> {
  const player = await newStranger(club, "Max Heron");
  const app = (await connect(club, player)) ?? (await connect(club, player));
  // A code that was sent twice has revoked its token.
  const current = await app?.ask("GET", "/v1/me/tokens/current");
  if (current?.status !== 200) return;
  const grantId = current.body.id;
  const webhook = {
    url: "https://companion.example/hook",
    events: ["grant.revoked"],
    secret: SECRET,
  };
  const added = await app.ask("POST", "/v1/webhooks", webhook, true);
  await club.world.injector.rng.pick([
    () => player.ask("DELETE", `/v1/me/grants/${grantId}`),
    () => postForm(newDevice(club), "revoke", { token: app.token }),
    () => player.ask("DELETE", "/v1/me"),
  ])();
  const { status } = await app.ask("GET", "/v1/me");
  assert(status === 401, `A revoked grant's request got ${status}.`);
  if (added.status === 201) club.checks.push(() => checkFarewell(club, grantId));
}
