// Runs a round robin, and prints its standings: node examples/league.js 4
// Members enter by the link that it prints. The server pairs them, and settles ties and absences.
import { MatchemClient } from "matchem/client";

const size = Number(process.argv[2] ?? 4);
if (!Number.isInteger(size) || size < 2 || size > 16) {
  console.error("Give the number of members, from 2 to 16.");
  process.exit(2);
}

const server = new MatchemClient({ baseUrl: process.env.MATCHEM_URL ?? "http://127.0.0.1:8787" });
const organizer = server.withToken(
  process.env.MATCHEM_TOKEN ?? (await server.createPlayer({ name: "League" })).token,
);

// Names are other people's text, so nothing in them may steer the terminal.
const say = (line) => console.log(line.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, "\uFFFD"));

const { id, url, inviteCode } = await organizer.createTournament({
  name: "League",
  format: "roundRobin",
  game: { rules: { handsToWin: 1 }, turnTimeoutSeconds: 86_400 },
});
say(`Enter at ${url}#invite=${inviteCode}`);

for await (const { status, entrants, standings } of organizer.followTournament(id)) {
  if (status === "waiting" && entrants.length >= size) await organizer.startTournament(id);
  if (status === "cancelled") say("The league was cancelled.");
  if (status !== "finished") continue;
  say("Won Lost Member");
  for (const { won, played, player } of standings)
    say(`${String(won).padStart(3)} ${String(played - won).padStart(4)} ${player.name}`);
}
