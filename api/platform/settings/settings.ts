import type { AllowedHost } from "./allowed-hosts.ts";
import { parseAllowedHost } from "./allowed-hosts.ts";
import type { Environment, Syntax } from "./variables.ts";
import { listOf, ON_OR_OFF, readVariable, wholeNumber } from "./variables.ts";

/** What every host needs to know. */
export interface ServerSettings {
  /** Without a trailing slash. Where the host gave none, the server's own address. Links use `baseUrlFor`. */
  readonly publicUrl: string;
  /** The host gave no public address, so each reader's links lead to the address by which they came. */
  readonly linksFollowCallers: boolean;
  readonly signupKey: string | null;
  readonly rateLimits: boolean;
  readonly webhookAllow: readonly AllowedHost[];
  readonly maxWaitSeconds: number;
  /** Other processes write to the table too, so this one learns of their writes only by reading. */
  readonly sharedTable: boolean;
  /** Commits are written as due jobs, where no stream will hand them to `react`. */
  readonly markCommits: boolean;
  /** `react` makes the first attempt for a quick receiver, so each webhook's pace is recorded. */
  readonly attemptsInReact: boolean;
  /** A gap between sweeps that is longer than this is an outage. Null where no sweeps are regular. */
  readonly outageAfterMs: number | null;
  /** How many partitions of the due index this process spreads new jobs over. */
  readonly dueShards: number;
}

export const PUBLIC_URL: Syntax<string> = {
  expected: "an http or https address, such as https://cards.example.com",
  parse(text) {
    const url = URL.canParse(text) ? new URL(text) : null;
    if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
      return null;
    return (url.origin + url.pathname).replace(/\/+$/, "");
  },
};

export const ALLOWED_HOST: Syntax<AllowedHost> = {
  expected: "hosts, each with or without a port, such as localhost:9000",
  parse: parseAllowedHost,
};

/** Every sweep reads these. */
export const FEWEST_DUE_SHARDS = 16;

export const DUE_SHARDS: Syntax<number> = wholeNumber(FEWEST_DUE_SHARDS, 1024);

/** What differs by host. Variables override the first two. */
export type HostDefaults = Pick<
  ServerSettings,
  "publicUrl" | "maxWaitSeconds" | "sharedTable" | "markCommits"
> &
  Partial<Pick<ServerSettings, "outageAfterMs" | "attemptsInReact">>;

export function readSettings(environment: Environment, host: HostDefaults): ServerSettings {
  const read = <Value>(name: string, syntax: Syntax<Value>): Value | undefined =>
    readVariable(environment, name, syntax);
  const publicUrl = read("MATCHEM_PUBLIC_URL", PUBLIC_URL) ?? host.publicUrl;
  return {
    outageAfterMs: null,
    attemptsInReact: false,
    ...host,
    publicUrl,
    linksFollowCallers: publicUrl === "",
    signupKey: environment.MATCHEM_SIGNUP_KEY?.trim() || null,
    rateLimits: read("MATCHEM_RATE_LIMITS", ON_OR_OFF) ?? true,
    webhookAllow: read("MATCHEM_WEBHOOK_ALLOW", listOf(ALLOWED_HOST)) ?? [],
    maxWaitSeconds: read("MATCHEM_MAX_WAIT_SECONDS", wholeNumber(0, 300)) ?? host.maxWaitSeconds,
    dueShards: read("MATCHEM_DUE_SHARDS", DUE_SHARDS) ?? FEWEST_DUE_SHARDS,
  };
}

/** What the links of one reader start with. `cameBy` must be from that reader's own request. */
export function baseUrlFor(settings: ServerSettings, cameBy: string | undefined): string {
  return (settings.linksFollowCallers && cameBy) || settings.publicUrl;
}
