import { RIGHT_TO_LEFT } from "#messages/languages";
import type * as Notices from "#messages/notices";

export interface Letter {
  readonly language: string;
  readonly lead: string;
  /** Shown large, to be typed in. */
  readonly code?: string;
  readonly action?: LetterLink;
  readonly footer: string;
  readonly footerLink?: LetterLink;
}

interface LetterLink {
  readonly label: string;
  readonly url: string;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function letterText(
  { lead, code, action, footer, footerLink }: Letter,
  m: typeof Notices,
): string {
  const line = (link?: LetterLink): string | undefined => link && m.mailLinkAsText(link);
  return `${[lead, code, line(action), footer, line(footerLink)].filter(Boolean).join("\n\n")}\n`;
}

const BUTTON =
  "display:inline-block;padding:12px 20px;border-radius:8px;background:#1f6b45;color:#fff;text-decoration:none";

/** The HTML loads nothing remote, so opening the mail can't be tracked. */
export function letterHtml({ language, lead, code, action, footer, footerLink }: Letter): string {
  const anchor = ({ label, url }: LetterLink, style: string): string =>
    `<a href="${escaped(url)}" style="${style}">${escaped(label)}</a>`;
  const dir = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
  return [
    // Mail readers drop the outer elements, so an inner one has the language too.
    `<!doctype html><html lang="${language}" dir="${dir}"><body style="font:16px/1.5 system-ui,sans-serif">`,
    `<div lang="${language}" dir="${dir}">`,
    `<p>${escaped(lead)}</p>`,
    code && `<p style="font:bold 28px monospace;letter-spacing:3px">${escaped(code)}</p>`,
    action && `<p>${anchor(action, BUTTON)}</p>`,
    `<p style="font-size:13px;color:#666">${escaped(footer)} ${footerLink ? anchor(footerLink, "color:#666") : ""}</p>`,
    "</div></body></html>",
  ]
    .filter(Boolean)
    .join("\n");
}
