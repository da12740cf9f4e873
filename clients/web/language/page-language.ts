import { LANGUAGE, LANGUAGES } from "#messages/languages";
import { closestOf } from "../../../messages/fallback.ts";
import { address } from "../browser/address.ts";
import { ROOT_PATH } from "../browser/root.ts";
import { keep, PREFIX, recall } from "../browser/storage.ts";

/** In `sessionStorage`: the language that this tab last reloaded for. */
const AWAITED = `${PREFIX}awaited-language`;

/** Asks the site for the page in this language. False where the browser refuses the cookie. */
export function reloadIn(tag: string): boolean {
  const cookie = `matchem-language=${tag}`;
  keep("language", tag);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a new browser
  document.cookie = `${cookie}; Path=${ROOT_PATH || "/"}; Max-Age=34560000; SameSite=Lax`;
  if (!document.cookie.split("; ").includes(cookie)) return false;
  // The screen may have taken a secret out of the address, and will need it again.
  const fragment = String(address.value.fragment);
  if (fragment) history.replaceState(history.state, "", `#${fragment}`);
  location.reload();
  return true;
}

/** Reloads where the page is in another language, but only once, since a proxy may drop the cookie. */
export function followLanguage(wanted: string): void {
  const tag = closestOf(LANGUAGES, wanted);
  try {
    if (tag === LANGUAGE) sessionStorage.removeItem(AWAITED);
    else if (sessionStorage.getItem(AWAITED) !== tag) {
      sessionStorage.setItem(AWAITED, tag);
      reloadIn(tag);
    }
  } catch {
    // With no storage, nothing could end a loop.
  }
}

/** The choice is stored too, since Safari ends a script's cookie after a week. */
export function startLanguage(signedIn: boolean): void {
  const chosen = recall<string>("language");
  if (chosen && !signedIn) followLanguage(chosen);
  if ((recall("worker-language") ?? "en") === LANGUAGE) return;
  // The site serves the service worker by language too.
  navigator.serviceWorker
    ?.getRegistration(`${ROOT_PATH}/`)
    .then((registration) => registration?.update())
    .then(
      () => keep("worker-language", LANGUAGE),
      () => {},
    );
}
