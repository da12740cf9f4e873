import { LANGUAGE } from "#messages/languages";

/** For `Intl`. The mat's English is British. */
export const LOCALE: string = LANGUAGE === "en" ? "en-GB" : LANGUAGE;
