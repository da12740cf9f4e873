import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { HOLDS_SECRET, operation } from "../../platform/http/operation.ts";
import { named, timeSchema } from "../../platform/http/schema.ts";
import { ANYONE, MASTER_KEY } from "../players/auth.ts";
import { addLink, linkProof } from "./links.ts";
import { SIGN_IN_PROBLEMS } from "./problems.ts";
import { countAttempt, deviceNameField, SIGNED_IN, signIn } from "./sign-in.ts";

const linkSchema = named("SignInLink", () =>
  z.object({
    url: z.string().describe("Opens the mat, and signs in with one click."),
    code: z.string().describe("The secret within `url`."),
    expiresAt: timeSchema(),
  }),
);

const linkSignIn = named("LinkSignIn", () =>
  z.strictObject({
    code: z.string({ error: "Give the link's code, as a string." }),
    deviceName: deviceNameField(),
  }),
);

const createSignInLink = operation(
  {
    id: "createSignInLink",
    method: "POST",
    path: "/v1/me/sign-in-links",
    summary: "Make a link for another device",
    description:
      "It works once, for ten minutes, and ends with the token that made it. Your newest five work. Needs all four scopes and no expiry.",
    access: MASTER_KEY,
    body: emptyBody,
    responses: { 201: { description: "The link.", body: linkSchema } },
  },
  async ({ services, caller, baseUrl }) => {
    const link = await addLink(services, caller);
    const url = `${baseUrl}/signin#link=${link.code}`;
    return { status: 201, body: { url, ...link }, headers: HOLDS_SECRET };
  },
);

const signInWithLink = operation(
  {
    id: "signInWithLink",
    method: "POST",
    path: "/v1/sign-in/link",
    summary: "Sign in by a link",
    description:
      "Uses the link up. At the cap of tokens, any sign-in ends the least recently used device's.",
    access: ANYONE,
    body: linkSignIn,
    responses: SIGNED_IN,
    problems: [SIGN_IN_PROBLEMS.not_verified],
  },
  async (request) => {
    await countAttempt(request);
    return signIn(request, linkProof(request.body.code, request.services.now()));
  },
);

export const linkOperations: readonly Operation[] = [createSignInLink, signInWithLink];
