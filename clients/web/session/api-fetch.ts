import { fetchAndSyncClock } from "../../viewer/server-clock.ts";

/** False for a proxy's own answer, and for a network's sign-in page. */
export function isFromApi({ headers, ok, status }: Response): boolean {
  const type = ok ? "application/json" : "application/problem+json";
  return status === 204 || (headers.get("Content-Type") ?? "").startsWith(type);
}

function asksForPassword({ headers }: Response): boolean {
  return /^(Basic|Digest)\b/i.test(headers.get("WWW-Authenticate") ?? "");
}

/**
 * Behind a proxy's password, the browser puts that password where the API expects a token, and the
 * API refuses it. A second try without it either works, or shows that the proxy is in the way.
 * The first try keeps the browser's credentials, since some proxies admit visitors by a cookie.
 */
export async function apiFetch(url: string, init: RequestInit): Promise<Response> {
  const first = await fetchAndSyncClock(url, init);
  if (first.status !== 401) return first;
  const second = await fetchAndSyncClock(url, { ...init, credentials: "omit" });
  return isFromApi(second) || asksForPassword(second) ? second : first;
}
