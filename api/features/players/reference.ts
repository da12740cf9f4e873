import type { Reference } from "../../platform/contract/reference.ts";

interface Made {
  readonly id: string;
  readonly token: string;
}

export const reference: Reference = {
  async examples({ call, signUp }) {
    const { token } = await signUp("Ada");
    await call("getMe", { token });
    const body = { name: "My bot", scopes: ["play"], expiresInSeconds: 86_400 };
    const bot = await call<Made>("createToken", { token, body });
    const { items } = await call<{ items: Made[] }>("listTokens", { token });
    await call("listTokens", { token: bot.token });
    for (const { id } of items) await call("revokeToken", { token, ids: [id] });
    const spare = await call<Made>("createToken", { token, body });
    await call("getCurrentToken", { token: spare.token });
    await call("revokeCurrentToken", { token: spare.token });
    await call("getMe");
    await call("updateMe", { token, body: { name: "Ada" } });
  },
};
