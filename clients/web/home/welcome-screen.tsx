import type { VNode } from "preact";
import * as m from "#messages/welcome";
import { navigate } from "../browser/address.ts";
import { ROOT_PATH } from "../browser/root.ts";
import { startGame } from "../game/waiting/seating.ts";
import { Fan } from "../mat/card.tsx";
import { NameForm } from "../session/name-form.tsx";
import type { Session } from "../session/session.ts";
import { lazyPart } from "../widgets/lazy.tsx";
import { Link } from "../widgets/link.tsx";
import { Page } from "../widgets/page.tsx";
import { useGames } from "./use-games.ts";

const GameList = lazyPart(() => import("./game-list.tsx").then((code) => code.GameList));

async function begin(session: Session, choice: string): Promise<void> {
  if (choice === "friends") navigate("/new");
  else if (choice === "someone") navigate("/quick");
  else await startGame(session, { bots: ["normal"] });
}

export function WelcomeScreen(): VNode {
  const lobby = useGames("lobby");
  return (
    <Page title={m.welcomeTitle()} bare>
      <div class="welcome">
        <div class="hero felt">
          <Fan cards={[2, 3, 5, 10, "wild"]} label={m.fiveCardsPicture()} />
          <p>
            <strong>{m.slogan()}</strong>
            {m.pitch()}
          </p>
        </div>
        <section class="panel">
          <h2>{m.signUpHeading()}</h2>
          <NameForm onSignedUp={begin}>
            <button type="submit" class="primary" name="choice" value="bot">
              {m.playBotButton()}
            </button>
            <button type="submit" name="choice" value="someone">
              {m.playSomeoneButton()}
            </button>
            <button type="submit" name="choice" value="friends">
              {m.playFriendsButton()}
            </button>
          </NameForm>
          <p class="quiet">
            {m.nameIsAllItTakes({ link: (inner) => <Link to="/signin">{inner}</Link> })}
          </p>
        </section>
      </div>
      <div class="page">
        {!!lobby.items?.length && (
          <GameList title={m.lobbyHeading()} games={lobby} playerId={null} />
        )}
        <div class="buttons wide">
          <Link to="/tournaments" class="button">
            {m.tournamentsLink()}
          </Link>
        </div>
      </div>
      <p class="quiet footer">
        <a href={`${ROOT_PATH}/docs`}>{m.apiReferenceLink()}</a> · {m.trademarkNote()}
      </p>
    </Page>
  );
}
