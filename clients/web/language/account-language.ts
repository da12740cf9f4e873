import { useEffect, useRef } from "preact/hooks";
import { LANGUAGE } from "#messages/languages";
import type { Player } from "../../sdk/index.ts";
import { address } from "../browser/address.ts";
import { api } from "../session/session.ts";
import { followLanguage } from "./page-language.ts";

/** Brings the page and the account to one language, once for each load or sign-in. */
export function useAccountLanguage(player: Player | undefined): void {
  const done = useRef(false);
  const { path } = address.value;
  useEffect(() => {
    if (!player || done.current) return;
    // A reload would lose a step of signing in, or a recovery key on show. The next screen tries again.
    if (path === "/signin" || document.querySelector("dialog[open], [aria-busy=true]")) return;
    done.current = true;
    if (player.language) followLanguage(player.language);
    // The next load tries again.
    else if (LANGUAGE !== "en")
      api()
        .updateMe({ language: LANGUAGE })
        .catch(() => {});
  }, [player, path]);
}
