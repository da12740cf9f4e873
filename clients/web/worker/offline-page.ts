import { LANGUAGE, RIGHT_TO_LEFT } from "#messages/languages";
import * as m from "#messages/worker";

const STYLE = `
  body { margin: 0; min-height: 100dvh; display: grid; place-content: center; text-align: center;
    font: 1.05rem/1.5 system-ui, sans-serif; background: #14603f; color: #fffdf6 }
  main { max-width: 22rem; padding: 1.5rem }
  h1 { font-family: Georgia, serif }
  button { font: inherit; font-weight: 700; padding: .7rem 1.4rem; border: 0; border-radius: .75rem;
    background: #f5c451; color: #241c10 }`;

const SCRIPT = `ononline = document.querySelector("button").onclick = () => location.reload();`;

function escaped(text: string): string {
  return text.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Shown for any page that can't be fetched. It reloads once the network is back. */
export function offlinePage(): Response {
  const nonce = crypto.randomUUID();
  const heading = navigator.onLine ? m.offlineOrDownHeading() : m.offlineHeading();
  const page = `<!doctype html>
<html lang="${LANGUAGE}" dir="${RIGHT_TO_LEFT.includes(LANGUAGE) ? "rtl" : "ltr"}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(m.offlineTab())}</title>
<style nonce="${nonce}">${STYLE}</style>
<main>
  <h1>${escaped(heading)}</h1>
  <p>${escaped(m.offlineText())}</p>
  <button type="button">${escaped(m.tryAgainButton())}</button>
</main>
<script nonce="${nonce}">${SCRIPT}</script>`;
  return new Response(page, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`,
    },
  });
}
