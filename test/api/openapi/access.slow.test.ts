import { describe, expect, test } from "vitest";
import { SCOPES } from "../../../api/features/players/tokens/token.ts";
import { authorizationUrl } from "../../kit/apps.ts";
import { outcome } from "../../kit/client.ts";
import { OPERATIONS, takesForm } from "../../kit/contract.ts";
import { ADAPTERS } from "../../kit/tables.ts";
import { createWorld } from "../../kit/world.ts";
import { callerOf, fillPath, playerFixture } from "./player-fixture.ts";

/** The scope that each operation needs, listed independently of the routes' own declarations. */
const NEEDS = {
  nothing: [
    ...["getOAuthMetadata", "previewGrant"],
    ...["getHealth", "getReady", "getConnection"],
    "createPlayer",
    "listOpenGames",
    "getGame",
    "listEvents",
    "getRecord",
    "getServer",
    "getPlayer",
    "getLeaderboard",
    ...["getTournament", "listOpenTournaments"],
    ...["requestSignInCode", "signInWithCode", "getEmailSubscription", "unsubscribeEmail"],
    ...["signInWithLink", "createPasskeySignInOptions", "signInWithPasskey"],
  ],
  read: [
    "getCurrentToken",
    "revokeCurrentToken",
    "getMe",
    "listMyGames",
    "listMyTournaments",
    "createStreamTicket",
    ...["getVacation", "listMessages", "listUnread", "listOpponents"],
  ],
  play: [
    "createGame",
    "joinGame",
    "leaveGame",
    "makeMove",
    "resignGame",
    "setAutoplay",
    "rematchGame",
    "quickGame",
    ...["setSeat", "cancelGame", "giveExtraTime", "forfeitSeat"],
    ...["createWatchLink", "deleteWatchLink"],
    ...["createTournament", "joinTournament", "leaveTournament"],
    ...["startTournament", "cancelTournament", "removeEntrant"],
    ...["postMessage", "markMessagesRead", "createReport"],
  ],
  account: [
    ...["listGrants", "revokeGrant", "blockPlayer", "unblockPlayer", "listBlocks"],
    "updateMe",
    "deleteMe",
    "createToken",
    "listTokens",
    "revokeToken",
    "setVacation",
    "endVacation",
    "getEmail",
    "deleteEmail",
    "listPasskeys",
    "deletePasskey",
  ],
  /** All four scopes, and no expiry. */
  everything: [
    "setEmail",
    "confirmEmail",
    "createGrant",
    "createPasskeyOptions",
    "createPasskey",
    "createRecoveryKey",
    "proposeRecoveryKey",
    "confirmRecoveryKey",
    "signInWithKey",
    "createSignInLink",
  ],
  webhooks: [
    ...["createWebhook", "listWebhooks", "getWebhook", "updateWebhook", "deleteWebhook"],
    ...["pingWebhook", "rotateWebhookSecret", "listDeliveries", "getDelivery", "retryDelivery"],
    "recoverWebhook",
  ],
};

const BODIES = {
  recoverWebhook: { since: "2030-01-01T00:00:00Z" },
  previewGrant: { authorizationUrl: authorizationUrl() },
  createGrant: { authorizationUrl: authorizationUrl() },
  createPlayer: { name: "Cy" },
  createToken: { name: "Bot", scopes: [] },
  setVacation: { until: "2030-01-05T12:00:00Z" },
  createTournament: { name: "Cup", format: "knockout" },
  postMessage: { text: "Hello" },
  makeMove: { type: "draw" },
  setAutoplay: { forced: true },
  giveExtraTime: { seconds: 60 },
  forfeitSeat: { seat: 0 },
  createWebhook: { url: "https://example.com/" },
};

/** What a stranger gets from those that need more than a token, or that can't be their first call. */
const STRANGER_GETS = {
  revokeCurrentToken: /^409 limit_reached$/,
  signInWithLink: /^422 /,
  getEmailSubscription: /^422 /,
  unsubscribeEmail: /^422 /,
  ...Object.fromEntries(
    [
      "getEmail",
      "setEmail",
      "confirmEmail",
      "deleteEmail",
      "requestSignInCode",
      "signInWithCode",
    ].map((id) => [id, /^409 not_enabled$/]),
  ),
  // Anyone may block a player whose id they know.
  blockPlayer: /^204$/,
  unblockPlayer: /^204$/,
  createReport: /^422 /,
  confirmRecoveryKey: /^40[39] not_allowed$/,
  signInWithPasskey: /^422 /,
  createPasskey: /^422 /,
};

const ROWS = Object.entries(NEEDS).flatMap(([scope, ids]) => ids.map((id) => [id, scope]));

test("the table covers every operation that reads a token", () => {
  expect(ROWS.map(([id]) => id).sort()).toEqual(
    OPERATIONS.filter((operation) => !takesForm(operation))
      .map(({ operationId }) => operationId)
      .sort(),
  );
});

describe.each(ADAPTERS)("who may call, on the %s table", (adapter) => {
  test.each(ROWS)("%s needs %s, and shows a stranger nothing", async (id, needed) => {
    const { api } = await createWorld(adapter);
    const { player, ids } = await playerFixture(api, "Ada");
    const { method, path, security } = OPERATIONS.find(({ operationId }) => operationId === id);
    const call = async (client) =>
      outcome(
        await client.request(
          method,
          fillPath(path, (kind) => ids[kind][0]),
          BODIES[id],
        ),
      );
    const open = needed === "nothing";
    // Anyone who knows a player's id may see their name.
    const unseen =
      STRANGER_GETS[id] ?? (path.includes("{") && id !== "getPlayer" ? /^404 not_found$/ : /^2/);

    expect(security[0].token?.[0] ?? "nothing").toBe(needed === "everything" ? "account" : needed);
    expect(await call(api)).toMatch(open ? unseen : /^401 unauthorized$/);
    expect(await call(api.as("expired"))).toBe("401 unauthorized");
    expect(await call(await api.signUp("Stranger"))).toMatch(unseen);
    // The scope that is needed comes last, since with it the call may delete what the others name.
    for (const scope of SCOPES.toSorted((a, b) => (a === needed) - (b === needed))) {
      const answer = await call(await player.withScopes([scope]));
      if (open || needed === "read" || needed === scope) expect(answer).not.toMatch(/^40[134]/);
      else expect(answer).toBe("403 insufficient_scope");
    }
    if (needed !== "everything") return;
    const expiring = await player.withScopes(SCOPES, { expiresInSeconds: 60 });
    expect(await call(expiring)).toBe("403 insufficient_scope");
    expect(await call(await callerOf(id, player))).not.toMatch(/^40[134]/);
  });
});
