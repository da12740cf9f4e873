import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { operation } from "../../platform/http/operation.ts";
import { mapPage, pageQuery, slicePage } from "../../platform/http/paging.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { MASTER_KEY, withScope } from "../players/auth.ts";
import { deviceNameOf } from "../players/tokens/device-name.ts";
import { SIGN_IN_QUOTAS } from "../sign-in/limits.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import { addPasskey, removePasskey, requireRoom } from "./changes.ts";
import { creationOptions } from "./options.ts";
import { loadPasskeys } from "./passkey.ts";
import { requireOrigin } from "./relying-party.ts";
import {
  creationOptionsSchema,
  newPasskey,
  passkeyPage,
  passkeySchema,
  presentPasskey,
} from "./schemas.ts";

const { not_enabled } = PROBLEMS;
const { not_verified } = SIGN_IN_PROBLEMS;

const createPasskeyOptions = operation(
  {
    id: "createPasskeyOptions",
    method: "POST",
    path: "/v1/me/passkeys/options",
    summary: "Begin to add a passkey",
    description:
      "For `navigator.credentials.create`, on a page at the server's own address. The challenge is good once, for five minutes. Needs all four scopes and no expiry.",
    access: MASTER_KEY,
    body: emptyBody,
    safeToRepeat: true,
    responses: {
      200: { description: "WebAuthn's options, in their JSON form.", body: creationOptionsSchema },
    },
    problems: [not_enabled, PROBLEMS.limit_reached],
  },
  async (request) => {
    const { services, caller } = request;
    const origin = requireOrigin(request);
    requireRoom(caller.account);
    await spend(services, SIGN_IN_QUOTAS.additions, caller.account.id);
    return { status: 200, body: await creationOptions(services, caller.account, origin) };
  },
);

const createPasskey = operation(
  {
    id: "createPasskey",
    method: "POST",
    path: "/v1/me/passkeys",
    summary: "Add a passkey",
    description:
      "Send the new credential in its JSON form. A player may have ten. Needs all four scopes and no expiry.",
    access: MASTER_KEY,
    body: newPasskey,
    responses: { 201: { description: "The passkey.", body: passkeySchema } },
    problems: [not_enabled, not_verified, PROBLEMS.limit_reached],
  },
  async (request) => {
    const { services, caller, body, header } = request;
    const origin = requireOrigin(request);
    const { verifiedPasskey } = await import("./verify.ts");
    const verified = await verifiedPasskey(services, caller.account.id, origin, body);
    const passkey = { ...verified, name: body.name ?? deviceNameOf(header("user-agent")) };
    await addPasskey(services, caller, passkey);
    return { status: 201, body: presentPasskey(passkey) };
  },
);

const listPasskeys = operation(
  {
    id: "listPasskeys",
    method: "GET",
    path: "/v1/me/passkeys",
    summary: "List your passkeys",
    description: "Oldest first.",
    access: withScope("account"),
    query: pageQuery,
    responses: { 200: { description: "A page of passkeys.", body: passkeyPage } },
  },
  async ({ services, caller, query }) => {
    const page = slicePage("passkeys", await loadPasskeys(services, caller.account), query);
    return { status: 200, body: mapPage(page, presentPasskey) };
  },
);

const deletePasskey = operation(
  {
    id: "deletePasskey",
    method: "DELETE",
    path: "/v1/me/passkeys/{id}",
    summary: "Remove a passkey",
    description:
      "Devices that signed in with it stay signed in. Your last way in can't be removed.",
    access: withScope("account"),
    responses: { 204: { description: "The passkey is removed." } },
    problems: [PROBLEMS.limit_reached],
  },
  async ({ services, caller, param }) => {
    await removePasskey(services, caller, param("id"));
    return { status: 204 };
  },
);

export const passkeyOperations: readonly Operation[] = [
  createPasskeyOptions,
  createPasskey,
  listPasskeys,
  deletePasskey,
];
