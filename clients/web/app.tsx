import { Fragment, type VNode } from "preact";
import * as m from "#messages/account";
import { address } from "./browser/address.ts";
import { GameScreen } from "./game/game-screen.tsx";
import { NewGameScreen } from "./home/new-game-screen.tsx";
import { WelcomeScreen } from "./home/welcome-screen.tsx";
import { chimeOn } from "./learning/chime-setting.ts";
import { askingToLeave } from "./session/asking-to-leave.ts";
import { bannedToken, type Session, session } from "./session/session.ts";
import { Upkeep } from "./session/upkeep.tsx";
import { Dialog } from "./widgets/dialog.tsx";
import { lazyPart, lazyScreen } from "./widgets/lazy.tsx";

const HomeScreen = lazyScreen(() =>
  import("./home/home-screen.tsx").then((code) => code.HomeScreen),
);
const RulesScreen = lazyScreen(() => import("./rules/rules.tsx").then((code) => code.RulesScreen));
const QuickScreen = lazyScreen(() =>
  import("./home/quick-screen.tsx").then((code) => code.QuickScreen),
);
const ProfileScreen = lazyScreen(() =>
  import("./records/profile-screen.tsx").then((code) => code.ProfileScreen),
);
const LeaderboardScreen = lazyScreen(() =>
  import("./records/leaderboard-screen.tsx").then((code) => code.LeaderboardScreen),
);
const ReplayScreen = lazyScreen(() =>
  import("./after/replay-screen.tsx").then((code) => code.ReplayScreen),
);
const ConsentScreen = lazyScreen(() =>
  import("./apps/consent-screen.tsx").then((code) => code.ConsentScreen),
);
const SettingsScreen = lazyScreen(() =>
  import("./settings/settings-screen.tsx").then((code) => code.SettingsScreen),
);
const SignInScreen = lazyScreen(() =>
  import("./session/sign-in-screen.tsx").then((code) => code.SignInScreen),
);
const TournamentsScreen = lazyScreen(() =>
  import("./tournaments/list-screen.tsx").then((code) => code.TournamentsScreen),
);
const NewTournamentScreen = lazyScreen(() =>
  import("./tournaments/new-screen.tsx").then((code) => code.NewTournamentScreen),
);
const TournamentScreen = lazyScreen(() =>
  import("./tournaments/tournament-screen.tsx").then((code) => code.TournamentScreen),
);
const BannedScreen = lazyScreen(() =>
  import("./moderation/banned-screen.tsx").then((code) => code.BannedScreen),
);
const UnsubscribeScreen = lazyScreen(() =>
  import("./session/unsubscribe-screen.tsx").then((code) => code.UnsubscribeScreen),
);

const Chime = lazyPart(() => import("./learning/chime.ts").then((code) => code.Chime));
const LeavingQuestion = lazyPart(() =>
  import("./session/ways-back.tsx").then((code) => code.LeavingQuestion),
);

function screenAt(path: string, present: Session | null): VNode {
  const [, id, replay] = /^\/play\/([^/]+)(\/replay)?$/.exec(path) ?? [];
  if (id) return replay ? <ReplayScreen id={id} /> : <GameScreen id={id} />;
  const [, playerId] = /^\/players\/([^/]+)$/.exec(path) ?? [];
  if (playerId) return <ProfileScreen id={playerId} />;
  if (path === "/tournaments") return <TournamentsScreen />;
  if (path === "/tournaments/new") return <NewTournamentScreen />;
  const [, tournamentId] = /^\/tournaments\/([^/]+)$/.exec(path) ?? [];
  if (tournamentId) return <TournamentScreen id={tournamentId} />;
  if (path === "/leaderboard") return <LeaderboardScreen />;
  if (path === "/rules") return <RulesScreen />;
  if (path === "/unsubscribe") return <UnsubscribeScreen />;
  if (path === "/signin") return <SignInScreen />;
  if (path === "/authorize" || path === "/device") return <ConsentScreen />;
  if (!present) return <WelcomeScreen />;
  if (path === "/new") return <NewGameScreen session={present} />;
  if (path === "/quick") return <QuickScreen session={present} />;
  if (path === "/settings") return <SettingsScreen session={present} />;
  return <HomeScreen session={present} />;
}

export function App(): VNode {
  const { path, fragment } = address.value;
  const present = session.value;
  const answer = askingToLeave.value;
  const banned = bannedToken.value === present?.token;
  // The keys reset all state when the player changes, and a screen's when the address does.
  return (
    <Fragment key={present?.player.id}>
      {present && <Upkeep />}
      {present && chimeOn.value && <Chime />}
      <Fragment key={`${path} ${fragment}`}>
        {banned ? <BannedScreen /> : screenAt(path, present)}
      </Fragment>
      {answer && (
        <Dialog title={m.changePlayerTitle()} onClose={() => answer(false)}>
          {() => <LeavingQuestion answer={answer} />}
        </Dialog>
      )}
    </Fragment>
  );
}
