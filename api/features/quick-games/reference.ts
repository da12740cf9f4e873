import type { Reference } from "../../platform/contract/reference.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const body = { turnTimeoutSeconds: 86_400, rules: { handsToWin: 1 } };
    for (const name of ["Ada", "Ben"])
      await call("quickGame", { token: (await signUp(name)).token, body });
  },
};
