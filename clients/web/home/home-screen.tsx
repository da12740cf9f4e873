import type { VNode } from "preact";
import * as m from "#messages/home";
import type { GameSummary } from "../../sdk/index.ts";
import { playerPath } from "../browser/address.ts";
import { adoptStyles } from "../browser/styles.ts";
import { startGame } from "../game/waiting/seating.ts";
import { Fan } from "../mat/card.tsx";
import { RecoveryOffer } from "../session/recovery-key.tsx";
import type { Session } from "../session/session.ts";
import { YourTournaments } from "../tournaments/your-tournaments.tsx";
import { VacationReminder } from "../vacation/reminder.tsx";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton, Fault } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { Name } from "../widgets/name.tsx";
import { Page } from "../widgets/page.tsx";
import { GameList } from "./game-list.tsx";
import styles from "./home-screen.css";
import { LobbyWatch } from "./lobby-watch.tsx";
import { useGames, useTurns } from "./use-games.ts";

adoptStyles(styles);

export function HomeScreen({ session }: { readonly session: Session }): VNode {
  const { id: playerId, name } = session.player;
  const invited = useGames("invited");
  const active = useGames("active");
  const organized = useGames("organized");
  const lobby = useGames("lobby");
  const finished = useGames("finished");
  const cancelled = useGames("cancelled");
  const error = [invited, active, lobby, finished, cancelled, organized].find(
    (games) => games.error,
  )?.error;
  const waiting = useTurns();
  const turn = { items: active.items && waiting, error: null, showMore: null };
  const isOthers = ({ seats, organizer }: GameSummary): boolean =>
    organizer?.id !== playerId &&
    seats.every(({ player, invited }) => (player?.id ?? invited) !== playerId);

  return (
    <Page title={m.title()} bare>
      <div class="page">
        <div class="greeting felt">
          <p>{m.greeting({ name: <Name of={name} /> })}</p>
          <Fan cards={[3, 7, "wild"]} label={m.threeCardsPicture()} />
          <div class="buttons wide">
            <Link to="/new" class="button primary">
              {m.newGameButton()}
            </Link>
            <Link to="/quick" class="button">
              {m.playSomeoneButton()}
            </Link>
            <ActionButton action={() => startGame(session, { bots: ["normal"] })}>
              {m.playBotButton()}
            </ActionButton>
          </div>
        </div>
        <Fault>{error ? messageOf(error) : ""}</Fault>
        <VacationReminder />
        <GameList
          title={m.yourTurnHeading()}
          games={turn}
          playerId={playerId}
          whenEmpty={m.yourTurnEmpty()}
        />
        <GameList title={m.invitationsHeading()} games={invited} playerId={playerId} />
        <RecoveryOffer />
        <GameList
          title={m.otherGamesHeading()}
          games={active}
          playerId={playerId}
          only={({ yourTurn }) => !yourTurn}
        />
        <YourTournaments />
        <GameList
          title={m.organizedHeading()}
          games={organized}
          playerId={playerId}
          only={({ tournament }) => !tournament}
        />
        <GameList
          title={m.lobbyHeading()}
          games={lobby}
          playerId={playerId}
          only={isOthers}
          whenEmpty={m.lobbyEmpty()}
        />
        {lobby.items?.filter(isOthers).map(({ id }) => (
          <LobbyWatch key={id} id={id} />
        ))}
        <GameList title={m.finishedGamesHeading()} games={finished} playerId={playerId} />
        <GameList title={m.cancelledGamesHeading()} games={cancelled} playerId={playerId} />
        <div class="buttons wide">
          <Link to={playerPath(playerId)} class="button">
            {m.yourRecordLink()}
          </Link>
          <Link to="/tournaments" class="button">
            {m.tournamentsLink()}
          </Link>
          <Link to="/leaderboard" class="button">
            {m.leaderboardLink()}
          </Link>
        </div>
      </div>
    </Page>
  );
}
