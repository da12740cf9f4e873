import { distance } from "fastest-levenshtein";
import type { Environment } from "./variables.ts";
import { StartError } from "./variables.ts";

/** By the option of `createMatchem` that stands for each. */
export const SERVER_VARIABLES = {
  publicUrl: "MATCHEM_PUBLIC_URL",
  dataDir: "MATCHEM_DATA_DIR",
  table: "MATCHEM_TABLE",
  signupKey: "MATCHEM_SIGNUP_KEY",
  rateLimits: "MATCHEM_RATE_LIMITS",
  webhookAllow: "MATCHEM_WEBHOOK_ALLOW",
  trustedProxies: "MATCHEM_TRUSTED_PROXIES",
  maxWaitSeconds: "MATCHEM_MAX_WAIT_SECONDS",
  dueShards: "MATCHEM_DUE_SHARDS",
  smtpUrl: "MATCHEM_SMTP_URL",
  mailFrom: "MATCHEM_MAIL_FROM",
  metricsPort: "MATCHEM_METRICS_PORT",
  log: "MATCHEM_LOG",
} as const;

const PREFIX = "MATCHEM";

const lettersOf = (name: string): string => name.toUpperCase().replaceAll(/[^A-Z\d]/g, "");
const sorted = (letters: string): string => [...letters].sort().join("");

/** As `MATCHEM_DATA` and `MATCHEM_DATA_DIRECTORY` are of `MATCHEM_DATA_DIR`. */
function isOtherLengthOf(name: string, given: string): boolean {
  const stem = name.slice(0, name.lastIndexOf("_"));
  if (!stem.startsWith(`${PREFIX}_`)) return false;
  return given === stem || (given.startsWith(name) && !given.includes("_", name.length));
}

/** The name that `given` differs from only in case, separators, order, one letter in four, or its last word's length. */
export function meantName(given: string, names: readonly string[]): string | undefined {
  const typed = lettersOf(given);
  return names.find((name) => {
    const right = lettersOf(name);
    const slips = Math.max(1, Math.floor(right.replace(PREFIX, "").length / 4));
    const isSlip = distance(typed, right) <= slips || sorted(typed) === sorted(right);
    return isSlip || isOtherLengthOf(name, given);
  });
}

/** A misspelt `MATCHEM_SIGNUP_KEY` would leave sign-up open. Other programs' variables pass, even with our prefix. */
export function refuseNearMisses(
  environment: Environment,
  variables: Readonly<Record<string, string>>,
): void {
  const names = Object.values(variables);
  for (const [given, value] of Object.entries(environment)) {
    const meant = value?.trim() && !names.includes(given) && meantName(given, names);
    if (meant)
      throw new StartError(`There is no setting ${JSON.stringify(given)}. Did you mean ${meant}?`);
  }
}
