import { fileURLToPath } from "node:url";
import type { Context } from "hono";
import { logFields } from "../../../platform/logger.ts";
import { createSite, noSuchPage, type SiteHost } from "../../../site/site.ts";
import { type HttpEvent, httpHandler } from "../http-handler.ts";

const host: SiteHost = {
  log: (line) => process.stdout.write(`${JSON.stringify(logFields(line, Date.now()))}\n`),
  requestIdOf: ({ env }: Context<{ Bindings: { readonly event: HttpEvent } }>) =>
    env.event.requestContext.requestId,
  streamUrl: process.env.MATCHEM_STREAM_URL,
};

const site = createSite(fileURLToPath(new URL("files", import.meta.url)), host);

export const handler = httpHandler(site.route("/", noSuchPage(host)));
