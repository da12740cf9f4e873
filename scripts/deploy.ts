// `npm run deploy`. Arguments that aren't its own go to `cdk`.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { StartError } from "../api/platform/settings/variables.ts";
import { planDeployment } from "../infra/deployment-plan.ts";

const cdk = createRequire(import.meta.url).resolve("aws-cdk/bin/cdk");

try {
  const { args, runs } = await planDeployment(process.env, process.argv.slice(2), console.error);
  for (const env of runs) {
    const { status } = spawnSync(process.execPath, [cdk, ...args], { env, stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(1);
}
