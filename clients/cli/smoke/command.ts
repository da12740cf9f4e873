import { MatchemError } from "../../sdk/index.ts";
import { serverAddress } from "../account/address.ts";
import type { Arguments } from "../arguments.ts";
import { interruption } from "../terminal/interruption.ts";
import { print, printJson } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";
import { SmokeTest } from "./smoke-test.ts";

interface Step {
  readonly name: string;
  readonly claim: string;
  /** The part of a deployment to look at where it fails. */
  readonly suspect: string;
  ready(passed: ReadonlySet<string>, smokeTest: SmokeTest): boolean;
  run(smokeTest: SmokeTest): Promise<unknown>;
}

const STEPS: readonly Step[] = [
  {
    name: "api",
    claim: "The API answers",
    suspect: "the address, the gateway or proxy, and the API function",
    ready: () => true,
    run: (smokeTest) => smokeTest.reach(),
  },
  {
    name: "pages",
    claim: "The mat and the API reference are served",
    suspect: "the site's function or folder",
    ready: (passed) => passed.has("api"),
    run: (smokeTest) => smokeTest.loadPages(),
  },
  {
    name: "ready",
    claim: "The storage takes reads and writes",
    suspect: "the table and the API function's access to it, or the data folder's disk",
    ready: (passed) => passed.has("api"),
    run: (smokeTest) => smokeTest.askReady(),
  },
  {
    name: "address",
    claim: "Each caller is counted under their own address",
    suspect: "the proxy's X-Forwarded-For, and MATCHEM_TRUSTED_PROXIES",
    ready: (passed) => passed.has("api"),
    run: (smokeTest) => smokeTest.checkAddress(),
  },
  {
    name: "signup",
    claim: "Two players sign up",
    suspect: "--signup-key, the table, and the API function's access to it",
    ready: (passed) => passed.has("api"),
    run: (smokeTest) => smokeTest.signUp(),
  },
  {
    name: "links",
    claim: "Links lead back to this server",
    suspect: "MATCHEM_PUBLIC_URL, or the proxy's Host and X-Forwarded-Proto",
    ready: (passed) => passed.has("signup"),
    run: (smokeTest) => smokeTest.followLink(),
  },
  {
    name: "play",
    claim: "They play a game, and its record verifies",
    suspect: "the API function's log, and the table",
    ready: (passed) => passed.has("signup"),
    run: (smokeTest) => smokeTest.play(),
  },
  {
    name: "lists",
    claim: "The game reaches their list",
    suspect: "the table's stream and the react function, which also set clocks and notify players",
    ready: (passed) => passed.has("play"),
    run: (smokeTest) => smokeTest.awaitList(),
  },
  {
    name: "stream",
    claim: "A change reaches a player's stream",
    suspect:
      "the WebSocket API and the sockets and react functions, or whether the proxy passes upgrades, with the same headers as other requests",
    ready: (passed) => passed.has("lists"),
    run: (smokeTest) => smokeTest.tryStream(),
  },
  {
    name: "clocks",
    claim: "A turn that nobody takes times out",
    suspect: "the queue, the schedule and the jobs function, which also send webhooks",
    ready: (passed) => passed.has("lists"),
    run: (smokeTest) => smokeTest.awaitTimeout(),
  },
  {
    name: "deletion",
    claim: "The players are deleted",
    suspect: "the API function's log",
    ready: (_passed, smokeTest) => smokeTest.hasPlayers,
    run: (smokeTest) => smokeTest.leave(),
  },
];

interface Result {
  readonly step: string;
  readonly status: "ok" | "failed" | "skipped";
  readonly detail?: string;
}

const STYLES = { ok: "green", failed: "red", skipped: "dim" } as const;

export async function smoke(given: Arguments): Promise<number> {
  const server = serverAddress(given.operand);
  const signal = interruption();
  const smokeTest = new SmokeTest({
    server,
    signupKey: given.text("signup-key") ?? (process.env.MATCHEM_SIGNUP_KEY?.trim() || undefined),
    waitSeconds: given.integer("wait", 1, 3600) ?? 150,
    signal,
  });
  const passed = new Set<string>();
  const steps: Result[] = [];
  for (const step of STEPS) {
    const result = await attempt(step, smokeTest, step.ready(passed, smokeTest));
    if (signal.aborted) {
      if (step !== STEPS.at(-1)) await smokeTest.leave();
      throw signal.reason;
    }
    steps.push(result);
    if (result.status === "ok") passed.add(step.name);
    if (given.has("json")) continue;
    print(styled(STYLES[result.status], result.status.padEnd(9)), step.claim);
    if (result.detail) print(" ".repeat(9), result.detail);
  }
  const ok = steps.every(({ status }) => status !== "failed");
  if (given.has("json")) printJson({ ok, steps });
  else print(ok ? `${server} works.` : `${server} doesn't work as it should.`);
  return ok ? 0 : 1;
}

async function attempt(
  { name, suspect, run }: Step,
  smokeTest: SmokeTest,
  ready: boolean,
): Promise<Result> {
  if (!ready) return { step: name, status: "skipped" };
  try {
    await run(smokeTest);
    return { step: name, status: "ok" };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const request =
      error instanceof MatchemError && error.requestId ? ` (Request ${error.requestId}.)` : "";
    return { step: name, status: "failed", detail: `${reason}${request} Look at ${suspect}.` };
  }
}
