import { createECDH, randomBytes } from "node:crypto";
import { decrypt } from "http_ece";
import { startReceiver } from "./receiver.ts";

/** A push service and the browser behind it, which decrypts with its own private key. */
export async function startPushService() {
  const receiver = await startReceiver((response) => response.writeHead(201).end());
  const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = {
    p256dh: privateKey.generateKeys("base64url"),
    auth: authSecret.toString("base64url"),
  };
  const plaintexts = () =>
    receiver.received.map(({ bytes }) =>
      String(decrypt(bytes, { version: "aes128gcm", privateKey, authSecret })),
    );
  return Object.assign(receiver, {
    keys,
    subscription: { format: "webpush", url: receiver.url, keys },
    plaintexts,
    messages: () => plaintexts().map((text) => JSON.parse(text)),
  });
}
