import { test } from "vitest";
import { copyOfSource, expectWorkingInstall, INSTALLING } from "./installing.ts";

test(
  "installed from a git URL, it serves, plays, imports and synthesizes",
  INSTALLING,
  async () => {
    await expectWorkingInstall(`git+file://${await copyOfSource()}`);
  },
);
