import { type Context, Hono, type MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";
import { mountPath } from "../platform/http/public-path.ts";
import { logRequests, requestIds } from "../platform/http/request-log.ts";
import { answerError } from "../platform/http/respond.ts";
import type { Logger } from "../platform/logger.ts";
import { PROBLEMS, Problem } from "../platform/problem.ts";
import { type Address, addressOf, allowingStream } from "./addresses.ts";
import { filesIn, type SiteFile } from "./files.ts";
import { detectorFor, translatedName } from "./languages.ts";

const EVERY_FILE = {
  "Cache-Control": "no-cache",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  Vary: "Accept-Encoding",
  "X-Content-Type-Options": "nosniff",
};

export interface SiteHost {
  readonly log: Logger;
  requestIdOf?(context: Context): string;
  /** Give it where the stream has another origin. */
  readonly streamUrl?: string | undefined;
}

function logging({ log, requestIdOf }: SiteHost): MiddlewareHandler[] {
  return [requestIds(requestIdOf), logRequests({ log, now: Date.now }, "site")];
}

function addressIn(context: Context): Address | null {
  return addressOf(context.req.path.slice(mountPath(context).length) || "/");
}

/** The mat and the reference, from the built files in `folder`. Any other path is passed on untouched. */
export function createSite(folder: string, host: SiteHost): Hono {
  const read = filesIn(folder);
  let detector: MiddlewareHandler | undefined;

  const detectLanguage: MiddlewareHandler = async (context, next) => {
    detector ??= await detectorFor(folder);
    return detector(context, next);
  };

  async function serve(context: Context): Promise<Response> {
    const address = allowingStream(addressIn(context), host.streamUrl);
    const { pathname, search } = new URL(context.req.url);
    const depth = pathname.split("/").length - mountPath(context).split("/").length - 1;
    // Relative links and the service worker need the slash in `/cards/`.
    if (depth < 0)
      return context.redirect(`.${pathname.slice(pathname.lastIndexOf("/"))}/${search}`);
    if (!address) refusePage();
    // The reference's renderer looks for OAuth's endpoints beside the page.
    if (address.file === "docs.html" && depth > 0) return context.redirect(`../docs${search}`);
    const name = address.translated
      ? translatedName(address.file, context.get("language"))
      : address.file;
    const file = await read(name, name.endsWith(".html") ? depth : 0);
    if (!file) refusePage();
    if (context.req.method !== "GET" && context.req.method !== "HEAD") {
      throw new Problem(
        PROBLEMS.method_not_allowed,
        "A page can only be read. The API is under /v1/.",
        { headers: { Allow: "GET, HEAD" } },
      );
    }
    return send(context, address, file);
  }

  const site = new Hono().onError(answerError);
  // No route but a wildcard matches `/cards/` once the app is mounted at `/cards`.
  for (const handler of [...logging(host), detectLanguage, serve])
    site.use(async (context, next) => (addressIn(context) ? handler(context, next) : next()));
  return site;
}

/** The last route of a server that has no other pages. */
export function noSuchPage(host: SiteHost): Hono {
  return new Hono().use(...logging(host), refusePage).onError(answerError);
}

function refusePage(): never {
  throw new Problem(
    PROBLEMS.not_found,
    "There is no such page. The game is at /, the API under /v1/, and its reference at /docs.",
  );
}

function takesGzip(context: Context): boolean {
  const encoding = accepts(context, {
    header: "Accept-Encoding",
    supports: ["gzip"],
    default: "identity",
    match: (offers) => (offers.some(({ type, q }) => type === "gzip" && q > 0) ? "gzip" : ""),
  });
  return encoding === "gzip";
}

function send(context: Context, address: Address, file: SiteFile): Response {
  const headers: Record<string, string> = {
    ...EVERY_FILE,
    ...address.headers,
    ...(address.translated && { Vary: "Accept-Encoding, Accept-Language, Cookie" }),
    ETag: file.tag,
  };
  if (context.req.header("if-none-match")?.includes(file.tag.slice("W/".length))) {
    return context.body(null, 304, headers);
  }
  const compressed = takesGzip(context) ? file.gzipped : null;
  const body = compressed ?? file.plain;
  if (compressed) headers["Content-Encoding"] = "gzip";
  headers["Content-Type"] = file.type;
  headers["Content-Length"] = String(body.length);
  return context.body(body, 200, headers);
}
