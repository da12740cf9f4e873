import { verifyAuthenticationResponse, verifyRegistrationResponse } from "@simplewebauthn/server";
import {
  decodeAttestationObject,
  decodeClientDataJSON,
  isoBase64URL,
  isoCBOR,
} from "@simplewebauthn/server/helpers";
import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { digest } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import { iso } from "../../platform/time.ts";
import { loadAccount } from "../players/account.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import type { Proof } from "../sign-in/sign-in.ts";
import { useChallenge } from "./challenges.ts";
import { ALGORITHMS } from "./options.ts";
import type { Passkey } from "./passkey.ts";
import { changePasskeys, loadPasskeys } from "./passkey.ts";
import { isUsableKey } from "./public-key.ts";
import { homeOrigin } from "./relying-party.ts";
import type { newPasskey, passkeySignIn } from "./schemas.ts";

const NOT_ACCEPTED = "That passkey wasn't accepted. Try again.";

function refusal(detail: string): Problem {
  return new Problem(SIGN_IN_PROBLEMS.not_verified, detail);
}

/**
 * Turns any error into a refusal, as the library throws on bad input. `check` must not use storage,
 * whose errors this would hide.
 */
async function orRefuse<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await check();
  } catch {
    throw refusal(NOT_ACCEPTED);
  }
}

async function usedChallenge(
  services: Services,
  clientDataJSON: string,
  playerId: string | null,
): Promise<string> {
  const challenge = await orRefuse(() => String(decodeClientDataJSON(clientDataJSON).challenge));
  if (await useChallenge(services, challenge, playerId)) return challenge;
  throw refusal("That took too long, or was sent twice. Try again.");
}

/**
 * Drops the attestation. The authenticator's maker doesn't matter, and checking its certificates
 * would fetch URLs in them.
 */
function withoutAttestation(attestationObject: string): string {
  const authData = decodeAttestationObject(isoBase64URL.toBuffer(attestationObject)).get(
    "authData",
  );
  const fields = new Map<string, string | Uint8Array | Map<string, string>>([
    ["fmt", "none"],
    ["attStmt", new Map()],
    ["authData", authData],
  ]);
  return isoBase64URL.fromBuffer(isoCBOR.encode(fields));
}

/**
 * The cap on a key or a credential id. WebAuthn allows ids of 1,023 bytes, and RSA keys, the
 * longest, take about 550.
 */
const MOST_BYTES = 1023;

export async function verifiedPasskey(
  services: Services,
  playerId: string,
  origin: URL,
  { id, response }: Infer<typeof newPasskey>,
): Promise<Omit<Passkey, "name">> {
  const expectedChallenge = await usedChallenge(services, response.clientDataJSON, playerId);
  const { registrationInfo } = await orRefuse(() =>
    verifyRegistrationResponse({
      response: {
        id,
        rawId: id,
        type: "public-key",
        clientExtensionResults: {},
        response: {
          clientDataJSON: response.clientDataJSON,
          attestationObject: withoutAttestation(response.attestationObject),
        },
      },
      expectedChallenge,
      expectedOrigin: origin.origin,
      expectedRPID: origin.hostname,
      requireUserVerification: false,
      supportedAlgorithmIDs: ALGORITHMS,
    }),
  );
  if (!registrationInfo) throw refusal(NOT_ACCEPTED);
  const { id: credentialId, publicKey, counter } = registrationInfo.credential;
  if (Math.max(publicKey.length, Buffer.byteLength(credentialId, "base64url")) > MOST_BYTES)
    throw refusal(NOT_ACCEPTED);
  if (!isUsableKey(isoBase64URL.fromBuffer(publicKey)))
    throw refusal(
      "That passkey's key is faulty, so it could never sign you in. Try another device.",
    );
  return {
    id: digest(credentialId, 22),
    createdAt: iso(services.now()),
    lastUsedAt: null,
    origin: origin.origin,
    credentialId,
    publicKey: isoBase64URL.fromBuffer(publicKey),
    counter,
  };
}

export async function passkeyProof(
  services: Services,
  { id, response }: Infer<typeof passkeySignIn>,
): Promise<Proof> {
  const unknown = refusal(
    "This server doesn't know that passkey. It may have been removed. Sign in another way.",
  );
  const expectedChallenge = await usedChallenge(services, response.clientDataJSON, null);
  const account = await loadAccount(
    services.table,
    Buffer.from(response.userHandle, "base64url").toString(),
  );
  const passkey =
    account &&
    (await loadPasskeys(services, account)).find(({ credentialId }) => credentialId === id);
  if (!account || !passkey) throw unknown;
  const { verified, authenticationInfo } = await orRefuse(() =>
    verifyAuthenticationResponse({
      response: { id, rawId: id, type: "public-key", clientExtensionResults: {}, response },
      credential: {
        id,
        publicKey: isoBase64URL.toBuffer(passkey.publicKey),
        counter: passkey.counter,
      },
      expectedChallenge,
      // The server may have moved to another port since.
      expectedOrigin: [passkey.origin, homeOrigin(services) ?? passkey.origin],
      expectedRPID: new URL(passkey.origin).hostname,
      requireUserVerification: false,
    }),
  );
  if (!verified) throw refusal(NOT_ACCEPTED);
  const use = { counter: authenticationInfo.newCounter, lastUsedAt: iso(services.now()) };
  await changePasskeys(services, account.id, (passkeys) =>
    passkeys.map((known) => (known.id === passkey.id ? { ...known, ...use } : known)),
  );
  return {
    playerId: account.id,
    admit: (newest) => (newest.passkeyIds?.includes(passkey.id) ? newest : null),
    refusal: unknown,
  };
}
