// Generated from openapi.yaml by `npm run generate`.

export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign up
         * @description Makes a player and a token with all four scopes. Keep the token: it is the only way in until you add another.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get yourself
         * @description Others invite you by the `id` shown here. Needs the scope `read`.
         */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete your account
         * @description Ends your tokens and webhooks, and erases your name, at once. It then leaves or resigns your games, and erases your talk. Needs the scope `account`.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /**
         * Change your name or your settings
         * @description Waiting and running games follow a new name within moments. Those that are over stay as they are. Needs the scope `account`.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your tokens
         * @description Oldest first, without their secrets. Needs the scope `account`.
         */
        get: operations["listTokens"];
        put?: never;
        /**
         * Make a token
         * @description It is never wider or longer-lived than the token that makes it. A player may have twenty. Needs the scope `account`.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get this token
         * @description What the token that makes the request may do, and for how long. Needs the scope `read`.
         */
        get: operations["getCurrentToken"];
        put?: never;
        post?: never;
        /**
         * Sign out
         * @description Any token may end itself, with its webhooks, unless it is your last way in. Needs the scope `read`.
         */
        delete: operations["revokeCurrentToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description It fails from now on, and its webhooks are disabled. Your last way in can't be revoked: another unexpiring token with all four scopes, a passkey or an email address must remain. Needs the scope `account`.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the server
         * @description Shows that the server answers. It doesn't read the storage.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the storage
         * @description 200 while the storage takes reads and writes, and otherwise 503. A result is reused for a second, so it is cheap to ask often.
         */
        get: operations["getReady"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/connection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how your request arrived
         * @description For a host who checks a proxy.
         */
        get: operations["getConnection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask what the server offers
         * @description Its version, its clock, and which optional parts work here.
         */
        get: operations["getServer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description They can't invite you, or join a table that you sit at, organize or are invited to, and they are removed from your own waiting tables. Their talk and lobby games are hidden from you, and their open invitations are declined. Games that you share go on. Needs the scope `account`.
         */
        put: operations["blockPlayer"];
        post?: never;
        /**
         * Unblock a player
         * @description Their talk shows again. If they weren't blocked, nothing changes. Needs the scope `account`.
         */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the players whom you have blocked
         * @description Oldest first. Deleted players are left out, so a page may be short of its `limit`. Needs the scope `account`.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the lobby
         * @description Public games with an open seat, newest first. It may trail a write by a moment. Tables with a player whom you have blocked are left out, so a page may be short of its `limit`.
         */
        get: operations["listOpenGames"];
        put?: never;
        /**
         * Create a game
         * @description You take seat 0, unless you `organize` it. Every field is optional: `{}` makes a private game for two. Needs the scope `play`.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat
         * @description Takes your reserved seat, else the lowest open one. The last join deals the first hand. In a running game it accepts a seat that is offered to you. If you are seated already, nothing changes. Needs the scope `play`.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a waiting game
         * @description Frees your seat, or declines your invitation. When the creator leaves, the game is cancelled. Needs the scope `play`.
         */
        post: operations["leaveGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a rematch
         * @description A finished game has one rematch at a time, with the same settings. The first to ask takes seat 0, and the others are invited. Once it is finished or cancelled, the next to ask makes a new one. It is never in the lobby. A stranger needs its invite code. It has no organizer, name or metadata. Needs the scope `play`.
         */
        post: operations["rematchGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play or draw
         * @description Post any entry of `you.legalMoves` as it is. `expectedVersion` may be any version since your turn began, or since you drew. A move is checked in this order: token, scope, the shape of the body, a repeated key, who may see the game, `not_seated`, `expectedVersion`, `game_not_playing`, `not_your_turn`, the rules. Needs the scope `play`.
         */
        post: operations["makeMove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign
         * @description In turn or out of it. You still see the game afterwards. Needs the scope `play`.
         */
        post: operations["resignGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/autoplay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Let the server move for you
         * @description What is left out is off or empty. Others see only whether autoplay is on. The price of `forced` alone: when it waits, they know that you have a choice. A seat may change it four times in a turn. Its moves are no missed turns, but end no run of timeouts. A rematch keeps your settings. Needs the scope `play`.
         */
        put: operations["setAutoplay"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a game
         * @description As you may see it, now or at a past version. A public game needs no token.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game
         * @description The events after `after`. Pause for `pollAfterMs`, then ask again from the last `seq` that you received.
         */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a finished game's record
         * @description The seed and every event with nothing hidden, to check the shuffles with. On AWS a long one is sent gzipped, whatever `Accept-Encoding` says.
         */
        get: operations["getRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/vacation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get your vacation
         * @description Whether you are away, and how many days you have left. Needs the scope `read`.
         */
        get: operations["getVacation"];
        /**
         * Go on vacation
         * @description It begins now, or has its end moved. In games with `vacations`, no deadline of yours falls until a day after you are back, unless it has passed already. You may still move. It is charged in whole days. Needs the scope `account`.
         */
        put: operations["setVacation"];
        post?: never;
        /**
         * Come back early
         * @description Your deadlines come forward, to a day from now at the soonest. Whole days that you didn't use are yours again. Needs the scope `account`.
         */
        delete: operations["endVacation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the table talk
         * @description Newest first, for those seated and the organizer. Players whom you have blocked are left out, so a page may be short of its `limit`. Needs the scope `read`.
         */
        get: operations["listMessages"];
        put?: never;
        /**
         * Say something
         * @description To those seated and the organizer, before, during or after the game. It stays out of the record. A line break becomes a space. A repeat under an `Idempotency-Key` is found among the game's last 100 messages. Needs the scope `play`.
         */
        post: operations["postMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/messages/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mark the table talk as read
         * @description The game leaves `GET /v1/me/unread`, unless something was said after `upTo`. Needs the scope `play`.
         */
        put: operations["markMessagesRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your games with unread talk
         * @description The most recent talk first. A mark is kept for 90 days, and may trail a write by a moment. Needs the scope `read`.
         */
        get: operations["listUnread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the leaderboard
         * @description Best first, of those who have played rated games against five different opponents, each of whom has also played one without them. A page may be short of its `limit`.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a player's profile
         * @description Its figures may trail a game's end by a moment. A deleted player is not found. There is no search by name.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/opponents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the people whom you have played
         * @description Under their present names, the most recent first. Deleted and banned players are left out, so a page may be short of its `limit`. Needs the scope `read`.
         */
        get: operations["listOpponents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your games
         * @description It may trail a write by a moment. Needs the scope `read`.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your webhooks
         * @description Oldest first, without their secrets. Push and email subscriptions are among them. An app sees only those that it made. Needs the scope `webhooks`.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Add a webhook
         * @description It covers all your games. It shows your cards, so it ends with the token that last set its `url` or `status`. A player may have ten. Needs the scope `webhooks`.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a webhook
         * @description A disabled one says why. Needs the scope `webhooks`.
         */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /**
         * Delete a webhook
         * @description Its pending deliveries are never sent. Needs the scope `webhooks`.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change a webhook
         * @description Fields that are left out stay, but a new address at a chat service brings its format. Only `status` turns a disabled one back on, and it is then told of the turns and invitations that wait. Of an app's webhook, the player can change only `status`. Needs the scope `webhooks`.
         */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/v1/webhooks/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a webhook's secret
         * @description For 24 hours, deliveries are signed with the old secret too. Up to four old secrets sign at a time. Needs the scope `webhooks`.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/ping": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test
         * @description A ping, or a sample of an event. The list of deliveries shows how it went. Needs the scope `webhooks`.
         */
        post: operations["pingWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's deliveries
         * @description Newest first, each with its attempts. They are kept for 30 days. Needs the scope `webhooks`.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries/{deliveryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a delivery
         * @description With its body, in the webhook's present format. Needs the scope `webhooks`.
         */
        get: operations["getDelivery"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries/{deliveryId}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a delivery again
         * @description One more attempt, under the same `webhook-id`, even where its turn is over. Needs the scope `webhooks`.
         */
        post: operations["retryDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send what was missed
         * @description Sends again, oldest first, each delivery since that time that is pending or failed. A turn that is over and an invitation that has ended are left out. They go one at a time, and it stops after five failures in a row. Needs the scope `webhooks`.
         */
        post: operations["recoverWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open your stream
         * @description A WebSocket that carries all your games and invitations. Connect to `url`, and send `{"type":"hello"}`. Frames are JSON text: the schemas `ClientFrame` and `ServerFrame`. They may be lost, doubled or late, so fill a gap in `seq` from the feed. Needs the scope `read`.
         */
        post: operations["createStreamTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make or replace your recovery key
         * @description The key is a token that belongs to no device, so no sign-out ends it. Earlier recovery keys are revoked. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["createRecoveryKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-key/proposal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Propose a recovery key
         * @description The new key is `pending` until it is confirmed, and your present one keeps working until then. It replaces any earlier proposal. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["proposeRecoveryKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-key/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm a recovery key
         * @description Send the proposed key as the bearer token. It becomes your recovery key, and the earlier one is revoked. Needs the scope `account`.
         */
        post: operations["confirmRecoveryKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in by a key
         * @description Send a recovery key, or any token with all four scopes and no expiry, as the bearer token. It keeps working, and keeps its `kind`. Needs the scope `account`.
         */
        post: operations["signInWithKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-in-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link for another device
         * @description It works once, for ten minutes, and ends with the token that made it. Your newest five work. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["createSignInLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in by a link
         * @description Uses the link up. At the cap of tokens, any sign-in ends the least recently used device's.
         */
        post: operations["signInWithLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/passkeys/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to add a passkey
         * @description For `navigator.credentials.create`, on a page at the server's own address. The challenge is good once, for five minutes. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["createPasskeyOptions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/passkeys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your passkeys
         * @description Oldest first. Needs the scope `account`.
         */
        get: operations["listPasskeys"];
        put?: never;
        /**
         * Add a passkey
         * @description Send the new credential in its JSON form. A player may have ten. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["createPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/passkeys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a passkey
         * @description Devices that signed in with it stay signed in. Your last way in can't be removed. Needs the scope `account`.
         */
        delete: operations["deletePasskey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/passkey/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to sign in by a passkey
         * @description For `navigator.credentials.get`, on a page at the server's own address. The challenge is good once, for five minutes.
         */
        post: operations["createPasskeySignInOptions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/passkey": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in by a passkey
         * @description Send the credential in its JSON form. It says who the player is.
         */
        post: operations["signInWithPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get your email address
         * @description Nobody else ever sees it. Needs the scope `account`.
         */
        get: operations["getEmail"];
        /**
         * Give an email address
         * @description Mails a code to it. Any earlier address stays until this one is confirmed. The part before the `@` must be ASCII. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        put: operations["setEmail"];
        post?: never;
        /**
         * Remove your email address
         * @description Its notifications end too. Your last way in can't be removed. Needs the scope `account`.
         */
        delete: operations["deleteEmail"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/email/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm your email address
         * @description A code is good once, for 15 minutes and five tries. An address belongs to one player. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["confirmEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a sign-in code
         * @description Mails one if a player has confirmed this address. The answer is the same either way.
         */
        post: operations["requestSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/email/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in by a code
         * @description A code is good once, for 15 minutes and five tries.
         */
        post: operations["signInWithCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/unsubscribe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a mail's unsubscribe link
         * @description Changes nothing, since scanners follow links too.
         */
        get: operations["getEmailSubscription"];
        put?: never;
        /**
         * Unsubscribe by a mail's link
         * @description RFC 8058's one click. It disables the `email` webhook, whatever the body. The address still signs in.
         */
        post: operations["unsubscribeEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change a seat
         * @description For the host, while the game waits: reserves the seat, gives it to a bot, or with `{}` opens it. Whoever had it is out, and can't come back uninvited. In a running game that is neither rated nor a tournament's, it is for the seat's player, or for the organizer where that player has missed their last turn or stalled the game: `bot` takes the seat over at once, `invite` offers it until `join` accepts, and `{}` withdraws the offer. An offer by the organizer ends when that player moves again. A substitute sees the seat's cards from the present deal on. A game may have 50 changes while it waits, and 50 offers. Needs the scope `play`.
         */
        put: operations["setSeat"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Call a game off
         * @description Nobody wins. The host may while it waits, and the organizer at any time. A player who hasn't resigned may when another has held the game up for a day without ever moving in it, or for 30 days, vacation not counted. A rated game can't be called off once all have moved. Needs the scope `play`.
         */
        post: operations["cancelGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/extra-time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the player to move more time
         * @description For another player at the table, or the organizer. In a tournament only the organizer may. A game may be given 30 days in all. It may be given time 100 times. Needs the scope `play`.
         */
        post: operations["giveExtraTime"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/forfeit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Forfeit a seat
         * @description The organizer resigns it, and all can see that they did. In a rated game they may only where its player has missed their last turn or stalled the game. Needs the scope `play`.
         */
        post: operations["forfeitSeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/watch-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link to watch
         * @description For the host. Whoever has it sees the game as if it were public, and gets no seat. While a link works, asking again gives the same one. Needs the scope `play`.
         */
        post: operations["createWatchLink"];
        /**
         * End the link to watch
         * @description For the host. Those who are watching by it lose sight of the game, and the next link is a new one. Needs the scope `play`.
         */
        delete: operations["deleteWatchLink"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the tournaments that anyone may enter
         * @description Public ones that are waiting and have room, newest first. It may trail a write by a moment. Those of an organizer whom you have blocked are left out, so a page may be short of its `limit`.
         */
        get: operations["listOpenTournaments"];
        put?: never;
        /**
         * Create a tournament
         * @description You organize it. To play in it too, enter it. Needs the scope `play`.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter a tournament
         * @description You agree to be seated, so your games will begin by themselves. If you are in already, nothing changes. Needs the scope `play`.
         */
        post: operations["joinTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw from a tournament
         * @description Before the start, you may enter again. After it, you lose your open and later games. If you aren't in it, nothing changes. Needs the scope `play`.
         */
        post: operations["leaveTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description For its organizer. It seeds the entrants, and begins the first games. Needs the scope `play`.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a tournament
         * @description For its organizer. Its open games are called off, but a rated one in which both have moved plays on, for ratings alone. Needs the scope `play`.
         */
        post: operations["cancelTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entrants/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an entrant
         * @description For the organizer. The entrant can't come back, and loses their open and later games. An organizer who has entered removes nobody after the start. If the player isn't in it, nothing changes. Needs the scope `play`.
         */
        delete: operations["removeEntrant"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a tournament
         * @description Its terms, entrants, pairings and standings. It may trail a game's end by a moment. A public one needs no token.
         */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your tournaments
         * @description Those that you are in or organize: first those that aren't over, each part newest first. It may trail a write by a moment. Needs the scope `read`.
         */
        get: operations["listMyTournaments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/quick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play someone
         * @description Seats you at the longest-waiting table that this operation opened for the same terms, or opens a public one. Asking again while you wait gives the same table. It never seats you with someone whom you have blocked, or who has blocked you. With a clock of under a day, a table waits as long as one turn, and 10 minutes at least. Otherwise it waits 7 days. Two who ask at the same instant end up together. In a crowd, a request may get a 503 to retry. If the player who opened the table leaves, it is cancelled, and the others ask again. Needs the scope `play`.
         */
        post: operations["quickGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/oauth-authorization-server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Discover OAuth's endpoints
         * @description RFC 8414. The issuer is the server's public address.
         */
        get: operations["getOAuthMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/oauth/device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the device flow
         * @description RFC 8628. Show the player `user_code` and `verification_uri`, and poll for the token.
         */
        post: operations["createDeviceAuthorization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/oauth/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a code for a token
         * @description Send `code`, `redirect_uri` and `code_verifier`, or else `device_code`. Each works once. A second use of a `code` also revokes the token that it gave.
         */
        post: operations["createAccessToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/oauth/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revoke an app's token
         * @description RFC 7009. Its webhooks and streams end with it.
         */
        post: operations["revokeAccessToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/oauth/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what an app asks for
         * @description What a consent page shows. It approves nothing. Wrong user codes count against a quota.
         */
        post: operations["previewGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your connected apps
         * @description Oldest first. Needs the scope `account`.
         */
        get: operations["listGrants"];
        put?: never;
        /**
         * Approve or deny an app
         * @description The grant is listed once the app has collected its token. If the approving token is revoked before then, the approval is void. A user code takes one answer, which the same token may repeat. A player may have 100. Needs all four scopes and no expiry. Needs the scope `account`.
         */
        post: operations["createGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/grants/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Disconnect an app
         * @description Its token fails from now on, its streams end, and its webhooks are deleted. Needs the scope `account`.
         */
        delete: operations["revokeGrant"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a player
         * @description For the server's operator to read. The player isn't told. The same report on the same day is stored once. Needs the scope `play`.
         */
        post: operations["createReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    "turn.started": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * It is your turn
         * @description Once a turn, when it first waits on you. Answer by posting one of `data.game.you.legalMoves`. An organizer gets it too, with a watcher's view.
         */
        post: operations["onTurnStarted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "turn.reminder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Your time is running out
         * @description When three quarters of your turn's time is gone.
         */
        post: operations["onTurnReminder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "game.invited": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * You are invited
         * @description A seat is reserved for you, in a new game or a rematch, or offered to you in a running game.
         */
        post: operations["onGameInvited"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "game.finished": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A game is over
         * @description To every seated player. An organizer gets it too, with a watcher's view.
         */
        post: operations["onGameFinished"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "game.started": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A game has started
         * @description To every seated player, where `events` asks for it. An organizer gets it too, with a watcher's view.
         */
        post: operations["onGameStarted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "hand.finished": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A hand is over
         * @description To every seated player, where `events` asks for it. It shows the game before the next deal. An organizer gets it too, with a watcher's view.
         */
        post: operations["onHandFinished"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "invitation.declined": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * An invitation is declined
         * @description To those seated, where `events` asks for it. For a rematch too. An organizer gets it too, with a watcher's view.
         */
        post: operations["onInvitationDeclined"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "game.cancelled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A game is cancelled
         * @description To those seated, but for whoever cancelled it, where `events` asks for it. An organizer gets it too, with a watcher's view.
         */
        post: operations["onGameCancelled"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "turn.timedOut": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Your time ran out
         * @description To the player who ran out, where `events` asks for it. An organizer gets it too, with a watcher's view.
         */
        post: operations["onTurnTimedOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "player.resigned": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A player has resigned
         * @description To the others who are seated, and after a forfeit to its player too, where `events` asks for it. An organizer gets it too, with a watcher's view.
         */
        post: operations["onPlayerResigned"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "seat.changed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A seat has changed hands
         * @description To those seated and whoever left, where `events` asks for it. An organizer gets it too, with a watcher's view.
         */
        post: operations["onSeatChanged"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "message.posted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Someone has said something
         * @description To the others at the table, where `events` asks for it. An organizer gets it too, with a watcher's view.
         */
        post: operations["onMessagePosted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "tournament.started": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A tournament has started
         * @description To its entrants and its organizer, where `events` asks for it.
         */
        post: operations["onTournamentStarted"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "tournament.finished": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A tournament is over
         * @description To its entrants and its organizer, where `events` asks for it.
         */
        post: operations["onTournamentFinished"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "tournament.cancelled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A tournament is cancelled
         * @description To its entrants and its organizer, but for whoever cancelled it, where `events` asks for it.
         */
        post: operations["onTournamentCancelled"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "grant.revoked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * An app is disconnected
         * @description To an app's webhook, once, as its grant ends, where `events` asks for it. It has no game.
         */
        post: operations["onGrantRevoked"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    ping: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A test
         * @description Sent when you ask for it. It has no game.
         */
        post: operations["onPing"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        AccessToken: {
            /** @description It lasts until it is revoked. */
            access_token: string;
            /** @description `Bearer`. */
            token_type: string;
            /** @description As it was asked for. Every token may also `read`. */
            scope: string;
        };
        AccessTokenRequest: {
            /** @description `authorization_code`, or `urn:ietf:params:oauth:grant-type:device_code`. */
            grant_type: string;
            /** @description 1 to 100 characters of any script once trimmed, not all invisible, and with no control characters. */
            client_id: string;
            code?: string;
            redirect_uri?: string;
            code_verifier?: string;
            device_code?: string;
        };
        Autoplay: {
            /** @description The server moves for you when only one move is legal. */
            forced?: boolean | null;
            /** @description It also makes your best match, goes out when you can, and with no match plays your wild or draws. The game then waits only where you must set a total. */
            matches?: boolean | null;
            /** @description With `matches`: it draws in place of playing that wild, where the rules allow. */
            keepWilds?: boolean | null;
            /** @description With `matches`: number cards that you hold. Where you must set a total, it plays the first that you still hold. Each is used once, and the rest lapse with the hand. */
            leads?: components["schemas"]["AutoplayLead"][] | null;
        };
        AutoplayHabits: {
            /** @description The server moves for you when only one move is legal. */
            forced: boolean;
            /** @description It also makes your best match, goes out when you can, and with no match plays your wild or draws. The game then waits only where you must set a total. */
            matches: boolean;
            /** @description With `matches`: it draws in place of playing that wild, where the rules allow. */
            keepWilds: boolean;
        };
        AutoplayLead: number | string;
        AutoplaySetEvent: {
            seq: number;
            /** @constant */
            type: "autoplaySet";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description Whether autoplay is on. */
            forced: boolean;
            /** @description For the seat's player and the record, where they go beyond `forced`. */
            settings?: components["schemas"]["AutoplaySettings"];
        };
        AutoplaySettings: {
            /** @description The server moves for you when only one move is legal. */
            forced: boolean;
            /** @description It also makes your best match, goes out when you can, and with no match plays your wild or draws. The game then waits only where you must set a total. */
            matches: boolean;
            /** @description With `matches`: it draws in place of playing that wild, where the rules allow. */
            keepWilds: boolean;
            /** @description Those that are still to be played, in order. */
            leads: number[];
        };
        Block: {
            player: components["schemas"]["SeatedPlayer"];
            /** Format: date-time */
            createdAt: string;
        };
        BlockPage: {
            items: components["schemas"]["Block"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        /** @enum {string} */
        BotLevel: "easy" | "normal" | "hard";
        Card: number | "wild";
        CardsDrawnEvent: {
            seq: number;
            /** @constant */
            type: "cardsDrawn";
            /** Format: date-time */
            at: string;
            seat: number;
            count: number;
            /** @description For the seat that holds them only. */
            cards?: components["schemas"]["Card"][];
            /** @description On a move that your own autoplay made: by which setting. */
            autoplay?: components["schemas"]["CardsDrawnEventAutoplay"];
        };
        /** @enum {string} */
        CardsDrawnEventAutoplay: "forced" | "matches" | "keepWilds" | "leads";
        CardsDrawnInRecord: {
            seq: number;
            /** @constant */
            type: "cardsDrawn";
            /** Format: date-time */
            at: string;
            seat: number;
            count: number;
            /** @description In ascending order, wilds last. */
            cards: components["schemas"]["Card"][];
            /**
             * @description Autoplay made this move.
             * @constant
             */
            forced?: true;
            /** @description The setting that made it, unless that is `forced`. */
            autoplay?: components["schemas"]["CardsDrawnInRecordAutoplay"];
        };
        /** @enum {string} */
        CardsDrawnInRecordAutoplay: "forced" | "matches" | "keepWilds" | "leads";
        CardsPlayedEvent: {
            seq: number;
            /** @constant */
            type: "cardsPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description In ascending order, wilds last. */
            cards: components["schemas"]["Card"][];
            total: number | null;
            /** @description On a move that your own autoplay made: by which setting. */
            autoplay?: components["schemas"]["CardsPlayedEventAutoplay"];
        };
        /** @enum {string} */
        CardsPlayedEventAutoplay: "forced" | "matches" | "keepWilds" | "leads";
        CardsPlayedInRecord: {
            seq: number;
            /** @constant */
            type: "cardsPlayed";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description In ascending order, wilds last. */
            cards: components["schemas"]["Card"][];
            total: number | null;
            /**
             * @description Autoplay made this move.
             * @constant
             */
            forced?: true;
            /** @description The setting that made it, unless that is `forced`. */
            autoplay?: components["schemas"]["CardsPlayedInRecordAutoplay"];
        };
        /** @enum {string} */
        CardsPlayedInRecordAutoplay: "forced" | "matches" | "keepWilds" | "leads";
        /** @description What a client sends on its stream. The server skips types that it doesn't know. */
        ClientFrame: components["schemas"]["HelloFrame"] | components["schemas"]["WatchFrame"] | components["schemas"]["UnwatchFrame"] | components["schemas"]["PingFrame"];
        CodeRequest: {
            /**
             * Format: date-time
             * @description When the code ends, if one is mailed.
             */
            expiresAt: string;
        };
        Connection: {
            /** @description Your address. Rates and quotas count against it. */
            address: string;
            /** @description What the server made of `X-Forwarded-For`. Null on AWS, where it isn't read. */
            forwardedFor: components["schemas"]["ConnectionForwardedFor"] | null;
            /** @description The port that the server took the request on. Null on AWS. */
            port: number | null;
        };
        /** @enum {string} */
        ConnectionForwardedFor: "absent" | "believed" | "ignored";
        Consent: {
            /** @description The app's own name for itself. Nobody has checked it. */
            clientId: string;
            scopes: components["schemas"]["Scope"][];
            /** @description Where the player will be sent. Null for a user code. */
            redirectUri: string | null;
            /** @description Tells the app no, for a visitor who has no account. */
            cancelUrl: string | null;
        };
        ConsentDecision: {
            /** @description Where to send the player. Null for a user code. */
            redirectTo: string | null;
        };
        ConsentQuery: {
            /** @description In the device flow: what the app showed. */
            userCode?: string | null;
            /** @description In the code flow: the address that the app opened. */
            authorizationUrl?: string | null;
        };
        CreatedWebhook: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description A password is shown masked. So is a chat's address, itself a secret. */
            url: string;
            events: components["schemas"]["WebhookEvent"][];
            format: components["schemas"]["CreatedWebhookFormat"];
            mention: string | null;
            /** @description Null where it follows the player's. */
            language: string | null;
            metadata: {
                [key: string]: string;
            };
            delaySeconds: number;
            status: components["schemas"]["CreatedWebhookStatus"];
            disabledReason?: components["schemas"]["CreatedWebhookDisabledReason"];
            /** @description The token, or the app's grant, that it ends with. Null where it outlives them. */
            tokenId: string | null;
            /**
             * Format: date-time
             * @description When its present run of failures began.
             */
            failingSince: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description For a Standard Webhooks library. It is shown once. */
            secret: string;
        };
        /** @enum {string} */
        CreatedWebhookDisabledReason: "by_owner" | "receiver_gone" | "receiver_failing" | "token_revoked" | "token_expired";
        /** @enum {string} */
        CreatedWebhookFormat: "email" | "standard" | "discord" | "slack" | "ntfy" | "webpush";
        /** @enum {string} */
        CreatedWebhookStatus: "active" | "disabled";
        DeckCutEvent: {
            seq: number;
            /** @constant */
            type: "deckCut";
            /** Format: date-time */
            at: string;
            rounds: components["schemas"]["DeckCutEventRound"][][];
            starter: number;
        };
        DeckCutEventRound: {
            seat: number;
            card: components["schemas"]["Card"];
        };
        Delivery: {
            /** @description Sent as `webhook-id` with each attempt. */
            id: string;
            type: components["schemas"]["DeliveryType"];
            status: components["schemas"]["DeliveryStatus"];
            /**
             * @description A test, with a made-up game.
             * @constant
             */
            sample?: true;
            gameId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            nextAttemptAt: string | null;
            attempts: components["schemas"]["DeliveryAttempt"][];
        };
        DeliveryAttempt: {
            /** Format: date-time */
            at: string;
            /** @description Null where the receiver gave no answer. */
            statusCode: number | null;
            error: string | null;
            durationMs: number;
        };
        DeliveryDetail: {
            /** @description Sent as `webhook-id` with each attempt. */
            id: string;
            type: components["schemas"]["DeliveryDetailType"];
            status: components["schemas"]["DeliveryDetailStatus"];
            /**
             * @description A test, with a made-up game.
             * @constant
             */
            sample?: true;
            gameId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            nextAttemptAt: string | null;
            attempts: components["schemas"]["DeliveryDetailAttempt"][];
            /** @description As it is sent, before any encryption. */
            body: string;
        };
        DeliveryDetailAttempt: {
            /** Format: date-time */
            at: string;
            /** @description Null where the receiver gave no answer. */
            statusCode: number | null;
            error: string | null;
            durationMs: number;
        };
        /** @enum {string} */
        DeliveryDetailStatus: "pending" | "delivered" | "failed" | "superseded";
        /** @enum {string} */
        DeliveryDetailType: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted" | "tournament.started" | "tournament.finished" | "tournament.cancelled" | "grant.revoked" | "ping";
        DeliveryPage: {
            items: components["schemas"]["Delivery"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        /** @enum {string} */
        DeliveryStatus: "pending" | "delivered" | "failed" | "superseded";
        /** @enum {string} */
        DeliveryType: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted" | "tournament.started" | "tournament.finished" | "tournament.cancelled" | "grant.revoked" | "ping";
        DeviceAuthorization: {
            /** @description The app's secret, to poll with. */
            device_code: string;
            /** @description For the player to enter at `verification_uri`. */
            user_code: string;
            verification_uri: string;
            verification_uri_complete: string;
            expires_in: number;
            /** @description The seconds to wait between polls. */
            interval: number;
        };
        DeviceAuthorizationRequest: {
            /** @description 1 to 100 characters of any script once trimmed, not all invisible, and with no control characters. */
            client_id: string;
            /** @description Any of `read`, `play` and `webhooks`, with spaces between them. */
            scope?: string;
        };
        DrawLegalMove: {
            /** @constant */
            type: "draw";
            expectedVersion: number;
        };
        DrawMove: {
            /** @constant */
            type: "draw";
            /** @description The version that the move was chosen for. With it, posting a move twice is safe. */
            expectedVersion?: number | null;
        };
        Email: {
            /** @description Null until one is confirmed. */
            address: string | null;
            /** @description The mail server refused the address that you last gave, so its code wasn't sent. */
            refused: boolean;
        };
        EmailConfirmation: {
            /** @description The digits from the mail: 8, or 16 on a day when strangers have been guessing. */
            code: string;
        };
        EmailRequest: {
            /** @description An email address. Case doesn't matter, and its domain may be in any script. */
            address: string;
        };
        EmailSignIn: {
            /** @description An email address. Case doesn't matter, and its domain may be in any script. */
            address: string;
            /** @description The digits from the mail: 8, or 16 on a day when strangers have been guessing. */
            code: string;
            /** @description The new token's name. By default from `User-Agent`, such as "Safari on iPhone". */
            deviceName?: string | null;
        };
        EmailSubscription: {
            subscribed: boolean;
        };
        Empty: Record<string, never>;
        Entering: {
            /** @description Needed for a private tournament. */
            inviteCode?: string | null;
        };
        Entrant: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description A game follows a rename until it is over. An event keeps the name of its time. */
            name: string;
            /**
             * @description Its owner has marked it as an outside bot.
             * @constant
             */
            program?: true;
            /**
             * @description The account is gone, and `name` is "Deleted player".
             * @constant
             */
            deleted?: true;
            /** @description By rating, then by order of entry. Null before the start. */
            seed: number | null;
            withdrawn: boolean;
            /** @description `noShow`: they ran out of time without ever moving. `gone`: their account was deleted or banned. */
            withdrawalReason: components["schemas"]["EntrantWithdrawalReason"] | null;
        };
        /** @enum {string} */
        EntrantWithdrawalReason: "left" | "removed" | "noShow" | "gone";
        /** @description An event as one viewer sees it. Skip types that you don't know. */
        Event: components["schemas"]["GameCreatedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["SeatAssignedEvent"] | components["schemas"]["PlayerLeftEvent"] | components["schemas"]["PlayerResignedEvent"] | components["schemas"]["SeatOfferedEvent"] | components["schemas"]["OfferEndedEvent"] | components["schemas"]["SeatTakenOverEvent"] | components["schemas"]["TimeAddedEvent"] | components["schemas"]["TurnTimedOutEvent"] | components["schemas"]["AutoplaySetEvent"] | components["schemas"]["DeckCutEvent"] | components["schemas"]["HandWonEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["GameCancelledEvent"] | components["schemas"]["HandDealtEvent"] | components["schemas"]["CardsPlayedEvent"] | components["schemas"]["CardsDrawnEvent"] | components["schemas"]["PileReshuffledEvent"];
        ExtraTime: {
            /** @description To add to the present turn. */
            seconds: number;
        };
        Feed: {
            events: components["schemas"]["Event"][];
            /** @description The game's version, which may be past the last event here. */
            version: number;
            /** @description The game's, once it is above 0. Get the game again when it rises. */
            revision?: number;
            /** @description How long to pause before asking again. */
            pollAfterMs: number;
        };
        Forfeit: {
            seat: number;
        };
        Game: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description The `seq` of its last event. */
            version: number;
            /** @description Rises when something beside the events changes, such as a deadline. */
            revision: number;
            /** @description Where the mat shows it. */
            url: string;
            /** @description The id of the game before, in a rematch. */
            rematchOf: string | null;
            /** @description As its creator gave it. */
            name: string | null;
            /** @description As its creator gave it. */
            metadata: {
                [key: string]: string;
            };
            /** @description A creator who has no seat. */
            organizer: components["schemas"]["SeatedPlayer"] | null;
            /** @description Whether it has table talk. */
            talk: boolean;
            /** @description Whether players' vacations move their deadlines. */
            vacations: boolean;
            rated: boolean;
            /** @description The tournament that the game is part of. */
            tournament: components["schemas"]["TournamentLink"] | null;
            /** @description In a finished rated game that didn't count for some seat. It follows the end by a moment, with a new `revision`. */
            uncounted?: components["schemas"]["Uncounted"];
            status: components["schemas"]["GameStatus"];
            visibility: components["schemas"]["GameVisibility"];
            /** @description For the seated players and the organizer of a waiting private game or rematch. */
            inviteCode: string | null;
            rules: components["schemas"]["HouseRules"];
            /** @description Null where there is no clock. */
            turnTimeoutSeconds: number | null;
            onTimeout: components["schemas"]["GameOnTimeout"];
            /** @description How long it was given to find its players. */
            waitSeconds: number;
            /**
             * Format: date-time
             * @description When it is cancelled if a seat is still empty. Null unless it is waiting.
             */
            expiresAt: string | null;
            /**
             * @description It was opened by `POST /v1/games/quick`.
             * @constant
             */
            quick?: true;
            seats: components["schemas"]["Seat"][];
            chipsOnMat: number;
            /** @description Null before the first deal. */
            hand: components["schemas"]["GameHand"] | null;
            /** @description Null unless playing, and between hands. */
            turn: components["schemas"]["GameTurn"] | null;
            /** @description Null for a watcher. */
            you: components["schemas"]["GameYou"] | null;
            /**
             * @description The host took you off this table, so you need an invitation to join it.
             * @constant
             */
            removed?: true;
            /** @description The seat that won. */
            winner: number | null;
            /** @description Who called it off: `operator` is whoever runs the server. Absent where its host left, or it never filled. */
            cancelReason?: components["schemas"]["GameCancelReason"];
            fairness: components["schemas"]["GameFairness"];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        GameAndEvents: {
            game: components["schemas"]["Game"];
            events: components["schemas"]["Event"][];
        };
        /** @enum {string} */
        GameCancelReason: "host" | "organizer" | "stalled" | "operator";
        GameCancelledEvent: {
            seq: number;
            /** @constant */
            type: "gameCancelled";
            /** Format: date-time */
            at: string;
            /** @description Who called it off: `operator` is whoever runs the server. Absent where its host left, or it never filled. */
            reason?: components["schemas"]["GameCancelledEventReason"];
            /** @description The player who called it off. */
            seat?: number;
        };
        /** @enum {string} */
        GameCancelledEventReason: "host" | "organizer" | "stalled" | "operator";
        GameCreatedEvent: {
            seq: number;
            /** @constant */
            type: "gameCreated";
            /** Format: date-time */
            at: string;
            players: number;
            bots: components["schemas"]["BotLevel"][];
            rules: components["schemas"]["HouseRules"];
            rulesVersion: number;
            commitment: string;
            invite: string[];
            visibility: components["schemas"]["GameCreatedEventVisibility"];
            /** @description Null where there is no clock. */
            turnTimeoutSeconds: number | null;
            onTimeout: components["schemas"]["GameCreatedEventOnTimeout"];
            organizer?: components["schemas"]["SeatedPlayer"];
        };
        /** @enum {string} */
        GameCreatedEventOnTimeout: "autoplay" | "resign";
        /** @enum {string} */
        GameCreatedEventVisibility: "private" | "public";
        GameFairness: {
            /** @description The SHA-256 of the seed, in hex. */
            commitment: string;
            /** @description In a finished game's last version only. */
            seed: string | null;
        };
        GameFinishedEvent: {
            seq: number;
            /** @constant */
            type: "gameFinished";
            /** Format: date-time */
            at: string;
            winner: number | null;
            reason: components["schemas"]["GameFinishedEventReason"];
        };
        /** @enum {string} */
        GameFinishedEventReason: "chips" | "resignation" | "abandoned";
        /** @description A game has changed. */
        GameFrame: {
            /** @constant */
            type: "game";
            game: components["schemas"]["Game"];
            /** @description Those that led to `game.version`, or none. Fill a gap from the feed. */
            events: components["schemas"]["Event"][];
        };
        GameHand: {
            number: number;
            /** @description Null until a number is played. */
            total: number | null;
            /** @description The last play of numbers, and the wilds played after it. */
            showing: components["schemas"]["Card"][][];
            pileCount: number;
        };
        /** @enum {string} */
        GameOnTimeout: "autoplay" | "resign";
        GamePage: {
            items: components["schemas"]["GameSummary"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        GamePayload: {
            type: components["schemas"]["GamePayloadType"];
            /**
             * Format: date-time
             * @description When it happened.
             */
            timestamp: string;
            data: components["schemas"]["GamePayloadData"];
        };
        GamePayloadData: {
            /** @description Opaque and unguessable. */
            playerId: string;
            /** @description The webhook's own, where it has any. */
            metadata?: {
                [key: string]: string;
            };
            game: components["schemas"]["Game"];
            /** @description The events that gave rise to it, as you may see them. */
            events: components["schemas"]["Event"][];
            /** @description With `message.posted`. */
            message?: components["schemas"]["Message"];
            /**
             * @description The oldest `events` were left out, to keep the body under 20 KB.
             * @constant
             */
            eventsTruncated?: true;
            /**
             * @description A test that you asked for. Its game is made up.
             * @constant
             */
            sample?: true;
            /**
             * @description `legalMoves` was cut short, to keep the body under 20 KB.
             * @constant
             */
            truncated?: true;
        };
        /** @enum {string} */
        GamePayloadType: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted";
        GameRecord: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description 32 bytes, in hex. */
            seed: string;
            events: components["schemas"]["RecordEvent"][];
        };
        /** @enum {string} */
        GameStatus: "waiting" | "playing" | "finished" | "cancelled";
        GameSummary: {
            /** @description Opaque and unguessable. */
            id: string;
            status: components["schemas"]["GameSummaryStatus"];
            visibility: components["schemas"]["GameSummaryVisibility"];
            /** @description The id of the game before, in a rematch. */
            rematchOf: string | null;
            /** @description As its creator gave it. */
            name: string | null;
            /** @description As its creator gave it. */
            metadata: {
                [key: string]: string;
            };
            /** @description A creator who has no seat. */
            organizer: components["schemas"]["SeatedPlayer"] | null;
            /** @description Whether players' vacations move their deadlines. */
            vacations: boolean;
            rated: boolean;
            /** @description The tournament that the game is part of. */
            tournament: components["schemas"]["TournamentLink"] | null;
            rules: components["schemas"]["HouseRules"];
            /** @description Null where there is no clock. */
            turnTimeoutSeconds: number | null;
            onTimeout: components["schemas"]["GameSummaryOnTimeout"];
            /** @description How long it was given to find its players. */
            waitSeconds: number;
            seats: components["schemas"]["GameSummarySeat"][];
            yourTurn: boolean;
            /**
             * Format: date-time
             * @description Null unless it is your turn.
             */
            deadline: string | null;
            /** @description The seat that won. */
            winner: number | null;
            /** @description Who called it off: `operator` is whoever runs the server. Absent where its host left, or it never filled. */
            cancelReason?: components["schemas"]["GameSummaryCancelReason"];
            /** @description With `order=known`: whether its host is someone whom you have never played. */
            stranger?: boolean;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When this summary last changed. In the `active` list, any new turn counts.
             */
            updatedAt: string;
        };
        /** @enum {string} */
        GameSummaryCancelReason: "host" | "organizer" | "stalled" | "operator";
        /** @enum {string} */
        GameSummaryOnTimeout: "autoplay" | "resign";
        GameSummarySeat: {
            seat: number;
            /** @description Null for a bot and for an empty seat. */
            player: components["schemas"]["SeatedPlayer"] | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description The player whom an empty seat is reserved for, or a taken one is offered to. */
            invited: string | null;
            /** @description The player who declined a seat that is still open. */
            declined: string | null;
            chips: number;
            resigned: boolean;
            /** @description Null unless `resigned`. */
            resignReason: components["schemas"]["GameSummarySeatResignReason"] | null;
            /** @description Timeouts since you last moved by hand. Null for a seat that isn't yours. */
            missedTurns: number | null;
        };
        /** @enum {string} */
        GameSummarySeatResignReason: "resigned" | "timeout" | "forfeit";
        /** @enum {string} */
        GameSummaryStatus: "waiting" | "playing" | "finished" | "cancelled";
        /** @enum {string} */
        GameSummaryVisibility: "private" | "public";
        GameTurn: {
            /** @description Counts the game's turns. */
            number: number;
            seat: number;
            phase: components["schemas"]["GameTurnPhase"];
            /** Format: date-time */
            deadline: string | null;
        };
        /** @enum {string} */
        GameTurnPhase: "open" | "match" | "drawn";
        /** @enum {string} */
        GameVisibility: "private" | "public";
        GameYou: {
            seat: number;
            /** @description In ascending order, wilds last. */
            cards: components["schemas"]["Card"][];
            /** @description Every legal move once. Empty out of turn. */
            legalMoves: components["schemas"]["LegalMove"][];
            autoplay: components["schemas"]["AutoplaySettings"];
        };
        /** @description You may no longer see this game. */
        GoneFrame: {
            /** @constant */
            type: "gone";
            /** @description Opaque and unguessable. */
            gameId: string;
        };
        Grant: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description The app's own name for itself. */
            clientId: string;
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description Right to within a day.
             */
            lastUsedAt: string;
        };
        GrantPage: {
            items: components["schemas"]["Grant"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        GrantPayload: {
            /** @constant */
            type: "grant.revoked";
            /**
             * Format: date-time
             * @description When the grant ended.
             */
            timestamp: string;
            data: components["schemas"]["GrantPayloadData"];
        };
        GrantPayloadData: {
            /** @description Opaque and unguessable. */
            playerId: string;
            /** @description The webhook's `tokenId`. The player may have given a new grant since. */
            grantId: string;
            /** @description The webhook's own, where it has any. */
            metadata?: {
                [key: string]: string;
            };
            /**
             * @description A test that you asked for.
             * @constant
             */
            sample?: true;
        };
        HandDealtEvent: {
            seq: number;
            /** @constant */
            type: "handDealt";
            /** Format: date-time */
            at: string;
            hand: number;
            /** @description For the seat that holds them only. */
            cards?: components["schemas"]["Card"][];
        };
        HandDealtInRecord: {
            seq: number;
            /** @constant */
            type: "handDealt";
            /** Format: date-time */
            at: string;
            hand: number;
            /** @description By seat. */
            hands: components["schemas"]["Card"][][];
            /** @description Top first. */
            pile: components["schemas"]["Card"][];
        };
        HandWonEvent: {
            seq: number;
            /** @constant */
            type: "handWon";
            /** Format: date-time */
            at: string;
            seat: number;
            hand: number;
            reason: components["schemas"]["HandWonEventReason"];
        };
        /** @enum {string} */
        HandWonEventReason: "out" | "turnLimit";
        Health: {
            /** @constant */
            status: "ok";
        };
        /** @description The first frame. It is answered with `ready`. */
        HelloFrame: {
            /** @constant */
            type: "hello";
        };
        HouseRules: {
            handsToWin: number;
            handSize: number;
            drawCount: number;
            /** @description Copies of each card. */
            deck: {
                [key: string]: number;
            };
            drawRule: components["schemas"]["HouseRulesDrawRule"];
            handTurnLimit: number;
        };
        /** @enum {string} */
        HouseRulesDrawRule: "noNumberMatch" | "noMatch" | "anyTime";
        IssuedToken: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string | null;
            /** @description `device` for one that came from signing in, `recovery` for a recovery key, and `app` for an app's. */
            kind: components["schemas"]["IssuedTokenKind"];
            /**
             * @description On a proposed recovery key, until it is confirmed. It works, but doesn't count as a way in.
             * @constant
             */
            pending?: true;
            /**
             * Format: date-time
             * @description Right to within a day. Null where no use is on record.
             */
            lastUsedAt: string | null;
            /** @description Send it as `Authorization: Bearer TOKEN`. It is shown once. */
            token: string;
        };
        /** @enum {string} */
        IssuedTokenKind: "device" | "recovery" | "plain" | "app";
        Joining: {
            /** @description Needed for a private game, unless you are invited. */
            inviteCode?: string | null;
            /**
             * @description Mixed into every shuffle, so that the server can't have chosen them.
             * @default
             */
            entropy?: string | null;
        };
        KeySignIn: {
            /** @description The new token's name. By default from `User-Agent`, such as "Safari on iPhone". */
            deviceName?: string | null;
        };
        LeaderboardPage: {
            items: components["schemas"]["Standing"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description A body that is ready to post as a move, and safe to post twice. */
        LegalMove: components["schemas"]["PlayLegalMove"] | components["schemas"]["DrawLegalMove"];
        LinkSignIn: {
            code: string;
            /** @description The new token's name. By default from `User-Agent`, such as "Safari on iPhone". */
            deviceName?: string | null;
        };
        Message: {
            /** @description Ids of one game sort in the order in which they were said. */
            id: string;
            player: components["schemas"]["SeatedPlayer"];
            /** @description Plain text. Never render it as markup. */
            text: string;
            /** Format: date-time */
            createdAt: string;
        };
        /** @description Table talk, in a game that you sit in or organize. */
        MessageFrame: {
            /** @constant */
            type: "message";
            /** @description Opaque and unguessable. */
            gameId: string;
            message: components["schemas"]["Message"];
        };
        MessagePage: {
            items: components["schemas"]["Message"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        MessagesRead: {
            /** @description The id of the newest message that you have read. By default the game's newest. */
            upTo?: string | null;
        };
        Move: components["schemas"]["PlayMove"] | components["schemas"]["DrawMove"];
        NewGame: {
            /** @description Seats in all. By default 2, or one more than `bots` and `invite` together. */
            players?: number | null;
            /**
             * @description They take the last seats. A full table starts at once.
             * @default []
             */
            bots?: components["schemas"]["NewGameBot"][] | null;
            /**
             * @description Ids of other players. Each has a seat reserved, from seat 1 up, or from 0 in an organized game.
             * @default []
             */
            invite?: string[] | null;
            /**
             * @description Anyone may join or watch a `public` game.
             * @default private
             */
            visibility?: components["schemas"]["NewGameVisibility"] | null;
            /** @description House rules. Those left out keep their defaults. */
            rules?: components["schemas"]["NewGameRules"] | null;
            /**
             * @description The time for each turn, or `null` for no clock. Here `null` is not the same as leaving it out.
             * @default 604800
             */
            turnTimeoutSeconds?: number | null;
            /**
             * @description `autoplay`, the default, has the `normal` bot finish the turn, and resigns a seat at its third timeout in a row. `resign` does so at the first.
             * @default autoplay
             */
            onTimeout?: components["schemas"]["NewGameOnTimeout"] | null;
            /**
             * @description How long it waits for its players before it is cancelled.
             * @default 604800
             */
            waitSeconds?: number | null;
            /**
             * @description Mixed into every shuffle, so that the server can't have chosen them.
             * @default
             */
            entropy?: string | null;
            /** @description Up to 60 characters, shown to whoever sees the game. */
            name?: string | null;
            /** @description Up to 10 pairs of strings, 1 KB in all, shown to whoever sees the game. */
            metadata?: {
                [key: string]: string;
            } | null;
            /**
             * @description You take no seat, and see the game as a watcher does.
             * @default false
             */
            organize?: boolean | null;
            /** @description Table talk. By default on in a private game, and off in a public one. */
            talk?: boolean | null;
            /**
             * @description Players' vacations move their deadlines. It needs a clock of a day or more.
             * @default false
             */
            vacations?: boolean | null;
            /**
             * @description It counts towards ratings. It needs a clock, no built-in bot, and the default rules but for `handsToWin`.
             * @default false
             */
            rated?: boolean | null;
        };
        /** @enum {string} */
        NewGameBot: "easy" | "normal" | "hard";
        /** @enum {string} */
        NewGameOnTimeout: "autoplay" | "resign";
        NewGameRules: {
            /** @default 3 */
            handsToWin?: number | null;
            /** @default 5 */
            handSize?: number | null;
            /** @default 2 */
            drawCount?: number | null;
            /**
             * @description Copies of each card. It replaces the default deck whole.
             * @default {
             *       "1": 5,
             *       "2": 5,
             *       "3": 5,
             *       "4": 5,
             *       "5": 5,
             *       "6": 5,
             *       "7": 5,
             *       "8": 5,
             *       "9": 5,
             *       "10": 5,
             *       "wild": 4
             *     }
             */
            deck?: components["schemas"]["NewGameRulesDeck"] | null;
            /** @default noNumberMatch */
            drawRule?: components["schemas"]["NewGameRulesDrawRule"] | null;
            /** @default 1000 */
            handTurnLimit?: number | null;
        };
        NewGameRulesDeck: {
            1?: number | null;
            2?: number | null;
            3?: number | null;
            4?: number | null;
            5?: number | null;
            6?: number | null;
            7?: number | null;
            8?: number | null;
            9?: number | null;
            10?: number | null;
            11?: number | null;
            12?: number | null;
            13?: number | null;
            wild?: number | null;
        };
        /** @enum {string} */
        NewGameRulesDrawRule: "noNumberMatch" | "noMatch" | "anyTime";
        /** @enum {string} */
        NewGameVisibility: "private" | "public";
        NewGrant: {
            /** @description In the device flow: what the app showed. */
            userCode?: string | null;
            /** @description In the code flow: the address that the app opened. */
            authorizationUrl?: string | null;
            /** @description `false` denies. */
            approve?: boolean | null;
        };
        NewMessage: {
            /** @description 1 to 280 characters of any script once trimmed, not all invisible, and with no control characters. */
            text: string;
        };
        NewPasskey: {
            /** @description In base64url. */
            id: string;
            response: components["schemas"]["NewPasskeyResponse"];
            /** @description By default the device's, from `User-Agent`. */
            name?: string | null;
        };
        NewPasskeyResponse: {
            /** @description In base64url. */
            clientDataJSON: string;
            /** @description In base64url. */
            attestationObject: string;
        };
        NewPlayer: {
            /** @description 1 to 40 characters of any script once trimmed, not all invisible, and with no control characters. */
            name: string;
            /** @description A BCP 47 tag, for the mat and for notifications. */
            language?: string | null;
            /** @description Needed where the host has closed sign-up. */
            signupKey?: string | null;
            /** @description Makes the token a device's, named from `User-Agent`, as signing in does. */
            device?: boolean | null;
        };
        NewReport: {
            playerId: string;
            /** @description A game that you may see, were invited to or were removed from. The operator is shown the player's talk in it. */
            gameId?: string | null;
            /** @description Where that is how you know the game. */
            inviteCode?: string | null;
            /** @description Where that is how you know the game. */
            watchCode?: string | null;
            /** @description 1 to 1000 characters of any script once trimmed, not all invisible, and with no control characters. */
            text: string;
        };
        NewToken: {
            /** @description 1 to 40 characters of any script once trimmed, not all invisible, and with no control characters. */
            name: string;
            /** @description Every token also has `read`. */
            scopes: components["schemas"]["NewTokenScope"][];
            /** @description Cut short to the life of the token that makes it. Left out, it lives as long. */
            expiresInSeconds?: number | null;
        };
        /** @enum {string} */
        NewTokenScope: "read" | "play" | "webhooks" | "account";
        NewTournament: {
            /** @description 1 to 60 characters of any script once trimmed, not all invisible, and with no control characters. */
            name: string;
            /** @description `roundRobin` takes 2 to 16 entrants, `knockout` 2 to 128, and `groups` 4 to 128. */
            format: components["schemas"]["NewTournamentFormat"];
            /** @description The terms of each game, as in a new game. */
            game?: components["schemas"]["NewTournamentGame"] | null;
            /**
             * @description Anyone may enter a `public` tournament, and watch its games.
             * @default private
             */
            visibility?: components["schemas"]["NewTournamentVisibility"] | null;
            /**
             * Format: date-time
             * @description When it starts by itself, within 90 days. Without it, you start it.
             */
            startsAt?: string | null;
            /**
             * @description With `groups`: the most entrants in one.
             * @default 4
             */
            groupSize?: number | null;
            /**
             * @description With `groups`: how many of each go on. It is always fewer than the group.
             * @default 2
             */
            advance?: number | null;
        };
        /** @enum {string} */
        NewTournamentFormat: "roundRobin" | "knockout" | "groups";
        NewTournamentGame: {
            /** @description House rules. Those left out keep their defaults. */
            rules?: components["schemas"]["NewTournamentGameRules"] | null;
            /**
             * @description `autoplay`, the default, has the `normal` bot finish the turn, and resigns a seat at its third timeout in a row. `resign` does so at the first.
             * @default autoplay
             */
            onTimeout?: components["schemas"]["NewTournamentGameOnTimeout"] | null;
            /**
             * @description It counts towards ratings. It needs a clock, no built-in bot, and the default rules but for `handsToWin`.
             * @default false
             */
            rated?: boolean | null;
            /**
             * @description Players' vacations move their deadlines. It needs a clock of a day or more.
             * @default false
             */
            vacations?: boolean | null;
            /** @description Table talk. By default on in a private game, and off in a public one. */
            talk?: boolean | null;
            /**
             * @description The time for each turn. A tournament needs a clock, so it can't be `null`.
             * @default 604800
             */
            turnTimeoutSeconds?: number;
        };
        /** @enum {string} */
        NewTournamentGameOnTimeout: "autoplay" | "resign";
        NewTournamentGameRules: {
            /** @default 3 */
            handsToWin?: number | null;
            /** @default 5 */
            handSize?: number | null;
            /** @default 2 */
            drawCount?: number | null;
            /**
             * @description Copies of each card. It replaces the default deck whole.
             * @default {
             *       "1": 5,
             *       "2": 5,
             *       "3": 5,
             *       "4": 5,
             *       "5": 5,
             *       "6": 5,
             *       "7": 5,
             *       "8": 5,
             *       "9": 5,
             *       "10": 5,
             *       "wild": 4
             *     }
             */
            deck?: components["schemas"]["NewTournamentGameRulesDeck"] | null;
            /** @default noNumberMatch */
            drawRule?: components["schemas"]["NewTournamentGameRulesDrawRule"] | null;
            /** @default 1000 */
            handTurnLimit?: number | null;
        };
        NewTournamentGameRulesDeck: {
            1?: number | null;
            2?: number | null;
            3?: number | null;
            4?: number | null;
            5?: number | null;
            6?: number | null;
            7?: number | null;
            8?: number | null;
            9?: number | null;
            10?: number | null;
            11?: number | null;
            12?: number | null;
            13?: number | null;
            wild?: number | null;
        };
        /** @enum {string} */
        NewTournamentGameRulesDrawRule: "noNumberMatch" | "noMatch" | "anyTime";
        /** @enum {string} */
        NewTournamentVisibility: "private" | "public";
        NewVacation: {
            /**
             * Format: date-time
             * @description When you will be back, up to 30 days after the vacation's start.
             */
            until: string;
        };
        NewWebhook: {
            /** @description HTTPS and public, unless the server's `MATCHEM_WEBHOOK_ALLOW` lists its host. `user:password@` is sent as `Authorization: Basic`. */
            url?: string | null;
            /** @description By default `turn.started`, `turn.reminder`, `game.invited` and `game.finished`. */
            events?: components["schemas"]["NewWebhookEvent"][] | null;
            /** @description By default the chat service that the address belongs to, else `standard`. */
            format?: components["schemas"]["NewWebhookFormat"] | null;
            /** @description Holds `turn.started` back. By default 60 for a chat, and 0 for `standard`. */
            delaySeconds?: number | null;
            /** @description A Discord or Slack user's id, who alone is mentioned. Null removes it. */
            mention?: string | null;
            /** @description A BCP 47 tag for its chat lines, push or mail, in place of the player's. Null removes it. */
            language?: string | null;
            /** @description Up to 10 pairs of strings, 1 KB in all, sent as `data.metadata`. A change replaces them all. */
            metadata?: {
                [key: string]: string;
            } | null;
            /** @description Your own `whsec_…`, of 24 to 64 bytes. The same `url` and `secret` again replace the player's webhook, whichever token made it. */
            secret?: string | null;
            /** @description For `webpush`: those of a browser's subscription, whose endpoint is the `url`. */
            keys?: components["schemas"]["PushKeys"] | null;
        };
        /** @enum {string} */
        NewWebhookEvent: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted" | "tournament.started" | "tournament.finished" | "tournament.cancelled" | "grant.revoked";
        /** @enum {string} */
        NewWebhookFormat: "email" | "standard" | "discord" | "slack" | "ntfy" | "webpush";
        OAuthError: {
            error: components["schemas"]["OAuthErrorError"];
            error_description: string;
        };
        /** @enum {string} */
        OAuthErrorError: "invalid_request" | "invalid_grant" | "invalid_scope" | "unsupported_grant_type" | "unsupported_response_type" | "unsupported_token_type" | "authorization_pending" | "slow_down" | "access_denied" | "expired_token";
        OAuthMetadata: {
            issuer: string;
            authorization_endpoint: string;
            token_endpoint: string;
            device_authorization_endpoint: string;
            revocation_endpoint: string;
            scopes_supported: string[];
            response_types_supported: string[];
            response_modes_supported: string[];
            grant_types_supported: string[];
            code_challenge_methods_supported: string[];
            token_endpoint_auth_methods_supported: string[];
            revocation_endpoint_auth_methods_supported: string[];
            authorization_response_iss_parameter_supported: boolean;
        };
        OfferEndedEvent: {
            seq: number;
            /** @constant */
            type: "offerEnded";
            /** Format: date-time */
            at: string;
            seat: number;
            reason: components["schemas"]["OfferEndedEventReason"];
        };
        /** @enum {string} */
        OfferEndedEventReason: "withdrawn" | "declined";
        Opponent: {
            player: components["schemas"]["SeatedPlayer"];
            played: number;
            /** @description Those of the games that you won. */
            won: number;
            /** @description Those that they won. */
            lost: number;
            /** Format: date-time */
            lastPlayedAt: string;
        };
        OpponentPage: {
            items: components["schemas"]["Opponent"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        Pairing: {
            stage: components["schemas"]["PairingStage"];
            /** @description Within its stage. No game waits for a round. */
            round: number;
            /** @description A round robin is group 1. */
            group: number | null;
            /** @description Its place in a round of the knockout, from the top. Slots 0 and 1 lead to slot 0 of the next. A bye has no pairing. */
            slot: number | null;
            /** @description Their ids. Null for one who isn't known yet, or where nobody was left. */
            players: (string | null)[];
            /** @description Where each player comes from. Null for one whom the draw put here. */
            from: (components["schemas"]["PairingOrigin"] | null)[];
            /** @description Its latest game, once one has begun. */
            gameId: string | null;
            /** @description Its first game was called off. */
            replayed: boolean;
            /** @description A player's id. Null in a walkover where both were out. */
            winner: string | null;
            /** @description It was decided without a game's result. */
            walkover: boolean;
            /** @description Each player's, once a game has decided it. */
            chips: number[] | null;
        };
        PairingOrigin: {
            /** @description The winner of the pairing at this index. */
            pairing: number | null;
            group: number | null;
            /** @description In that group, among those who haven't withdrawn. */
            place: number | null;
        };
        /** @enum {string} */
        PairingStage: "group" | "knockout";
        Passkey: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            /** @description The host name at which it works. */
            site: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastUsedAt: string | null;
        };
        PasskeyCreationOptions: {
            /** @description In base64url. */
            challenge: string;
            timeout: number;
            rp: components["schemas"]["PasskeyCreationOptionsRp"];
            user: components["schemas"]["PasskeyCreationOptionsUser"];
            pubKeyCredParams: components["schemas"]["PasskeyCreationOptionsPubKeyCredParam"][];
            excludeCredentials: components["schemas"]["PasskeyCreationOptionsExcludeCredential"][];
            authenticatorSelection: components["schemas"]["PasskeyCreationOptionsAuthenticatorSelection"];
        };
        PasskeyCreationOptionsAuthenticatorSelection: {
            /** @constant */
            residentKey: "required";
            requireResidentKey: boolean;
            /** @constant */
            userVerification: "preferred";
        };
        PasskeyCreationOptionsExcludeCredential: {
            /** @constant */
            type: "public-key";
            /** @description In base64url. */
            id: string;
        };
        PasskeyCreationOptionsPubKeyCredParam: {
            /** @constant */
            type: "public-key";
            alg: number;
        };
        PasskeyCreationOptionsRp: {
            id: string;
            name: string;
        };
        PasskeyCreationOptionsUser: {
            /** @description In base64url. */
            id: string;
            name: string;
            displayName: string;
        };
        PasskeyPage: {
            items: components["schemas"]["Passkey"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        PasskeyRequestOptions: {
            /** @description In base64url. */
            challenge: string;
            timeout: number;
            rpId: string;
            /** @constant */
            userVerification: "preferred";
        };
        PasskeySignIn: {
            /** @description In base64url. */
            id: string;
            response: components["schemas"]["PasskeySignInResponse"];
            /** @description The new token's name. By default from `User-Agent`, such as "Safari on iPhone". */
            deviceName?: string | null;
        };
        PasskeySignInResponse: {
            /** @description In base64url. */
            clientDataJSON: string;
            /** @description In base64url. */
            authenticatorData: string;
            /** @description In base64url. */
            signature: string;
            /** @description In base64url. */
            userHandle: string;
        };
        PileReshuffledEvent: {
            seq: number;
            /** @constant */
            type: "pileReshuffled";
            /** Format: date-time */
            at: string;
            count: number;
        };
        PileReshuffledInRecord: {
            seq: number;
            /** @constant */
            type: "pileReshuffled";
            /** Format: date-time */
            at: string;
            count: number;
            /** @description Top first. */
            pile: components["schemas"]["Card"][];
        };
        Ping: {
            /**
             * @description Sends a sample of this event, from a made-up game.
             * @default ping
             */
            event?: components["schemas"]["PingEvent"] | null;
        };
        /** @enum {string} */
        PingEvent: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted" | "tournament.started" | "tournament.finished" | "tournament.cancelled" | "grant.revoked" | "ping";
        /** @description Keeps the stream open. It is answered with `pong`. */
        PingFrame: {
            /** @constant */
            type: "ping";
        };
        PingPayload: {
            /** @constant */
            type: "ping";
            /** Format: date-time */
            timestamp: string;
            data: components["schemas"]["PingPayloadData"];
        };
        PingPayloadData: {
            /** @description Opaque and unguessable. */
            playerId: string;
            /** @description The webhook's own, where it has any. */
            metadata?: {
                [key: string]: string;
            };
        };
        PlayLegalMove: {
            /** @constant */
            type: "play";
            /** @description In ascending order, wilds last. */
            cards: components["schemas"]["Card"][];
            expectedVersion: number;
        };
        PlayMove: {
            /** @constant */
            type: "play";
            cards: components["schemas"]["PlayMoveCard"][];
            /** @description The total after the play. A wrong one is refused. */
            total?: number | null;
            /** @description The version that the move was chosen for. With it, posting a move twice is safe. */
            expectedVersion?: number | null;
        };
        PlayMoveCard: number | string;
        Player: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            /** @description Whether it is marked as an outside bot. */
            program: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description A BCP 47 tag. Null where none is set. */
            language: string | null;
            /** @description How you start in each game that you sit down in. */
            autoplay: components["schemas"]["AutoplayHabits"];
        };
        PlayerChange: {
            /** @description 1 to 40 characters of any script once trimmed, not all invisible, and with no control characters. */
            name?: string | null;
            /** @description Marks you as an outside bot, wherever your name shows but in games that are over. */
            program?: boolean | null;
            /** @description A BCP 47 tag. One without a catalogue falls back by its language, then to English. Null removes it. */
            language?: string | null;
            /** @description How you start in each game that you sit down in from now on. What is left out of it is off. */
            autoplay?: components["schemas"]["PlayerChangeAutoplay"] | null;
        };
        PlayerChangeAutoplay: {
            /** @description The server moves for you when only one move is legal. */
            forced?: boolean | null;
            /** @description It also makes your best match, goes out when you can, and with no match plays your wild or draws. The game then waits only where you must set a total. */
            matches?: boolean | null;
            /** @description With `matches`: it draws in place of playing that wild, where the rules allow. */
            keepWilds?: boolean | null;
        };
        PlayerJoinedEvent: {
            seq: number;
            /** @constant */
            type: "playerJoined";
            /** Format: date-time */
            at: string;
            seat: number;
            player: components["schemas"]["SeatedPlayer"];
            entropy: string;
        };
        PlayerLeftEvent: {
            seq: number;
            /** @constant */
            type: "playerLeft";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        PlayerResignedEvent: {
            seq: number;
            /** @constant */
            type: "playerResigned";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @constant */
            reason?: "forfeit";
            /** @description The organizer who forfeited the seat. */
            by?: string;
        };
        /** @description The answer to `ping`. */
        PongFrame: {
            /** @constant */
            type: "pong";
        };
        /** @description RFC 9457 problem details. A refused request changes nothing. */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Tells a person what to do next. */
            detail: string;
            code: components["schemas"]["ProblemCode"];
            /** @description With `invalid_request`. */
            errors?: components["schemas"]["ProblemError"][];
            /** @description With `version_conflict`. */
            currentVersion?: number;
            /** @description With a game's `not_found`: why your invitation or invite code no longer shows it. */
            invitation?: components["schemas"]["ProblemInvitation"];
            /** @description With a move that the rules refuse. */
            legalMoves?: components["schemas"]["LegalMove"][];
            /** @description With a bad `authorizationUrl` whose `redirect_uri` is good: it tells the app what is wrong. */
            redirectTo?: string;
        };
        /** @enum {string} */
        ProblemCode: "malformed_body" | "unauthorized" | "insufficient_scope" | "not_allowed" | "banned" | "signup_closed" | "not_seated" | "not_found" | "method_not_allowed" | "limit_reached" | "not_enabled" | "game_full" | "game_not_waiting" | "game_not_finished" | "version_conflict" | "game_not_playing" | "not_your_turn" | "webhook_disabled" | "tournament_full" | "tournament_not_waiting" | "tournament_over" | "too_few_entrants" | "body_too_large" | "invalid_request" | "idempotency_key_reused" | "cards_not_held" | "wild_not_alone" | "one_card_only" | "total_mismatch" | "wrong_announcement" | "must_play" | "must_match" | "url_not_allowed" | "not_verified" | "rate_limited" | "internal" | "unavailable";
        ProblemError: {
            /** @description A JSON Pointer into the body, or `/` and a parameter's name. */
            pointer: string;
            detail: string;
        };
        /** @description A frame was refused, or the stream is about to be closed. */
        ProblemFrame: {
            /** @constant */
            type: "problem";
            /** @description One of the API's problem codes. */
            code: string;
            detail: string;
            /** @description The game that it concerns. */
            gameId?: string;
        };
        /** @enum {string} */
        ProblemInvitation: "removed" | "declined" | "replaced" | "started" | "cancelled" | "offerEnded";
        Profile: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            /** @description Whether it is marked as an outside bot. */
            program: boolean;
            /** Format: date-time */
            createdAt: string;
            stats: components["schemas"]["Stats"];
            /** @description The tournaments that they have won. */
            titles: number;
            /** @description Null until a rated game has counted for them. */
            rating: components["schemas"]["Rating"] | null;
            /** @description False while the server lets nobody invite them. */
            invitable: boolean;
            /** @description Null unless you have finished a game with them. */
            yourScore: components["schemas"]["ProfileYourScore"] | null;
        };
        ProfileYourScore: {
            played: number;
            /** @description Those of the games that you won. */
            won: number;
            /** @description Those that they won. */
            lost: number;
            /** Format: date-time */
            lastPlayedAt: string;
        };
        PushKeys: {
            p256dh: string;
            auth: string;
        };
        QuickGame: {
            /**
             * @description Seats in all.
             * @default 2
             */
            players?: number | null;
            /**
             * @description The time for each turn, or `null` for no clock. Here `null` is not the same as leaving it out.
             * @default 604800
             */
            turnTimeoutSeconds?: number | null;
            /**
             * @description It counts towards ratings. It needs a clock, no built-in bot, and the default rules but for `handsToWin`.
             * @default false
             */
            rated?: boolean | null;
            /** @description House rules. Those left out keep their defaults. */
            rules?: components["schemas"]["QuickGameRules"] | null;
            /**
             * @description Mixed into every shuffle, so that the server can't have chosen them.
             * @default
             */
            entropy?: string | null;
        };
        QuickGameRules: {
            /** @default 3 */
            handsToWin?: number | null;
            /** @default 5 */
            handSize?: number | null;
            /** @default 2 */
            drawCount?: number | null;
            /**
             * @description Copies of each card. It replaces the default deck whole.
             * @default {
             *       "1": 5,
             *       "2": 5,
             *       "3": 5,
             *       "4": 5,
             *       "5": 5,
             *       "6": 5,
             *       "7": 5,
             *       "8": 5,
             *       "9": 5,
             *       "10": 5,
             *       "wild": 4
             *     }
             */
            deck?: components["schemas"]["QuickGameRulesDeck"] | null;
            /** @default noNumberMatch */
            drawRule?: components["schemas"]["QuickGameRulesDrawRule"] | null;
            /** @default 1000 */
            handTurnLimit?: number | null;
        };
        QuickGameRulesDeck: {
            1?: number | null;
            2?: number | null;
            3?: number | null;
            4?: number | null;
            5?: number | null;
            6?: number | null;
            7?: number | null;
            8?: number | null;
            9?: number | null;
            10?: number | null;
            11?: number | null;
            12?: number | null;
            13?: number | null;
            wild?: number | null;
        };
        /** @enum {string} */
        QuickGameRulesDrawRule: "noNumberMatch" | "noMatch" | "anyTime";
        Rating: {
            /** @description A new player starts at 1500. */
            value: number;
            /** @description How unsure it is. It starts at 500, and falls with each game. */
            deviation: number;
            games: number;
        };
        /** @description Later changes will be sent, at best effort. Catch up now. */
        ReadyFrame: {
            /** @constant */
            type: "ready";
            /** Format: date-time */
            time: string;
        };
        /** @description An event with nothing hidden. */
        RecordEvent: components["schemas"]["GameCreatedEvent"] | components["schemas"]["PlayerJoinedEvent"] | components["schemas"]["SeatAssignedEvent"] | components["schemas"]["PlayerLeftEvent"] | components["schemas"]["PlayerResignedEvent"] | components["schemas"]["SeatOfferedEvent"] | components["schemas"]["OfferEndedEvent"] | components["schemas"]["SeatTakenOverEvent"] | components["schemas"]["TimeAddedEvent"] | components["schemas"]["TurnTimedOutEvent"] | components["schemas"]["AutoplaySetEvent"] | components["schemas"]["DeckCutEvent"] | components["schemas"]["HandWonEvent"] | components["schemas"]["GameFinishedEvent"] | components["schemas"]["GameCancelledEvent"] | components["schemas"]["HandDealtInRecord"] | components["schemas"]["CardsPlayedInRecord"] | components["schemas"]["CardsDrawnInRecord"] | components["schemas"]["PileReshuffledInRecord"];
        Recovery: {
            /**
             * Format: date-time
             * @description When the trouble began, such as the webhook's `failingSince`.
             */
            since: string;
        };
        RecoveryCount: {
            /** @description How many will be sent again, among the newest 2,000 deliveries. */
            count: number;
        };
        Rematching: {
            /**
             * @description Mixed into every shuffle, so that the server can't have chosen them.
             * @default
             */
            entropy?: string | null;
        };
        Report: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description Opaque and unguessable. */
            playerId: string;
            /** @description Opaque and unguessable. */
            gameId: string | null;
            text: string;
            /** Format: date-time */
            createdAt: string;
        };
        RevocationRequest: {
            token: string;
            /** @description 1 to 100 characters of any script once trimmed, not all invisible, and with no control characters. */
            client_id?: string;
        };
        /** @enum {string} */
        Scope: "read" | "play" | "webhooks" | "account";
        Seat: {
            seat: number;
            /** @description Null for a bot and for an empty seat. */
            player: components["schemas"]["SeatedPlayer"] | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description The player whom an empty seat is reserved for, or a taken one is offered to. */
            invited: string | null;
            /** @description The player who declined a seat that is still open. */
            declined: string | null;
            chips: number;
            resigned: boolean;
            /** @description Null unless `resigned`. */
            resignReason: components["schemas"]["SeatResignReason"] | null;
            /** @description Timeouts since you last moved by hand. Null for a seat that isn't yours. */
            missedTurns: number | null;
            cardCount: number;
            /** @description The seat's plays that lie face up, oldest first. */
            station: components["schemas"]["Card"][][];
            /** @description Whether it is on. Only its player sees the settings. */
            autoplay: boolean;
            /**
             * Format: date-time
             * @description The end of the player's vacation, in a game with vacations.
             */
            awayUntil: string | null;
        };
        SeatAssignedEvent: {
            seq: number;
            /** @constant */
            type: "seatAssigned";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description Opaque and unguessable. */
            invited: string | null;
            bot: components["schemas"]["BotLevel"] | null;
        };
        SeatChange: {
            /** @description The id of the player to reserve the seat for, or to offer it to. */
            invite?: string | null;
            /** @description The bot to seat. A full table starts at once. */
            bot?: components["schemas"]["SeatChangeBot"] | null;
        };
        /** @enum {string} */
        SeatChangeBot: "easy" | "normal" | "hard";
        SeatOfferedEvent: {
            seq: number;
            /** @constant */
            type: "seatOffered";
            /** Format: date-time */
            at: string;
            seat: number;
            /** @description Opaque and unguessable. */
            invited: string;
            /** @description Who arranged it: the seat's player, or the organizer. */
            by: components["schemas"]["SeatOfferedEventBy"];
        };
        /** @enum {string} */
        SeatOfferedEventBy: "player" | "organizer";
        /** @enum {string} */
        SeatResignReason: "resigned" | "timeout" | "forfeit";
        SeatTakenOverEvent: {
            seq: number;
            /** @constant */
            type: "seatTakenOver";
            /** Format: date-time */
            at: string;
            seat: number;
            player: components["schemas"]["SeatedPlayer"] | null;
            bot: components["schemas"]["BotLevel"] | null;
            /** @description Who arranged it: the seat's player, or the organizer. */
            by: components["schemas"]["SeatTakenOverEventBy"];
        };
        /** @enum {string} */
        SeatTakenOverEventBy: "player" | "organizer";
        SeatedPlayer: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description A game follows a rename until it is over. An event keeps the name of its time. */
            name: string;
            /**
             * @description Its owner has marked it as an outside bot.
             * @constant
             */
            program?: true;
            /**
             * @description The account is gone, and `name` is "Deleted player".
             * @constant
             */
            deleted?: true;
        };
        Server: {
            version: string;
            /**
             * Format: date-time
             * @description Deadlines go by this clock.
             */
            time: string;
            /** @description Whether signing up needs the host's key. */
            signup: components["schemas"]["ServerSignup"];
            /** @description Whether it sends mail. */
            email: boolean;
            /** @description Whether passkeys work here. */
            passkeys: boolean;
            /** @description The BCP 47 tags of those that the mat and notifications come in. */
            languages: string[];
            /** @description The VAPID public key, in base64url. */
            pushKey: string | null;
        };
        /** @description What the server sends on a stream. Skip types that you don't know. */
        ServerFrame: components["schemas"]["ReadyFrame"] | components["schemas"]["GameFrame"] | components["schemas"]["GoneFrame"] | components["schemas"]["MessageFrame"] | components["schemas"]["TournamentFrame"] | components["schemas"]["PongFrame"] | components["schemas"]["ProblemFrame"];
        /** @enum {string} */
        ServerSignup: "open" | "key";
        SignIn: {
            player: components["schemas"]["Player"];
            /** @description For this device alone, with all four scopes. It is shown once. */
            token: string;
        };
        SignInLink: {
            /** @description Opens the mat, and signs in with one click. */
            url: string;
            /** @description The secret within `url`. */
            code: string;
            /** Format: date-time */
            expiresAt: string;
        };
        SignUp: {
            player: components["schemas"]["Player"];
            /** @description Send it as `Authorization: Bearer TOKEN`. It is shown once. */
            token: string;
        };
        Standing: {
            player: components["schemas"]["SeatedPlayer"];
            rating: components["schemas"]["Rating"];
        };
        Stats: {
            /** @description Finished games, those against bots too. A cancelled game is none. */
            played: number;
            won: number;
            handsPlayed: number;
            handsWon: number;
            /** @description The most cards in one play. */
            longestMatch: number;
            /** @description The highest total that they have matched with several cards. */
            highestTotal: number;
            wildsPlayed: number;
        };
        StreamTicket: {
            /** @description A `ws:` or `wss:` address. Its ticket is good once. */
            url: string;
            /**
             * Format: date-time
             * @description Connect before this, 60 seconds from now.
             */
            expiresAt: string;
        };
        TimeAddedEvent: {
            seq: number;
            /** @constant */
            type: "timeAdded";
            /** Format: date-time */
            at: string;
            seat: number;
            seconds: number;
            /** @description The seat that gave it, or null for the organizer. */
            giver: number | null;
        };
        Token: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            scopes: components["schemas"]["Scope"][];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string | null;
            /** @description `device` for one that came from signing in, `recovery` for a recovery key, and `app` for an app's. */
            kind: components["schemas"]["TokenKind"];
            /**
             * @description On a proposed recovery key, until it is confirmed. It works, but doesn't count as a way in.
             * @constant
             */
            pending?: true;
            /**
             * Format: date-time
             * @description Right to within a day. Null where no use is on record.
             */
            lastUsedAt: string | null;
            /** @description Whether this request was made with it. */
            current: boolean;
        };
        /** @enum {string} */
        TokenKind: "device" | "recovery" | "plain" | "app";
        TokenPage: {
            items: components["schemas"]["Token"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        Tournament: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            /** @description Where the mat shows it. Add `#invite=` and the code to invite. */
            url: string;
            format: components["schemas"]["TournamentFormat"];
            status: components["schemas"]["TournamentStatus"];
            visibility: components["schemas"]["TournamentVisibility"];
            organizer: components["schemas"]["SeatedPlayer"];
            game: components["schemas"]["TournamentGame"];
            /** @description Null unless the format is `groups`. */
            groupSize: number | null;
            /** @description Null unless the format is `groups`. */
            advance: number | null;
            entrantCount: number;
            /** @description How many the organizer needs to start it. */
            minEntrants: number;
            maxEntrants: number;
            /** @description The most games that begin together for one entrant, at the start. */
            gamesAtOnce: components["schemas"]["TournamentGamesAtOnce"];
            /** @description Null without a token. */
            you: components["schemas"]["TournamentRole"] | null;
            /** @description A player's id. Null in a finished one, if nobody was left. */
            winner: string | null;
            winnerName: string | null;
            /** @description `organizerGone`: deleted or banned before the start. `tooFew`: fewer than two entrants at `startsAt`. `expired`: nobody started it. */
            cancelReason: components["schemas"]["TournamentCancelReason"] | null;
            /**
             * Format: date-time
             * @description When it starts by itself.
             */
            startsAt: string | null;
            /**
             * Format: date-time
             * @description While it waits with no `startsAt`: when it will be cancelled.
             */
            expiresAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            startedAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            /** @description Rises with each change. */
            version: number;
            /** @description For the organizer and the entrants of a waiting private tournament. */
            inviteCode: string | null;
            /** @description In order of entry, and from the start on, by seed. */
            entrants: components["schemas"]["Entrant"][];
            /** @description All of them, from the start on. */
            pairings: components["schemas"]["Pairing"][];
            /** @description Group by group, best first. Where there are groups, only their games count. */
            standings: components["schemas"]["TournamentStanding"][];
        };
        /** @enum {string} */
        TournamentCancelReason: "organizer" | "organizerGone" | "tooFew" | "expired";
        /** @enum {string} */
        TournamentFormat: "roundRobin" | "knockout" | "groups";
        /** @description A tournament that you are in or organize has changed. Fetch it. */
        TournamentFrame: {
            /** @constant */
            type: "tournament";
            tournament: components["schemas"]["TournamentFrameTournament"];
        };
        TournamentFrameTournament: {
            /** @description Opaque and unguessable. */
            id: string;
            status: components["schemas"]["TournamentFrameTournamentStatus"];
            version: number;
        };
        /** @enum {string} */
        TournamentFrameTournamentStatus: "waiting" | "playing" | "finished" | "cancelled";
        TournamentGame: {
            rules: components["schemas"]["HouseRules"];
            turnTimeoutSeconds: number;
            onTimeout: components["schemas"]["TournamentGameOnTimeout"];
            rated: boolean;
            /** @description Whether players' vacations move their deadlines. */
            vacations: boolean;
            talk: boolean;
        };
        /** @enum {string} */
        TournamentGameOnTimeout: "autoplay" | "resign";
        TournamentGamesAtOnce: {
            /** @description With its present entrants, and you while you can still enter. */
            now: number;
            /** @description With any number of entrants. */
            most: number;
        };
        TournamentLink: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
        };
        TournamentPage: {
            items: components["schemas"]["TournamentSummary"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        TournamentPayload: {
            type: components["schemas"]["TournamentPayloadType"];
            /**
             * Format: date-time
             * @description When it happened.
             */
            timestamp: string;
            data: components["schemas"]["TournamentPayloadData"];
        };
        TournamentPayloadData: {
            /** @description Opaque and unguessable. */
            playerId: string;
            /** @description The webhook's own, where it has any. */
            metadata?: {
                [key: string]: string;
            };
            /** @description As it was then. Get the tournament for its pairings and standings. */
            tournament: components["schemas"]["TournamentPayloadDataTournament"];
            /**
             * @description A test that you asked for.
             * @constant
             */
            sample?: true;
        };
        TournamentPayloadDataTournament: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            url: string;
            status: components["schemas"]["TournamentPayloadDataTournamentStatus"];
            /** @description A player's id. */
            winner: string | null;
            winnerName: string | null;
        };
        /** @enum {string} */
        TournamentPayloadDataTournamentStatus: "waiting" | "playing" | "finished" | "cancelled";
        /** @enum {string} */
        TournamentPayloadType: "tournament.started" | "tournament.finished" | "tournament.cancelled";
        TournamentRole: {
            organizes: boolean;
            /** @description It stays true if you withdraw after the start. */
            entered: boolean;
            withdrawn: boolean;
            /** @description The organizer removed you before the start, so you can't enter. */
            removed: boolean;
            /** @description The entrants whom you have blocked. You may be paired with them all the same. */
            blocked: string[];
        };
        TournamentStanding: {
            player: components["schemas"]["SeatedPlayer"];
            group: number | null;
            /** @description Within the group. In the format `knockout`, those who have come equally far share one. */
            rank: number;
            /** @description Walkovers count. */
            played: number;
            won: number;
            chipsFor: number;
            chipsAgainst: number;
            withdrawn: boolean;
            /** @description What ranks them above the next in their group, where both have as many wins: wins among those tied, chip difference, or seed. */
            tieBreak: components["schemas"]["TournamentStandingTieBreak"] | null;
        };
        /** @enum {string} */
        TournamentStandingTieBreak: "headToHead" | "chips" | "seed";
        /** @enum {string} */
        TournamentStatus: "waiting" | "playing" | "finished" | "cancelled";
        TournamentSummary: {
            /** @description Opaque and unguessable. */
            id: string;
            name: string;
            /** @description Where the mat shows it. Add `#invite=` and the code to invite. */
            url: string;
            format: components["schemas"]["TournamentSummaryFormat"];
            status: components["schemas"]["TournamentSummaryStatus"];
            visibility: components["schemas"]["TournamentSummaryVisibility"];
            organizer: components["schemas"]["SeatedPlayer"];
            game: components["schemas"]["TournamentGame"];
            /** @description Null unless the format is `groups`. */
            groupSize: number | null;
            /** @description Null unless the format is `groups`. */
            advance: number | null;
            entrantCount: number;
            /** @description How many the organizer needs to start it. */
            minEntrants: number;
            maxEntrants: number;
            /** @description The most games that begin together for one entrant, at the start. */
            gamesAtOnce: components["schemas"]["TournamentSummaryGamesAtOnce"];
            /** @description Null without a token. */
            you: components["schemas"]["TournamentRole"] | null;
            /** @description A player's id. Null in a finished one, if nobody was left. */
            winner: string | null;
            winnerName: string | null;
            /** @description `organizerGone`: deleted or banned before the start. `tooFew`: fewer than two entrants at `startsAt`. `expired`: nobody started it. */
            cancelReason: components["schemas"]["TournamentSummaryCancelReason"] | null;
            /**
             * Format: date-time
             * @description When it starts by itself.
             */
            startsAt: string | null;
            /**
             * Format: date-time
             * @description While it waits with no `startsAt`: when it will be cancelled.
             */
            expiresAt: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            startedAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
        };
        /** @enum {string} */
        TournamentSummaryCancelReason: "organizer" | "organizerGone" | "tooFew" | "expired";
        /** @enum {string} */
        TournamentSummaryFormat: "roundRobin" | "knockout" | "groups";
        TournamentSummaryGamesAtOnce: {
            /** @description With its present entrants, and you while you can still enter. */
            now: number;
            /** @description With any number of entrants. */
            most: number;
        };
        /** @enum {string} */
        TournamentSummaryStatus: "waiting" | "playing" | "finished" | "cancelled";
        /** @enum {string} */
        TournamentSummaryVisibility: "private" | "public";
        /** @enum {string} */
        TournamentVisibility: "private" | "public";
        TurnTimedOutEvent: {
            seq: number;
            /** @constant */
            type: "turnTimedOut";
            /** Format: date-time */
            at: string;
            seat: number;
        };
        Uncounted: {
            /** @description `neverMoved`: those whom they beat never made a move. `winnerAbsent`: in a tournament, its winner missed a turn and never moved by hand. `annulled`: the server's host took the game out of the ratings. */
            reason: components["schemas"]["UncountedReason"];
            /** @description Those whose ratings it leaves as they were. */
            seats: number[];
        };
        /** @enum {string} */
        UncountedReason: "neverMoved" | "winnerAbsent" | "annulled";
        /** @description One whose `type` a later release adds. Skip it. */
        UnknownEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: string;
        } & {
            [key: string]: unknown;
        };
        /** @description One whose `type` a later release adds. Skip it. */
        UnknownLegalMove: {
            expectedVersion: number;
            type: string;
        } & {
            [key: string]: unknown;
        };
        /** @description One whose `type` a later release adds. Skip it. */
        UnknownRecordEvent: {
            seq: number;
            /** Format: date-time */
            at: string;
            type: string;
        } & {
            [key: string]: unknown;
        };
        /** @description One whose `type` a later release adds. Skip it. */
        UnknownServerFrame: {
            type: string;
        } & {
            [key: string]: unknown;
        };
        /** @description One whose `type` a later release adds. Skip it. */
        UnknownWebhookPayload: {
            type: string;
        } & {
            [key: string]: unknown;
        };
        Unread: {
            /** @description Opaque and unguessable. */
            gameId: string;
        };
        UnreadPage: {
            items: components["schemas"]["Unread"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        /** @description Takes back a `watch`. */
        UnwatchFrame: {
            /** @constant */
            type: "unwatch";
            /** @description Opaque and unguessable. */
            gameId: string;
        };
        Vacation: {
            /**
             * Format: date-time
             * @description When it began, while you are away.
             */
            since?: string;
            /**
             * Format: date-time
             * @description Null unless you are away.
             */
            until: string | null;
            /** @description Of the 60 that any 365 days allow, with this vacation charged. */
            daysLeft: number;
        };
        /** @description Adds a game that you may see, up to 20. It is answered with `game`. */
        WatchFrame: {
            /** @constant */
            type: "watch";
            /** @description Opaque and unguessable. */
            gameId: string;
            /** @description From the host's link, for a private game. */
            watchCode?: string | null;
        };
        WatchLink: {
            /** @description Opens the game on the mat. */
            url: string;
            /** @description Send it as `?watchCode=` to get the game, its feed and its record. */
            watchCode: string;
        };
        Webhook: {
            /** @description Opaque and unguessable. */
            id: string;
            /** @description A password is shown masked. So is a chat's address, itself a secret. */
            url: string;
            events: components["schemas"]["WebhookEvent"][];
            format: components["schemas"]["WebhookFormat"];
            mention: string | null;
            /** @description Null where it follows the player's. */
            language: string | null;
            metadata: {
                [key: string]: string;
            };
            delaySeconds: number;
            status: components["schemas"]["WebhookStatus"];
            disabledReason?: components["schemas"]["WebhookDisabledReason"];
            /** @description The token, or the app's grant, that it ends with. Null where it outlives them. */
            tokenId: string | null;
            /**
             * Format: date-time
             * @description When its present run of failures began.
             */
            failingSince: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WebhookChange: {
            /** @description HTTPS and public, unless the server's `MATCHEM_WEBHOOK_ALLOW` lists its host. `user:password@` is sent as `Authorization: Basic`. */
            url?: string | null;
            /** @description By default `turn.started`, `turn.reminder`, `game.invited` and `game.finished`. */
            events?: components["schemas"]["WebhookChangeEvent"][] | null;
            /** @description By default the chat service that the address belongs to, else `standard`. */
            format?: components["schemas"]["WebhookChangeFormat"] | null;
            /** @description Holds `turn.started` back. By default 60 for a chat, and 0 for `standard`. */
            delaySeconds?: number | null;
            /** @description A Discord or Slack user's id, who alone is mentioned. Null removes it. */
            mention?: string | null;
            /** @description A BCP 47 tag for its chat lines, push or mail, in place of the player's. Null removes it. */
            language?: string | null;
            /** @description Up to 10 pairs of strings, 1 KB in all, sent as `data.metadata`. A change replaces them all. */
            metadata?: {
                [key: string]: string;
            } | null;
            status?: components["schemas"]["WebhookChangeStatus"] | null;
        };
        /** @enum {string} */
        WebhookChangeEvent: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted" | "tournament.started" | "tournament.finished" | "tournament.cancelled" | "grant.revoked";
        /** @enum {string} */
        WebhookChangeFormat: "email" | "standard" | "discord" | "slack" | "ntfy" | "webpush";
        /** @enum {string} */
        WebhookChangeStatus: "active" | "disabled";
        /** @enum {string} */
        WebhookDisabledReason: "by_owner" | "receiver_gone" | "receiver_failing" | "token_revoked" | "token_expired";
        /** @enum {string} */
        WebhookEvent: "turn.started" | "turn.reminder" | "game.invited" | "game.finished" | "game.started" | "hand.finished" | "invitation.declined" | "game.cancelled" | "turn.timedOut" | "player.resigned" | "seat.changed" | "message.posted" | "tournament.started" | "tournament.finished" | "tournament.cancelled" | "grant.revoked";
        /** @enum {string} */
        WebhookFormat: "email" | "standard" | "discord" | "slack" | "ntfy" | "webpush";
        WebhookPage: {
            items: components["schemas"]["Webhook"][];
            /** @description Send it as `cursor`. Null on the last page. */
            nextCursor: string | null;
        };
        WebhookPayload: components["schemas"]["GamePayload"] | components["schemas"]["PingPayload"] | components["schemas"]["GrantPayload"] | components["schemas"]["TournamentPayload"];
        WebhookSecret: {
            /** @description For a Standard Webhooks library. It is shown once. */
            secret: string;
        };
        /** @enum {string} */
        WebhookStatus: "active" | "disabled";
    };
    responses: {
        /** @description - `malformed_body`: The body is not JSON. */
        malformed_body: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `body_too_large`: The body is too large. */
        body_too_large: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `unauthorized`: A valid token is needed. */
        unauthorized: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `invalid_request`: The request is invalid. */
        invalid_request: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `rate_limited`: Too many requests. */
        rate_limited: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `internal`: The server failed. */
        internal: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `unavailable`: The server is unavailable. */
        unavailable: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `banned`: The account is banned. */
        banned: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `limit_reached`: A limit is reached. */
        limit_reached: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `not_found`: Not found. */
        not_found: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `game_not_waiting`: The game is not waiting for players. */
        game_not_waiting: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `game_not_playing`: The game is not being played. */
        game_not_playing: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `game_not_finished`: The game is not finished. */
        game_not_finished: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `webhook_disabled`: The webhook is disabled. */
        webhook_disabled: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `not_enabled`: This server doesn't offer that. */
        not_enabled: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `tournament_over`: The tournament is over. */
        tournament_over: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description - `insufficient_scope`: The token lacks a scope. */
        insufficient_scope: {
            headers: {
                "X-Request-Id": components["headers"]["X-Request-Id"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
        IdempotencyKey: string;
        /** @description The `ETag` of the game as you last got it. */
        IfNoneMatch: string;
    };
    requestBodies: never;
    headers: {
        /** @description Names this request in the log. */
        "X-Request-Id": string;
        /** @description It differs by version, revision and viewer. */
        ETag: string;
        /** @description The path of what was made. */
        Location: string;
        /** @description Present where this is the answer to an earlier request with the same key. */
        "Idempotent-Replayed": "true";
        /** @description Seconds to wait before trying again. */
        "Retry-After": number;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    createPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description The player and their token. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada",
                     *         "program": false,
                     *         "createdAt": "2026-12-01T18:00:01.000Z",
                     *         "language": null,
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false
                     *         }
                     *       },
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_dF2pt9FnT4qXdxjCpKsYCVPr1cWZV4nB"
                     *     }
                     */
                    "application/json": components["schemas"]["SignUp"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `banned`: The account is banned.
             *     - `signup_closed`: Sign-up needs a key.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "Neao4RVqxucA6GxvJuqIEt",
                     *       "name": "Ada",
                     *       "program": false,
                     *       "createdAt": "2026-12-01T18:00:01.000Z",
                     *       "language": null,
                     *       "autoplay": {
                     *         "forced": false,
                     *         "matches": false,
                     *         "keepWilds": false
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account is deleted. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["insufficient_scope"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["PlayerChange"];
            };
        };
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "Neao4RVqxucA6GxvJuqIEt",
                     *       "name": "Ada",
                     *       "program": false,
                     *       "createdAt": "2026-12-01T18:00:01.000Z",
                     *       "language": null,
                     *       "autoplay": {
                     *         "forced": false,
                     *         "matches": false,
                     *         "keepWilds": false
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tokens. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "W1s5uDRFlL76rG031H8w4g",
                     *           "name": "Sign-up",
                     *           "scopes": [
                     *             "read",
                     *             "play",
                     *             "webhooks",
                     *             "account"
                     *           ],
                     *           "createdAt": "2026-12-01T18:00:01.000Z",
                     *           "expiresAt": null,
                     *           "kind": "plain",
                     *           "lastUsedAt": "2026-12-01T18:00:01.000Z",
                     *           "current": true
                     *         },
                     *         {
                     *           "id": "1N2WcdBSqnNWG709nQFZ24",
                     *           "name": "My bot",
                     *           "scopes": [
                     *             "read",
                     *             "play"
                     *           ],
                     *           "createdAt": "2026-12-01T18:00:03.000Z",
                     *           "expiresAt": "2026-12-02T18:00:03.000Z",
                     *           "kind": "plain",
                     *           "lastUsedAt": null,
                     *           "current": false
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["TokenPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "My bot",
                 *       "scopes": [
                 *         "play"
                 *       ],
                 *       "expiresInSeconds": 86400
                 *     }
                 */
                "application/json": components["schemas"]["NewToken"];
            };
        };
        responses: {
            /** @description The token, with its secret. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "1N2WcdBSqnNWG709nQFZ24",
                     *       "name": "My bot",
                     *       "scopes": [
                     *         "read",
                     *         "play"
                     *       ],
                     *       "createdAt": "2026-12-01T18:00:03.000Z",
                     *       "expiresAt": "2026-12-02T18:00:03.000Z",
                     *       "kind": "plain",
                     *       "lastUsedAt": null,
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_A4xDggURcDcYjwuJOrsHSb6CJMQc0q4I"
                     *     }
                     */
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getCurrentToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token, without its secret. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "mNqE7vaH0bKkiSSOD8BHlM",
                     *       "name": "My bot",
                     *       "scopes": [
                     *         "read",
                     *         "play"
                     *       ],
                     *       "createdAt": "2026-12-01T18:00:08.000Z",
                     *       "expiresAt": "2026-12-02T18:00:08.000Z",
                     *       "kind": "plain",
                     *       "lastUsedAt": "2026-12-01T18:00:09.000Z",
                     *       "current": true
                     *     }
                     */
                    "application/json": components["schemas"]["Token"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeCurrentToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token is revoked. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the token. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token is revoked. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server is up. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Games can be played. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getConnection: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the server saw. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "address": "192.0.2.1",
                     *       "forwardedFor": null,
                     *       "port": null
                     *     }
                     */
                    "application/json": components["schemas"]["Connection"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getServer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The server. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "version": "0.3.0",
                     *       "time": "2026-12-01T18:00:04.000Z",
                     *       "signup": "open",
                     *       "email": true,
                     *       "passkeys": true,
                     *       "languages": [
                     *         "en"
                     *       ],
                     *       "pushKey": "BMOrVeKG33kupGbRTPjRsYg33ymlGRJhQ8I2Rz3T7VXaRWjl3xKjrr8ob9Hp53J2gzx-Ggd8vJJer0nq5yvqj5E"
                     *     }
                     */
                    "application/json": components["schemas"]["Server"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    blockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description They are blocked. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    unblockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are not blocked. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of blocks. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "createdAt": "2026-12-01T18:00:03.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["BlockPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listOpenGames: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "rematchOf": null,
                     *           "name": null,
                     *           "metadata": {},
                     *           "organizer": null,
                     *           "vacations": false,
                     *           "rated": false,
                     *           "tournament": null,
                     *           "waitSeconds": 604800,
                     *           "id": "Rif1fOyo0Oc9kQoo6RoBdp",
                     *           "status": "waiting",
                     *           "visibility": "public",
                     *           "rules": {
                     *             "handsToWin": 3,
                     *             "handSize": 5,
                     *             "drawCount": 2,
                     *             "deck": {
                     *               "1": 5,
                     *               "2": 5,
                     *               "3": 5,
                     *               "4": 5,
                     *               "5": 5,
                     *               "6": 5,
                     *               "7": 5,
                     *               "8": 5,
                     *               "9": 5,
                     *               "10": 5,
                     *               "wild": 4
                     *             },
                     *             "drawRule": "noNumberMatch",
                     *             "handTurnLimit": 1000
                     *           },
                     *           "turnTimeoutSeconds": 604800,
                     *           "onTimeout": "autoplay",
                     *           "seats": [
                     *             {
                     *               "seat": 0,
                     *               "player": {
                     *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                     *                 "name": "Ada"
                     *               },
                     *               "bot": null,
                     *               "invited": null,
                     *               "declined": null,
                     *               "chips": 0,
                     *               "resigned": false,
                     *               "resignReason": null,
                     *               "missedTurns": null
                     *             },
                     *             {
                     *               "seat": 1,
                     *               "player": null,
                     *               "bot": null,
                     *               "invited": null,
                     *               "declined": null,
                     *               "chips": 0,
                     *               "resigned": false,
                     *               "resignReason": null,
                     *               "missedTurns": null
                     *             }
                     *           ],
                     *           "yourTurn": false,
                     *           "deadline": null,
                     *           "winner": null,
                     *           "createdAt": "2026-12-01T18:00:04.000Z",
                     *           "updatedAt": "2026-12-01T18:00:04.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "bots": [
                 *         "easy"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description The new game. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "A4xDggURcDcYjwuJOrsHSb",
                     *       "version": 5,
                     *       "status": "playing",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 3,
                     *         "handSize": 5,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "1": 5,
                     *           "2": 5,
                     *           "3": 5,
                     *           "4": 5,
                     *           "5": 5,
                     *           "6": 5,
                     *           "7": 5,
                     *           "8": 5,
                     *           "9": 5,
                     *           "10": 5,
                     *           "wild": 4
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 5,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": null,
                     *           "bot": "easy",
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [
                     *             [
                     *               3
                     *             ]
                     *           ],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 9,
                     *       "hand": {
                     *         "number": 1,
                     *         "total": 3,
                     *         "showing": [
                     *           [
                     *             3
                     *           ]
                     *         ],
                     *         "pileCount": 44
                     *       },
                     *       "turn": {
                     *         "number": 2,
                     *         "seat": 0,
                     *         "phase": "match",
                     *         "deadline": "2026-12-08T18:00:03.000Z"
                     *       },
                     *       "you": {
                     *         "seat": 0,
                     *         "cards": [
                     *           3,
                     *           6,
                     *           7,
                     *           9,
                     *           10
                     *         ],
                     *         "legalMoves": [
                     *           {
                     *             "type": "play",
                     *             "cards": [
                     *               3
                     *             ],
                     *             "expectedVersion": 5
                     *           }
                     *         ],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:00:03.000Z",
                     *       "updatedAt": "2026-12-01T18:00:03.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": null,
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb",
                     *       "rematchOf": null,
                     *       "inviteCode": null,
                     *       "fairness": {
                     *         "commitment": "04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "inviteCode": "Xtl3MhjVW5doUjag3dT4ij"
                 *     }
                 */
                "application/json": components["schemas"]["Joining"];
            };
        };
        responses: {
            /** @description The game, with you in it. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "f2mUfpE9nqK3Wt7p8vaESE",
                     *       "version": 5,
                     *       "status": "playing",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 1,
                     *         "handSize": 4,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "2": 3,
                     *           "4": 3,
                     *           "6": 3,
                     *           "wild": 3
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 1,
                     *       "hand": {
                     *         "number": 1,
                     *         "total": null,
                     *         "showing": [],
                     *         "pileCount": 4
                     *       },
                     *       "turn": {
                     *         "number": 1,
                     *         "seat": 1,
                     *         "phase": "open",
                     *         "deadline": "2026-12-08T18:00:08.000Z"
                     *       },
                     *       "you": {
                     *         "seat": 1,
                     *         "cards": [
                     *           2,
                     *           2,
                     *           4,
                     *           6
                     *         ],
                     *         "legalMoves": [
                     *           {
                     *             "type": "play",
                     *             "cards": [
                     *               2
                     *             ],
                     *             "expectedVersion": 5
                     *           },
                     *           {
                     *             "type": "play",
                     *             "cards": [
                     *               4
                     *             ],
                     *             "expectedVersion": 5
                     *           },
                     *           {
                     *             "type": "play",
                     *             "cards": [
                     *               6
                     *             ],
                     *             "expectedVersion": 5
                     *           }
                     *         ],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:00:06.000Z",
                     *       "updatedAt": "2026-12-01T18:00:08.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": null,
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/f2mUfpE9nqK3Wt7p8vaESE",
                     *       "rematchOf": null,
                     *       "inviteCode": null,
                     *       "fairness": {
                     *         "commitment": "dd0a6a46c7911ef36e17cb3e04eb6109f1b34df4aeaf8944da09f40e65111324",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `game_full`: The game is full.
             *     - `game_not_waiting`: The game is not waiting for players.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    leaveGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description You have left. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["game_not_waiting"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    rematchGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Rematching"];
            };
        };
        responses: {
            /** @description You have taken your seat in the rematch. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sKjBkUBpyt2OoEwgcmrisl",
                     *       "version": 5,
                     *       "status": "playing",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 1,
                     *         "handSize": 4,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "2": 3,
                     *           "4": 3,
                     *           "6": 3,
                     *           "wild": 3
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 1,
                     *       "hand": {
                     *         "number": 1,
                     *         "total": null,
                     *         "showing": [],
                     *         "pileCount": 4
                     *       },
                     *       "turn": {
                     *         "number": 1,
                     *         "seat": 0,
                     *         "phase": "open",
                     *         "deadline": "2026-12-08T18:01:16.000Z"
                     *       },
                     *       "you": {
                     *         "seat": 1,
                     *         "cards": [
                     *           2,
                     *           2,
                     *           4,
                     *           6
                     *         ],
                     *         "legalMoves": [],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:01:15.000Z",
                     *       "updatedAt": "2026-12-01T18:01:16.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": null,
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl",
                     *       "rematchOf": "f2mUfpE9nqK3Wt7p8vaESE",
                     *       "inviteCode": null,
                     *       "fairness": {
                     *         "commitment": "3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description The rematch, newly made. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sKjBkUBpyt2OoEwgcmrisl",
                     *       "version": 2,
                     *       "status": "waiting",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 1,
                     *         "handSize": 4,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "2": 3,
                     *           "4": 3,
                     *           "6": 3,
                     *           "wild": 3
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": null,
                     *           "bot": null,
                     *           "invited": "Neao4RVqxucA6GxvJuqIEt",
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 1,
                     *       "hand": null,
                     *       "turn": null,
                     *       "you": {
                     *         "seat": 0,
                     *         "cards": [],
                     *         "legalMoves": [],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:01:15.000Z",
                     *       "updatedAt": "2026-12-01T18:01:15.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": "2026-12-08T18:01:15.000Z",
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl",
                     *       "rematchOf": "f2mUfpE9nqK3Wt7p8vaESE",
                     *       "inviteCode": "pTC7sFtGi2pu3thhQPgfMm",
                     *       "fairness": {
                     *         "commitment": "3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `game_not_finished`: The game is not finished.
             *     - `game_not_waiting`: The game is not waiting for players.
             *     - `game_full`: The game is full.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    makeMove: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "play",
                 *       "cards": [
                 *         3
                 *       ],
                 *       "expectedVersion": 5
                 *     }
                 */
                "application/json": components["schemas"]["Move"];
            };
        };
        responses: {
            /** @description The move's events and all that followed, bots' turns too. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "A4xDggURcDcYjwuJOrsHSb",
                     *         "version": 7,
                     *         "status": "playing",
                     *         "visibility": "private",
                     *         "rules": {
                     *           "handsToWin": 3,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 604800,
                     *         "onTimeout": "autoplay",
                     *         "seats": [
                     *           {
                     *             "seat": 0,
                     *             "player": {
                     *               "id": "Neao4RVqxucA6GxvJuqIEt",
                     *               "name": "Ada"
                     *             },
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 4,
                     *             "station": [
                     *               [
                     *                 3
                     *               ]
                     *             ],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": 0,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           },
                     *           {
                     *             "seat": 1,
                     *             "player": null,
                     *             "bot": "easy",
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 3,
                     *             "station": [
                     *               [
                     *                 3
                     *               ],
                     *               [
                     *                 3
                     *               ]
                     *             ],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           }
                     *         ],
                     *         "chipsOnMat": 9,
                     *         "hand": {
                     *           "number": 1,
                     *           "total": 3,
                     *           "showing": [
                     *             [
                     *               3
                     *             ]
                     *           ],
                     *           "pileCount": 44
                     *         },
                     *         "turn": {
                     *           "number": 4,
                     *           "seat": 0,
                     *           "phase": "match",
                     *           "deadline": "2026-12-08T18:00:05.000Z"
                     *         },
                     *         "you": {
                     *           "seat": 0,
                     *           "cards": [
                     *             6,
                     *             7,
                     *             9,
                     *             10
                     *           ],
                     *           "legalMoves": [
                     *             {
                     *               "type": "draw",
                     *               "expectedVersion": 7
                     *             }
                     *           ],
                     *           "autoplay": {
                     *             "forced": false,
                     *             "matches": false,
                     *             "keepWilds": false,
                     *             "leads": []
                     *           }
                     *         },
                     *         "winner": null,
                     *         "createdAt": "2026-12-01T18:00:03.000Z",
                     *         "updatedAt": "2026-12-01T18:00:05.000Z",
                     *         "name": null,
                     *         "metadata": {},
                     *         "organizer": null,
                     *         "talk": true,
                     *         "vacations": false,
                     *         "rated": false,
                     *         "tournament": null,
                     *         "waitSeconds": 604800,
                     *         "expiresAt": null,
                     *         "revision": 0,
                     *         "url": "https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb",
                     *         "rematchOf": null,
                     *         "inviteCode": null,
                     *         "fairness": {
                     *           "commitment": "04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8",
                     *           "seed": null
                     *         }
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 6,
                     *           "type": "cardsPlayed",
                     *           "at": "2026-12-01T18:00:05.000Z",
                     *           "seat": 0,
                     *           "cards": [
                     *             3
                     *           ],
                     *           "total": 3
                     *         },
                     *         {
                     *           "seq": 7,
                     *           "type": "cardsPlayed",
                     *           "at": "2026-12-01T18:00:05.000Z",
                     *           "seat": 1,
                     *           "cards": [
                     *             3
                     *           ],
                     *           "total": 3
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameAndEvents"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `version_conflict`: The game has moved on.
             *     - `game_not_playing`: The game is not being played.
             *     - `not_your_turn`: It is not your turn.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             *     - `cards_not_held`: You don't hold those cards.
             *     - `wild_not_alone`: A wild is played alone.
             *     - `one_card_only`: A hand is opened with one card.
             *     - `total_mismatch`: The cards don't match the total.
             *     - `wrong_announcement`: The announced total is wrong.
             *     - `must_play`: You must play a card.
             *     - `must_match`: You must match the total.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    resignGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The resignation and all that followed. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "sKjBkUBpyt2OoEwgcmrisl",
                     *         "version": 7,
                     *         "status": "finished",
                     *         "visibility": "private",
                     *         "rules": {
                     *           "handsToWin": 1,
                     *           "handSize": 4,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "2": 3,
                     *             "4": 3,
                     *             "6": 3,
                     *             "wild": 3
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 604800,
                     *         "onTimeout": "autoplay",
                     *         "seats": [
                     *           {
                     *             "seat": 0,
                     *             "player": {
                     *               "id": "uigWo1vPsJKXUx2ib04BUg",
                     *               "name": "Ben"
                     *             },
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 4,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           },
                     *           {
                     *             "seat": 1,
                     *             "player": {
                     *               "id": "Neao4RVqxucA6GxvJuqIEt",
                     *               "name": "Ada"
                     *             },
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 0,
                     *             "station": [],
                     *             "resigned": true,
                     *             "resignReason": "resigned",
                     *             "missedTurns": 0,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           }
                     *         ],
                     *         "chipsOnMat": 1,
                     *         "hand": {
                     *           "number": 1,
                     *           "total": null,
                     *           "showing": [],
                     *           "pileCount": 4
                     *         },
                     *         "turn": null,
                     *         "you": {
                     *           "seat": 1,
                     *           "cards": [],
                     *           "legalMoves": [],
                     *           "autoplay": {
                     *             "forced": false,
                     *             "matches": false,
                     *             "keepWilds": false,
                     *             "leads": []
                     *           }
                     *         },
                     *         "winner": 0,
                     *         "createdAt": "2026-12-01T18:01:15.000Z",
                     *         "updatedAt": "2026-12-01T18:01:18.000Z",
                     *         "name": null,
                     *         "metadata": {},
                     *         "organizer": null,
                     *         "talk": true,
                     *         "vacations": false,
                     *         "rated": false,
                     *         "tournament": null,
                     *         "waitSeconds": 604800,
                     *         "expiresAt": null,
                     *         "revision": 0,
                     *         "url": "https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl",
                     *         "rematchOf": "f2mUfpE9nqK3Wt7p8vaESE",
                     *         "inviteCode": null,
                     *         "fairness": {
                     *           "commitment": "3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9",
                     *           "seed": "7aa4418a803c4824892028f04de698ac09974c967550ecaad4af5ee3d9c8b8ae"
                     *         }
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 6,
                     *           "type": "playerResigned",
                     *           "at": "2026-12-01T18:01:18.000Z",
                     *           "seat": 1
                     *         },
                     *         {
                     *           "seq": 7,
                     *           "type": "gameFinished",
                     *           "at": "2026-12-01T18:01:18.000Z",
                     *           "winner": 0,
                     *           "reason": "resignation"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameAndEvents"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["game_not_playing"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    setAutoplay: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "forced": false
                 *     }
                 */
                "application/json": components["schemas"]["Autoplay"];
            };
        };
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sKjBkUBpyt2OoEwgcmrisl",
                     *       "version": 5,
                     *       "status": "playing",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 1,
                     *         "handSize": 4,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "2": 3,
                     *           "4": 3,
                     *           "6": 3,
                     *           "wild": 3
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 1,
                     *       "hand": {
                     *         "number": 1,
                     *         "total": null,
                     *         "showing": [],
                     *         "pileCount": 4
                     *       },
                     *       "turn": {
                     *         "number": 1,
                     *         "seat": 0,
                     *         "phase": "open",
                     *         "deadline": "2026-12-08T18:01:16.000Z"
                     *       },
                     *       "you": {
                     *         "seat": 1,
                     *         "cards": [
                     *           2,
                     *           2,
                     *           4,
                     *           6
                     *         ],
                     *         "legalMoves": [],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:01:15.000Z",
                     *       "updatedAt": "2026-12-01T18:01:16.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": null,
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl",
                     *       "rematchOf": "f2mUfpE9nqK3Wt7p8vaESE",
                     *       "inviteCode": null,
                     *       "fairness": {
                     *         "commitment": "3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `game_not_playing`: The game is not being played.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             *     - `cards_not_held`: You don't hold those cards.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description From the host's watch link. It shows a private game as if it were public. */
                watchCode?: string;
                /** @description Shows the game as it stood after this event. */
                version?: number;
                /** @description Shows a waiting private game to someone about to join. */
                inviteCode?: string;
            };
            header?: {
                /** @description The `ETag` of the game as you last got it. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "A4xDggURcDcYjwuJOrsHSb",
                     *       "version": 5,
                     *       "status": "playing",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 3,
                     *         "handSize": 5,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "1": 5,
                     *           "2": 5,
                     *           "3": 5,
                     *           "4": 5,
                     *           "5": 5,
                     *           "6": 5,
                     *           "7": 5,
                     *           "8": 5,
                     *           "9": 5,
                     *           "10": 5,
                     *           "wild": 4
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 5,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": null,
                     *           "bot": "easy",
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 4,
                     *           "station": [
                     *             [
                     *               3
                     *             ]
                     *           ],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 9,
                     *       "hand": {
                     *         "number": 1,
                     *         "total": 3,
                     *         "showing": [
                     *           [
                     *             3
                     *           ]
                     *         ],
                     *         "pileCount": 44
                     *       },
                     *       "turn": {
                     *         "number": 2,
                     *         "seat": 0,
                     *         "phase": "match",
                     *         "deadline": "2026-12-08T18:00:03.000Z"
                     *       },
                     *       "you": {
                     *         "seat": 0,
                     *         "cards": [
                     *           3,
                     *           6,
                     *           7,
                     *           9,
                     *           10
                     *         ],
                     *         "legalMoves": [
                     *           {
                     *             "type": "play",
                     *             "cards": [
                     *               3
                     *             ],
                     *             "expectedVersion": 5
                     *           }
                     *         ],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:00:03.000Z",
                     *       "updatedAt": "2026-12-01T18:00:03.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": null,
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb",
                     *       "rematchOf": null,
                     *       "inviteCode": null,
                     *       "fairness": {
                     *         "commitment": "04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description Nothing has changed since that tag. */
            304: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            404: components["responses"]["not_found"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description From the host's watch link. It shows a private game as if it were public. */
                watchCode?: string;
                /** @description The last `seq` that you have. */
                after?: number;
                /** @description The most events to answer with. */
                limit?: number;
                /** @description Seconds to hold the request while there is no new event, cut to the server's maximum. */
                wait?: number;
            };
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The events, perhaps none. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "events": [
                     *         {
                     *           "seq": 4,
                     *           "type": "handDealt",
                     *           "at": "2026-12-01T18:00:08.000Z",
                     *           "hand": 1,
                     *           "cards": [
                     *             2,
                     *             4,
                     *             6,
                     *             "wild"
                     *           ]
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "type": "deckCut",
                     *           "at": "2026-12-01T18:00:08.000Z",
                     *           "rounds": [
                     *             [
                     *               {
                     *                 "seat": 0,
                     *                 "card": 2
                     *               },
                     *               {
                     *                 "seat": 1,
                     *                 "card": 4
                     *               }
                     *             ]
                     *           ],
                     *           "starter": 1
                     *         }
                     *       ],
                     *       "version": 5,
                     *       "pollAfterMs": 1000
                     *     }
                     */
                    "application/json": components["schemas"]["Feed"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            404: components["responses"]["not_found"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getRecord: {
        parameters: {
            query?: {
                /** @description From the host's watch link. It shows a private game as if it were public. */
                watchCode?: string;
            };
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The record. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "f2mUfpE9nqK3Wt7p8vaESE",
                     *       "seed": "448cd193cf8aa2226e6db89ed8e7439287c35581c84fda811d9528d384d44b2d",
                     *       "events": [
                     *         {
                     *           "seq": 1,
                     *           "at": "2026-12-01T18:00:06.000Z",
                     *           "type": "gameCreated",
                     *           "players": 2,
                     *           "bots": [],
                     *           "rules": {
                     *             "handsToWin": 1,
                     *             "handSize": 4,
                     *             "drawCount": 2,
                     *             "deck": {
                     *               "2": 3,
                     *               "4": 3,
                     *               "6": 3,
                     *               "wild": 3
                     *             },
                     *             "drawRule": "noNumberMatch",
                     *             "handTurnLimit": 1000
                     *           },
                     *           "rulesVersion": 1,
                     *           "commitment": "dd0a6a46c7911ef36e17cb3e04eb6109f1b34df4aeaf8944da09f40e65111324",
                     *           "invite": [],
                     *           "visibility": "private",
                     *           "turnTimeoutSeconds": 604800,
                     *           "onTimeout": "autoplay"
                     *         },
                     *         {
                     *           "seq": 2,
                     *           "at": "2026-12-01T18:00:06.000Z",
                     *           "type": "playerJoined",
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "entropy": "lucky-7"
                     *         },
                     *         {
                     *           "seq": 3,
                     *           "at": "2026-12-01T18:00:08.000Z",
                     *           "type": "playerJoined",
                     *           "seat": 1,
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "entropy": ""
                     *         },
                     *         {
                     *           "seq": 4,
                     *           "at": "2026-12-01T18:00:08.000Z",
                     *           "type": "handDealt",
                     *           "hand": 1,
                     *           "hands": [
                     *             [
                     *               2,
                     *               4,
                     *               6,
                     *               "wild"
                     *             ],
                     *             [
                     *               2,
                     *               2,
                     *               4,
                     *               6
                     *             ]
                     *           ],
                     *           "pile": [
                     *             "wild",
                     *             6,
                     *             4,
                     *             "wild"
                     *           ]
                     *         },
                     *         {
                     *           "seq": 5,
                     *           "at": "2026-12-01T18:00:08.000Z",
                     *           "type": "deckCut",
                     *           "rounds": [
                     *             [
                     *               {
                     *                 "seat": 0,
                     *                 "card": 2
                     *               },
                     *               {
                     *                 "seat": 1,
                     *                 "card": 4
                     *               }
                     *             ]
                     *           ],
                     *           "starter": 1
                     *         },
                     *         {
                     *           "seq": 6,
                     *           "at": "2026-12-01T18:00:20.000Z",
                     *           "type": "cardsPlayed",
                     *           "seat": 1,
                     *           "cards": [
                     *             6
                     *           ],
                     *           "total": 6
                     *         },
                     *         {
                     *           "seq": 7,
                     *           "at": "2026-12-01T18:00:30.000Z",
                     *           "type": "cardsPlayed",
                     *           "seat": 0,
                     *           "cards": [
                     *             "wild"
                     *           ],
                     *           "total": 6
                     *         },
                     *         {
                     *           "seq": 8,
                     *           "at": "2026-12-01T18:00:39.000Z",
                     *           "type": "cardsPlayed",
                     *           "seat": 1,
                     *           "cards": [
                     *             2,
                     *             4
                     *           ],
                     *           "total": 6
                     *         },
                     *         {
                     *           "seq": 9,
                     *           "at": "2026-12-01T18:00:48.000Z",
                     *           "type": "cardsPlayed",
                     *           "seat": 0,
                     *           "cards": [
                     *             2,
                     *             4
                     *           ],
                     *           "total": 6
                     *         },
                     *         {
                     *           "seq": 10,
                     *           "at": "2026-12-01T18:00:55.000Z",
                     *           "type": "cardsDrawn",
                     *           "seat": 1,
                     *           "count": 2,
                     *           "cards": [
                     *             6,
                     *             "wild"
                     *           ]
                     *         },
                     *         {
                     *           "seq": 11,
                     *           "at": "2026-12-01T18:01:04.000Z",
                     *           "type": "cardsPlayed",
                     *           "seat": 1,
                     *           "cards": [
                     *             "wild"
                     *           ],
                     *           "total": 6
                     *         },
                     *         {
                     *           "seq": 12,
                     *           "at": "2026-12-01T18:01:12.000Z",
                     *           "type": "cardsPlayed",
                     *           "seat": 0,
                     *           "cards": [
                     *             6
                     *           ],
                     *           "total": 6
                     *         },
                     *         {
                     *           "seq": 13,
                     *           "at": "2026-12-01T18:01:12.000Z",
                     *           "type": "handWon",
                     *           "seat": 0,
                     *           "hand": 1,
                     *           "reason": "out"
                     *         },
                     *         {
                     *           "seq": 14,
                     *           "at": "2026-12-01T18:01:12.000Z",
                     *           "type": "gameFinished",
                     *           "winner": 0,
                     *           "reason": "chips"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameRecord"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            404: components["responses"]["not_found"];
            409: components["responses"]["game_not_finished"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getVacation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Your vacation. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "since": "2026-12-01T18:00:02.000Z",
                     *       "until": "2026-12-15T18:00:00.000Z",
                     *       "daysLeft": 46
                     *     }
                     */
                    "application/json": components["schemas"]["Vacation"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    setVacation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "until": "2026-12-15T18:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["NewVacation"];
            };
        };
        responses: {
            /** @description Your vacation. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "since": "2026-12-01T18:00:02.000Z",
                     *       "until": "2026-12-15T18:00:00.000Z",
                     *       "daysLeft": 46
                     *     }
                     */
                    "application/json": components["schemas"]["Vacation"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    endVacation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You are not away. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of messages. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "00000001",
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "text": "Good luck!",
                     *           "createdAt": "2026-12-01T18:00:05.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["MessagePage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    postMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Good luck!"
                 *     }
                 */
                "application/json": components["schemas"]["NewMessage"];
            };
        };
        responses: {
            /** @description The message. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "00000001",
                     *       "player": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada"
                     *       },
                     *       "text": "Good luck!",
                     *       "createdAt": "2026-12-01T18:00:05.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Message"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    markMessagesRead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["MessagesRead"];
            };
        };
        responses: {
            /** @description It is marked. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listUnread: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games' ids. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "gameId": "A4xDggURcDcYjwuJOrsHSb"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["UnreadPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of players. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "rating": {
                     *             "value": 2098,
                     *             "deviation": 435,
                     *             "games": 5
                     *           }
                     *         },
                     *         {
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Gil"
                     *           },
                     *           "rating": {
                     *             "value": 848,
                     *             "deviation": 432,
                     *             "games": 5
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["LeaderboardPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the player. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profile. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "Neao4RVqxucA6GxvJuqIEt",
                     *       "name": "Ada",
                     *       "program": false,
                     *       "createdAt": "2026-12-01T18:00:01.000Z",
                     *       "stats": {
                     *         "played": 1,
                     *         "won": 1,
                     *         "handsPlayed": 1,
                     *         "handsWon": 1,
                     *         "longestMatch": 2,
                     *         "highestTotal": 6,
                     *         "wildsPlayed": 0
                     *       },
                     *       "titles": 0,
                     *       "rating": null,
                     *       "invitable": true,
                     *       "yourScore": null
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listOpponents: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of opponents. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "played": 1,
                     *           "won": 1,
                     *           "lost": 0,
                     *           "lastPlayedAt": "2026-12-01T18:00:58.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["OpponentPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                /** @description `active` is waiting or playing. `turn` lists the longest-waiting first, the others the newest. */
                filter?: "turn" | "active" | "invited" | "finished" | "cancelled" | "organized";
                /** @description `deadline`, with `filter=turn`: the nearest deadline first, and games with no clock last. `known`, with `filter=invited`: those of people whom you have played first, and each marked by `stranger`. */
                order?: "deadline" | "known";
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of games. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "rematchOf": null,
                     *           "name": null,
                     *           "metadata": {},
                     *           "organizer": null,
                     *           "vacations": false,
                     *           "rated": false,
                     *           "tournament": null,
                     *           "waitSeconds": 604800,
                     *           "id": "uigWo1vPsJKXUx2ib04BUg",
                     *           "status": "playing",
                     *           "visibility": "private",
                     *           "rules": {
                     *             "handsToWin": 3,
                     *             "handSize": 5,
                     *             "drawCount": 2,
                     *             "deck": {
                     *               "1": 5,
                     *               "2": 5,
                     *               "3": 5,
                     *               "4": 5,
                     *               "5": 5,
                     *               "6": 5,
                     *               "7": 5,
                     *               "8": 5,
                     *               "9": 5,
                     *               "10": 5,
                     *               "wild": 4
                     *             },
                     *             "drawRule": "noNumberMatch",
                     *             "handTurnLimit": 1000
                     *           },
                     *           "turnTimeoutSeconds": 604800,
                     *           "onTimeout": "autoplay",
                     *           "seats": [
                     *             {
                     *               "seat": 0,
                     *               "player": {
                     *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                     *                 "name": "Ada"
                     *               },
                     *               "bot": null,
                     *               "invited": null,
                     *               "declined": null,
                     *               "chips": 0,
                     *               "resigned": false,
                     *               "resignReason": null,
                     *               "missedTurns": 0
                     *             },
                     *             {
                     *               "seat": 1,
                     *               "player": null,
                     *               "bot": "normal",
                     *               "invited": null,
                     *               "declined": null,
                     *               "chips": 0,
                     *               "resigned": false,
                     *               "resignReason": null,
                     *               "missedTurns": null
                     *             }
                     *           ],
                     *           "yourTurn": true,
                     *           "deadline": "2026-12-08T18:00:02.000Z",
                     *           "winner": null,
                     *           "createdAt": "2026-12-01T18:00:02.000Z",
                     *           "updatedAt": "2026-12-01T18:00:02.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of webhooks. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "A4xDggURcDcYjwuJOrsHSb",
                     *           "url": "https://example.com/matchem",
                     *           "events": [
                     *             "turn.started",
                     *             "turn.reminder",
                     *             "game.invited",
                     *             "game.finished",
                     *             "game.started",
                     *             "hand.finished",
                     *             "invitation.declined",
                     *             "game.cancelled",
                     *             "turn.timedOut",
                     *             "player.resigned",
                     *             "seat.changed",
                     *             "message.posted"
                     *           ],
                     *           "format": "standard",
                     *           "mention": null,
                     *           "language": null,
                     *           "metadata": {},
                     *           "delaySeconds": 0,
                     *           "status": "active",
                     *           "tokenId": "W1s5uDRFlL76rG031H8w4g",
                     *           "failingSince": null,
                     *           "createdAt": "2026-12-01T18:00:03.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/matchem",
                 *       "events": [
                 *         "turn.started",
                 *         "turn.reminder",
                 *         "game.invited",
                 *         "game.finished",
                 *         "game.started",
                 *         "hand.finished",
                 *         "invitation.declined",
                 *         "game.cancelled",
                 *         "turn.timedOut",
                 *         "player.resigned",
                 *         "seat.changed",
                 *         "message.posted"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description The webhook, with its secret. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "A4xDggURcDcYjwuJOrsHSb",
                     *       "url": "https://example.com/matchem",
                     *       "events": [
                     *         "turn.started",
                     *         "turn.reminder",
                     *         "game.invited",
                     *         "game.finished",
                     *         "game.started",
                     *         "hand.finished",
                     *         "invitation.declined",
                     *         "game.cancelled",
                     *         "turn.timedOut",
                     *         "player.resigned",
                     *         "seat.changed",
                     *         "message.posted"
                     *       ],
                     *       "format": "standard",
                     *       "mention": null,
                     *       "language": null,
                     *       "metadata": {},
                     *       "delaySeconds": 0,
                     *       "status": "active",
                     *       "tokenId": "W1s5uDRFlL76rG031H8w4g",
                     *       "failingSince": null,
                     *       "createdAt": "2026-12-01T18:00:03.000Z",
                     *       "secret": "whsec_AdF+2mSjh1pyrZOcygf4hTFYi2FABFZ5/tbJT00NtwQ="
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedWebhook"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `limit_reached`: A limit is reached.
             *     - `not_enabled`: This server doesn't offer that.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             *     - `url_not_allowed`: A webhook may not point there.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "A4xDggURcDcYjwuJOrsHSb",
                     *       "url": "https://example.com/matchem",
                     *       "events": [
                     *         "turn.started",
                     *         "turn.reminder",
                     *         "game.invited",
                     *         "game.finished",
                     *         "game.started",
                     *         "hand.finished",
                     *         "invitation.declined",
                     *         "game.cancelled",
                     *         "turn.timedOut",
                     *         "player.resigned",
                     *         "seat.changed",
                     *         "message.posted"
                     *       ],
                     *       "format": "standard",
                     *       "mention": null,
                     *       "language": null,
                     *       "metadata": {},
                     *       "delaySeconds": 0,
                     *       "status": "active",
                     *       "tokenId": "W1s5uDRFlL76rG031H8w4g",
                     *       "failingSince": null,
                     *       "createdAt": "2026-12-01T18:00:03.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook is deleted. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "status": "active"
                 *     }
                 */
                "application/json": components["schemas"]["WebhookChange"];
            };
        };
        responses: {
            /** @description The webhook. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "A4xDggURcDcYjwuJOrsHSb",
                     *       "url": "https://example.com/matchem",
                     *       "events": [
                     *         "turn.started",
                     *         "turn.reminder",
                     *         "game.invited",
                     *         "game.finished",
                     *         "game.started",
                     *         "hand.finished",
                     *         "invitation.declined",
                     *         "game.cancelled",
                     *         "turn.timedOut",
                     *         "player.resigned",
                     *         "seat.changed",
                     *         "message.posted"
                     *       ],
                     *       "format": "standard",
                     *       "mention": null,
                     *       "language": null,
                     *       "metadata": {},
                     *       "delaySeconds": 0,
                     *       "status": "active",
                     *       "tokenId": "W1s5uDRFlL76rG031H8w4g",
                     *       "failingSince": null,
                     *       "createdAt": "2026-12-01T18:00:03.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `url_not_allowed`: A webhook may not point there.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The new secret. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "secret": "whsec_R70YkmXLk7xY+5oDAm/o3zaHScs8xM1h4dlfDlSzsrU="
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookSecret"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    pingWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Ping"];
            };
        };
        responses: {
            /** @description The ping's delivery. */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_0mx505c2g008dgZyVXLWcvW7",
                     *       "type": "ping",
                     *       "status": "pending",
                     *       "gameId": null,
                     *       "createdAt": "2026-12-01T18:00:07.000Z",
                     *       "nextAttemptAt": "2026-12-01T18:00:07.000Z",
                     *       "attempts": []
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only those with this status. A page may then be short, and still have a cursor. */
                status?: "pending" | "delivered" | "failed" | "superseded";
            };
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of deliveries. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "msg_0mx505c2g008dgZyVXLWcvW7",
                     *           "type": "ping",
                     *           "status": "delivered",
                     *           "gameId": null,
                     *           "createdAt": "2026-12-01T18:00:07.000Z",
                     *           "nextAttemptAt": null,
                     *           "attempts": [
                     *             {
                     *               "at": "2026-12-01T18:00:07.000Z",
                     *               "statusCode": 204,
                     *               "error": null,
                     *               "durationMs": 0
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveryPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
                /** @description The id of the delivery. */
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The delivery. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_0mx505c2g008dgZyVXLWcvW7",
                     *       "type": "ping",
                     *       "status": "delivered",
                     *       "gameId": null,
                     *       "createdAt": "2026-12-01T18:00:07.000Z",
                     *       "nextAttemptAt": null,
                     *       "attempts": [
                     *         {
                     *           "at": "2026-12-01T18:00:07.000Z",
                     *           "statusCode": 204,
                     *           "error": null,
                     *           "durationMs": 0
                     *         }
                     *       ],
                     *       "body": "{\"type\":\"ping\",\"timestamp\":\"2026-12-01T18:00:07.000Z\",\"data\":{\"playerId\":\"Neao4RVqxucA6GxvJuqIEt\"}}"
                     *     }
                     */
                    "application/json": components["schemas"]["DeliveryDetail"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    retryDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
                /** @description The id of the delivery. */
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The delivery. */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "msg_0mx505c2g008dgZyVXLWcvW7",
                     *       "type": "ping",
                     *       "status": "pending",
                     *       "gameId": null,
                     *       "createdAt": "2026-12-01T18:00:07.000Z",
                     *       "nextAttemptAt": "2026-12-01T18:00:10.000Z",
                     *       "attempts": [
                     *         {
                     *           "at": "2026-12-01T18:00:07.000Z",
                     *           "statusCode": 204,
                     *           "error": null,
                     *           "durationMs": 0
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["webhook_disabled"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    recoverWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the webhook. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "since": "2026-12-01T18:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["Recovery"];
            };
        };
        responses: {
            /** @description They are on their way. */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "count": 0
                     *     }
                     */
                    "application/json": components["schemas"]["RecoveryCount"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["webhook_disabled"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createStreamTicket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description Where to connect. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "wss://cards.example.com/v1/stream?ticket=Neao4RVqxucA6GxvJuqIEt_W1s5uDRFlL76rG031H8w4g_1796148062000_uigWo1vPsJKXUx2ib04BUg_RCCUIFNCdsyCyhb6AF5IXR",
                     *       "expiresAt": "2026-12-01T18:01:02.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["StreamTicket"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createRecoveryKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The key, with its secret. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "DiikctLUmGBTmk0jvI2Cl4",
                     *       "name": "Recovery key",
                     *       "scopes": [
                     *         "read",
                     *         "play",
                     *         "webhooks",
                     *         "account"
                     *       ],
                     *       "createdAt": "2026-12-01T18:00:02.000Z",
                     *       "expiresAt": null,
                     *       "kind": "recovery",
                     *       "lastUsedAt": null,
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_uigWo1vPsJKXUx2ib04BUgyjwGcysJ2a"
                     *     }
                     */
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    proposeRecoveryKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The key, with its secret. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "P56sL8MqornUiClAJzDtvE",
                     *       "name": "Recovery key",
                     *       "scopes": [
                     *         "read",
                     *         "play",
                     *         "webhooks",
                     *         "account"
                     *       ],
                     *       "createdAt": "2026-12-01T18:00:04.000Z",
                     *       "expiresAt": null,
                     *       "kind": "recovery",
                     *       "pending": true,
                     *       "lastUsedAt": null,
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_Rif1fOyo0Oc9kQoo6RoBdp5EkzQSLFfx"
                     *     }
                     */
                    "application/json": components["schemas"]["IssuedToken"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    confirmRecoveryKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description It is your recovery key. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    signInWithKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "deviceName": "Ada's laptop"
                 *     }
                 */
                "application/json": components["schemas"]["KeySignIn"];
            };
        };
        responses: {
            /** @description The player, and a new token. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada",
                     *         "program": false,
                     *         "createdAt": "2026-12-01T18:00:01.000Z",
                     *         "language": null,
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false
                     *         }
                     *       },
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_1N2WcdBSqnNWG709nQFZ24Ox6SFHFDx4"
                     *     }
                     */
                    "application/json": components["schemas"]["SignIn"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createSignInLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://cards.example.com/signin#link=ml_Neao4RVqxucA6GxvJuqIEt_f2mUfpE9nqK3Wt7p8vaESE",
                     *       "code": "ml_Neao4RVqxucA6GxvJuqIEt_f2mUfpE9nqK3Wt7p8vaESE",
                     *       "expiresAt": "2026-12-01T18:10:06.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["SignInLink"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    signInWithLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "ml_Neao4RVqxucA6GxvJuqIEt_f2mUfpE9nqK3Wt7p8vaESE"
                 *     }
                 */
                "application/json": components["schemas"]["LinkSignIn"];
            };
        };
        responses: {
            /** @description The player, and a new token. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada",
                     *         "program": false,
                     *         "createdAt": "2026-12-01T18:00:01.000Z",
                     *         "language": null,
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false
                     *         }
                     *       },
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_f7l5HzArAAIMWeeX1TL1FX4WXIR8SP84"
                     *     }
                     */
                    "application/json": components["schemas"]["SignIn"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createPasskeyOptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description WebAuthn's options, in their JSON form. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "challenge": "dqjkIK6785XwUc4h2HlALGN8_AuapvZr9Ixk9vCPAt4",
                     *       "timeout": 300000,
                     *       "rp": {
                     *         "id": "cards.example.com",
                     *         "name": "MATCH'EM"
                     *       },
                     *       "user": {
                     *         "id": "TmVhbzRSVnF4dWNBNkd4dkp1cUlFdA",
                     *         "name": "Ada",
                     *         "displayName": "Ada"
                     *       },
                     *       "pubKeyCredParams": [
                     *         {
                     *           "type": "public-key",
                     *           "alg": -8
                     *         },
                     *         {
                     *           "type": "public-key",
                     *           "alg": -7
                     *         },
                     *         {
                     *           "type": "public-key",
                     *           "alg": -257
                     *         }
                     *       ],
                     *       "excludeCredentials": [],
                     *       "authenticatorSelection": {
                     *         "residentKey": "required",
                     *         "requireResidentKey": true,
                     *         "userVerification": "preferred"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["PasskeyCreationOptions"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_enabled`: This server doesn't offer that.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listPasskeys: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of passkeys. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "LIzxkv60ChfJXHDzPxjoV7",
                     *           "name": "Safari on iPhone",
                     *           "site": "cards.example.com",
                     *           "createdAt": "2026-12-01T18:00:03.000Z",
                     *           "lastUsedAt": "2026-12-01T18:00:05.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PasskeyPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "id": "5Abexty1ot8EDuFPK7SRnQ",
                 *       "response": {
                 *         "clientDataJSON": "eyJ0eXBlIjoid2ViYXV0aG4uY3JlYXRlIiwiY2hhbGxlbmdlIjoiZHFqa0lLNjc4NVh3VWM0aDJIbEFMR044X0F1YXB2WnI5SXhrOXZDUEF0NCIsIm9yaWdpbiI6Imh0dHBzOi8vY2FyZHMuZXhhbXBsZS5jb20ifQ",
                 *         "attestationObject": "o2NmbXRkbm9uZWdhdHRTdG10oGhhdXRoRGF0YVhxdA7SYieh5PzLuFUPuZQ6BQQ_3df3n2Xpk2yjygplUJVFAAAAAAAAAAAAAAAAAAAAAAAAAAAAEOQG3sbctaLfBA7hTyu0kZ2kAQEDJyAGIVggfOO8JnCRTqsp5HM6ZZKf37EIaY3IOZEjDB03tziSCCU"
                 *       },
                 *       "name": "Safari on iPhone"
                 *     }
                 */
                "application/json": components["schemas"]["NewPasskey"];
            };
        };
        responses: {
            /** @description The passkey. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "LIzxkv60ChfJXHDzPxjoV7",
                     *       "name": "Safari on iPhone",
                     *       "site": "cards.example.com",
                     *       "createdAt": "2026-12-01T18:00:03.000Z",
                     *       "lastUsedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Passkey"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_enabled`: This server doesn't offer that.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deletePasskey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the passkey. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The passkey is removed. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createPasskeySignInOptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description WebAuthn's options, in their JSON form. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "challenge": "lyzj-ePSPHC6lGRH6BquMkTV7AvhcQUO6D3UHM-L47c",
                     *       "timeout": 300000,
                     *       "rpId": "cards.example.com",
                     *       "userVerification": "preferred"
                     *     }
                     */
                    "application/json": components["schemas"]["PasskeyRequestOptions"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            409: components["responses"]["not_enabled"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    signInWithPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "id": "5Abexty1ot8EDuFPK7SRnQ",
                 *       "response": {
                 *         "clientDataJSON": "eyJ0eXBlIjoid2ViYXV0aG4uZ2V0IiwiY2hhbGxlbmdlIjoibHl6ai1lUFNQSEM2bEdSSDZCcXVNa1RWN0F2aGNRVU82RDNVSE0tTDQ3YyIsIm9yaWdpbiI6Imh0dHBzOi8vY2FyZHMuZXhhbXBsZS5jb20ifQ",
                 *         "authenticatorData": "dA7SYieh5PzLuFUPuZQ6BQQ_3df3n2Xpk2yjygplUJUFAAAAAA",
                 *         "signature": "YZhD8f6wDsUdIoaiXqNi8JIZ1bGNfdVYOFkf4ClhGZvRiL1R9uY3faK-EgTrkZ7h84ZS4fWKu6YzzqO-rqXVAg",
                 *         "userHandle": "TmVhbzRSVnF4dWNBNkd4dkp1cUlFdA"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["PasskeySignIn"];
            };
        };
        responses: {
            /** @description The player, and a new token. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada",
                     *         "program": false,
                     *         "createdAt": "2026-12-01T18:00:01.000Z",
                     *         "language": null,
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false
                     *         }
                     *       },
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_4UBTnbVg4e7Zn8NOd0PNb387VuQuaDyo"
                     *     }
                     */
                    "application/json": components["schemas"]["SignIn"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The confirmed address. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "address": "ada@example.com",
                     *       "refused": false
                     *     }
                     */
                    "application/json": components["schemas"]["Email"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["not_enabled"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    setEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "ada@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["EmailRequest"];
            };
        };
        responses: {
            /** @description The request is taken. */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "expiresAt": "2026-12-01T18:15:02.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["CodeRequest"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["not_enabled"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deleteEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description You have no address now. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_enabled`: This server doesn't offer that.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    confirmEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "53930427"
                 *     }
                 */
                "application/json": components["schemas"]["EmailConfirmation"];
            };
        };
        responses: {
            /** @description The confirmed address. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "address": "ada@example.com",
                     *       "refused": false
                     *     }
                     */
                    "application/json": components["schemas"]["Email"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /**
             * @description - `not_enabled`: This server doesn't offer that.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    requestSignInCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "ada@example.com"
                 *     }
                 */
                "application/json": components["schemas"]["EmailRequest"];
            };
        };
        responses: {
            /** @description The request is taken. */
            202: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "expiresAt": "2026-12-01T18:15:05.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["CodeRequest"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            409: components["responses"]["not_enabled"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    signInWithCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "address": "ada@example.com",
                 *       "code": "35189709"
                 *     }
                 */
                "application/json": components["schemas"]["EmailSignIn"];
            };
        };
        responses: {
            /** @description The player, and a new token. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "player": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada",
                     *         "program": false,
                     *         "createdAt": "2026-12-01T18:00:01.000Z",
                     *         "language": null,
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false
                     *         }
                     *       },
                     *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_6GNNLEcYmlyYUj5MB9N5EHW5TPeP8QDj"
                     *     }
                     */
                    "application/json": components["schemas"]["SignIn"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            409: components["responses"]["not_enabled"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getEmailSubscription: {
        parameters: {
            query?: {
                /** @description From the mail's link. */
                code?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether notifications are mailed. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "subscribed": true
                     *     }
                     */
                    "application/json": components["schemas"]["EmailSubscription"];
                };
            };
            /** @description A browser is led to a page with a button. */
            303: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    Location: components["headers"]["Location"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    unsubscribeEmail: {
        parameters: {
            query?: {
                /** @description From the mail's link. */
                code?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No more notifications are mailed. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "subscribed": false
                     *     }
                     */
                    "application/json": components["schemas"]["EmailSubscription"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    setSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
                /** @description The number of the seat, counted from 0. */
                seat: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "invite": "uigWo1vPsJKXUx2ib04BUg"
                 *     }
                 */
                "application/json": components["schemas"]["SeatChange"];
            };
        };
        responses: {
            /** @description The game. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "A4xDggURcDcYjwuJOrsHSb",
                     *       "version": 3,
                     *       "status": "waiting",
                     *       "visibility": "private",
                     *       "rules": {
                     *         "handsToWin": 3,
                     *         "handSize": 5,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "1": 5,
                     *           "2": 5,
                     *           "3": 5,
                     *           "4": 5,
                     *           "5": 5,
                     *           "6": 5,
                     *           "7": 5,
                     *           "8": 5,
                     *           "9": 5,
                     *           "10": 5,
                     *           "wild": 4
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 604800,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": null,
                     *           "bot": null,
                     *           "invited": "uigWo1vPsJKXUx2ib04BUg",
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 2,
                     *           "player": null,
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 9,
                     *       "hand": null,
                     *       "turn": null,
                     *       "you": {
                     *         "seat": 0,
                     *         "cards": [],
                     *         "legalMoves": [],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:00:03.000Z",
                     *       "updatedAt": "2026-12-01T18:00:04.000Z",
                     *       "name": "Friday night",
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": true,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": "2026-12-08T18:00:03.000Z",
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb",
                     *       "rematchOf": null,
                     *       "inviteCode": "QbToVRR0dmE0lPqvsSg1cY",
                     *       "fairness": {
                     *         "commitment": "04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `game_not_waiting`: The game is not waiting for players.
             *     - `game_not_playing`: The game is not being played.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    cancelGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The cancelled game. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "A4xDggURcDcYjwuJOrsHSb",
                     *         "version": 4,
                     *         "status": "cancelled",
                     *         "visibility": "private",
                     *         "rules": {
                     *           "handsToWin": 3,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 604800,
                     *         "onTimeout": "autoplay",
                     *         "seats": [
                     *           {
                     *             "seat": 0,
                     *             "player": {
                     *               "id": "Neao4RVqxucA6GxvJuqIEt",
                     *               "name": "Ada"
                     *             },
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 0,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": 0,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           },
                     *           {
                     *             "seat": 1,
                     *             "player": null,
                     *             "bot": null,
                     *             "invited": "uigWo1vPsJKXUx2ib04BUg",
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 0,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           },
                     *           {
                     *             "seat": 2,
                     *             "player": null,
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 0,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           }
                     *         ],
                     *         "chipsOnMat": 9,
                     *         "hand": null,
                     *         "turn": null,
                     *         "you": {
                     *           "seat": 0,
                     *           "cards": [],
                     *           "legalMoves": [],
                     *           "autoplay": {
                     *             "forced": false,
                     *             "matches": false,
                     *             "keepWilds": false,
                     *             "leads": []
                     *           }
                     *         },
                     *         "winner": null,
                     *         "cancelReason": "host",
                     *         "createdAt": "2026-12-01T18:00:03.000Z",
                     *         "updatedAt": "2026-12-01T18:00:08.000Z",
                     *         "name": "Friday night",
                     *         "metadata": {},
                     *         "organizer": null,
                     *         "talk": true,
                     *         "vacations": false,
                     *         "rated": false,
                     *         "tournament": null,
                     *         "waitSeconds": 604800,
                     *         "expiresAt": null,
                     *         "revision": 2,
                     *         "url": "https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb",
                     *         "rematchOf": null,
                     *         "inviteCode": null,
                     *         "fairness": {
                     *           "commitment": "04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8",
                     *           "seed": null
                     *         }
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 4,
                     *           "type": "gameCancelled",
                     *           "at": "2026-12-01T18:00:08.000Z",
                     *           "reason": "host",
                     *           "seat": 0
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameAndEvents"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    giveExtraTime: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seconds": 86400
                 *     }
                 */
                "application/json": components["schemas"]["ExtraTime"];
            };
        };
        responses: {
            /** @description The game, with its later deadline. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "phsa5xkxfIqPrMXxKnnfbi",
                     *         "version": 5,
                     *         "status": "playing",
                     *         "visibility": "private",
                     *         "rules": {
                     *           "handsToWin": 3,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 604800,
                     *         "onTimeout": "autoplay",
                     *         "seats": [
                     *           {
                     *             "seat": 0,
                     *             "player": {
                     *               "id": "uigWo1vPsJKXUx2ib04BUg",
                     *               "name": "Ben"
                     *             },
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 5,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           },
                     *           {
                     *             "seat": 1,
                     *             "player": null,
                     *             "bot": "easy",
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 5,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           }
                     *         ],
                     *         "chipsOnMat": 9,
                     *         "hand": {
                     *           "number": 1,
                     *           "total": null,
                     *           "showing": [],
                     *           "pileCount": 44
                     *         },
                     *         "turn": {
                     *           "number": 1,
                     *           "seat": 0,
                     *           "phase": "open",
                     *           "deadline": "2026-12-09T18:00:10.000Z"
                     *         },
                     *         "you": null,
                     *         "winner": null,
                     *         "createdAt": "2026-12-01T18:00:09.000Z",
                     *         "updatedAt": "2026-12-01T18:00:11.000Z",
                     *         "name": null,
                     *         "metadata": {},
                     *         "organizer": {
                     *           "id": "Neao4RVqxucA6GxvJuqIEt",
                     *           "name": "Ada"
                     *         },
                     *         "talk": true,
                     *         "vacations": false,
                     *         "rated": false,
                     *         "tournament": null,
                     *         "waitSeconds": 604800,
                     *         "expiresAt": null,
                     *         "revision": 0,
                     *         "url": "https://cards.example.com/play/phsa5xkxfIqPrMXxKnnfbi",
                     *         "rematchOf": null,
                     *         "inviteCode": null,
                     *         "fairness": {
                     *           "commitment": "77f915b396d795454e50126cd79641b1b32e995ff84f9ba189c7a3a33556147d",
                     *           "seed": null
                     *         }
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 5,
                     *           "type": "timeAdded",
                     *           "at": "2026-12-01T18:00:11.000Z",
                     *           "seat": 0,
                     *           "seconds": 86400,
                     *           "giver": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameAndEvents"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_seated`: You have no seat in this game.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `game_not_playing`: The game is not being played.
             *     - `limit_reached`: A limit is reached.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    forfeitSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seat": 0
                 *     }
                 */
                "application/json": components["schemas"]["Forfeit"];
            };
        };
        responses: {
            /** @description The forfeit and all that followed. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "game": {
                     *         "id": "phsa5xkxfIqPrMXxKnnfbi",
                     *         "version": 7,
                     *         "status": "finished",
                     *         "visibility": "private",
                     *         "rules": {
                     *           "handsToWin": 3,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 604800,
                     *         "onTimeout": "autoplay",
                     *         "seats": [
                     *           {
                     *             "seat": 0,
                     *             "player": {
                     *               "id": "uigWo1vPsJKXUx2ib04BUg",
                     *               "name": "Ben"
                     *             },
                     *             "bot": null,
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 0,
                     *             "station": [],
                     *             "resigned": true,
                     *             "resignReason": "forfeit",
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           },
                     *           {
                     *             "seat": 1,
                     *             "player": null,
                     *             "bot": "easy",
                     *             "invited": null,
                     *             "declined": null,
                     *             "chips": 0,
                     *             "cardCount": 5,
                     *             "station": [],
                     *             "resigned": false,
                     *             "resignReason": null,
                     *             "missedTurns": null,
                     *             "autoplay": false,
                     *             "awayUntil": null
                     *           }
                     *         ],
                     *         "chipsOnMat": 9,
                     *         "hand": {
                     *           "number": 1,
                     *           "total": null,
                     *           "showing": [],
                     *           "pileCount": 44
                     *         },
                     *         "turn": null,
                     *         "you": null,
                     *         "winner": 1,
                     *         "createdAt": "2026-12-01T18:00:09.000Z",
                     *         "updatedAt": "2026-12-01T18:00:12.000Z",
                     *         "name": null,
                     *         "metadata": {},
                     *         "organizer": {
                     *           "id": "Neao4RVqxucA6GxvJuqIEt",
                     *           "name": "Ada"
                     *         },
                     *         "talk": true,
                     *         "vacations": false,
                     *         "rated": false,
                     *         "tournament": null,
                     *         "waitSeconds": 604800,
                     *         "expiresAt": null,
                     *         "revision": 0,
                     *         "url": "https://cards.example.com/play/phsa5xkxfIqPrMXxKnnfbi",
                     *         "rematchOf": null,
                     *         "inviteCode": null,
                     *         "fairness": {
                     *           "commitment": "77f915b396d795454e50126cd79641b1b32e995ff84f9ba189c7a3a33556147d",
                     *           "seed": "4b68f7684b3dcbe005b0e005c7c5990df9b657b9fb54bb0c93bfadc7e8123e1f"
                     *         }
                     *       },
                     *       "events": [
                     *         {
                     *           "seq": 6,
                     *           "type": "playerResigned",
                     *           "at": "2026-12-01T18:00:12.000Z",
                     *           "seat": 0,
                     *           "reason": "forfeit",
                     *           "by": "Neao4RVqxucA6GxvJuqIEt"
                     *         },
                     *         {
                     *           "seq": 7,
                     *           "type": "gameFinished",
                     *           "at": "2026-12-01T18:00:12.000Z",
                     *           "winner": 1,
                     *           "reason": "resignation"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GameAndEvents"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["game_not_playing"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createWatchLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb#watch=VEjhda7RNeeghdc3kx7GmI",
                     *       "watchCode": "VEjhda7RNeeghdc3kx7GmI"
                     *     }
                     */
                    "application/json": components["schemas"]["WatchLink"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    deleteWatchLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the game. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No link works. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listOpenTournaments: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tournaments. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *           "name": "Spring cup",
                     *           "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *           "format": "knockout",
                     *           "status": "waiting",
                     *           "visibility": "public",
                     *           "organizer": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "game": {
                     *             "rules": {
                     *               "handsToWin": 1,
                     *               "handSize": 5,
                     *               "drawCount": 2,
                     *               "deck": {
                     *                 "1": 5,
                     *                 "2": 5,
                     *                 "3": 5,
                     *                 "4": 5,
                     *                 "5": 5,
                     *                 "6": 5,
                     *                 "7": 5,
                     *                 "8": 5,
                     *                 "9": 5,
                     *                 "10": 5,
                     *                 "wild": 4
                     *               },
                     *               "drawRule": "noNumberMatch",
                     *               "handTurnLimit": 1000
                     *             },
                     *             "turnTimeoutSeconds": 86400,
                     *             "onTimeout": "autoplay",
                     *             "rated": false,
                     *             "vacations": false,
                     *             "talk": false
                     *           },
                     *           "groupSize": null,
                     *           "advance": null,
                     *           "entrantCount": 3,
                     *           "minEntrants": 2,
                     *           "maxEntrants": 128,
                     *           "gamesAtOnce": {
                     *             "now": 1,
                     *             "most": 1
                     *           },
                     *           "you": null,
                     *           "winner": null,
                     *           "winnerName": null,
                     *           "cancelReason": null,
                     *           "startsAt": null,
                     *           "expiresAt": "2027-03-01T18:00:05.000Z",
                     *           "createdAt": "2026-12-01T18:00:05.000Z",
                     *           "startedAt": null,
                     *           "endedAt": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Spring cup",
                 *       "format": "knockout",
                 *       "visibility": "public",
                 *       "game": {
                 *         "rules": {
                 *           "handsToWin": 1
                 *         },
                 *         "turnTimeoutSeconds": 86400
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["NewTournament"];
            };
        };
        responses: {
            /** @description The new tournament. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *       "name": "Spring cup",
                     *       "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *       "format": "knockout",
                     *       "status": "waiting",
                     *       "visibility": "public",
                     *       "organizer": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada"
                     *       },
                     *       "game": {
                     *         "rules": {
                     *           "handsToWin": 1,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 86400,
                     *         "onTimeout": "autoplay",
                     *         "rated": false,
                     *         "vacations": false,
                     *         "talk": false
                     *       },
                     *       "groupSize": null,
                     *       "advance": null,
                     *       "entrantCount": 0,
                     *       "minEntrants": 2,
                     *       "maxEntrants": 128,
                     *       "gamesAtOnce": {
                     *         "now": 1,
                     *         "most": 1
                     *       },
                     *       "you": {
                     *         "organizes": true,
                     *         "entered": false,
                     *         "withdrawn": false,
                     *         "removed": false,
                     *         "blocked": []
                     *       },
                     *       "winner": null,
                     *       "winnerName": null,
                     *       "cancelReason": null,
                     *       "startsAt": null,
                     *       "expiresAt": "2027-03-01T18:00:05.000Z",
                     *       "createdAt": "2026-12-01T18:00:05.000Z",
                     *       "startedAt": null,
                     *       "endedAt": null,
                     *       "version": 1,
                     *       "inviteCode": null,
                     *       "entrants": [],
                     *       "pairings": [],
                     *       "standings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    joinTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the tournament. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Entering"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *       "name": "Spring cup",
                     *       "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *       "format": "knockout",
                     *       "status": "waiting",
                     *       "visibility": "public",
                     *       "organizer": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada"
                     *       },
                     *       "game": {
                     *         "rules": {
                     *           "handsToWin": 1,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 86400,
                     *         "onTimeout": "autoplay",
                     *         "rated": false,
                     *         "vacations": false,
                     *         "talk": false
                     *       },
                     *       "groupSize": null,
                     *       "advance": null,
                     *       "entrantCount": 1,
                     *       "minEntrants": 2,
                     *       "maxEntrants": 128,
                     *       "gamesAtOnce": {
                     *         "now": 1,
                     *         "most": 1
                     *       },
                     *       "you": {
                     *         "organizes": false,
                     *         "entered": true,
                     *         "withdrawn": false,
                     *         "removed": false,
                     *         "blocked": []
                     *       },
                     *       "winner": null,
                     *       "winnerName": null,
                     *       "cancelReason": null,
                     *       "startsAt": null,
                     *       "expiresAt": "2027-03-01T18:00:05.000Z",
                     *       "createdAt": "2026-12-01T18:00:05.000Z",
                     *       "startedAt": null,
                     *       "endedAt": null,
                     *       "version": 2,
                     *       "inviteCode": null,
                     *       "entrants": [
                     *         {
                     *           "id": "uigWo1vPsJKXUx2ib04BUg",
                     *           "name": "Ben",
                     *           "seed": null,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         }
                     *       ],
                     *       "pairings": [],
                     *       "standings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `limit_reached`: A limit is reached.
             *     - `tournament_full`: The tournament is full.
             *     - `tournament_not_waiting`: The tournament is not waiting for entrants.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    leaveTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the tournament. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description You are out. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["tournament_over"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the tournament. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *       "name": "Spring cup",
                     *       "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *       "format": "knockout",
                     *       "status": "playing",
                     *       "visibility": "public",
                     *       "organizer": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada"
                     *       },
                     *       "game": {
                     *         "rules": {
                     *           "handsToWin": 1,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 86400,
                     *         "onTimeout": "autoplay",
                     *         "rated": false,
                     *         "vacations": false,
                     *         "talk": false
                     *       },
                     *       "groupSize": null,
                     *       "advance": null,
                     *       "entrantCount": 2,
                     *       "minEntrants": 2,
                     *       "maxEntrants": 128,
                     *       "gamesAtOnce": {
                     *         "now": 1,
                     *         "most": 1
                     *       },
                     *       "you": {
                     *         "organizes": true,
                     *         "entered": false,
                     *         "withdrawn": false,
                     *         "removed": false,
                     *         "blocked": []
                     *       },
                     *       "winner": null,
                     *       "winnerName": null,
                     *       "cancelReason": null,
                     *       "startsAt": null,
                     *       "expiresAt": null,
                     *       "createdAt": "2026-12-01T18:00:05.000Z",
                     *       "startedAt": "2026-12-01T18:00:12.000Z",
                     *       "endedAt": null,
                     *       "version": 7,
                     *       "inviteCode": null,
                     *       "entrants": [
                     *         {
                     *           "id": "uigWo1vPsJKXUx2ib04BUg",
                     *           "name": "Ben",
                     *           "seed": 1,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         },
                     *         {
                     *           "id": "A4xDggURcDcYjwuJOrsHSb",
                     *           "name": "Cy",
                     *           "seed": 2,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         }
                     *       ],
                     *       "pairings": [
                     *         {
                     *           "stage": "knockout",
                     *           "round": 1,
                     *           "group": null,
                     *           "slot": 0,
                     *           "players": [
                     *             "uigWo1vPsJKXUx2ib04BUg",
                     *             "A4xDggURcDcYjwuJOrsHSb"
                     *           ],
                     *           "from": [
                     *             null,
                     *             null
                     *           ],
                     *           "gameId": "kXW7iCc1u60PlU2zpfUP0V",
                     *           "replayed": false,
                     *           "winner": null,
                     *           "walkover": false,
                     *           "chips": null
                     *         }
                     *       ],
                     *       "standings": [
                     *         {
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "played": 0,
                     *           "won": 0,
                     *           "chipsFor": 0,
                     *           "chipsAgainst": 0,
                     *           "group": null,
                     *           "rank": 1,
                     *           "tieBreak": null,
                     *           "withdrawn": false
                     *         },
                     *         {
                     *           "player": {
                     *             "id": "A4xDggURcDcYjwuJOrsHSb",
                     *             "name": "Cy"
                     *           },
                     *           "played": 0,
                     *           "won": 0,
                     *           "chipsFor": 0,
                     *           "chipsAgainst": 0,
                     *           "group": null,
                     *           "rank": 1,
                     *           "tieBreak": null,
                     *           "withdrawn": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            /**
             * @description - `tournament_not_waiting`: The tournament is not waiting for entrants.
             *     - `too_few_entrants`: The tournament has too few entrants.
             */
            409: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    cancelTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description The id of the tournament. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["Empty"];
            };
        };
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *       "name": "Spring cup",
                     *       "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *       "format": "knockout",
                     *       "status": "cancelled",
                     *       "visibility": "public",
                     *       "organizer": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada"
                     *       },
                     *       "game": {
                     *         "rules": {
                     *           "handsToWin": 1,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 86400,
                     *         "onTimeout": "autoplay",
                     *         "rated": false,
                     *         "vacations": false,
                     *         "talk": false
                     *       },
                     *       "groupSize": null,
                     *       "advance": null,
                     *       "entrantCount": 2,
                     *       "minEntrants": 2,
                     *       "maxEntrants": 128,
                     *       "gamesAtOnce": {
                     *         "now": 1,
                     *         "most": 1
                     *       },
                     *       "you": {
                     *         "organizes": true,
                     *         "entered": false,
                     *         "withdrawn": false,
                     *         "removed": false,
                     *         "blocked": []
                     *       },
                     *       "winner": null,
                     *       "winnerName": null,
                     *       "cancelReason": "organizer",
                     *       "startsAt": null,
                     *       "expiresAt": null,
                     *       "createdAt": "2026-12-01T18:00:05.000Z",
                     *       "startedAt": "2026-12-01T18:00:12.000Z",
                     *       "endedAt": "2026-12-01T18:00:15.000Z",
                     *       "version": 8,
                     *       "inviteCode": null,
                     *       "entrants": [
                     *         {
                     *           "id": "uigWo1vPsJKXUx2ib04BUg",
                     *           "name": "Ben",
                     *           "seed": 1,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         },
                     *         {
                     *           "id": "A4xDggURcDcYjwuJOrsHSb",
                     *           "name": "Cy",
                     *           "seed": 2,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         }
                     *       ],
                     *       "pairings": [
                     *         {
                     *           "stage": "knockout",
                     *           "round": 1,
                     *           "group": null,
                     *           "slot": 0,
                     *           "players": [
                     *             "uigWo1vPsJKXUx2ib04BUg",
                     *             "A4xDggURcDcYjwuJOrsHSb"
                     *           ],
                     *           "from": [
                     *             null,
                     *             null
                     *           ],
                     *           "gameId": "kXW7iCc1u60PlU2zpfUP0V",
                     *           "replayed": false,
                     *           "winner": null,
                     *           "walkover": false,
                     *           "chips": null
                     *         }
                     *       ],
                     *       "standings": [
                     *         {
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "played": 0,
                     *           "won": 0,
                     *           "chipsFor": 0,
                     *           "chipsAgainst": 0,
                     *           "group": null,
                     *           "rank": 1,
                     *           "tieBreak": null,
                     *           "withdrawn": false
                     *         },
                     *         {
                     *           "player": {
                     *             "id": "A4xDggURcDcYjwuJOrsHSb",
                     *             "name": "Cy"
                     *           },
                     *           "played": 0,
                     *           "won": 0,
                     *           "chipsFor": 0,
                     *           "chipsAgainst": 0,
                     *           "group": null,
                     *           "rank": 1,
                     *           "tieBreak": null,
                     *           "withdrawn": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["tournament_over"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    removeEntrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the tournament. */
                id: string;
                /** @description The id of the player. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are out. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             *     - `not_allowed`: You may not do that.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            409: components["responses"]["tournament_over"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description Shows a waiting private tournament to someone about to enter. */
                inviteCode?: string;
            };
            header?: {
                /** @description The `ETag` of the game as you last got it. */
                "If-None-Match"?: components["parameters"]["IfNoneMatch"];
            };
            path: {
                /** @description The id of the tournament. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tournament. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *       "name": "Spring cup",
                     *       "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *       "format": "knockout",
                     *       "status": "playing",
                     *       "visibility": "public",
                     *       "organizer": {
                     *         "id": "Neao4RVqxucA6GxvJuqIEt",
                     *         "name": "Ada"
                     *       },
                     *       "game": {
                     *         "rules": {
                     *           "handsToWin": 1,
                     *           "handSize": 5,
                     *           "drawCount": 2,
                     *           "deck": {
                     *             "1": 5,
                     *             "2": 5,
                     *             "3": 5,
                     *             "4": 5,
                     *             "5": 5,
                     *             "6": 5,
                     *             "7": 5,
                     *             "8": 5,
                     *             "9": 5,
                     *             "10": 5,
                     *             "wild": 4
                     *           },
                     *           "drawRule": "noNumberMatch",
                     *           "handTurnLimit": 1000
                     *         },
                     *         "turnTimeoutSeconds": 86400,
                     *         "onTimeout": "autoplay",
                     *         "rated": false,
                     *         "vacations": false,
                     *         "talk": false
                     *       },
                     *       "groupSize": null,
                     *       "advance": null,
                     *       "entrantCount": 2,
                     *       "minEntrants": 2,
                     *       "maxEntrants": 128,
                     *       "gamesAtOnce": {
                     *         "now": 1,
                     *         "most": 1
                     *       },
                     *       "you": {
                     *         "organizes": false,
                     *         "entered": true,
                     *         "withdrawn": false,
                     *         "removed": false,
                     *         "blocked": []
                     *       },
                     *       "winner": null,
                     *       "winnerName": null,
                     *       "cancelReason": null,
                     *       "startsAt": null,
                     *       "expiresAt": null,
                     *       "createdAt": "2026-12-01T18:00:05.000Z",
                     *       "startedAt": "2026-12-01T18:00:12.000Z",
                     *       "endedAt": null,
                     *       "version": 7,
                     *       "inviteCode": null,
                     *       "entrants": [
                     *         {
                     *           "id": "uigWo1vPsJKXUx2ib04BUg",
                     *           "name": "Ben",
                     *           "seed": 1,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         },
                     *         {
                     *           "id": "A4xDggURcDcYjwuJOrsHSb",
                     *           "name": "Cy",
                     *           "seed": 2,
                     *           "withdrawn": false,
                     *           "withdrawalReason": null
                     *         }
                     *       ],
                     *       "pairings": [
                     *         {
                     *           "stage": "knockout",
                     *           "round": 1,
                     *           "group": null,
                     *           "slot": 0,
                     *           "players": [
                     *             "uigWo1vPsJKXUx2ib04BUg",
                     *             "A4xDggURcDcYjwuJOrsHSb"
                     *           ],
                     *           "from": [
                     *             null,
                     *             null
                     *           ],
                     *           "gameId": "kXW7iCc1u60PlU2zpfUP0V",
                     *           "replayed": false,
                     *           "winner": null,
                     *           "walkover": false,
                     *           "chips": null
                     *         }
                     *       ],
                     *       "standings": [
                     *         {
                     *           "player": {
                     *             "id": "uigWo1vPsJKXUx2ib04BUg",
                     *             "name": "Ben"
                     *           },
                     *           "played": 0,
                     *           "won": 0,
                     *           "chipsFor": 0,
                     *           "chipsAgainst": 0,
                     *           "group": null,
                     *           "rank": 1,
                     *           "tieBreak": null,
                     *           "withdrawn": false
                     *         },
                     *         {
                     *           "player": {
                     *             "id": "A4xDggURcDcYjwuJOrsHSb",
                     *             "name": "Cy"
                     *           },
                     *           "played": 0,
                     *           "won": 0,
                     *           "chipsFor": 0,
                     *           "chipsAgainst": 0,
                     *           "group": null,
                     *           "rank": 1,
                     *           "tieBreak": null,
                     *           "withdrawn": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            /** @description Nothing has changed since that tag. */
            304: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            404: components["responses"]["not_found"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listMyTournaments: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tournaments. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "CzmljJZt5sMeSZ7gLC1jDx",
                     *           "name": "Spring cup",
                     *           "url": "https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx",
                     *           "format": "knockout",
                     *           "status": "playing",
                     *           "visibility": "public",
                     *           "organizer": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "game": {
                     *             "rules": {
                     *               "handsToWin": 1,
                     *               "handSize": 5,
                     *               "drawCount": 2,
                     *               "deck": {
                     *                 "1": 5,
                     *                 "2": 5,
                     *                 "3": 5,
                     *                 "4": 5,
                     *                 "5": 5,
                     *                 "6": 5,
                     *                 "7": 5,
                     *                 "8": 5,
                     *                 "9": 5,
                     *                 "10": 5,
                     *                 "wild": 4
                     *               },
                     *               "drawRule": "noNumberMatch",
                     *               "handTurnLimit": 1000
                     *             },
                     *             "turnTimeoutSeconds": 86400,
                     *             "onTimeout": "autoplay",
                     *             "rated": false,
                     *             "vacations": false,
                     *             "talk": false
                     *           },
                     *           "groupSize": null,
                     *           "advance": null,
                     *           "entrantCount": 2,
                     *           "minEntrants": 2,
                     *           "maxEntrants": 128,
                     *           "gamesAtOnce": {
                     *             "now": 1,
                     *             "most": 1
                     *           },
                     *           "you": {
                     *             "organizes": false,
                     *             "entered": true,
                     *             "withdrawn": false,
                     *             "removed": false,
                     *             "blocked": []
                     *           },
                     *           "winner": null,
                     *           "winnerName": null,
                     *           "cancelReason": null,
                     *           "startsAt": null,
                     *           "expiresAt": null,
                     *           "createdAt": "2026-12-01T18:00:05.000Z",
                     *           "startedAt": "2026-12-01T18:00:12.000Z",
                     *           "endedAt": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    quickGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "turnTimeoutSeconds": 86400,
                 *       "rules": {
                 *         "handsToWin": 1
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["QuickGame"];
            };
        };
        responses: {
            /** @description The game, with you in it. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "uigWo1vPsJKXUx2ib04BUg",
                     *       "version": 2,
                     *       "status": "waiting",
                     *       "visibility": "public",
                     *       "rules": {
                     *         "handsToWin": 1,
                     *         "handSize": 5,
                     *         "drawCount": 2,
                     *         "deck": {
                     *           "1": 5,
                     *           "2": 5,
                     *           "3": 5,
                     *           "4": 5,
                     *           "5": 5,
                     *           "6": 5,
                     *           "7": 5,
                     *           "8": 5,
                     *           "9": 5,
                     *           "10": 5,
                     *           "wild": 4
                     *         },
                     *         "drawRule": "noNumberMatch",
                     *         "handTurnLimit": 1000
                     *       },
                     *       "turnTimeoutSeconds": 86400,
                     *       "onTimeout": "autoplay",
                     *       "seats": [
                     *         {
                     *           "seat": 0,
                     *           "player": {
                     *             "id": "Neao4RVqxucA6GxvJuqIEt",
                     *             "name": "Ada"
                     *           },
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": 0,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         },
                     *         {
                     *           "seat": 1,
                     *           "player": null,
                     *           "bot": null,
                     *           "invited": null,
                     *           "declined": null,
                     *           "chips": 0,
                     *           "cardCount": 0,
                     *           "station": [],
                     *           "resigned": false,
                     *           "resignReason": null,
                     *           "missedTurns": null,
                     *           "autoplay": false,
                     *           "awayUntil": null
                     *         }
                     *       ],
                     *       "chipsOnMat": 1,
                     *       "hand": null,
                     *       "turn": null,
                     *       "you": {
                     *         "seat": 0,
                     *         "cards": [],
                     *         "legalMoves": [],
                     *         "autoplay": {
                     *           "forced": false,
                     *           "matches": false,
                     *           "keepWilds": false,
                     *           "leads": []
                     *         }
                     *       },
                     *       "winner": null,
                     *       "createdAt": "2026-12-01T18:00:02.000Z",
                     *       "updatedAt": "2026-12-01T18:00:02.000Z",
                     *       "name": null,
                     *       "metadata": {},
                     *       "organizer": null,
                     *       "talk": false,
                     *       "vacations": false,
                     *       "rated": false,
                     *       "tournament": null,
                     *       "waitSeconds": 604800,
                     *       "expiresAt": "2026-12-08T18:00:02.000Z",
                     *       "quick": true,
                     *       "revision": 0,
                     *       "url": "https://cards.example.com/play/uigWo1vPsJKXUx2ib04BUg",
                     *       "rematchOf": null,
                     *       "inviteCode": null,
                     *       "fairness": {
                     *         "commitment": "6c6770d317f1f5be05899c4c2a969f7f550f4cd771c5e9de654b99dedbeb7ca9",
                     *         "seed": null
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    getOAuthMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The endpoints, and what they support. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "issuer": "https://cards.example.com",
                     *       "authorization_endpoint": "https://cards.example.com/authorize",
                     *       "token_endpoint": "https://cards.example.com/v1/oauth/token",
                     *       "device_authorization_endpoint": "https://cards.example.com/v1/oauth/device",
                     *       "revocation_endpoint": "https://cards.example.com/v1/oauth/revoke",
                     *       "scopes_supported": [
                     *         "read",
                     *         "play",
                     *         "webhooks"
                     *       ],
                     *       "response_types_supported": [
                     *         "code"
                     *       ],
                     *       "response_modes_supported": [
                     *         "query"
                     *       ],
                     *       "grant_types_supported": [
                     *         "authorization_code",
                     *         "urn:ietf:params:oauth:grant-type:device_code"
                     *       ],
                     *       "code_challenge_methods_supported": [
                     *         "S256"
                     *       ],
                     *       "token_endpoint_auth_methods_supported": [
                     *         "none"
                     *       ],
                     *       "revocation_endpoint_auth_methods_supported": [
                     *         "none"
                     *       ],
                     *       "authorization_response_iss_parameter_supported": true
                     *     }
                     */
                    "application/json": components["schemas"]["OAuthMetadata"];
                };
            };
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createDeviceAuthorization: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "client_id": "Card Companion",
                 *       "scope": "read play"
                 *     }
                 */
                "application/x-www-form-urlencoded": components["schemas"]["DeviceAuthorizationRequest"];
            };
        };
        responses: {
            /** @description The codes, good for ten minutes. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "device_code": "md_CNMS-WMRT_gZh7qEKV6IUmkanOhHvZZNfEwfzbXzT4",
                     *       "user_code": "CNMS-WMRT",
                     *       "verification_uri": "https://cards.example.com/device",
                     *       "verification_uri_complete": "https://cards.example.com/device#code=CNMS-WMRT",
                     *       "expires_in": 600,
                     *       "interval": 5
                     *     }
                     */
                    "application/json": components["schemas"]["DeviceAuthorization"];
                };
            };
            /** @description One of `invalid_request`, `invalid_scope`. */
            400: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "error": "invalid_scope",
                     *       "error_description": "An app may ask for read, play, webhooks, with spaces between them."
                     *     }
                     */
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createAccessToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "client_id": "Card Companion",
                 *       "grant_type": "urn:ietf:params:oauth:grant-type:device_code",
                 *       "device_code": "md_CNMS-WMRT_gZh7qEKV6IUmkanOhHvZZNfEwfzbXzT4"
                 *     }
                 */
                "application/x-www-form-urlencoded": components["schemas"]["AccessTokenRequest"];
            };
        };
        responses: {
            /** @description The app's token. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "access_token": "mt_Neao4RVqxucA6GxvJuqIEt_p0rnrV5iQ1c7y9N89LR0YGdAezzGGp19",
                     *       "token_type": "Bearer",
                     *       "scope": "read play"
                     *     }
                     */
                    "application/json": components["schemas"]["AccessToken"];
                };
            };
            /** @description One of `invalid_request`, `invalid_grant`, `unsupported_grant_type`, `authorization_pending`, `slow_down`, `access_denied`, `expired_token`. */
            400: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "error": "authorization_pending",
                     *       "error_description": "The player has not answered yet."
                     *     }
                     */
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeAccessToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "client_id": "Card Companion",
                 *       "token": "mt_Neao4RVqxucA6GxvJuqIEt_p0rnrV5iQ1c7y9N89LR0YGdAezzGGp19"
                 *     }
                 */
                "application/x-www-form-urlencoded": components["schemas"]["RevocationRequest"];
            };
        };
        responses: {
            /** @description The token is revoked, or never worked. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description One of `invalid_request`, `invalid_grant`, `unsupported_token_type`. */
            400: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "error": "invalid_request",
                     *       "error_description": "token is required."
                     *     }
                     */
                    "application/json": components["schemas"]["OAuthError"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    previewGrant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "userCode": "CNMS-WMRT"
                 *     }
                 */
                "application/json": components["schemas"]["ConsentQuery"];
            };
        };
        responses: {
            /** @description The app's request. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "clientId": "Card Companion",
                     *       "scopes": [
                     *         "read",
                     *         "play"
                     *       ],
                     *       "redirectUri": null,
                     *       "cancelUrl": null
                     *     }
                     */
                    "application/json": components["schemas"]["Consent"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            403: components["responses"]["banned"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    listGrants: {
        parameters: {
            query?: {
                /** @description The most items to answer with. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of grants. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "items": [
                     *         {
                     *           "id": "yADVOOUQuARSCA2Ouu7HgR",
                     *           "clientId": "Card Companion",
                     *           "scopes": [
                     *             "read",
                     *             "play"
                     *           ],
                     *           "createdAt": "2026-12-01T18:00:08.000Z",
                     *           "lastUsedAt": "2026-12-01T18:00:08.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["GrantPage"];
                };
            };
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createGrant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "userCode": "CNMS-WMRT"
                 *     }
                 */
                "application/json": components["schemas"]["NewGrant"];
            };
        };
        responses: {
            /** @description The answer is given. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "redirectTo": null
                     *     }
                     */
                    "application/json": components["schemas"]["ConsentDecision"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            409: components["responses"]["limit_reached"];
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `not_verified`: The link, code or passkey was not accepted.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    revokeGrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id of the grant. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The grant has ended. */
            204: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: components["responses"]["not_found"];
            413: components["responses"]["body_too_large"];
            422: components["responses"]["invalid_request"];
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    createReport: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat of an accepted request with this key changes nothing, and gets the first answer again. A game remembers each player's last 16. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": "uigWo1vPsJKXUx2ib04BUg",
                 *       "text": "Rude table talk."
                 *     }
                 */
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description The report. */
            201: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ZlK6VM78mjp8dOF1cDBTbo",
                     *       "playerId": "uigWo1vPsJKXUx2ib04BUg",
                     *       "gameId": null,
                     *       "text": "Rude table talk.",
                     *       "createdAt": "2026-12-01T18:00:03.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Report"];
                };
            };
            400: components["responses"]["malformed_body"];
            401: components["responses"]["unauthorized"];
            /**
             * @description - `insufficient_scope`: The token lacks a scope.
             *     - `banned`: The account is banned.
             */
            403: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["body_too_large"];
            /**
             * @description - `invalid_request`: The request is invalid.
             *     - `idempotency_key_reused`: The idempotency key was used for another request.
             */
            422: {
                headers: {
                    "X-Request-Id": components["headers"]["X-Request-Id"];
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            429: components["responses"]["rate_limited"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
        };
    };
    onTurnStarted: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "turn.started",
                 *       "timestamp": "2026-12-08T18:00:14.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 7,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 3,
                 *               "station": [
                 *                 [
                 *                   6
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 4,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": 6,
                 *             "showing": [
                 *               [
                 *                 6
                 *               ]
                 *             ],
                 *             "pileCount": 4
                 *           },
                 *           "turn": {
                 *             "number": 2,
                 *             "seat": 1,
                 *             "phase": "match",
                 *             "deadline": "2026-12-15T18:00:14.000Z"
                 *           },
                 *           "you": {
                 *             "seat": 1,
                 *             "cards": [
                 *               2,
                 *               2,
                 *               6,
                 *               6
                 *             ],
                 *             "legalMoves": [
                 *               {
                 *                 "type": "play",
                 *                 "cards": [
                 *                   6
                 *                 ],
                 *                 "expectedVersion": 7
                 *               }
                 *             ],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-08T18:00:14.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 6,
                 *             "type": "turnTimedOut",
                 *             "at": "2026-12-08T18:00:14.000Z",
                 *             "seat": 0
                 *           },
                 *           {
                 *             "seq": 7,
                 *             "type": "cardsPlayed",
                 *             "at": "2026-12-08T18:00:14.000Z",
                 *             "seat": 0,
                 *             "cards": [
                 *               6
                 *             ],
                 *             "total": 6
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onTurnReminder: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "turn.reminder",
                 *       "timestamp": "2026-12-14T00:00:14.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 7,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 3,
                 *               "station": [
                 *                 [
                 *                   6
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 4,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": 6,
                 *             "showing": [
                 *               [
                 *                 6
                 *               ]
                 *             ],
                 *             "pileCount": 4
                 *           },
                 *           "turn": {
                 *             "number": 2,
                 *             "seat": 1,
                 *             "phase": "match",
                 *             "deadline": "2026-12-15T18:00:14.000Z"
                 *           },
                 *           "you": {
                 *             "seat": 1,
                 *             "cards": [
                 *               2,
                 *               2,
                 *               6,
                 *               6
                 *             ],
                 *             "legalMoves": [
                 *               {
                 *                 "type": "play",
                 *                 "cards": [
                 *                   6
                 *                 ],
                 *                 "expectedVersion": 7
                 *               }
                 *             ],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-08T18:00:14.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": []
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onGameInvited: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "game.invited",
                 *       "timestamp": "2026-12-01T18:00:13.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 2,
                 *           "status": "waiting",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": null,
                 *               "bot": null,
                 *               "invited": "Neao4RVqxucA6GxvJuqIEt",
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": null,
                 *           "turn": null,
                 *           "you": null,
                 *           "winner": null,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-01T18:00:13.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": "2026-12-08T18:00:13.000Z",
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 1,
                 *             "type": "gameCreated",
                 *             "at": "2026-12-01T18:00:13.000Z",
                 *             "players": 2,
                 *             "bots": [],
                 *             "rules": {
                 *               "handsToWin": 1,
                 *               "handSize": 4,
                 *               "drawCount": 2,
                 *               "deck": {
                 *                 "2": 3,
                 *                 "4": 3,
                 *                 "6": 3,
                 *                 "wild": 3
                 *               },
                 *               "drawRule": "noNumberMatch",
                 *               "handTurnLimit": 1000
                 *             },
                 *             "rulesVersion": 1,
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "invite": [
                 *               "Neao4RVqxucA6GxvJuqIEt"
                 *             ],
                 *             "visibility": "private",
                 *             "turnTimeoutSeconds": 604800,
                 *             "onTimeout": "autoplay"
                 *           },
                 *           {
                 *             "seq": 2,
                 *             "type": "playerJoined",
                 *             "at": "2026-12-01T18:00:13.000Z",
                 *             "seat": 0,
                 *             "player": {
                 *               "id": "uigWo1vPsJKXUx2ib04BUg",
                 *               "name": "Ben"
                 *             },
                 *             "entropy": "lucky-7"
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onGameFinished: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "game.finished",
                 *       "timestamp": "2026-12-15T18:09:35.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 87,
                 *           "status": "finished",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 1,
                 *               "station": [
                 *                 [
                 *                   4
                 *                 ],
                 *                 [
                 *                   6
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 1,
                 *               "cardCount": 0,
                 *               "station": [
                 *                 [
                 *                   6
                 *                 ],
                 *                 [
                 *                   2,
                 *                   4
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 0,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": 6,
                 *             "showing": [
                 *               [
                 *                 2,
                 *                 4
                 *               ]
                 *             ],
                 *             "pileCount": 6
                 *           },
                 *           "turn": null,
                 *           "you": {
                 *             "seat": 1,
                 *             "cards": [],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": 1,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-15T18:09:35.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": "4d4c7f682fdb90f4e36dd4fbee734b670fdc52854bb0f3f2e9e446511ab5f4ef"
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 85,
                 *             "type": "cardsPlayed",
                 *             "at": "2026-12-15T18:09:35.000Z",
                 *             "seat": 1,
                 *             "cards": [
                 *               2,
                 *               4
                 *             ],
                 *             "total": 6
                 *           },
                 *           {
                 *             "seq": 86,
                 *             "type": "handWon",
                 *             "at": "2026-12-15T18:09:35.000Z",
                 *             "seat": 1,
                 *             "hand": 1,
                 *             "reason": "out"
                 *           },
                 *           {
                 *             "seq": 87,
                 *             "type": "gameFinished",
                 *             "at": "2026-12-15T18:09:35.000Z",
                 *             "winner": 1,
                 *             "reason": "chips"
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onGameStarted: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "game.started",
                 *       "timestamp": "2026-12-01T18:00:14.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 5,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 4,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 4,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": null,
                 *             "showing": [],
                 *             "pileCount": 4
                 *           },
                 *           "turn": {
                 *             "number": 1,
                 *             "seat": 0,
                 *             "phase": "open",
                 *             "deadline": "2026-12-08T18:00:14.000Z"
                 *           },
                 *           "you": {
                 *             "seat": 1,
                 *             "cards": [
                 *               2,
                 *               2,
                 *               6,
                 *               6
                 *             ],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-01T18:00:14.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 3,
                 *             "type": "playerJoined",
                 *             "at": "2026-12-01T18:00:14.000Z",
                 *             "seat": 1,
                 *             "player": {
                 *               "id": "Neao4RVqxucA6GxvJuqIEt",
                 *               "name": "Ada"
                 *             },
                 *             "entropy": ""
                 *           },
                 *           {
                 *             "seq": 4,
                 *             "type": "handDealt",
                 *             "at": "2026-12-01T18:00:14.000Z",
                 *             "hand": 1,
                 *             "cards": [
                 *               2,
                 *               2,
                 *               6,
                 *               6
                 *             ]
                 *           },
                 *           {
                 *             "seq": 5,
                 *             "type": "deckCut",
                 *             "at": "2026-12-01T18:00:14.000Z",
                 *             "rounds": [
                 *               [
                 *                 {
                 *                   "seat": 0,
                 *                   "card": 4
                 *                 },
                 *                 {
                 *                   "seat": 1,
                 *                   "card": 4
                 *                 }
                 *               ],
                 *               [
                 *                 {
                 *                   "seat": 0,
                 *                   "card": 6
                 *                 },
                 *                 {
                 *                   "seat": 1,
                 *                   "card": 2
                 *                 }
                 *               ]
                 *             ],
                 *             "starter": 0
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onHandFinished: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "hand.finished",
                 *       "timestamp": "2026-12-15T18:09:35.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 86,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 1,
                 *               "station": [
                 *                 [
                 *                   4
                 *                 ],
                 *                 [
                 *                   6
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 1,
                 *               "cardCount": 0,
                 *               "station": [
                 *                 [
                 *                   6
                 *                 ],
                 *                 [
                 *                   2,
                 *                   4
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 0,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": 6,
                 *             "showing": [
                 *               [
                 *                 2,
                 *                 4
                 *               ]
                 *             ],
                 *             "pileCount": 6
                 *           },
                 *           "turn": null,
                 *           "you": {
                 *             "seat": 1,
                 *             "cards": [],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-15T18:09:35.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 85,
                 *             "type": "cardsPlayed",
                 *             "at": "2026-12-15T18:09:35.000Z",
                 *             "seat": 1,
                 *             "cards": [
                 *               2,
                 *               4
                 *             ],
                 *             "total": 6
                 *           },
                 *           {
                 *             "seq": 86,
                 *             "type": "handWon",
                 *             "at": "2026-12-15T18:09:35.000Z",
                 *             "seat": 1,
                 *             "hand": 1,
                 *             "reason": "out"
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onInvitationDeclined: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "invitation.declined",
                 *       "timestamp": "2026-12-15T18:09:37.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "sample0000000000000000",
                 *           "version": 3,
                 *           "status": "waiting",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 5,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "1": 5,
                 *               "2": 5,
                 *               "3": 5,
                 *               "4": 5,
                 *               "5": 5,
                 *               "6": 5,
                 *               "7": 5,
                 *               "8": 5,
                 *               "9": 5,
                 *               "10": 5,
                 *               "wild": 4
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 86400,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": null,
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": "opponent00000000000000",
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": null,
                 *           "turn": null,
                 *           "you": {
                 *             "seat": 0,
                 *             "cards": [],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-15T18:09:37.000Z",
                 *           "updatedAt": "2026-12-15T18:09:37.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": "2026-12-22T18:09:37.000Z",
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/",
                 *           "rematchOf": null,
                 *           "inviteCode": "eHlr9323qY139ePwEdWwXS",
                 *           "fairness": {
                 *             "commitment": "60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 3,
                 *             "type": "playerLeft",
                 *             "at": "2026-12-15T18:09:37.000Z",
                 *             "seat": 1
                 *           }
                 *         ],
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onGameCancelled: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "game.cancelled",
                 *       "timestamp": "2026-12-15T18:09:38.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "sample0000000000000000",
                 *           "version": 3,
                 *           "status": "cancelled",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 5,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "1": 5,
                 *               "2": 5,
                 *               "3": 5,
                 *               "4": 5,
                 *               "5": 5,
                 *               "6": 5,
                 *               "7": 5,
                 *               "8": 5,
                 *               "9": 5,
                 *               "10": 5,
                 *               "wild": 4
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 86400,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": null,
                 *               "bot": null,
                 *               "invited": "opponent00000000000000",
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": null,
                 *           "turn": null,
                 *           "you": {
                 *             "seat": 0,
                 *             "cards": [],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-08T18:09:38.000Z",
                 *           "updatedAt": "2026-12-15T18:09:38.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 3,
                 *             "type": "gameCancelled",
                 *             "at": "2026-12-15T18:09:38.000Z"
                 *           }
                 *         ],
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onTurnTimedOut: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "turn.timedOut",
                 *       "timestamp": "2026-12-15T18:00:14.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "dGJIbfjvV96iPSu7cBQFLF",
                 *           "version": 9,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 4,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "2": 3,
                 *               "4": 3,
                 *               "6": 3,
                 *               "wild": 3
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 604800,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "uigWo1vPsJKXUx2ib04BUg",
                 *                 "name": "Ben"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 3,
                 *               "station": [
                 *                 [
                 *                   6
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 3,
                 *               "station": [
                 *                 [
                 *                   6
                 *                 ]
                 *               ],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 1,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": 6,
                 *             "showing": [
                 *               [
                 *                 6
                 *               ]
                 *             ],
                 *             "pileCount": 4
                 *           },
                 *           "turn": {
                 *             "number": 3,
                 *             "seat": 0,
                 *             "phase": "match",
                 *             "deadline": "2026-12-22T18:00:14.000Z"
                 *           },
                 *           "you": {
                 *             "seat": 1,
                 *             "cards": [
                 *               2,
                 *               2,
                 *               6
                 *             ],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-01T18:00:13.000Z",
                 *           "updatedAt": "2026-12-15T18:00:14.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 8,
                 *             "type": "turnTimedOut",
                 *             "at": "2026-12-15T18:00:14.000Z",
                 *             "seat": 1
                 *           },
                 *           {
                 *             "seq": 9,
                 *             "type": "cardsPlayed",
                 *             "at": "2026-12-15T18:00:14.000Z",
                 *             "seat": 1,
                 *             "cards": [
                 *               6
                 *             ],
                 *             "total": 6
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onPlayerResigned: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "player.resigned",
                 *       "timestamp": "2026-12-15T18:09:39.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "sample0000000000000000",
                 *           "version": 7,
                 *           "status": "finished",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 5,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "1": 5,
                 *               "2": 5,
                 *               "3": 5,
                 *               "4": 5,
                 *               "5": 5,
                 *               "6": 5,
                 *               "7": 5,
                 *               "8": 5,
                 *               "9": 5,
                 *               "10": 5,
                 *               "wild": 4
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 86400,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 5,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "opponent00000000000000",
                 *                 "name": "Sample opponent"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 0,
                 *               "station": [],
                 *               "resigned": true,
                 *               "resignReason": "resigned",
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": null,
                 *             "showing": [],
                 *             "pileCount": 44
                 *           },
                 *           "turn": null,
                 *           "you": {
                 *             "seat": 0,
                 *             "cards": [
                 *               3,
                 *               5,
                 *               6,
                 *               7,
                 *               9
                 *             ],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": 0,
                 *           "createdAt": "2026-12-15T18:09:39.000Z",
                 *           "updatedAt": "2026-12-15T18:09:39.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890",
                 *             "seed": "5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a"
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 6,
                 *             "type": "playerResigned",
                 *             "at": "2026-12-15T18:09:39.000Z",
                 *             "seat": 1
                 *           },
                 *           {
                 *             "seq": 7,
                 *             "type": "gameFinished",
                 *             "at": "2026-12-15T18:09:39.000Z",
                 *             "winner": 0,
                 *             "reason": "resignation"
                 *           }
                 *         ],
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onSeatChanged: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "seat.changed",
                 *       "timestamp": "2026-12-15T18:09:40.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "sample0000000000000000",
                 *           "version": 6,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 5,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "1": 5,
                 *               "2": 5,
                 *               "3": 5,
                 *               "4": 5,
                 *               "5": 5,
                 *               "6": 5,
                 *               "7": 5,
                 *               "8": 5,
                 *               "9": 5,
                 *               "10": 5,
                 *               "wild": 4
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 86400,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 5,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": null,
                 *               "bot": "normal",
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 5,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": null,
                 *             "showing": [],
                 *             "pileCount": 44
                 *           },
                 *           "turn": {
                 *             "number": 2,
                 *             "seat": 1,
                 *             "phase": "open",
                 *             "deadline": "2026-12-16T18:09:40.000Z"
                 *           },
                 *           "you": {
                 *             "seat": 0,
                 *             "cards": [
                 *               3,
                 *               5,
                 *               6,
                 *               7,
                 *               9
                 *             ],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-15T18:09:40.000Z",
                 *           "updatedAt": "2026-12-15T18:09:40.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [
                 *           {
                 *             "seq": 6,
                 *             "type": "seatTakenOver",
                 *             "at": "2026-12-15T18:09:40.000Z",
                 *             "seat": 1,
                 *             "player": null,
                 *             "bot": "normal",
                 *             "by": "player"
                 *           }
                 *         ],
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onMessagePosted: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "message.posted",
                 *       "timestamp": "2026-12-15T18:09:41.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "game": {
                 *           "id": "sample0000000000000000",
                 *           "version": 5,
                 *           "status": "playing",
                 *           "visibility": "private",
                 *           "rules": {
                 *             "handsToWin": 1,
                 *             "handSize": 5,
                 *             "drawCount": 2,
                 *             "deck": {
                 *               "1": 5,
                 *               "2": 5,
                 *               "3": 5,
                 *               "4": 5,
                 *               "5": 5,
                 *               "6": 5,
                 *               "7": 5,
                 *               "8": 5,
                 *               "9": 5,
                 *               "10": 5,
                 *               "wild": 4
                 *             },
                 *             "drawRule": "noNumberMatch",
                 *             "handTurnLimit": 1000
                 *           },
                 *           "turnTimeoutSeconds": 86400,
                 *           "onTimeout": "autoplay",
                 *           "seats": [
                 *             {
                 *               "seat": 0,
                 *               "player": {
                 *                 "id": "Neao4RVqxucA6GxvJuqIEt",
                 *                 "name": "Ada"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 5,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": 0,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             },
                 *             {
                 *               "seat": 1,
                 *               "player": {
                 *                 "id": "opponent00000000000000",
                 *                 "name": "Sample opponent"
                 *               },
                 *               "bot": null,
                 *               "invited": null,
                 *               "declined": null,
                 *               "chips": 0,
                 *               "cardCount": 5,
                 *               "station": [],
                 *               "resigned": false,
                 *               "resignReason": null,
                 *               "missedTurns": null,
                 *               "autoplay": false,
                 *               "awayUntil": null
                 *             }
                 *           ],
                 *           "chipsOnMat": 1,
                 *           "hand": {
                 *             "number": 1,
                 *             "total": null,
                 *             "showing": [],
                 *             "pileCount": 44
                 *           },
                 *           "turn": {
                 *             "number": 1,
                 *             "seat": 1,
                 *             "phase": "open",
                 *             "deadline": "2026-12-16T18:09:41.000Z"
                 *           },
                 *           "you": {
                 *             "seat": 0,
                 *             "cards": [
                 *               3,
                 *               5,
                 *               6,
                 *               7,
                 *               9
                 *             ],
                 *             "legalMoves": [],
                 *             "autoplay": {
                 *               "forced": false,
                 *               "matches": false,
                 *               "keepWilds": false,
                 *               "leads": []
                 *             }
                 *           },
                 *           "winner": null,
                 *           "createdAt": "2026-12-15T18:09:41.000Z",
                 *           "updatedAt": "2026-12-15T18:09:41.000Z",
                 *           "name": null,
                 *           "metadata": {},
                 *           "organizer": null,
                 *           "talk": true,
                 *           "vacations": false,
                 *           "rated": false,
                 *           "tournament": null,
                 *           "waitSeconds": 604800,
                 *           "expiresAt": null,
                 *           "revision": 0,
                 *           "url": "https://cards.example.com/",
                 *           "rematchOf": null,
                 *           "inviteCode": null,
                 *           "fairness": {
                 *             "commitment": "60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890",
                 *             "seed": null
                 *           }
                 *         },
                 *         "events": [],
                 *         "message": {
                 *           "id": "00000001",
                 *           "player": {
                 *             "id": "opponent00000000000000",
                 *             "name": "Sample opponent"
                 *           },
                 *           "text": "Good luck!",
                 *           "createdAt": "2026-12-15T18:09:41.000Z"
                 *         },
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onTournamentStarted: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "tournament.started",
                 *       "timestamp": "2026-12-15T18:09:43.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "tournament": {
                 *           "id": "sample0000000000000000",
                 *           "name": "Sample cup",
                 *           "url": "https://cards.example.com/",
                 *           "status": "playing",
                 *           "winner": null,
                 *           "winnerName": null
                 *         },
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onTournamentFinished: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "tournament.finished",
                 *       "timestamp": "2026-12-15T18:09:44.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "tournament": {
                 *           "id": "sample0000000000000000",
                 *           "name": "Sample cup",
                 *           "url": "https://cards.example.com/",
                 *           "status": "finished",
                 *           "winner": "Neao4RVqxucA6GxvJuqIEt",
                 *           "winnerName": "Ada"
                 *         },
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onTournamentCancelled: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "tournament.cancelled",
                 *       "timestamp": "2026-12-15T18:09:45.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "tournament": {
                 *           "id": "sample0000000000000000",
                 *           "name": "Sample cup",
                 *           "url": "https://cards.example.com/",
                 *           "status": "cancelled",
                 *           "winner": null,
                 *           "winnerName": null
                 *         },
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onGrantRevoked: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "grant.revoked",
                 *       "timestamp": "2026-12-15T18:09:42.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt",
                 *         "grantId": "W1s5uDRFlL76rG031H8w4g",
                 *         "sample": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    onPing: {
        parameters: {
            query?: never;
            header: {
                /** @description The delivery's id, the same on each attempt. */
                "webhook-id": string;
                /** @description When this attempt was made, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks specifies. After a rotation there are several. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "ping",
                 *       "timestamp": "2026-12-01T18:00:07.000Z",
                 *       "data": {
                 *         "playerId": "Neao4RVqxucA6GxvJuqIEt"
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["WebhookPayload"];
            };
        };
        responses: {
            /** @description The webhook is disabled. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Delivered. Any other answer, or none in 15 s, is tried again. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
