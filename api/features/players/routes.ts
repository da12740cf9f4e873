import type { Operation } from "../../platform/contract/operation.ts";
import { HOLDS_SECRET, operation } from "../../platform/http/operation.ts";
import { ANYONE, withScope } from "./auth.ts";
import { changeProfile } from "./change-profile.ts";
import { PLAYER_PROBLEMS } from "./problems.ts";
import { newPlayer, playerChange } from "./requests.ts";
import { playerSchema, presentPlayer, signUpSchema } from "./responses.ts";
import { signUp } from "./sign-up.ts";

const createPlayer = operation(
  {
    id: "createPlayer",
    method: "POST",
    path: "/v1/players",
    summary: "Sign up",
    description:
      "Makes a player and a token with all four scopes. Keep the token: it is the only way in until you add another.",
    access: ANYONE,
    body: newPlayer,
    responses: { 201: { description: "The player and their token.", body: signUpSchema } },
    problems: [PLAYER_PROBLEMS.signup_closed],
  },
  async (request) => {
    const { account, secret } = await signUp(request, request.body);
    return {
      status: 201,
      body: { player: presentPlayer(account), token: secret },
      headers: HOLDS_SECRET,
    };
  },
);

const getMe = operation(
  {
    id: "getMe",
    method: "GET",
    path: "/v1/me",
    summary: "Get yourself",
    description: "Others invite you by the `id` shown here.",
    access: withScope("read"),
    responses: { 200: { description: "The player.", body: playerSchema } },
  },
  async ({ caller }) => ({ status: 200, body: presentPlayer(caller.account) }),
);

const updateMe = operation(
  {
    id: "updateMe",
    method: "PATCH",
    path: "/v1/me",
    summary: "Change your name or your settings",
    description:
      "Waiting and running games follow a new name within moments. Those that are over stay as they are.",
    access: withScope("account"),
    body: playerChange,
    responses: { 200: { description: "The player.", body: playerSchema } },
  },
  async ({ services, caller, body }) => ({
    status: 200,
    body: presentPlayer(await changeProfile(services, caller, body)),
  }),
);

export const playerOperations: readonly Operation[] = [createPlayer, getMe, updateMe];
