import type { Reference } from "../../platform/contract/reference.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const [{ token }, ben] = [await signUp("Ada"), await signUp("Ben")];
    await call("blockPlayer", { token, ids: [ben.id] });
    await call("listBlocks", { token });
    await call("unblockPlayer", { token, ids: [ben.id] });
  },
};
