import type { Reference } from "../../platform/contract/reference.ts";

export const reference: Reference = {
  async examples({ call }) {
    await call("getHealth");
    await call("getReady");
    await call("getConnection");
    const { languages } = await call<{ languages: string[] }>("getServer");
    // The example keeps English alone, so that a new language changes no file but its own.
    languages.splice(1);
  },
};
