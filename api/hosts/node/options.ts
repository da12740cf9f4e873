import type { Logger } from "../../platform/logger.ts";
import { meantName, refuseNearMisses, SERVER_VARIABLES } from "../../platform/settings/names.ts";
import type { Environment } from "../../platform/settings/variables.ts";
import { StartError } from "../../platform/settings/variables.ts";

/** The server's settings, in camel case: `dataDir` is `MATCHEM_DATA_DIR`. */
export interface MatchemOptions {
  /**
   * What links start with, with the path where the app is mounted: `https://example.com/cards`.
   * @default the address by which each caller came
   */
  readonly publicUrl?: string | undefined;
  /**
   * The embedded database's folder.
   * @default ".matchem"
   */
  readonly dataDir?: string | undefined;
  /** A DynamoDB table, in place of the embedded database. */
  readonly table?: string | undefined;
  /** Closes sign-up to callers who don't send it. */
  readonly signupKey?: string | undefined;
  /**
   * False lifts each caller's rates and daily quotas.
   * @default true
   */
  readonly rateLimits?: boolean | undefined;
  /** Hosts, each with or without a port, that webhooks may reach though they are private or plain HTTP. */
  readonly webhookAllow?: readonly string[] | undefined;
  /**
   * Addresses or networks whose `X-Forwarded-` headers are believed. An empty list trusts none.
   * @default one proxy on loopback
   */
  readonly trustedProxies?: readonly string[] | undefined;
  /**
   * The longest that the event feed holds a request.
   * @default 25
   */
  readonly maxWaitSeconds?: number | undefined;
  /**
   * The due index's partitions.
   * @default 16
   */
  readonly dueShards?: number | undefined;
  /** Turns email on, with `mailFrom`: `smtp://user:password@host:587`, or `smtps://`. */
  readonly smtpUrl?: string | undefined;
  /** The sender of mail: an address, or `Name <address>`. */
  readonly mailFrom?: string | undefined;
  /**
   * Serves Prometheus's `/metrics` on this port of 127.0.0.1.
   * @default none
   */
  readonly metricsPort?: number | undefined;
  /**
   * Takes the line of each request and job. True writes them to standard output as JSON, and false only those of errors.
   * @default true
   */
  readonly log?: Logger | boolean | undefined;
  /**
   * Variables for the settings that are left out here, such as `process.env`.
   * @default none
   */
  readonly environment?: Environment | undefined;
}

function unknownOption(option: string): StartError {
  const options = [...Object.keys(SERVER_VARIABLES), "environment"];
  const meant = meantName(option, options);
  const advice = meant ? `Did you mean ${meant}?` : `Give any of: ${options.join(", ")}.`;
  return new StartError(`There is no option "${option}". ${advice}`);
}

/** The options as the variables that they stand for, so that both are checked by the same code. */
export function variablesOf({ log, environment, ...settings }: MatchemOptions): Environment {
  const names = new Map(Object.entries(SERVER_VARIABLES));
  refuseNearMisses(environment ?? {}, SERVER_VARIABLES);
  const variables = { ...environment };
  if (typeof log === "boolean") variables.MATCHEM_LOG = log ? "on" : "off";
  for (const [option, value] of Object.entries(settings)) {
    const name = names.get(option);
    // A misspelt `signupKey` would otherwise leave sign-up open.
    if (!name) throw unknownOption(option);
    if (typeof value === "boolean") variables[name] = value ? "on" : "off";
    else if (option === "trustedProxies" && String(value) === "") variables[name] = "none";
    else if (value !== undefined && value !== null) variables[name] = String(value);
  }
  return variables;
}
