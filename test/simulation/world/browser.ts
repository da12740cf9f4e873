import { createECDH } from "node:crypto";
import { decrypt } from "http_ece";
import type { World } from "./world.ts";

export interface Pushed {
  readonly id: string;
  readonly type: string;
  readonly gameId: string;
  readonly cards?: unknown[];
}

/** A browser's subscription at its push service, which takes only what names the key that it was made with. */
export class Browser {
  readonly subscription: { url: string; keys: { p256dh: string; auth: string } };
  /** What it has decrypted. */
  readonly shown: Pushed[] = [];
  wrongKeys = 0;
  /** The service answers 410 from then on. */
  unsubscribed = false;

  constructor({ injector, edge }: World, serverKey: string) {
    const { rng } = injector;
    const [privateKey, auth] = [createECDH("prime256v1"), rng.bytes(16).toString("base64url")];
    privateKey.setPrivateKey(rng.bytes(31));
    const url = `https://push.example/${rng.bytes(8).toString("hex")}`;
    this.subscription = { url, keys: { p256dh: privateKey.getPublicKey("base64url"), auth } };
    edge.endpoints.set(url, ({ headers, body }) => {
      if (this.unsubscribed) return 410;
      if (!headers.Authorization.endsWith(`k=${serverKey}`)) {
        this.wrongKeys++;
        return 403;
      }
      if (injector.injects("receiver fails")) return rng.pick([429, 503]);
      this.shown.push(
        JSON.parse(decrypt(body, { version: "aes128gcm", privateKey, authSecret: auth })),
      );
      return 201;
    });
  }
}
