import { api, changeSession, session } from "../session/session.ts";
import { lastingWays, loadWaysIn } from "../session/ways-in.ts";

/** After a removal, the offer to keep your games returns if nothing lasting is left. */
export async function reviewWaysIn(): Promise<void> {
  const left = lastingWays(await loadWaysIn(api()), session.value);
  changeSession({ keySaved: left.length > 0 });
}
