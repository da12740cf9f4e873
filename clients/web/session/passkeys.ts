import * as m from "#messages/signIn";
import { PlainError } from "../widgets/failure.ts";
import { api, changeSession } from "./session.ts";
import { enter } from "./signing-in.ts";

// WebAuthn's own conversions to and from JSON are newer than the browsers that the mat supports.

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function textOf(bytes: ArrayBuffer): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A browser won't say whether the player cancelled or has no passkey. */
async function ask(
  prompt: Promise<Credential | null>,
  otherwise: string,
): Promise<PublicKeyCredential> {
  const credential = await prompt.catch((error: unknown) => {
    if (!(error instanceof DOMException) || error.name !== "InvalidStateError") return null;
    throw new PlainError(m.passkeyExists());
  });
  if (credential instanceof PublicKeyCredential) return credential;
  throw new PlainError(otherwise);
}

export async function addPasskey(): Promise<void> {
  const options = await api().createPasskeyOptions();
  const publicKey = {
    ...options,
    challenge: bytesOf(options.challenge),
    user: { ...options.user, id: bytesOf(options.user.id) },
    excludeCredentials: options.excludeCredentials.map(({ type, id }) => ({
      type,
      id: bytesOf(id),
    })),
  };
  const none = m.noPasskeyMade();
  const { id, response } = await ask(navigator.credentials.create({ publicKey }), none);
  if (!(response instanceof AuthenticatorAttestationResponse)) throw new PlainError(none);
  await api().createPasskey({
    id,
    response: {
      clientDataJSON: textOf(response.clientDataJSON),
      attestationObject: textOf(response.attestationObject),
    },
  });
  changeSession({ keySaved: true });
}

export async function signInWithPasskey(): Promise<boolean> {
  const options = await api("").createPasskeySignInOptions();
  const publicKey = { ...options, challenge: bytesOf(options.challenge) };
  const none = m.noPasskeyUsed();
  const { id, response } = await ask(navigator.credentials.get({ publicKey }), none);
  if (!(response instanceof AuthenticatorAssertionResponse) || !response.userHandle)
    throw new PlainError(none);
  const signed = {
    clientDataJSON: textOf(response.clientDataJSON),
    authenticatorData: textOf(response.authenticatorData),
    signature: textOf(response.signature),
    userHandle: textOf(response.userHandle),
  };
  return enter(await api("").signInWithPasskey({ id, response: signed }));
}
