import { type RemovalPolicy, type SecretValue, Token } from "aws-cdk-lib";
import type { Code } from "aws-cdk-lib/aws-lambda";
import type { RetentionDays } from "aws-cdk-lib/aws-logs";
import { MAIL_FROM } from "../api/platform/settings/mail.ts";
import { ALLOWED_HOST, DUE_SHARDS, PUBLIC_URL } from "../api/platform/settings/settings.ts";
import type { Syntax } from "../api/platform/settings/variables.ts";
import { matching, wholeNumber } from "../api/platform/settings/variables.ts";

export type Monitoring = "full" | "essential";

const MONITORING: Syntax<Monitoring> = {
  expected: "full or essential",
  parse: (text) => (text === "full" || text === "essential" ? text : null),
};

export interface MatchemProps {
  /**
   * What links in notifications start with, where a domain of your own is in front.
   * @default the HTTP API's address
   */
  readonly publicUrl?: string | undefined;
  /**
   * Closes sign-up to callers who don't send it. Take it from Secrets Manager or from a parameter,
   * and the template holds only a reference.
   * @default sign-up is open
   */
  readonly signupKey?: SecretValue | undefined;
  /**
   * Turns email on, with `mailFrom`: `smtp://user:password@host:587`, or `smtps://`. Take it from
   * Secrets Manager or from a parameter, and the template holds only a reference.
   * @default no mail is sent
   */
  readonly smtpUrl?: SecretValue | undefined;
  /**
   * The sender of mail: an address, or `Name <address>`.
   * @default no mail is sent
   */
  readonly mailFrom?: string | undefined;
  /**
   * Where alarms are sent. AWS first asks the address to confirm.
   * @default alarms go only to `alarmTopic`
   */
  readonly alarmEmail?: string | undefined;
  /**
   * False lifts each caller's rates and daily quotas, for load tests.
   * @default true
   */
  readonly rateLimits?: boolean | undefined;
  /**
   * Hosts, each with or without a port, that webhooks may reach though they are private or plain HTTP.
   * @default none
   */
  readonly webhookAllow?: readonly string[] | undefined;
  /**
   * The longest that the event feed holds a request, up to 25. A held function is billed.
   * @default 0
   */
  readonly maxWaitSeconds?: number | undefined;
  /**
   * The cap on all callers of the API together, and another on the site, and so on the bill. Bursts of twice as many pass.
   * @default 100
   */
  readonly requestsPerSecond?: number | undefined;
  /**
   * How many invocations of the jobs function the queue may start at once, from 2 to 1000.
   * Each shard of the stream may start as many of the react function, up to 10.
   * @default 2
   */
  readonly jobConcurrency?: number | undefined;
  /**
   * The due index's partitions, from 16 to 1024.
   * @default 16
   */
  readonly dueShards?: number | undefined;
  /**
   * Your own code for the API function, built on `matchem/lambda`. Its handler is `index.handler`.
   * @default the packaged function
   */
  readonly apiCode?: Code | undefined;
  /** @default RetentionDays.ONE_MONTH */
  readonly logRetention?: RetentionDays | undefined;
  /**
   * What becomes of the table, and so of every game, when the stack is deleted.
   * @default RemovalPolicy.RETAIN
   */
  readonly removalPolicy?: RemovalPolicy | undefined;
  /**
   * Whether DynamoDB refuses to delete the table. Make it false for a stack's first deployment, so
   * that a rollback removes the new table. Once deployed, the table is retained either way.
   * @default true, unless `removalPolicy` is `DESTROY`
   */
  readonly deletionProtection?: boolean | undefined;
  /**
   * `essential` is for a family's server: no dashboard, and only the alarms that say that play has stopped.
   * @default "full"
   */
  readonly monitoring?: Monitoring | undefined;
}

/** How each prop is written. Those that the server reads again have the server's own syntax. */
export const PROP_SYNTAX = {
  publicUrl: PUBLIC_URL,
  webhookAllow: ALLOWED_HOST,
  dueShards: DUE_SHARDS,
  monitoring: MONITORING,
  // The gateway gives a request 30 seconds.
  maxWaitSeconds: wholeNumber(0, 25),
  requestsPerSecond: wholeNumber(1, 1_000_000),
  jobConcurrency: wholeNumber(2, 1000),
  mailFrom: MAIL_FROM,
  alarmEmail: matching(/^[^\s@]+@[^\s@]+$/, "an email address"),
} as const satisfies { readonly [Name in keyof MatchemProps]?: Syntax<unknown> };

/** A bad value must fail here, and not in every function after the deployment. */
export function faultIn(props: MatchemProps): string | null {
  if (!props.smtpUrl !== !props.mailFrom) return "Give both smtpUrl and mailFrom, or neither.";
  const given = new Map(Object.entries(props));
  for (const [name, { expected, parse }] of Object.entries(PROP_SYNTAX)) {
    const values: unknown[] = [given.get(name) ?? []].flat();
    const bad = values.find((value) => !Token.isUnresolved(value) && parse(String(value)) === null);
    if (bad !== undefined) return `${name} must be ${expected}, not ${JSON.stringify(bad)}.`;
  }
  return null;
}
