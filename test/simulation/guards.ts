import type { Needs } from "./plan.ts";

export interface Guard {
  readonly file: string;
  /** One whole expression or statement, which the file must hold once, in any formatting. */
  readonly code: string;
  /** What takes its place. An empty one removes a statement. */
  readonly without: string;
  /** How a run fails without it. */
  readonly symptom: RegExp;
  /** With these, a few seeds in a hundred or more show it, so that no shift of the seeds can hide it. */
  readonly needs?: Needs;
}

/** Each can be cut out of the source as it is built, to show that the simulation notices. */
export const GUARDS: Readonly<Record<string, Guard>> = {
  "commit-condition": {
    file: "api/features/games/log/game-log.ts",
    code: "putOnce(this.#table, item, ABSENT)",
    without: "this.#table.put(item)",
    symptom: /acknowledged move|applied twice|fork or gap/,
    needs: ["longGames", "resign", "switchAutoplay", "request is sent twice at once"],
  },
  "own-write-check": {
    file: "api/platform/table/conditional-writes.ts",
    code: 'return String(found?.rev).split(" ").includes(id);',
    without: "return false;",
    symptom: /A move was refused or doubled/,
    needs: ["write lands, and the SDK repeats it"],
  },
  "gap-filling": {
    file: "clients/sdk/live/catch-up.ts",
    code: "after + missed.length < last",
    without: "false",
    symptom: /are not its feed/,
    needs: ["followers", "frame is lost"],
  },
  "counted-mark": {
    file: "api/features/stats/count.ts",
    code: "await table.get(key)",
    without: "null",
    symptom: /isn't counted exactly once/,
    needs: ["resign", "stream record is doubled", "write lands, but reports failure"],
  },
  "one-rematch": {
    file: "api/features/games/seating/rematch.ts",
    code: "const id = rematchId(old, number);",
    without: "const id = derivedId(account.id, old.id + number);",
    symptom: /two rematches at once/,
    needs: ["rematch"],
  },
  "outage-credit": {
    file: "api/features/clocks/outages.ts",
    code: "[...(await recordedOutages(services))]",
    without: "[]",
    symptom: /counted time in which no server ran/,
    needs: ["outage"],
  },
  "vacation-credit": {
    file: "api/features/games/deadlines.ts",
    code: "absence.until + AFTER_VACATION",
    without: "absence.until",
    symptom: /in a vacation or the day after it/,
    needs: ["vacation"],
  },
  "watchers-view": {
    file: "engine/redact.ts",
    code: "viewer !== event.seat",
    without: "viewer !== event.seat && viewer !== null",
    symptom: /organizer saw a hidden card/,
    needs: ["organizer", "followers", "longGames"],
  },
  "deletion-sweep": {
    file: "api/features/player-changes/close-account.ts",
    code: "await deleteOwnItems(services, account)",
    without: "false",
    symptom: /deleted player's item is left/,
    needs: ["deletion", "webhooks"],
  },
  "banned-streams": {
    file: "api/features/players/tokens/app-tokens.ts",
    code: "!account || account.bannedAt",
    without: "!account",
    symptom: /reached a banned player/,
    needs: ["ban", "followers"],
  },
  "nameless-log": {
    file: "api/features/games/seating/joiner.ts",
    code: "nameless(sitter)",
    without: "sitter",
    symptom: /is stored outside their account/,
    needs: [],
  },
  "name-announcement": {
    file: "api/features/player-changes/reconcile.ts",
    code: "announceName(services, game, playerId, account)",
    without: "null",
    symptom: /rename has not reached/,
    needs: ["rename"],
  },
  "arrival-check": {
    file: "api/features/player-changes/projection.ts",
    code: "reconcileAndTidy(services, game, playerId)",
    without: "null",
    symptom: /still waits for a player who is gone|rename has not reached/,
    needs: ["deletion", "ban", "rename", "call is slow"],
  },
  "matches-only": {
    file: "engine/autoplay.ts",
    code: "sum(cards) === position.total",
    without: "true",
    symptom: /Autoplay made a move unasked/,
    needs: ["autoplay"],
  },
  "private-leads": {
    file: "engine/redact.ts",
    code: "seat === settingsOf && settings",
    without: "settings",
    symptom: /saw another's autoplay/,
    needs: ["autoplay", "followers"],
  },
  "former-players-view": {
    file: "engine/redact.ts",
    code: "event.seq < tenure.until",
    without: "true",
    symptom: /are not its feed/,
    needs: ["substitute", "followers", "longGames"],
  },
  "uncounted-seat": {
    file: "api/features/stats/count.ts",
    code: "player && !tenures",
    without: "player",
    symptom: /isn't counted exactly once/,
    needs: ["substitute", "resign"],
  },
  "added-time": {
    file: "engine/state.ts",
    code: "turn.addedSeconds ?? 0",
    without: "0",
    symptom: /before its deadline/,
    needs: ["extraTime"],
  },
  "feed-wake": {
    file: "api/features/games/projections/long-polls.ts",
    code: "this.#byGame.get(gameId) ?? []",
    without: "[]",
    symptom: /held feed was answered/,
    needs: ["heldFeed"],
  },
  "held-feed-ban": {
    file: "api/features/games/views/feed.ts",
    code: 'requireNotBanned(await authenticate(services, header("authorization")))',
    without: "null",
    symptom: /held feed reached a banned/,
    needs: ["heldFeed", "ban"],
  },
  "ticket-expiry": {
    file: "api/features/live/tickets.ts",
    code: "Number(expiresAt) > now",
    without: "true",
    symptom: /opened a second stream/,
    needs: ["expiry"],
  },
  "migration-cursor": {
    file: "api/migrations/run.ts",
    code: "batch.map(keyOf).at(-1)",
    without: "[...batch, ...page].map(keyOf).at(-1)",
    symptom: /matchem check|stored outside|disagrees|counted exactly/,
    needs: ["upgrade"],
  },
  "row-version-guard": {
    file: "api/features/lists/projection.ts",
    code: "table.put(row, { condition, durable: false })",
    without: "table.put(row, { durable: false })",
    symptom: /list disagrees with the logs/,
    needs: ["stream record is overtaken", "stream record is doubled"],
  },
  "pairing-game-id": {
    file: "api/features/tournaments/running/begin-games.ts",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
    code: "derivedId(state.secret, `game ${pairing} ${attempt}`)",
    without: 'services.random(11).toString("hex")',
    symptom: /has a second game/,
    needs: ["tournament", "write lands, but reports failure", "call fails"],
  },
  "no-show-rule": {
    file: "api/features/tournaments/running/end-games.ts",
    code: "noShows.push(player.id)",
    without: "null",
    symptom: /never came to .* is still in the tournament/,
    needs: ["tournament"],
  },
  "quick-queue-condition": {
    file: "api/features/quick-games/queue.ts",
    code: "replaceItem(services, read, { ...quickQueues.item(key, ids), ...expiry(services.now()) })",
    without: "services.table.put(quickQueues.item(key, ids))",
    symptom: /waited apart/,
    needs: ["quick"],
  },
  "quick-attempt": {
    file: "api/features/quick-games/find-seat.ts",
    code: "game ? repeatOf(services, game, key) : null",
    without: "null",
    symptom: /a seat at two tables/,
    needs: ["quick", "request is sent twice at once", "answer to the client is lost"],
  },
  "recovery-walk": {
    file: "api/features/notifications/deliveries/catch-up-job.ts",
    code: "since !== null && isMissedSince(delivery, since)",
    without: "false",
    symptom: /missed delivery was not recovered/,
    needs: ["recover"],
  },
  "resumption-job": {
    file: "api/features/notifications/webhooks/resume.ts",
    code: "changeOwnAccount(services, caller, resume, now)",
    without: "changeOwnAccount(services, caller, resume)",
    symptom: /is back was not told of the turn/,
    needs: ["recover"],
  },
  "block-job": {
    file: "api/features/blocks/blocks.ts",
    code: "asJob(services, item)",
    without: "item",
    symptom: /block never parted/,
    needs: ["block"],
  },
  "single-use-link": {
    file: "api/features/sign-in/links.ts",
    code: "links.length < live.length ? { ...account, links } : null",
    without: "links.length < live.length ? account : null",
    symptom: /link was used twice/,
    needs: ["signIn"],
  },
  "last-way-in": {
    file: "api/features/players/tokens/changes.ts",
    code: "requireWayIn(services, rest)",
    without: "rest",
    symptom: /is locked out/,
    needs: ["signIn"],
  },
  "device-code-condition": {
    file: "api/features/oauth/device-flow.ts",
    code: 'replaceItem(services, item, deviceItem(item, { ...request, outcome: "collected" }))',
    without: 'services.table.put(deviceItem(item, { ...request, outcome: "collected" }))',
    symptom: /gave an app two tokens/,
    needs: ["app"],
  },
  "farewell-job": {
    file: "api/features/players/tokens/grants.ts",
    code: "changeAccount(services, playerId, change, now)",
    without: "changeAccount(services, playerId, change)",
    symptom: /end of a grant was not announced/,
    needs: ["app"],
  },
  "one-push-key": {
    file: "api/features/push/keys.ts",
    code: "firstPushKey.read(winner)",
    without: "newPushKey(services)",
    symptom: /key that its browser doesn't know/,
    needs: ["push"],
  },
  "single-use-code": {
    file: "api/features/email/codes.ts",
    code: "kind.item(key, { ...live, triesLeft: 0 })",
    without: "kind.item(key, live)",
    symptom: /code was used twice/,
    needs: ["email"],
  },
  "address-claim": {
    file: "api/features/email/claims.ts",
    code: "!held || held.playerId === playerId",
    without: "true",
    symptom: /Two players have one email address/,
    needs: ["email"],
  },
};
