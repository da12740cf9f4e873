import { refuseNearMisses, SERVER_VARIABLES } from "../api/platform/settings/names.ts";
import type { Environment, Syntax } from "../api/platform/settings/variables.ts";
import {
  listOf,
  matching,
  ON_OR_OFF,
  readVariable,
  StartError,
} from "../api/platform/settings/variables.ts";
import { type MatchemProps, PROP_SYNTAX } from "./props.ts";

export interface Deployment extends MatchemProps {
  readonly stage: string;
  /** The settings as they were written, for the next deployment to start from. */
  readonly settings: Settings;
}

/** By variable. None is a secret. */
export type Settings = Readonly<Record<string, string>>;

/** The variables that a stack remembers, by their props. */
export const REMEMBERED = {
  publicUrl: "MATCHEM_PUBLIC_URL",
  mailFrom: "MATCHEM_MAIL_FROM",
  alarmEmail: "MATCHEM_ALARM_EMAIL",
  rateLimits: "MATCHEM_RATE_LIMITS",
  webhookAllow: "MATCHEM_WEBHOOK_ALLOW",
  maxWaitSeconds: "MATCHEM_MAX_WAIT_SECONDS",
  requestsPerSecond: "MATCHEM_REQUESTS_PER_SECOND",
  jobConcurrency: "MATCHEM_JOB_CONCURRENCY",
  dueShards: "MATCHEM_DUE_SHARDS",
  monitoring: "MATCHEM_MONITORING",
  deletionProtection: "MATCHEM_DELETION_PROTECTION",
} as const;

/** Leaves the table unprotected for one run, which the stack doesn't remember. */
export const FIRST_RUN = "MATCHEM_FIRST_RUN";

/** An empty variable counts as not given. */
export function settingsIn(environment: Environment): Settings {
  return Object.fromEntries(
    Object.values(REMEMBERED).flatMap((name) => {
      const value = environment[name]?.trim();
      return value ? [[name, value]] : [];
    }),
  );
}

const STAGE = matching(/^[a-z0-9][a-z0-9-]{0,29}$/i, "up to 30 letters, digits and dashes");

export function stackNameOf(stage: string): string {
  return `Matchem-${stage}`;
}

/** Checks the text, and passes it on as it is written, for the functions to parse. */
function asWritten({ expected, parse }: Syntax<unknown>): Syntax<string> {
  return { expected, parse: (text) => (parse(text) === null ? null : text) };
}

/** Each prop has a variable, named as the Node server names its own. Throws a `StartError`. */
export function readDeployment(environment: Environment): Deployment {
  const read = <Value>(name: string, syntax: Syntax<Value>): Value | undefined =>
    readVariable(environment, name, syntax);
  const { signupKey, smtpUrl } = SERVER_VARIABLES;
  refuseNearMisses(environment, { ...REMEMBERED, signupKey, smtpUrl, stage: "MATCHEM_STAGE" });
  // Ignoring it would leave sign-up open for someone who meant to close it.
  if (environment.MATCHEM_SIGNUP_KEY?.trim()) {
    throw new StartError(
      'MATCHEM_SIGNUP_KEY would be readable in the template. Unset it, and run "npm run deploy -- --parameters SignupKey=KEY".',
    );
  }
  if (environment.MATCHEM_SMTP_URL?.trim()) {
    throw new StartError(
      'MATCHEM_SMTP_URL would be readable in the template. Unset it, and run "npm run deploy -- --parameters SmtpUrl=URL".',
    );
  }
  return {
    stage: read("MATCHEM_STAGE", STAGE) ?? "prod",
    settings: settingsIn(environment),
    publicUrl: read(REMEMBERED.publicUrl, asWritten(PROP_SYNTAX.publicUrl)),
    mailFrom: read(REMEMBERED.mailFrom, asWritten(PROP_SYNTAX.mailFrom)),
    alarmEmail: read(REMEMBERED.alarmEmail, PROP_SYNTAX.alarmEmail),
    rateLimits: read(REMEMBERED.rateLimits, ON_OR_OFF) ?? true,
    webhookAllow: read(REMEMBERED.webhookAllow, listOf(asWritten(PROP_SYNTAX.webhookAllow))),
    maxWaitSeconds: read(REMEMBERED.maxWaitSeconds, PROP_SYNTAX.maxWaitSeconds),
    requestsPerSecond: read(REMEMBERED.requestsPerSecond, PROP_SYNTAX.requestsPerSecond),
    jobConcurrency: read(REMEMBERED.jobConcurrency, PROP_SYNTAX.jobConcurrency),
    dueShards: read(REMEMBERED.dueShards, PROP_SYNTAX.dueShards),
    monitoring: read(REMEMBERED.monitoring, PROP_SYNTAX.monitoring),
    deletionProtection: environment[FIRST_RUN]
      ? false
      : read(REMEMBERED.deletionProtection, ON_OR_OFF),
  };
}
