import type * as z from "zod";
import { lineOfText } from "../../platform/http/fields.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import type { AppRequest } from "../players/tokens/grants.ts";
import { APP_SCOPES } from "../players/tokens/grants.ts";
import { CLIENT_ID_LENGTH } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";

export const clientIdField = lazySchema(() => lineOfText("name", CLIENT_ID_LENGTH));

/** As RFC 6749 asks, an unknown parameter is ignored, an empty one is left out, and a repeated one is refused. */
export function readParameters<Schema extends z.ZodObject>(
  schema: Schema,
  given: URLSearchParams,
): z.output<Schema> {
  const names = Object.keys(schema.shape);
  const repeated = names.find((name) => given.getAll(name).length > 1);
  if (repeated) throw new OAuthError("invalid_request", `Send ${repeated} only once.`);
  const values = Object.fromEntries(names.map((name) => [name, given.get(name) || undefined]));
  const result = schema.safeParse(values, { jitless: true });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path: [name = ""], message }) =>
    values[String(name)] ? `${String(name)}: ${message}` : `${String(name)} is required.`,
  );
  throw new OAuthError("invalid_request", faults.join(" "));
}

/** What an app asks for. */
export interface AskedAccess extends AppRequest {
  /** The app didn't name `read`, which it gets with any other scope. */
  readonly readIsImplied?: boolean;
}

/** Every token has `read`. */
export function accessAsked(clientId: string, scope = ""): AskedAccess {
  const named = scope.split(" ").filter(Boolean);
  const wanted = new Set(["read", ...named]);
  const scopes = APP_SCOPES.filter((known) => wanted.has(known));
  if (scopes.length === wanted.size)
    return { clientId, scopes, readIsImplied: named.length > 0 && !named.includes("read") };
  throw new OAuthError(
    "invalid_scope",
    `An app may ask for ${APP_SCOPES.join(", ")}, with spaces between them.`,
  );
}

/** The scope as the app named it, since some libraries take any difference for a failure. */
export function scopeAsAsked({ scopes, readIsImplied }: AskedAccess): string {
  return scopes.filter((scope) => !readIsImplied || scope !== "read").join(" ");
}
