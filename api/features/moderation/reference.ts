import type { Reference } from "../../platform/contract/reference.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const [{ token }, ben] = [await signUp("Ada"), await signUp("Ben")];
    await call("createReport", { token, body: { playerId: ben.id, text: "Rude table talk." } });
  },
};
