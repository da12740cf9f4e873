import { createHash } from "node:crypto";
import type { Context, MiddlewareHandler, Next } from "hono";
import type { Access, ApiEnv, RequestContext } from "../contract/operation.ts";
import type { Services } from "../contract/services.ts";
import { Admission, SHARES } from "../limits/admission.ts";
import { Buckets } from "../limits/buckets.ts";
import { Lane } from "../limits/lane.ts";
import { MeteredTable } from "../limits/metered-table.ts";
import { Surges } from "../limits/surges.ts";
import { SECOND } from "../time.ts";

/** Under the time after which clients and proxies give a request up. */
const LONGEST_WAIT = 10 * SECOND;

const logCallerOnly: MiddlewareHandler<ApiEnv> = (context, next) => {
  context.set("countAgainst", async (callerId) => {
    context.get("logLine").playerId = callerId ?? undefined;
  });
  return next();
};

/**
 * Holds back a surge, and refuses a caller who is over their rate, before their token costs a read. During
 * authentication, once it is known whose the request is, it is counted and waits for a place. It then pays for what it reads and answers.
 */
export function limitRates(
  services: Services,
  longestWaitMs = LONGEST_WAIT,
): (access: Access) => MiddlewareHandler<ApiEnv> {
  if (!services.settings.rateLimits) return () => logCallerOnly;
  const buckets = new Buckets();
  const lanes = {
    ordinary: new Lane(services, SHARES.ordinary),
    longReads: new Lane(services, SHARES.longReads),
  };
  const surges = new Surges(services);

  async function serve(
    access: Access,
    arrivedAt: number,
    context: Context<ApiEnv>,
    next: Next,
  ): Promise<void> {
    const request = context.get("request");
    const { address, header } = request;
    buckets.check(access.claimedCaller(header("authorization")) ?? address, arrivedAt);

    const onlyReads = context.req.method === "GET" || context.req.method === "HEAD";
    const admission = new Admission(lanes, arrivedAt + longestWaitMs, onlyReads);
    const table = new MeteredTable(request.services.table, admission);
    context.set("request", { ...request, services: { ...request.services, table, admission } });
    context.set("countAgainst", (callerId) => {
      context.get("logLine").playerId = callerId ?? undefined;
      buckets.take(callerId ?? address, arrivedAt);
      return admission.begin(callerId ?? address);
    });
    try {
      await next();
      admission.charge(Number(context.res.headers.get("Content-Length")) / 1024);
    } finally {
      admission.end();
    }
  }

  return (access) => (context, next) => {
    const arrivedAt = services.now();
    return surges.run(senderOf(context.get("request")), arrivedAt + longestWaitMs, () =>
      serve(access, arrivedAt, context, next),
    );
  };
}

/** By the whole token, which is still unchecked: one that only names a player must not hold up that player. */
function senderOf({ header, address }: RequestContext): string {
  const authorization = header("authorization");
  return authorization ? createHash("sha256").update(authorization).digest("base64") : address;
}
