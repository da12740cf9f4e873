import type { Reference } from "../../platform/contract/reference.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const { token } = await signUp("Ada");
    await call("deleteMe", { token });
  },
};
