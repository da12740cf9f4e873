import type { Reference } from "../../platform/contract/reference.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const { token } = await signUp("Ada");
    const key = await call<{ token: string }>("createRecoveryKey", { token });
    await call("signInWithKey", { token: key.token, body: { deviceName: "Ada's laptop" } });
    const next = await call<{ token: string }>("proposeRecoveryKey", { token });
    await call("confirmRecoveryKey", { token: next.token });
    const { code } = await call<{ code: string }>("createSignInLink", { token });
    await call("signInWithLink", { body: { code } });
    await call("signInWithLink", { body: { code } });
  },
};
