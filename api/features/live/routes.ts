import * as z from "zod";
import { emptyBody } from "../../platform/http/fields.ts";
import { HOLDS_SECRET, operation } from "../../platform/http/operation.ts";
import { named, timeSchema } from "../../platform/http/schema.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { iso } from "../../platform/time.ts";
import { withScope } from "../players/auth.ts";
import { STREAM_QUOTA } from "./limits.ts";
import { issueTicket } from "./tickets.ts";

const ticketSchema = named("StreamTicket", () =>
  z.object({
    url: z.string().describe("A `ws:` or `wss:` address. Its ticket is good once."),
    expiresAt: timeSchema().describe("Connect before this, 60 seconds from now."),
  }),
);

export const createStreamTicket = operation(
  {
    id: "createStreamTicket",
    method: "POST",
    path: "/v1/me/stream",
    summary: "Open your stream",
    description:
      'A WebSocket that carries all your games and invitations. Connect to `url`, and send `{"type":"hello"}`. Frames are JSON text: the schemas `ClientFrame` and `ServerFrame`. They may be lost, doubled or late, so fill a gap in `seq` from the feed.',
    access: withScope("read"),
    body: emptyBody,
    safeToRepeat: true,
    responses: { 201: { description: "Where to connect.", body: ticketSchema } },
  },
  async ({ services, caller, baseUrl }) => {
    await spend(services, STREAM_QUOTA, caller.account.id);
    const { ticket, expiresAt } = issueTicket(services, caller);
    const url = `${services.sockets.url(baseUrl)}?ticket=${ticket}`;
    return { status: 201, body: { url, expiresAt: iso(expiresAt) }, headers: HOLDS_SECRET };
  },
);
