# Generated from api/openapi by `npm run generate`.
openapi: 3.1.0
info:
  title: MATCH'EM
  version: 0.3.0
  description: >-
    A play-by-turn server for the card game MATCH'EM.


    Sign up with `POST /v1/players`, and authorize with the token that you get. Create a game with

    `POST /v1/games`, and post any entry of `you.legalMoves` to the game's `/moves`. At `/docs`,
    signing

    up authorizes the page, and the game's id and a legal move are filled in from the last answer.


    - Bodies are JSON of up to 16 KiB, with any or no `Content-Type`. An empty body is `{}`, and an
      unknown field is refused by name.
    - Every failure is `application/problem+json` with a `code`. An unknown path gets `not_found`,
    and
      a wrong method `method_not_allowed` (405) with `Allow`.
    - OAuth's own endpoints take forms, and refuse as their RFCs say.

    - A gateway in front may answer 429 or 5xx in a form of its own. Back off on those, and on
    network
      errors. An operation's `x-repeat` says whether it may then be sent again: `safe` as it is,
      `keyed` with the same `Idempotency-Key`, and `unsafe` only after a 429.
    - Later releases may add fields, event types and enum values, so skip what you don't know. The
      schemas of answers and webhooks allow for them: where one is marked `x-extensible`, the last
      member of its `anyOf` stands for what is added later.
servers:
  - url: "."
    description: The server that serves this document.
tags:
  - name: Players
    description: Signing up, and the tokens that stand for a player.
  - name: Games
    description: Sitting down, playing, following a game and finding it again.
  - name: Webhooks
    description: Being told of your turn, by a signed request or a line in a chat.
  - name: Signing in
    description: Ways back in to an account. Each gives a device a token of its own.
  - name: Email
    description: Signing in by a mailed code, where `GET /server` says that mail works.
  - name: Tournaments
    description: Round robins, knockouts and groups that run themselves.
  - name: Apps
    description: OAuth 2, by which an app asks a player for a token of its own.
paths:
  /v1/players:
    post:
      operationId: createPlayer
      tags:
        - Players
      summary: Sign up
      description: "Makes a player and a token with all four scopes. Keep the token: it is the only way in
        until you add another."
      x-repeat: unsafe
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPlayer"
            example:
              name: Ada
      responses:
        "201":
          description: The player and their token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignUp"
              example:
                player:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                  program: false
                  createdAt: "2026-12-01T18:00:01.000Z"
                  language: null
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                token: mt_Neao4RVqxucA6GxvJuqIEt_dF2pt9FnT4qXdxjCpKsYCVPr1cWZV4nB
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `banned`: The account is banned.
            - `signup_closed`: Sign-up needs a key.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me:
    get:
      operationId: getMe
      tags:
        - Players
      summary: Get yourself
      description: Others invite you by the `id` shown here. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      responses:
        "200":
          description: The player.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
              example:
                id: Neao4RVqxucA6GxvJuqIEt
                name: Ada
                program: false
                createdAt: "2026-12-01T18:00:01.000Z"
                language: null
                autoplay:
                  forced: false
                  matches: false
                  keepWilds: false
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    patch:
      operationId: updateMe
      tags:
        - Players
      summary: Change your name or your settings
      description: Waiting and running games follow a new name within moments. Those that are over stay as
        they are. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayerChange"
            example:
              name: Ada
      responses:
        "200":
          description: The player.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
              example:
                id: Neao4RVqxucA6GxvJuqIEt
                name: Ada
                program: false
                createdAt: "2026-12-01T18:00:01.000Z"
                language: null
                autoplay:
                  forced: false
                  matches: false
                  keepWilds: false
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: deleteMe
      tags:
        - Players
      summary: Delete your account
      description: Ends your tokens and webhooks, and erases your name, at once. It then leaves or resigns
        your games, and erases your talk. Needs the scope `account`.
      x-repeat: unsafe
      security:
        - token:
            - account
      responses:
        "204":
          description: The account is deleted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/insufficient_scope"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tokens:
    post:
      operationId: createToken
      tags:
        - Players
      summary: Make a token
      description: It is never wider or longer-lived than the token that makes it. A player may have
        twenty. Needs the scope `account`.
      x-repeat: keyed
      security:
        - token:
            - account
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewToken"
            example:
              name: My bot
              scopes:
                - play
              expiresInSeconds: 86400
      responses:
        "201":
          description: The token, with its secret.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedToken"
              example:
                id: 1N2WcdBSqnNWG709nQFZ24
                name: My bot
                scopes:
                  - read
                  - play
                createdAt: "2026-12-01T18:00:03.000Z"
                expiresAt: "2026-12-02T18:00:03.000Z"
                kind: plain
                lastUsedAt: null
                token: mt_Neao4RVqxucA6GxvJuqIEt_A4xDggURcDcYjwuJOrsHSb6CJMQc0q4I
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listTokens
      tags:
        - Players
      summary: List your tokens
      description: Oldest first, without their secrets. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of tokens.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenPage"
              example:
                items:
                  - id: W1s5uDRFlL76rG031H8w4g
                    name: Sign-up
                    scopes:
                      - read
                      - play
                      - webhooks
                      - account
                    createdAt: "2026-12-01T18:00:01.000Z"
                    expiresAt: null
                    kind: plain
                    lastUsedAt: "2026-12-01T18:00:01.000Z"
                    current: true
                  - id: 1N2WcdBSqnNWG709nQFZ24
                    name: My bot
                    scopes:
                      - read
                      - play
                    createdAt: "2026-12-01T18:00:03.000Z"
                    expiresAt: "2026-12-02T18:00:03.000Z"
                    kind: plain
                    lastUsedAt: null
                    current: false
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tokens/current:
    get:
      operationId: getCurrentToken
      tags:
        - Players
      summary: Get this token
      description: What the token that makes the request may do, and for how long. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      responses:
        "200":
          description: The token, without its secret.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Token"
              example:
                id: mNqE7vaH0bKkiSSOD8BHlM
                name: My bot
                scopes:
                  - read
                  - play
                createdAt: "2026-12-01T18:00:08.000Z"
                expiresAt: "2026-12-02T18:00:08.000Z"
                kind: plain
                lastUsedAt: "2026-12-01T18:00:09.000Z"
                current: true
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: revokeCurrentToken
      tags:
        - Players
      summary: Sign out
      description: Any token may end itself, with its webhooks, unless it is your last way in. Needs the
        scope `read`.
      x-repeat: unsafe
      security:
        - token:
            - read
        - oauth2:
            - read
      responses:
        "204":
          description: The token is revoked.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      tags:
        - Players
      summary: Revoke a token
      description: "It fails from now on, and its webhooks are disabled. Your last way in can't be
        revoked: another unexpiring token with all four scopes, a passkey or an email address must
        remain. Needs the scope `account`."
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the token.
          schema:
            type: string
      responses:
        "204":
          description: The token is revoked.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/health:
    get:
      operationId: getHealth
      tags:
        - Players
      summary: Check the server
      description: Shows that the server answers. It doesn't read the storage.
      x-repeat: safe
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The server is up.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              example:
                status: ok
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/ready:
    get:
      operationId: getReady
      tags:
        - Players
      summary: Check the storage
      description: 200 while the storage takes reads and writes, and otherwise 503. A result is reused for
        a second, so it is cheap to ask often.
      x-repeat: safe
      security:
        - {}
        - token: []
      responses:
        "200":
          description: Games can be played.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              example:
                status: ok
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/connection:
    get:
      operationId: getConnection
      tags:
        - Players
      summary: See how your request arrived
      description: For a host who checks a proxy.
      x-repeat: safe
      security:
        - {}
        - token: []
      responses:
        "200":
          description: What the server saw.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Connection"
              example:
                address: 192.0.2.1
                forwardedFor: null
                port: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/server:
    get:
      operationId: getServer
      tags:
        - Players
      summary: Ask what the server offers
      description: Its version, its clock, and which optional parts work here.
      x-repeat: safe
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The server.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Server"
              example:
                version: 0.3.0
                time: "2026-12-01T18:00:04.000Z"
                signup: open
                email: true
                passkeys: true
                languages:
                  - en
                pushKey: BMOrVeKG33kupGbRTPjRsYg33ymlGRJhQ8I2Rz3T7VXaRWjl3xKjrr8ob9Hp53J2gzx-Ggd8vJJer0nq5yvqj5E
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/blocks/{playerId}:
    put:
      operationId: blockPlayer
      tags:
        - Players
      summary: Block a player
      description: They can't invite you, or join a table that you sit at, organize or are invited to, and
        they are removed from your own waiting tables. Their talk and lobby games are hidden from
        you, and their open invitations are declined. Games that you share go on. Needs the scope
        `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: playerId
          in: path
          required: true
          description: The id of the player.
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "204":
          description: They are blocked.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: unblockPlayer
      tags:
        - Players
      summary: Unblock a player
      description: Their talk shows again. If they weren't blocked, nothing changes. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: playerId
          in: path
          required: true
          description: The id of the player.
          schema:
            type: string
      responses:
        "204":
          description: They are not blocked.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags:
        - Players
      summary: List the players whom you have blocked
      description: Oldest first. Deleted players are left out, so a page may be short of its `limit`.
        Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of blocks.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockPage"
              example:
                items:
                  - player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    createdAt: "2026-12-01T18:00:03.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games:
    post:
      operationId: createGame
      tags:
        - Games
      summary: Create a game
      description: "You take seat 0, unless you `organize` it. Every field is optional: `{}` makes a
        private game for two. Needs the scope `play`."
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
            example:
              bots:
                - easy
      responses:
        "201":
          description: The new game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: A4xDggURcDcYjwuJOrsHSb
                version: 5
                status: playing
                visibility: private
                rules:
                  handsToWin: 3
                  handSize: 5
                  drawCount: 2
                  deck:
                    "1": 5
                    "2": 5
                    "3": 5
                    "4": 5
                    "5": 5
                    "6": 5
                    "7": 5
                    "8": 5
                    "9": 5
                    "10": 5
                    wild: 4
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 5
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player: null
                    bot: easy
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station:
                      - - 3
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 9
                hand:
                  number: 1
                  total: 3
                  showing:
                    - - 3
                  pileCount: 44
                turn:
                  number: 2
                  seat: 0
                  phase: match
                  deadline: "2026-12-08T18:00:03.000Z"
                you:
                  seat: 0
                  cards:
                    - 3
                    - 6
                    - 7
                    - 9
                    - 10
                  legalMoves:
                    - type: play
                      cards:
                        - 3
                      expectedVersion: 5
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:00:03.000Z"
                updatedAt: "2026-12-01T18:00:03.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: null
                revision: 0
                url: https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb
                rematchOf: null
                inviteCode: null
                fairness:
                  commitment: 04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8
                  seed: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listOpenGames
      tags:
        - Games
      summary: List the lobby
      description: Public games with an open seat, newest first. It may trail a write by a moment. Tables
        with a player whom you have blocked are left out, so a page may be short of its `limit`.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of games.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
              example:
                items:
                  - rematchOf: null
                    name: null
                    metadata: {}
                    organizer: null
                    vacations: false
                    rated: false
                    tournament: null
                    waitSeconds: 604800
                    id: Rif1fOyo0Oc9kQoo6RoBdp
                    status: waiting
                    visibility: public
                    rules:
                      handsToWin: 3
                      handSize: 5
                      drawCount: 2
                      deck:
                        "1": 5
                        "2": 5
                        "3": 5
                        "4": 5
                        "5": 5
                        "6": 5
                        "7": 5
                        "8": 5
                        "9": 5
                        "10": 5
                        wild: 4
                      drawRule: noNumberMatch
                      handTurnLimit: 1000
                    turnTimeoutSeconds: 604800
                    onTimeout: autoplay
                    seats:
                      - seat: 0
                        player:
                          id: Neao4RVqxucA6GxvJuqIEt
                          name: Ada
                        bot: null
                        invited: null
                        declined: null
                        chips: 0
                        resigned: false
                        resignReason: null
                        missedTurns: null
                      - seat: 1
                        player: null
                        bot: null
                        invited: null
                        declined: null
                        chips: 0
                        resigned: false
                        resignReason: null
                        missedTurns: null
                    yourTurn: false
                    deadline: null
                    winner: null
                    createdAt: "2026-12-01T18:00:04.000Z"
                    updatedAt: "2026-12-01T18:00:04.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      tags:
        - Games
      summary: Take a seat
      description: Takes your reserved seat, else the lowest open one. The last join deals the first hand.
        In a running game it accepts a seat that is offered to you. If you are seated already,
        nothing changes. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Joining"
            example:
              inviteCode: Xtl3MhjVW5doUjag3dT4ij
      responses:
        "200":
          description: The game, with you in it.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: f2mUfpE9nqK3Wt7p8vaESE
                version: 5
                status: playing
                visibility: private
                rules:
                  handsToWin: 1
                  handSize: 4
                  drawCount: 2
                  deck:
                    "2": 3
                    "4": 3
                    "6": 3
                    wild: 3
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 1
                hand:
                  number: 1
                  total: null
                  showing: []
                  pileCount: 4
                turn:
                  number: 1
                  seat: 1
                  phase: open
                  deadline: "2026-12-08T18:00:08.000Z"
                you:
                  seat: 1
                  cards:
                    - 2
                    - 2
                    - 4
                    - 6
                  legalMoves:
                    - type: play
                      cards:
                        - 2
                      expectedVersion: 5
                    - type: play
                      cards:
                        - 4
                      expectedVersion: 5
                    - type: play
                      cards:
                        - 6
                      expectedVersion: 5
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:00:06.000Z"
                updatedAt: "2026-12-01T18:00:08.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: null
                revision: 0
                url: https://cards.example.com/play/f2mUfpE9nqK3Wt7p8vaESE
                rematchOf: null
                inviteCode: null
                fairness:
                  commitment: dd0a6a46c7911ef36e17cb3e04eb6109f1b34df4aeaf8944da09f40e65111324
                  seed: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `game_full`: The game is full.
            - `game_not_waiting`: The game is not waiting for players.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game_not_waiting:
                  $ref: "#/components/examples/game_not_waiting"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/leave:
    post:
      operationId: leaveGame
      tags:
        - Games
      summary: Leave a waiting game
      description: Frees your seat, or declines your invitation. When the creator leaves, the game is
        cancelled. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "204":
          description: You have left.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_not_waiting"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/rematch:
    post:
      operationId: rematchGame
      tags:
        - Games
      summary: Ask for a rematch
      description: A finished game has one rematch at a time, with the same settings. The first to ask
        takes seat 0, and the others are invited. Once it is finished or cancelled, the next to ask
        makes a new one. It is never in the lobby. A stranger needs its invite code. It has no
        organizer, name or metadata. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Rematching"
            example: {}
      responses:
        "200":
          description: You have taken your seat in the rematch.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: sKjBkUBpyt2OoEwgcmrisl
                version: 5
                status: playing
                visibility: private
                rules:
                  handsToWin: 1
                  handSize: 4
                  drawCount: 2
                  deck:
                    "2": 3
                    "4": 3
                    "6": 3
                    wild: 3
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 1
                hand:
                  number: 1
                  total: null
                  showing: []
                  pileCount: 4
                turn:
                  number: 1
                  seat: 0
                  phase: open
                  deadline: "2026-12-08T18:01:16.000Z"
                you:
                  seat: 1
                  cards:
                    - 2
                    - 2
                    - 4
                    - 6
                  legalMoves: []
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:01:15.000Z"
                updatedAt: "2026-12-01T18:01:16.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: null
                revision: 0
                url: https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl
                rematchOf: f2mUfpE9nqK3Wt7p8vaESE
                inviteCode: null
                fairness:
                  commitment: 3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9
                  seed: null
        "201":
          description: The rematch, newly made.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: sKjBkUBpyt2OoEwgcmrisl
                version: 2
                status: waiting
                visibility: private
                rules:
                  handsToWin: 1
                  handSize: 4
                  drawCount: 2
                  deck:
                    "2": 3
                    "4": 3
                    "6": 3
                    wild: 3
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player: null
                    bot: null
                    invited: Neao4RVqxucA6GxvJuqIEt
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 1
                hand: null
                turn: null
                you:
                  seat: 0
                  cards: []
                  legalMoves: []
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:01:15.000Z"
                updatedAt: "2026-12-01T18:01:15.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: "2026-12-08T18:01:15.000Z"
                revision: 0
                url: https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl
                rematchOf: f2mUfpE9nqK3Wt7p8vaESE
                inviteCode: pTC7sFtGi2pu3thhQPgfMm
                fairness:
                  commitment: 3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9
                  seed: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `game_not_finished`: The game is not finished.
            - `game_not_waiting`: The game is not waiting for players.
            - `game_full`: The game is full.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game_not_finished:
                  $ref: "#/components/examples/game_not_finished"
                game_not_waiting:
                  $ref: "#/components/examples/game_not_waiting"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/moves:
    post:
      operationId: makeMove
      tags:
        - Games
      summary: Play or draw
      description: "Post any entry of `you.legalMoves` as it is. `expectedVersion` may be any version
        since your turn began, or since you drew. A move is checked in this order: token, scope, the
        shape of the body, a repeated key, who may see the game, `not_seated`, `expectedVersion`,
        `game_not_playing`, `not_your_turn`, the rules. Needs the scope `play`."
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Move"
            example:
              type: play
              cards:
                - 3
              expectedVersion: 5
      responses:
        "200":
          description: The move's events and all that followed, bots' turns too.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameAndEvents"
              example:
                game:
                  id: A4xDggURcDcYjwuJOrsHSb
                  version: 7
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 3
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 4
                      station:
                        - - 3
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: easy
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 3
                      station:
                        - - 3
                        - - 3
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 9
                  hand:
                    number: 1
                    total: 3
                    showing:
                      - - 3
                    pileCount: 44
                  turn:
                    number: 4
                    seat: 0
                    phase: match
                    deadline: "2026-12-08T18:00:05.000Z"
                  you:
                    seat: 0
                    cards:
                      - 6
                      - 7
                      - 9
                      - 10
                    legalMoves:
                      - type: draw
                        expectedVersion: 7
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-01T18:00:03.000Z"
                  updatedAt: "2026-12-01T18:00:05.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8
                    seed: null
                events:
                  - seq: 6
                    type: cardsPlayed
                    at: "2026-12-01T18:00:05.000Z"
                    seat: 0
                    cards:
                      - 3
                    total: 3
                  - seq: 7
                    type: cardsPlayed
                    at: "2026-12-01T18:00:05.000Z"
                    seat: 1
                    cards:
                      - 3
                    total: 3
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `version_conflict`: The game has moved on.
            - `game_not_playing`: The game is not being played.
            - `not_your_turn`: It is not your turn.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                version_conflict:
                  $ref: "#/components/examples/version_conflict"
                game_not_playing:
                  $ref: "#/components/examples/game_not_playing"
                not_your_turn:
                  $ref: "#/components/examples/not_your_turn"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
            - `cards_not_held`: You don't hold those cards.
            - `wild_not_alone`: A wild is played alone.
            - `one_card_only`: A hand is opened with one card.
            - `total_mismatch`: The cards don't match the total.
            - `wrong_announcement`: The announced total is wrong.
            - `must_play`: You must play a card.
            - `must_match`: You must match the total.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
                cards_not_held:
                  $ref: "#/components/examples/cards_not_held"
                wild_not_alone:
                  $ref: "#/components/examples/wild_not_alone"
                one_card_only:
                  $ref: "#/components/examples/one_card_only"
                total_mismatch:
                  $ref: "#/components/examples/total_mismatch"
                wrong_announcement:
                  $ref: "#/components/examples/wrong_announcement"
                must_play:
                  $ref: "#/components/examples/must_play"
                must_match:
                  $ref: "#/components/examples/must_match"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/resign:
    post:
      operationId: resignGame
      tags:
        - Games
      summary: Resign
      description: In turn or out of it. You still see the game afterwards. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: The resignation and all that followed.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameAndEvents"
              example:
                game:
                  id: sKjBkUBpyt2OoEwgcmrisl
                  version: 7
                  status: finished
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 4
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: true
                      resignReason: resigned
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 4
                  turn: null
                  you:
                    seat: 1
                    cards: []
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: 0
                  createdAt: "2026-12-01T18:01:15.000Z"
                  updatedAt: "2026-12-01T18:01:18.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl
                  rematchOf: f2mUfpE9nqK3Wt7p8vaESE
                  inviteCode: null
                  fairness:
                    commitment: 3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9
                    seed: 7aa4418a803c4824892028f04de698ac09974c967550ecaad4af5ee3d9c8b8ae
                events:
                  - seq: 6
                    type: playerResigned
                    at: "2026-12-01T18:01:18.000Z"
                    seat: 1
                  - seq: 7
                    type: gameFinished
                    at: "2026-12-01T18:01:18.000Z"
                    winner: 0
                    reason: resignation
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_not_playing"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/autoplay:
    put:
      operationId: setAutoplay
      tags:
        - Games
      summary: Let the server move for you
      description: "What is left out is off or empty. Others see only whether autoplay is on. The price of
        `forced` alone: when it waits, they know that you have a choice. A seat may change it four
        times in a turn. Its moves are no missed turns, but end no run of timeouts. A rematch keeps
        your settings. Needs the scope `play`."
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Autoplay"
            example:
              forced: false
      responses:
        "200":
          description: The game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: sKjBkUBpyt2OoEwgcmrisl
                version: 5
                status: playing
                visibility: private
                rules:
                  handsToWin: 1
                  handSize: 4
                  drawCount: 2
                  deck:
                    "2": 3
                    "4": 3
                    "6": 3
                    wild: 3
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 1
                hand:
                  number: 1
                  total: null
                  showing: []
                  pileCount: 4
                turn:
                  number: 1
                  seat: 0
                  phase: open
                  deadline: "2026-12-08T18:01:16.000Z"
                you:
                  seat: 1
                  cards:
                    - 2
                    - 2
                    - 4
                    - 6
                  legalMoves: []
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:01:15.000Z"
                updatedAt: "2026-12-01T18:01:16.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: null
                revision: 0
                url: https://cards.example.com/play/sKjBkUBpyt2OoEwgcmrisl
                rematchOf: f2mUfpE9nqK3Wt7p8vaESE
                inviteCode: null
                fairness:
                  commitment: 3ee8282e665b91d454db2a625c048a203658907658102cb3ef78b4ee520b38d9
                  seed: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `game_not_playing`: The game is not being played.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game_not_playing:
                  $ref: "#/components/examples/game_not_playing"
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
            - `cards_not_held`: You don't hold those cards.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
                cards_not_held:
                  $ref: "#/components/examples/cards_not_held"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}:
    get:
      operationId: getGame
      tags:
        - Games
      summary: Get a game
      description: As you may see it, now or at a past version. A public game needs no token.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: watchCode
          in: query
          description: From the host's watch link. It shows a private game as if it were public.
          schema:
            type: string
        - name: version
          in: query
          description: Shows the game as it stood after this event.
          schema:
            type: integer
            minimum: 1
        - name: inviteCode
          in: query
          description: Shows a waiting private game to someone about to join.
          schema:
            type: string
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: A4xDggURcDcYjwuJOrsHSb
                version: 5
                status: playing
                visibility: private
                rules:
                  handsToWin: 3
                  handSize: 5
                  drawCount: 2
                  deck:
                    "1": 5
                    "2": 5
                    "3": 5
                    "4": 5
                    "5": 5
                    "6": 5
                    "7": 5
                    "8": 5
                    "9": 5
                    "10": 5
                    wild: 4
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 5
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player: null
                    bot: easy
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 4
                    station:
                      - - 3
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 9
                hand:
                  number: 1
                  total: 3
                  showing:
                    - - 3
                  pileCount: 44
                turn:
                  number: 2
                  seat: 0
                  phase: match
                  deadline: "2026-12-08T18:00:03.000Z"
                you:
                  seat: 0
                  cards:
                    - 3
                    - 6
                    - 7
                    - 9
                    - 10
                  legalMoves:
                    - type: play
                      cards:
                        - 3
                      expectedVersion: 5
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:00:03.000Z"
                updatedAt: "2026-12-01T18:00:03.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: null
                revision: 0
                url: https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb
                rematchOf: null
                inviteCode: null
                fairness:
                  commitment: 04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8
                  seed: null
        "304":
          description: Nothing has changed since that tag.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/not_found"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/events:
    get:
      operationId: listEvents
      tags:
        - Games
      summary: Follow a game
      description: The events after `after`. Pause for `pollAfterMs`, then ask again from the last `seq`
        that you received.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: watchCode
          in: query
          description: From the host's watch link. It shows a private game as if it were public.
          schema:
            type: string
        - name: after
          in: query
          description: The last `seq` that you have.
          schema:
            default: 0
            type: integer
            minimum: 0
        - name: limit
          in: query
          description: The most events to answer with.
          schema:
            default: 500
            type: integer
            minimum: 1
            maximum: 1000
        - name: wait
          in: query
          description: Seconds to hold the request while there is no new event, cut to the server's maximum.
          schema:
            default: 0
            type: number
            minimum: 0
      responses:
        "200":
          description: The events, perhaps none.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Feed"
              example:
                events:
                  - seq: 4
                    type: handDealt
                    at: "2026-12-01T18:00:08.000Z"
                    hand: 1
                    cards:
                      - 2
                      - 4
                      - 6
                      - wild
                  - seq: 5
                    type: deckCut
                    at: "2026-12-01T18:00:08.000Z"
                    rounds:
                      - - seat: 0
                          card: 2
                        - seat: 1
                          card: 4
                    starter: 1
                version: 5
                pollAfterMs: 1000
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/not_found"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/record:
    get:
      operationId: getRecord
      tags:
        - Games
      summary: Get a finished game's record
      description: The seed and every event with nothing hidden, to check the shuffles with. On AWS a long
        one is sent gzipped, whatever `Accept-Encoding` says.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: watchCode
          in: query
          description: From the host's watch link. It shows a private game as if it were public.
          schema:
            type: string
      responses:
        "200":
          description: The record.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameRecord"
              example:
                id: f2mUfpE9nqK3Wt7p8vaESE
                seed: 448cd193cf8aa2226e6db89ed8e7439287c35581c84fda811d9528d384d44b2d
                events:
                  - seq: 1
                    at: "2026-12-01T18:00:06.000Z"
                    type: gameCreated
                    players: 2
                    bots: []
                    rules:
                      handsToWin: 1
                      handSize: 4
                      drawCount: 2
                      deck:
                        "2": 3
                        "4": 3
                        "6": 3
                        wild: 3
                      drawRule: noNumberMatch
                      handTurnLimit: 1000
                    rulesVersion: 1
                    commitment: dd0a6a46c7911ef36e17cb3e04eb6109f1b34df4aeaf8944da09f40e65111324
                    invite: []
                    visibility: private
                    turnTimeoutSeconds: 604800
                    onTimeout: autoplay
                  - seq: 2
                    at: "2026-12-01T18:00:06.000Z"
                    type: playerJoined
                    seat: 0
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    entropy: lucky-7
                  - seq: 3
                    at: "2026-12-01T18:00:08.000Z"
                    type: playerJoined
                    seat: 1
                    player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    entropy: ""
                  - seq: 4
                    at: "2026-12-01T18:00:08.000Z"
                    type: handDealt
                    hand: 1
                    hands:
                      - - 2
                        - 4
                        - 6
                        - wild
                      - - 2
                        - 2
                        - 4
                        - 6
                    pile:
                      - wild
                      - 6
                      - 4
                      - wild
                  - seq: 5
                    at: "2026-12-01T18:00:08.000Z"
                    type: deckCut
                    rounds:
                      - - seat: 0
                          card: 2
                        - seat: 1
                          card: 4
                    starter: 1
                  - seq: 6
                    at: "2026-12-01T18:00:20.000Z"
                    type: cardsPlayed
                    seat: 1
                    cards:
                      - 6
                    total: 6
                  - seq: 7
                    at: "2026-12-01T18:00:30.000Z"
                    type: cardsPlayed
                    seat: 0
                    cards:
                      - wild
                    total: 6
                  - seq: 8
                    at: "2026-12-01T18:00:39.000Z"
                    type: cardsPlayed
                    seat: 1
                    cards:
                      - 2
                      - 4
                    total: 6
                  - seq: 9
                    at: "2026-12-01T18:00:48.000Z"
                    type: cardsPlayed
                    seat: 0
                    cards:
                      - 2
                      - 4
                    total: 6
                  - seq: 10
                    at: "2026-12-01T18:00:55.000Z"
                    type: cardsDrawn
                    seat: 1
                    count: 2
                    cards:
                      - 6
                      - wild
                  - seq: 11
                    at: "2026-12-01T18:01:04.000Z"
                    type: cardsPlayed
                    seat: 1
                    cards:
                      - wild
                    total: 6
                  - seq: 12
                    at: "2026-12-01T18:01:12.000Z"
                    type: cardsPlayed
                    seat: 0
                    cards:
                      - 6
                    total: 6
                  - seq: 13
                    at: "2026-12-01T18:01:12.000Z"
                    type: handWon
                    seat: 0
                    hand: 1
                    reason: out
                  - seq: 14
                    at: "2026-12-01T18:01:12.000Z"
                    type: gameFinished
                    winner: 0
                    reason: chips
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_not_finished"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/vacation:
    get:
      operationId: getVacation
      tags:
        - Players
      summary: Get your vacation
      description: Whether you are away, and how many days you have left. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      responses:
        "200":
          description: Your vacation.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
              example:
                since: "2026-12-01T18:00:02.000Z"
                until: "2026-12-15T18:00:00.000Z"
                daysLeft: 46
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    put:
      operationId: setVacation
      tags:
        - Players
      summary: Go on vacation
      description: It begins now, or has its end moved. In games with `vacations`, no deadline of yours
        falls until a day after you are back, unless it has passed already. You may still move. It
        is charged in whole days. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewVacation"
            example:
              until: "2026-12-15T18:00:00Z"
      responses:
        "200":
          description: Your vacation.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
              example:
                since: "2026-12-01T18:00:02.000Z"
                until: "2026-12-15T18:00:00.000Z"
                daysLeft: 46
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: endVacation
      tags:
        - Players
      summary: Come back early
      description: Your deadlines come forward, to a day from now at the soonest. Whole days that you
        didn't use are yours again. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      responses:
        "204":
          description: You are not away.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/messages:
    post:
      operationId: postMessage
      tags:
        - Games
      summary: Say something
      description: To those seated and the organizer, before, during or after the game. It stays out of
        the record. A line break becomes a space. A repeat under an `Idempotency-Key` is found among
        the game's last 100 messages. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewMessage"
            example:
              text: Good luck!
      responses:
        "201":
          description: The message.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Message"
              example:
                id: "00000001"
                player:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                text: Good luck!
                createdAt: "2026-12-01T18:00:05.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listMessages
      tags:
        - Games
      summary: Read the table talk
      description: Newest first, for those seated and the organizer. Players whom you have blocked are
        left out, so a page may be short of its `limit`. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of messages.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MessagePage"
              example:
                items:
                  - id: "00000001"
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    text: Good luck!
                    createdAt: "2026-12-01T18:00:05.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not_seated:
                  $ref: "#/components/examples/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/messages/read:
    put:
      operationId: markMessagesRead
      tags:
        - Games
      summary: Mark the table talk as read
      description: The game leaves `GET /v1/me/unread`, unless something was said after `upTo`. Needs the
        scope `play`.
      x-repeat: safe
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MessagesRead"
            example: {}
      responses:
        "204":
          description: It is marked.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/unread:
    get:
      operationId: listUnread
      tags:
        - Games
      summary: List your games with unread talk
      description: The most recent talk first. A mark is kept for 90 days, and may trail a write by a
        moment. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of games' ids.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UnreadPage"
              example:
                items:
                  - gameId: A4xDggURcDcYjwuJOrsHSb
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/leaderboard:
    get:
      operationId: getLeaderboard
      tags:
        - Players
      summary: Get the leaderboard
      description: Best first, of those who have played rated games against five different opponents, each
        of whom has also played one without them. A page may be short of its `limit`.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of players.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaderboardPage"
              example:
                items:
                  - player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    rating:
                      value: 2098
                      deviation: 435
                      games: 5
                  - player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Gil
                    rating:
                      value: 848
                      deviation: 432
                      games: 5
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags:
        - Players
      summary: Get a player's profile
      description: Its figures may trail a game's end by a moment. A deleted player is not found. There is
        no search by name.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the player.
          schema:
            type: string
      responses:
        "200":
          description: The profile.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: Neao4RVqxucA6GxvJuqIEt
                name: Ada
                program: false
                createdAt: "2026-12-01T18:00:01.000Z"
                stats:
                  played: 1
                  won: 1
                  handsPlayed: 1
                  handsWon: 1
                  longestMatch: 2
                  highestTotal: 6
                  wildsPlayed: 0
                titles: 0
                rating: null
                invitable: true
                yourScore: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/opponents:
    get:
      operationId: listOpponents
      tags:
        - Players
      summary: List the people whom you have played
      description: Under their present names, the most recent first. Deleted and banned players are left
        out, so a page may be short of its `limit`. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of opponents.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpponentPage"
              example:
                items:
                  - player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    played: 1
                    won: 1
                    lost: 0
                    lastPlayedAt: "2026-12-01T18:00:58.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/games:
    get:
      operationId: listMyGames
      tags:
        - Games
      summary: List your games
      description: It may trail a write by a moment. Needs the scope `read`.
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      parameters:
        - name: filter
          in: query
          description: "`active` is waiting or playing. `turn` lists the longest-waiting first, the others the
            newest."
          schema:
            type: string
            enum:
              - turn
              - active
              - invited
              - finished
              - cancelled
              - organized
            default: active
        - name: order
          in: query
          description: "`deadline`, with `filter=turn`: the nearest deadline first, and games with no clock
            last. `known`, with `filter=invited`: those of people whom you have played first, and
            each marked by `stranger`."
          schema:
            type: string
            enum:
              - deadline
              - known
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of games.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
              example:
                items:
                  - rematchOf: null
                    name: null
                    metadata: {}
                    organizer: null
                    vacations: false
                    rated: false
                    tournament: null
                    waitSeconds: 604800
                    id: uigWo1vPsJKXUx2ib04BUg
                    status: playing
                    visibility: private
                    rules:
                      handsToWin: 3
                      handSize: 5
                      drawCount: 2
                      deck:
                        "1": 5
                        "2": 5
                        "3": 5
                        "4": 5
                        "5": 5
                        "6": 5
                        "7": 5
                        "8": 5
                        "9": 5
                        "10": 5
                        wild: 4
                      drawRule: noNumberMatch
                      handTurnLimit: 1000
                    turnTimeoutSeconds: 604800
                    onTimeout: autoplay
                    seats:
                      - seat: 0
                        player:
                          id: Neao4RVqxucA6GxvJuqIEt
                          name: Ada
                        bot: null
                        invited: null
                        declined: null
                        chips: 0
                        resigned: false
                        resignReason: null
                        missedTurns: 0
                      - seat: 1
                        player: null
                        bot: normal
                        invited: null
                        declined: null
                        chips: 0
                        resigned: false
                        resignReason: null
                        missedTurns: null
                    yourTurn: true
                    deadline: "2026-12-08T18:00:02.000Z"
                    winner: null
                    createdAt: "2026-12-01T18:00:02.000Z"
                    updatedAt: "2026-12-01T18:00:02.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks:
    post:
      operationId: createWebhook
      tags:
        - Webhooks
      summary: Add a webhook
      description: It covers all your games. It shows your cards, so it ends with the token that last set
        its `url` or `status`. A player may have ten. Needs the scope `webhooks`.
      x-repeat: keyed
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWebhook"
            example:
              url: https://example.com/matchem
              events:
                - turn.started
                - turn.reminder
                - game.invited
                - game.finished
                - game.started
                - hand.finished
                - invitation.declined
                - game.cancelled
                - turn.timedOut
                - player.resigned
                - seat.changed
                - message.posted
      responses:
        "201":
          description: The webhook, with its secret.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedWebhook"
              example:
                id: A4xDggURcDcYjwuJOrsHSb
                url: https://example.com/matchem
                events:
                  - turn.started
                  - turn.reminder
                  - game.invited
                  - game.finished
                  - game.started
                  - hand.finished
                  - invitation.declined
                  - game.cancelled
                  - turn.timedOut
                  - player.resigned
                  - seat.changed
                  - message.posted
                format: standard
                mention: null
                language: null
                metadata: {}
                delaySeconds: 0
                status: active
                tokenId: W1s5uDRFlL76rG031H8w4g
                failingSince: null
                createdAt: "2026-12-01T18:00:03.000Z"
                secret: whsec_AdF+2mSjh1pyrZOcygf4hTFYi2FABFZ5/tbJT00NtwQ=
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          description: |-
            - `limit_reached`: A limit is reached.
            - `not_enabled`: This server doesn't offer that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
            - `url_not_allowed`: A webhook may not point there.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
                url_not_allowed:
                  $ref: "#/components/examples/url_not_allowed"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listWebhooks
      tags:
        - Webhooks
      summary: List your webhooks
      description: Oldest first, without their secrets. Push and email subscriptions are among them. An
        app sees only those that it made. Needs the scope `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of webhooks.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookPage"
              example:
                items:
                  - id: A4xDggURcDcYjwuJOrsHSb
                    url: https://example.com/matchem
                    events:
                      - turn.started
                      - turn.reminder
                      - game.invited
                      - game.finished
                      - game.started
                      - hand.finished
                      - invitation.declined
                      - game.cancelled
                      - turn.timedOut
                      - player.resigned
                      - seat.changed
                      - message.posted
                    format: standard
                    mention: null
                    language: null
                    metadata: {}
                    delaySeconds: 0
                    status: active
                    tokenId: W1s5uDRFlL76rG031H8w4g
                    failingSince: null
                    createdAt: "2026-12-01T18:00:03.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}:
    get:
      operationId: getWebhook
      tags:
        - Webhooks
      summary: Get a webhook
      description: A disabled one says why. Needs the scope `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
      responses:
        "200":
          description: The webhook.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              example:
                id: A4xDggURcDcYjwuJOrsHSb
                url: https://example.com/matchem
                events:
                  - turn.started
                  - turn.reminder
                  - game.invited
                  - game.finished
                  - game.started
                  - hand.finished
                  - invitation.declined
                  - game.cancelled
                  - turn.timedOut
                  - player.resigned
                  - seat.changed
                  - message.posted
                format: standard
                mention: null
                language: null
                metadata: {}
                delaySeconds: 0
                status: active
                tokenId: W1s5uDRFlL76rG031H8w4g
                failingSince: null
                createdAt: "2026-12-01T18:00:03.000Z"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    patch:
      operationId: updateWebhook
      tags:
        - Webhooks
      summary: Change a webhook
      description: Fields that are left out stay, but a new address at a chat service brings its format.
        Only `status` turns a disabled one back on, and it is then told of the turns and invitations
        that wait. Of an app's webhook, the player can change only `status`. Needs the scope
        `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookChange"
            example:
              status: active
      responses:
        "200":
          description: The webhook.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              example:
                id: A4xDggURcDcYjwuJOrsHSb
                url: https://example.com/matchem
                events:
                  - turn.started
                  - turn.reminder
                  - game.invited
                  - game.finished
                  - game.started
                  - hand.finished
                  - invitation.declined
                  - game.cancelled
                  - turn.timedOut
                  - player.resigned
                  - seat.changed
                  - message.posted
                format: standard
                mention: null
                language: null
                metadata: {}
                delaySeconds: 0
                status: active
                tokenId: W1s5uDRFlL76rG031H8w4g
                failingSince: null
                createdAt: "2026-12-01T18:00:03.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `url_not_allowed`: A webhook may not point there.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                url_not_allowed:
                  $ref: "#/components/examples/url_not_allowed"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: deleteWebhook
      tags:
        - Webhooks
      summary: Delete a webhook
      description: Its pending deliveries are never sent. Needs the scope `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
      responses:
        "204":
          description: The webhook is deleted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}/secret:
    post:
      operationId: rotateWebhookSecret
      tags:
        - Webhooks
      summary: Change a webhook's secret
      description: For 24 hours, deliveries are signed with the old secret too. Up to four old secrets
        sign at a time. Needs the scope `webhooks`.
      x-repeat: keyed
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: The new secret.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookSecret"
              example:
                secret: whsec_R70YkmXLk7xY+5oDAm/o3zaHScs8xM1h4dlfDlSzsrU=
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}/ping:
    post:
      operationId: pingWebhook
      tags:
        - Webhooks
      summary: Send a test
      description: A ping, or a sample of an event. The list of deliveries shows how it went. Needs the
        scope `webhooks`.
      x-repeat: unsafe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Ping"
            example: {}
      responses:
        "202":
          description: The ping's delivery.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
              example:
                id: msg_0mx505c2g008dgZyVXLWcvW7
                type: ping
                status: pending
                gameId: null
                createdAt: "2026-12-01T18:00:07.000Z"
                nextAttemptAt: "2026-12-01T18:00:07.000Z"
                attempts: []
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - Webhooks
      summary: List a webhook's deliveries
      description: Newest first, each with its attempts. They are kept for 30 days. Needs the scope `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
        - name: status
          in: query
          description: Only those with this status. A page may then be short, and still have a cursor.
          schema:
            type: string
            enum:
              - pending
              - delivered
              - failed
              - superseded
      responses:
        "200":
          description: A page of deliveries.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
              example:
                items:
                  - id: msg_0mx505c2g008dgZyVXLWcvW7
                    type: ping
                    status: delivered
                    gameId: null
                    createdAt: "2026-12-01T18:00:07.000Z"
                    nextAttemptAt: null
                    attempts:
                      - at: "2026-12-01T18:00:07.000Z"
                        statusCode: 204
                        error: null
                        durationMs: 0
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}/deliveries/{deliveryId}:
    get:
      operationId: getDelivery
      tags:
        - Webhooks
      summary: Get a delivery
      description: With its body, in the webhook's present format. Needs the scope `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - name: deliveryId
          in: path
          required: true
          description: The id of the delivery.
          schema:
            type: string
      responses:
        "200":
          description: The delivery.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryDetail"
              example:
                id: msg_0mx505c2g008dgZyVXLWcvW7
                type: ping
                status: delivered
                gameId: null
                createdAt: "2026-12-01T18:00:07.000Z"
                nextAttemptAt: null
                attempts:
                  - at: "2026-12-01T18:00:07.000Z"
                    statusCode: 204
                    error: null
                    durationMs: 0
                body: '{"type":"ping","timestamp":"2026-12-01T18:00:07.000Z","data":{"playerId":"Neao4RVqxucA6GxvJuqIEt"}}'
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}/deliveries/{deliveryId}/retry:
    post:
      operationId: retryDelivery
      tags:
        - Webhooks
      summary: Send a delivery again
      description: One more attempt, under the same `webhook-id`, even where its turn is over. Needs the
        scope `webhooks`.
      x-repeat: unsafe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
        - name: deliveryId
          in: path
          required: true
          description: The id of the delivery.
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "202":
          description: The delivery.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
              example:
                id: msg_0mx505c2g008dgZyVXLWcvW7
                type: ping
                status: pending
                gameId: null
                createdAt: "2026-12-01T18:00:07.000Z"
                nextAttemptAt: "2026-12-01T18:00:10.000Z"
                attempts:
                  - at: "2026-12-01T18:00:07.000Z"
                    statusCode: 204
                    error: null
                    durationMs: 0
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/webhook_disabled"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/webhooks/{id}/recover:
    post:
      operationId: recoverWebhook
      tags:
        - Webhooks
      summary: Send what was missed
      description: Sends again, oldest first, each delivery since that time that is pending or failed. A
        turn that is over and an invitation that has ended are left out. They go one at a time, and
        it stops after five failures in a row. Needs the scope `webhooks`.
      x-repeat: safe
      security:
        - token:
            - webhooks
        - oauth2:
            - webhooks
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the webhook.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Recovery"
            example:
              since: "2026-12-01T18:00:00Z"
      responses:
        "202":
          description: They are on their way.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecoveryCount"
              example:
                count: 0
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/webhook_disabled"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/stream:
    post:
      operationId: createStreamTicket
      tags:
        - Games
      summary: Open your stream
      description: 'A WebSocket that carries all your games and invitations. Connect to `url`, and send
        `{"type":"hello"}`. Frames are JSON text: the schemas `ClientFrame` and `ServerFrame`. They
        may be lost, doubled or late, so fill a gap in `seq` from the feed. Needs the scope `read`.'
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "201":
          description: Where to connect.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StreamTicket"
              example:
                url: wss://cards.example.com/v1/stream?ticket=Neao4RVqxucA6GxvJuqIEt_W1s5uDRFlL76rG031H8w4g_1796148062000_uigWo1vPsJKXUx2ib04BUg_RCCUIFNCdsyCyhb6AF5IXR
                expiresAt: "2026-12-01T18:01:02.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/recovery-key:
    post:
      operationId: createRecoveryKey
      tags:
        - Signing in
      summary: Make or replace your recovery key
      description: The key is a token that belongs to no device, so no sign-out ends it. Earlier recovery
        keys are revoked. Needs all four scopes and no expiry. Needs the scope `account`.
      x-repeat: keyed
      security:
        - token:
            - account
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "201":
          description: The key, with its secret.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedToken"
              example:
                id: DiikctLUmGBTmk0jvI2Cl4
                name: Recovery key
                scopes:
                  - read
                  - play
                  - webhooks
                  - account
                createdAt: "2026-12-01T18:00:02.000Z"
                expiresAt: null
                kind: recovery
                lastUsedAt: null
                token: mt_Neao4RVqxucA6GxvJuqIEt_uigWo1vPsJKXUx2ib04BUgyjwGcysJ2a
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/recovery-key/proposal:
    post:
      operationId: proposeRecoveryKey
      tags:
        - Signing in
      summary: Propose a recovery key
      description: The new key is `pending` until it is confirmed, and your present one keeps working
        until then. It replaces any earlier proposal. Needs all four scopes and no expiry. Needs the
        scope `account`.
      x-repeat: keyed
      security:
        - token:
            - account
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "201":
          description: The key, with its secret.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IssuedToken"
              example:
                id: P56sL8MqornUiClAJzDtvE
                name: Recovery key
                scopes:
                  - read
                  - play
                  - webhooks
                  - account
                createdAt: "2026-12-01T18:00:04.000Z"
                expiresAt: null
                kind: recovery
                pending: true
                lastUsedAt: null
                token: mt_Neao4RVqxucA6GxvJuqIEt_Rif1fOyo0Oc9kQoo6RoBdp5EkzQSLFfx
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/recovery-key/confirm:
    post:
      operationId: confirmRecoveryKey
      tags:
        - Signing in
      summary: Confirm a recovery key
      description: Send the proposed key as the bearer token. It becomes your recovery key, and the
        earlier one is revoked. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "204":
          description: It is your recovery key.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in/key:
    post:
      operationId: signInWithKey
      tags:
        - Signing in
      summary: Sign in by a key
      description: Send a recovery key, or any token with all four scopes and no expiry, as the bearer
        token. It keeps working, and keeps its `kind`. Needs the scope `account`.
      x-repeat: unsafe
      security:
        - token:
            - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/KeySignIn"
            example:
              deviceName: Ada's laptop
      responses:
        "201":
          description: The player, and a new token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
              example:
                player:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                  program: false
                  createdAt: "2026-12-01T18:00:01.000Z"
                  language: null
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                token: mt_Neao4RVqxucA6GxvJuqIEt_1N2WcdBSqnNWG709nQFZ24Ox6SFHFDx4
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/sign-in-links:
    post:
      operationId: createSignInLink
      tags:
        - Signing in
      summary: Make a link for another device
      description: It works once, for ten minutes, and ends with the token that made it. Your newest five
        work. Needs all four scopes and no expiry. Needs the scope `account`.
      x-repeat: unsafe
      security:
        - token:
            - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "201":
          description: The link.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInLink"
              example:
                url: https://cards.example.com/signin#link=ml_Neao4RVqxucA6GxvJuqIEt_f2mUfpE9nqK3Wt7p8vaESE
                code: ml_Neao4RVqxucA6GxvJuqIEt_f2mUfpE9nqK3Wt7p8vaESE
                expiresAt: "2026-12-01T18:10:06.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in/link:
    post:
      operationId: signInWithLink
      tags:
        - Signing in
      summary: Sign in by a link
      description: Uses the link up. At the cap of tokens, any sign-in ends the least recently used device's.
      x-repeat: unsafe
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LinkSignIn"
            example:
              code: ml_Neao4RVqxucA6GxvJuqIEt_f2mUfpE9nqK3Wt7p8vaESE
      responses:
        "201":
          description: The player, and a new token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
              example:
                player:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                  program: false
                  createdAt: "2026-12-01T18:00:01.000Z"
                  language: null
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                token: mt_Neao4RVqxucA6GxvJuqIEt_f7l5HzArAAIMWeeX1TL1FX4WXIR8SP84
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/passkeys/options:
    post:
      operationId: createPasskeyOptions
      tags:
        - Signing in
      summary: Begin to add a passkey
      description: For `navigator.credentials.create`, on a page at the server's own address. The
        challenge is good once, for five minutes. Needs all four scopes and no expiry. Needs the
        scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: WebAuthn's options, in their JSON form.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasskeyCreationOptions"
              example:
                challenge: dqjkIK6785XwUc4h2HlALGN8_AuapvZr9Ixk9vCPAt4
                timeout: 300000
                rp:
                  id: cards.example.com
                  name: MATCH'EM
                user:
                  id: TmVhbzRSVnF4dWNBNkd4dkp1cUlFdA
                  name: Ada
                  displayName: Ada
                pubKeyCredParams:
                  - type: public-key
                    alg: -8
                  - type: public-key
                    alg: -7
                  - type: public-key
                    alg: -257
                excludeCredentials: []
                authenticatorSelection:
                  residentKey: required
                  requireResidentKey: true
                  userVerification: preferred
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          description: |-
            - `not_enabled`: This server doesn't offer that.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/passkeys:
    post:
      operationId: createPasskey
      tags:
        - Signing in
      summary: Add a passkey
      description: Send the new credential in its JSON form. A player may have ten. Needs all four scopes
        and no expiry. Needs the scope `account`.
      x-repeat: unsafe
      security:
        - token:
            - account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPasskey"
            example:
              id: 5Abexty1ot8EDuFPK7SRnQ
              response:
                clientDataJSON: eyJ0eXBlIjoid2ViYXV0aG4uY3JlYXRlIiwiY2hhbGxlbmdlIjoiZHFqa0lLNjc4NVh3VWM0aDJIbEFMR044X0F1YXB2WnI5SXhrOXZDUEF0NCIsIm9yaWdpbiI6Imh0dHBzOi8vY2FyZHMuZXhhbXBsZS5jb20ifQ
                attestationObject: o2NmbXRkbm9uZWdhdHRTdG10oGhhdXRoRGF0YVhxdA7SYieh5PzLuFUPuZQ6BQQ_3df3n2Xpk2yjygplUJVFAAAAAAAAAAAAAAAAAAAAAAAAAAAAEOQG3sbctaLfBA7hTyu0kZ2kAQEDJyAGIVggfOO8JnCRTqsp5HM6ZZKf37EIaY3IOZEjDB03tziSCCU
              name: Safari on iPhone
      responses:
        "201":
          description: The passkey.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Passkey"
              example:
                id: LIzxkv60ChfJXHDzPxjoV7
                name: Safari on iPhone
                site: cards.example.com
                createdAt: "2026-12-01T18:00:03.000Z"
                lastUsedAt: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          description: |-
            - `not_enabled`: This server doesn't offer that.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listPasskeys
      tags:
        - Signing in
      summary: List your passkeys
      description: Oldest first. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of passkeys.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasskeyPage"
              example:
                items:
                  - id: LIzxkv60ChfJXHDzPxjoV7
                    name: Safari on iPhone
                    site: cards.example.com
                    createdAt: "2026-12-01T18:00:03.000Z"
                    lastUsedAt: "2026-12-01T18:00:05.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/passkeys/{id}:
    delete:
      operationId: deletePasskey
      tags:
        - Signing in
      summary: Remove a passkey
      description: Devices that signed in with it stay signed in. Your last way in can't be removed. Needs
        the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the passkey.
          schema:
            type: string
      responses:
        "204":
          description: The passkey is removed.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in/passkey/options:
    post:
      operationId: createPasskeySignInOptions
      tags:
        - Signing in
      summary: Begin to sign in by a passkey
      description: For `navigator.credentials.get`, on a page at the server's own address. The challenge
        is good once, for five minutes.
      x-repeat: safe
      security:
        - {}
        - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: WebAuthn's options, in their JSON form.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasskeyRequestOptions"
              example:
                challenge: lyzj-ePSPHC6lGRH6BquMkTV7AvhcQUO6D3UHM-L47c
                timeout: 300000
                rpId: cards.example.com
                userVerification: preferred
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "409":
          $ref: "#/components/responses/not_enabled"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in/passkey:
    post:
      operationId: signInWithPasskey
      tags:
        - Signing in
      summary: Sign in by a passkey
      description: Send the credential in its JSON form. It says who the player is.
      x-repeat: unsafe
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasskeySignIn"
            example:
              id: 5Abexty1ot8EDuFPK7SRnQ
              response:
                clientDataJSON: eyJ0eXBlIjoid2ViYXV0aG4uZ2V0IiwiY2hhbGxlbmdlIjoibHl6ai1lUFNQSEM2bEdSSDZCcXVNa1RWN0F2aGNRVU82RDNVSE0tTDQ3YyIsIm9yaWdpbiI6Imh0dHBzOi8vY2FyZHMuZXhhbXBsZS5jb20ifQ
                authenticatorData: dA7SYieh5PzLuFUPuZQ6BQQ_3df3n2Xpk2yjygplUJUFAAAAAA
                signature: YZhD8f6wDsUdIoaiXqNi8JIZ1bGNfdVYOFkf4ClhGZvRiL1R9uY3faK-EgTrkZ7h84ZS4fWKu6YzzqO-rqXVAg
                userHandle: TmVhbzRSVnF4dWNBNkd4dkp1cUlFdA
      responses:
        "201":
          description: The player, and a new token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
              example:
                player:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                  program: false
                  createdAt: "2026-12-01T18:00:01.000Z"
                  language: null
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                token: mt_Neao4RVqxucA6GxvJuqIEt_4UBTnbVg4e7Zn8NOd0PNb387VuQuaDyo
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/email:
    get:
      operationId: getEmail
      tags:
        - Email
      summary: Get your email address
      description: Nobody else ever sees it. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      responses:
        "200":
          description: The confirmed address.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Email"
              example:
                address: ada@example.com
                refused: false
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/not_enabled"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    put:
      operationId: setEmail
      tags:
        - Email
      summary: Give an email address
      description: Mails a code to it. Any earlier address stays until this one is confirmed. The part
        before the `@` must be ASCII. Needs all four scopes and no expiry. Needs the scope
        `account`.
      x-repeat: unsafe
      security:
        - token:
            - account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailRequest"
            example:
              address: ada@example.com
      responses:
        "202":
          description: The request is taken.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CodeRequest"
              example:
                expiresAt: "2026-12-01T18:15:02.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/not_enabled"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: deleteEmail
      tags:
        - Email
      summary: Remove your email address
      description: Its notifications end too. Your last way in can't be removed. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      responses:
        "204":
          description: You have no address now.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          description: |-
            - `not_enabled`: This server doesn't offer that.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/email/confirm:
    post:
      operationId: confirmEmail
      tags:
        - Email
      summary: Confirm your email address
      description: A code is good once, for 15 minutes and five tries. An address belongs to one player.
        Needs all four scopes and no expiry. Needs the scope `account`.
      x-repeat: unsafe
      security:
        - token:
            - account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailConfirmation"
            example:
              code: "53930427"
      responses:
        "200":
          description: The confirmed address.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Email"
              example:
                address: ada@example.com
                refused: false
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          description: |-
            - `not_enabled`: This server doesn't offer that.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in/email:
    post:
      operationId: requestSignInCode
      tags:
        - Email
      summary: Ask for a sign-in code
      description: Mails one if a player has confirmed this address. The answer is the same either way.
      x-repeat: unsafe
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailRequest"
            example:
              address: ada@example.com
      responses:
        "202":
          description: The request is taken.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CodeRequest"
              example:
                expiresAt: "2026-12-01T18:15:05.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "409":
          $ref: "#/components/responses/not_enabled"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/sign-in/email/confirm:
    post:
      operationId: signInWithCode
      tags:
        - Email
      summary: Sign in by a code
      description: A code is good once, for 15 minutes and five tries.
      x-repeat: unsafe
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailSignIn"
            example:
              address: ada@example.com
              code: "35189709"
      responses:
        "201":
          description: The player, and a new token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
              example:
                player:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                  program: false
                  createdAt: "2026-12-01T18:00:01.000Z"
                  language: null
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                token: mt_Neao4RVqxucA6GxvJuqIEt_6GNNLEcYmlyYUj5MB9N5EHW5TPeP8QDj
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "409":
          $ref: "#/components/responses/not_enabled"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/email/unsubscribe:
    get:
      operationId: getEmailSubscription
      tags:
        - Email
      summary: Follow a mail's unsubscribe link
      description: Changes nothing, since scanners follow links too.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: code
          in: query
          description: From the mail's link.
          schema:
            type: string
      responses:
        "200":
          description: Whether notifications are mailed.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EmailSubscription"
              example:
                subscribed: true
        "303":
          description: A browser is led to a page with a button.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    post:
      operationId: unsubscribeEmail
      tags:
        - Email
      summary: Unsubscribe by a mail's link
      description: RFC 8058's one click. It disables the `email` webhook, whatever the body. The address
        still signs in.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: code
          in: query
          description: From the mail's link.
          schema:
            type: string
      responses:
        "200":
          description: No more notifications are mailed.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EmailSubscription"
              example:
                subscribed: false
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/seats/{seat}:
    put:
      operationId: setSeat
      tags:
        - Games
      summary: Change a seat
      description: "For the host, while the game waits: reserves the seat, gives it to a bot, or with `{}`
        opens it. Whoever had it is out, and can't come back uninvited. In a running game that is
        neither rated nor a tournament's, it is for the seat's player, or for the organizer where
        that player has missed their last turn or stalled the game: `bot` takes the seat over at
        once, `invite` offers it until `join` accepts, and `{}` withdraws the offer. An offer by the
        organizer ends when that player moves again. A substitute sees the seat's cards from the
        present deal on. A game may have 50 changes while it waits, and 50 offers. Needs the scope
        `play`."
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - name: seat
          in: path
          required: true
          description: The number of the seat, counted from 0.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatChange"
            example:
              invite: uigWo1vPsJKXUx2ib04BUg
      responses:
        "200":
          description: The game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: A4xDggURcDcYjwuJOrsHSb
                version: 3
                status: waiting
                visibility: private
                rules:
                  handsToWin: 3
                  handSize: 5
                  drawCount: 2
                  deck:
                    "1": 5
                    "2": 5
                    "3": 5
                    "4": 5
                    "5": 5
                    "6": 5
                    "7": 5
                    "8": 5
                    "9": 5
                    "10": 5
                    wild: 4
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 604800
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player: null
                    bot: null
                    invited: uigWo1vPsJKXUx2ib04BUg
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                  - seat: 2
                    player: null
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 9
                hand: null
                turn: null
                you:
                  seat: 0
                  cards: []
                  legalMoves: []
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:00:03.000Z"
                updatedAt: "2026-12-01T18:00:04.000Z"
                name: Friday night
                metadata: {}
                organizer: null
                talk: true
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: "2026-12-08T18:00:03.000Z"
                revision: 0
                url: https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb
                rematchOf: null
                inviteCode: QbToVRR0dmE0lPqvsSg1cY
                fairness:
                  commitment: 04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8
                  seed: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `game_not_waiting`: The game is not waiting for players.
            - `game_not_playing`: The game is not being played.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game_not_waiting:
                  $ref: "#/components/examples/game_not_waiting"
                game_not_playing:
                  $ref: "#/components/examples/game_not_playing"
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/cancel:
    post:
      operationId: cancelGame
      tags:
        - Games
      summary: Call a game off
      description: Nobody wins. The host may while it waits, and the organizer at any time. A player who
        hasn't resigned may when another has held the game up for a day without ever moving in it,
        or for 30 days, vacation not counted. A rated game can't be called off once all have moved.
        Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: The cancelled game.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameAndEvents"
              example:
                game:
                  id: A4xDggURcDcYjwuJOrsHSb
                  version: 4
                  status: cancelled
                  visibility: private
                  rules:
                    handsToWin: 3
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: null
                      invited: uigWo1vPsJKXUx2ib04BUg
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 2
                      player: null
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 9
                  hand: null
                  turn: null
                  you:
                    seat: 0
                    cards: []
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  cancelReason: host
                  createdAt: "2026-12-01T18:00:03.000Z"
                  updatedAt: "2026-12-01T18:00:08.000Z"
                  name: Friday night
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 2
                  url: https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 04455b23dd1a28d609976c5c6c87004bfb95302a10591e4cd0d76ddfb9e681e8
                    seed: null
                events:
                  - seq: 4
                    type: gameCancelled
                    at: "2026-12-01T18:00:08.000Z"
                    reason: host
                    seat: 0
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/extra-time:
    post:
      operationId: giveExtraTime
      tags:
        - Games
      summary: Give the player to move more time
      description: For another player at the table, or the organizer. In a tournament only the organizer
        may. A game may be given 30 days in all. It may be given time 100 times. Needs the scope
        `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtraTime"
            example:
              seconds: 86400
      responses:
        "200":
          description: The game, with its later deadline.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameAndEvents"
              example:
                game:
                  id: phsa5xkxfIqPrMXxKnnfbi
                  version: 5
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 3
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: easy
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 9
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 44
                  turn:
                    number: 1
                    seat: 0
                    phase: open
                    deadline: "2026-12-09T18:00:10.000Z"
                  you: null
                  winner: null
                  createdAt: "2026-12-01T18:00:09.000Z"
                  updatedAt: "2026-12-01T18:00:11.000Z"
                  name: null
                  metadata: {}
                  organizer:
                    id: Neao4RVqxucA6GxvJuqIEt
                    name: Ada
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/phsa5xkxfIqPrMXxKnnfbi
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 77f915b396d795454e50126cd79641b1b32e995ff84f9ba189c7a3a33556147d
                    seed: null
                events:
                  - seq: 5
                    type: timeAdded
                    at: "2026-12-01T18:00:11.000Z"
                    seat: 0
                    seconds: 86400
                    giver: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_seated`: You have no seat in this game.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_seated:
                  $ref: "#/components/examples/not_seated"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `game_not_playing`: The game is not being played.
            - `limit_reached`: A limit is reached.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                game_not_playing:
                  $ref: "#/components/examples/game_not_playing"
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/forfeit:
    post:
      operationId: forfeitSeat
      tags:
        - Games
      summary: Forfeit a seat
      description: The organizer resigns it, and all can see that they did. In a rated game they may only
        where its player has missed their last turn or stalled the game. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Forfeit"
            example:
              seat: 0
      responses:
        "200":
          description: The forfeit and all that followed.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameAndEvents"
              example:
                game:
                  id: phsa5xkxfIqPrMXxKnnfbi
                  version: 7
                  status: finished
                  visibility: private
                  rules:
                    handsToWin: 3
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: true
                      resignReason: forfeit
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: easy
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 9
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 44
                  turn: null
                  you: null
                  winner: 1
                  createdAt: "2026-12-01T18:00:09.000Z"
                  updatedAt: "2026-12-01T18:00:12.000Z"
                  name: null
                  metadata: {}
                  organizer:
                    id: Neao4RVqxucA6GxvJuqIEt
                    name: Ada
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/phsa5xkxfIqPrMXxKnnfbi
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 77f915b396d795454e50126cd79641b1b32e995ff84f9ba189c7a3a33556147d
                    seed: 4b68f7684b3dcbe005b0e005c7c5990df9b657b9fb54bb0c93bfadc7e8123e1f
                events:
                  - seq: 6
                    type: playerResigned
                    at: "2026-12-01T18:00:12.000Z"
                    seat: 0
                    reason: forfeit
                    by: Neao4RVqxucA6GxvJuqIEt
                  - seq: 7
                    type: gameFinished
                    at: "2026-12-01T18:00:12.000Z"
                    winner: 1
                    reason: resignation
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/game_not_playing"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/{id}/watch-link:
    post:
      operationId: createWatchLink
      tags:
        - Games
      summary: Make a link to watch
      description: For the host. Whoever has it sees the game as if it were public, and gets no seat.
        While a link works, asking again gives the same one. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "201":
          description: The link.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WatchLink"
              example:
                url: https://cards.example.com/play/A4xDggURcDcYjwuJOrsHSb#watch=VEjhda7RNeeghdc3kx7GmI
                watchCode: VEjhda7RNeeghdc3kx7GmI
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    delete:
      operationId: deleteWatchLink
      tags:
        - Games
      summary: End the link to watch
      description: For the host. Those who are watching by it lose sight of the game, and the next link is
        a new one. Needs the scope `play`.
      x-repeat: safe
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game.
          schema:
            type: string
      responses:
        "204":
          description: No link works.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments:
    post:
      operationId: createTournament
      tags:
        - Tournaments
      summary: Create a tournament
      description: You organize it. To play in it too, enter it. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewTournament"
            example:
              name: Spring cup
              format: knockout
              visibility: public
              game:
                rules:
                  handsToWin: 1
                turnTimeoutSeconds: 86400
      responses:
        "201":
          description: The new tournament.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              example:
                id: CzmljJZt5sMeSZ7gLC1jDx
                name: Spring cup
                url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                format: knockout
                status: waiting
                visibility: public
                organizer:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                game:
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  rated: false
                  vacations: false
                  talk: false
                groupSize: null
                advance: null
                entrantCount: 0
                minEntrants: 2
                maxEntrants: 128
                gamesAtOnce:
                  now: 1
                  most: 1
                you:
                  organizes: true
                  entered: false
                  withdrawn: false
                  removed: false
                  blocked: []
                winner: null
                winnerName: null
                cancelReason: null
                startsAt: null
                expiresAt: "2027-03-01T18:00:05.000Z"
                createdAt: "2026-12-01T18:00:05.000Z"
                startedAt: null
                endedAt: null
                version: 1
                inviteCode: null
                entrants: []
                pairings: []
                standings: []
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listOpenTournaments
      tags:
        - Tournaments
      summary: List the tournaments that anyone may enter
      description: Public ones that are waiting and have room, newest first. It may trail a write by a
        moment. Those of an organizer whom you have blocked are left out, so a page may be short of
        its `limit`.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of tournaments.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentPage"
              example:
                items:
                  - id: CzmljJZt5sMeSZ7gLC1jDx
                    name: Spring cup
                    url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                    format: knockout
                    status: waiting
                    visibility: public
                    organizer:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    game:
                      rules:
                        handsToWin: 1
                        handSize: 5
                        drawCount: 2
                        deck:
                          "1": 5
                          "2": 5
                          "3": 5
                          "4": 5
                          "5": 5
                          "6": 5
                          "7": 5
                          "8": 5
                          "9": 5
                          "10": 5
                          wild: 4
                        drawRule: noNumberMatch
                        handTurnLimit: 1000
                      turnTimeoutSeconds: 86400
                      onTimeout: autoplay
                      rated: false
                      vacations: false
                      talk: false
                    groupSize: null
                    advance: null
                    entrantCount: 3
                    minEntrants: 2
                    maxEntrants: 128
                    gamesAtOnce:
                      now: 1
                      most: 1
                    you: null
                    winner: null
                    winnerName: null
                    cancelReason: null
                    startsAt: null
                    expiresAt: "2027-03-01T18:00:05.000Z"
                    createdAt: "2026-12-01T18:00:05.000Z"
                    startedAt: null
                    endedAt: null
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      tags:
        - Tournaments
      summary: Enter a tournament
      description: You agree to be seated, so your games will begin by themselves. If you are in already,
        nothing changes. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the tournament.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Entering"
            example: {}
      responses:
        "200":
          description: The tournament.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              example:
                id: CzmljJZt5sMeSZ7gLC1jDx
                name: Spring cup
                url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                format: knockout
                status: waiting
                visibility: public
                organizer:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                game:
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  rated: false
                  vacations: false
                  talk: false
                groupSize: null
                advance: null
                entrantCount: 1
                minEntrants: 2
                maxEntrants: 128
                gamesAtOnce:
                  now: 1
                  most: 1
                you:
                  organizes: false
                  entered: true
                  withdrawn: false
                  removed: false
                  blocked: []
                winner: null
                winnerName: null
                cancelReason: null
                startsAt: null
                expiresAt: "2027-03-01T18:00:05.000Z"
                createdAt: "2026-12-01T18:00:05.000Z"
                startedAt: null
                endedAt: null
                version: 2
                inviteCode: null
                entrants:
                  - id: uigWo1vPsJKXUx2ib04BUg
                    name: Ben
                    seed: null
                    withdrawn: false
                    withdrawalReason: null
                pairings: []
                standings: []
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `limit_reached`: A limit is reached.
            - `tournament_full`: The tournament is full.
            - `tournament_not_waiting`: The tournament is not waiting for entrants.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                limit_reached:
                  $ref: "#/components/examples/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      tags:
        - Tournaments
      summary: Withdraw from a tournament
      description: Before the start, you may enter again. After it, you lose your open and later games. If
        you aren't in it, nothing changes. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the tournament.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "204":
          description: You are out.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/tournament_over"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      tags:
        - Tournaments
      summary: Start a tournament
      description: For its organizer. It seeds the entrants, and begins the first games. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the tournament.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: The tournament.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              example:
                id: CzmljJZt5sMeSZ7gLC1jDx
                name: Spring cup
                url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                format: knockout
                status: playing
                visibility: public
                organizer:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                game:
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  rated: false
                  vacations: false
                  talk: false
                groupSize: null
                advance: null
                entrantCount: 2
                minEntrants: 2
                maxEntrants: 128
                gamesAtOnce:
                  now: 1
                  most: 1
                you:
                  organizes: true
                  entered: false
                  withdrawn: false
                  removed: false
                  blocked: []
                winner: null
                winnerName: null
                cancelReason: null
                startsAt: null
                expiresAt: null
                createdAt: "2026-12-01T18:00:05.000Z"
                startedAt: "2026-12-01T18:00:12.000Z"
                endedAt: null
                version: 7
                inviteCode: null
                entrants:
                  - id: uigWo1vPsJKXUx2ib04BUg
                    name: Ben
                    seed: 1
                    withdrawn: false
                    withdrawalReason: null
                  - id: A4xDggURcDcYjwuJOrsHSb
                    name: Cy
                    seed: 2
                    withdrawn: false
                    withdrawalReason: null
                pairings:
                  - stage: knockout
                    round: 1
                    group: null
                    slot: 0
                    players:
                      - uigWo1vPsJKXUx2ib04BUg
                      - A4xDggURcDcYjwuJOrsHSb
                    from:
                      - null
                      - null
                    gameId: kXW7iCc1u60PlU2zpfUP0V
                    replayed: false
                    winner: null
                    walkover: false
                    chips: null
                standings:
                  - player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    played: 0
                    won: 0
                    chipsFor: 0
                    chipsAgainst: 0
                    group: null
                    rank: 1
                    tieBreak: null
                    withdrawn: false
                  - player:
                      id: A4xDggURcDcYjwuJOrsHSb
                      name: Cy
                    played: 0
                    won: 0
                    chipsFor: 0
                    chipsAgainst: 0
                    group: null
                    rank: 1
                    tieBreak: null
                    withdrawn: false
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          description: |-
            - `tournament_not_waiting`: The tournament is not waiting for entrants.
            - `too_few_entrants`: The tournament has too few entrants.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      tags:
        - Tournaments
      summary: Cancel a tournament
      description: For its organizer. Its open games are called off, but a rated one in which both have
        moved plays on, for ratings alone. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the tournament.
          schema:
            type: string
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Empty"
            example: {}
      responses:
        "200":
          description: The tournament.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              example:
                id: CzmljJZt5sMeSZ7gLC1jDx
                name: Spring cup
                url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                format: knockout
                status: cancelled
                visibility: public
                organizer:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                game:
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  rated: false
                  vacations: false
                  talk: false
                groupSize: null
                advance: null
                entrantCount: 2
                minEntrants: 2
                maxEntrants: 128
                gamesAtOnce:
                  now: 1
                  most: 1
                you:
                  organizes: true
                  entered: false
                  withdrawn: false
                  removed: false
                  blocked: []
                winner: null
                winnerName: null
                cancelReason: organizer
                startsAt: null
                expiresAt: null
                createdAt: "2026-12-01T18:00:05.000Z"
                startedAt: "2026-12-01T18:00:12.000Z"
                endedAt: "2026-12-01T18:00:15.000Z"
                version: 8
                inviteCode: null
                entrants:
                  - id: uigWo1vPsJKXUx2ib04BUg
                    name: Ben
                    seed: 1
                    withdrawn: false
                    withdrawalReason: null
                  - id: A4xDggURcDcYjwuJOrsHSb
                    name: Cy
                    seed: 2
                    withdrawn: false
                    withdrawalReason: null
                pairings:
                  - stage: knockout
                    round: 1
                    group: null
                    slot: 0
                    players:
                      - uigWo1vPsJKXUx2ib04BUg
                      - A4xDggURcDcYjwuJOrsHSb
                    from:
                      - null
                      - null
                    gameId: kXW7iCc1u60PlU2zpfUP0V
                    replayed: false
                    winner: null
                    walkover: false
                    chips: null
                standings:
                  - player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    played: 0
                    won: 0
                    chipsFor: 0
                    chipsAgainst: 0
                    group: null
                    rank: 1
                    tieBreak: null
                    withdrawn: false
                  - player:
                      id: A4xDggURcDcYjwuJOrsHSb
                      name: Cy
                    played: 0
                    won: 0
                    chipsFor: 0
                    chipsAgainst: 0
                    group: null
                    rank: 1
                    tieBreak: null
                    withdrawn: false
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/tournament_over"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}/entrants/{playerId}:
    delete:
      operationId: removeEntrant
      tags:
        - Tournaments
      summary: Remove an entrant
      description: For the organizer. The entrant can't come back, and loses their open and later games.
        An organizer who has entered removes nobody after the start. If the player isn't in it,
        nothing changes. Needs the scope `play`.
      x-repeat: safe
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the tournament.
          schema:
            type: string
        - name: playerId
          in: path
          required: true
          description: The id of the player.
          schema:
            type: string
      responses:
        "204":
          description: They are out.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
            - `not_allowed`: You may not do that.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
                not_allowed:
                  $ref: "#/components/examples/not_allowed"
        "404":
          $ref: "#/components/responses/not_found"
        "409":
          $ref: "#/components/responses/tournament_over"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      tags:
        - Tournaments
      summary: Get a tournament
      description: Its terms, entrants, pairings and standings. It may trail a game's end by a moment. A
        public one needs no token.
      x-repeat: safe
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the tournament.
          schema:
            type: string
        - name: inviteCode
          in: query
          description: Shows a waiting private tournament to someone about to enter.
          schema:
            type: string
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The tournament.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              example:
                id: CzmljJZt5sMeSZ7gLC1jDx
                name: Spring cup
                url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                format: knockout
                status: playing
                visibility: public
                organizer:
                  id: Neao4RVqxucA6GxvJuqIEt
                  name: Ada
                game:
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  rated: false
                  vacations: false
                  talk: false
                groupSize: null
                advance: null
                entrantCount: 2
                minEntrants: 2
                maxEntrants: 128
                gamesAtOnce:
                  now: 1
                  most: 1
                you:
                  organizes: false
                  entered: true
                  withdrawn: false
                  removed: false
                  blocked: []
                winner: null
                winnerName: null
                cancelReason: null
                startsAt: null
                expiresAt: null
                createdAt: "2026-12-01T18:00:05.000Z"
                startedAt: "2026-12-01T18:00:12.000Z"
                endedAt: null
                version: 7
                inviteCode: null
                entrants:
                  - id: uigWo1vPsJKXUx2ib04BUg
                    name: Ben
                    seed: 1
                    withdrawn: false
                    withdrawalReason: null
                  - id: A4xDggURcDcYjwuJOrsHSb
                    name: Cy
                    seed: 2
                    withdrawn: false
                    withdrawalReason: null
                pairings:
                  - stage: knockout
                    round: 1
                    group: null
                    slot: 0
                    players:
                      - uigWo1vPsJKXUx2ib04BUg
                      - A4xDggURcDcYjwuJOrsHSb
                    from:
                      - null
                      - null
                    gameId: kXW7iCc1u60PlU2zpfUP0V
                    replayed: false
                    winner: null
                    walkover: false
                    chips: null
                standings:
                  - player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    played: 0
                    won: 0
                    chipsFor: 0
                    chipsAgainst: 0
                    group: null
                    rank: 1
                    tieBreak: null
                    withdrawn: false
                  - player:
                      id: A4xDggURcDcYjwuJOrsHSb
                      name: Cy
                    played: 0
                    won: 0
                    chipsFor: 0
                    chipsAgainst: 0
                    group: null
                    rank: 1
                    tieBreak: null
                    withdrawn: false
        "304":
          description: Nothing has changed since that tag.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "404":
          $ref: "#/components/responses/not_found"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/tournaments:
    get:
      operationId: listMyTournaments
      tags:
        - Tournaments
      summary: List your tournaments
      description: "Those that you are in or organize: first those that aren't over, each part newest
        first. It may trail a write by a moment. Needs the scope `read`."
      x-repeat: safe
      security:
        - token:
            - read
        - oauth2:
            - read
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of tournaments.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentPage"
              example:
                items:
                  - id: CzmljJZt5sMeSZ7gLC1jDx
                    name: Spring cup
                    url: https://cards.example.com/tournaments/CzmljJZt5sMeSZ7gLC1jDx
                    format: knockout
                    status: playing
                    visibility: public
                    organizer:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    game:
                      rules:
                        handsToWin: 1
                        handSize: 5
                        drawCount: 2
                        deck:
                          "1": 5
                          "2": 5
                          "3": 5
                          "4": 5
                          "5": 5
                          "6": 5
                          "7": 5
                          "8": 5
                          "9": 5
                          "10": 5
                          wild: 4
                        drawRule: noNumberMatch
                        handTurnLimit: 1000
                      turnTimeoutSeconds: 86400
                      onTimeout: autoplay
                      rated: false
                      vacations: false
                      talk: false
                    groupSize: null
                    advance: null
                    entrantCount: 2
                    minEntrants: 2
                    maxEntrants: 128
                    gamesAtOnce:
                      now: 1
                      most: 1
                    you:
                      organizes: false
                      entered: true
                      withdrawn: false
                      removed: false
                      blocked: []
                    winner: null
                    winnerName: null
                    cancelReason: null
                    startsAt: null
                    expiresAt: null
                    createdAt: "2026-12-01T18:00:05.000Z"
                    startedAt: "2026-12-01T18:00:12.000Z"
                    endedAt: null
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/games/quick:
    post:
      operationId: quickGame
      tags:
        - Games
      summary: Play someone
      description: Seats you at the longest-waiting table that this operation opened for the same terms,
        or opens a public one. Asking again while you wait gives the same table. It never seats you
        with someone whom you have blocked, or who has blocked you. With a clock of under a day, a
        table waits as long as one turn, and 10 minutes at least. Otherwise it waits 7 days. Two who
        ask at the same instant end up together. In a crowd, a request may get a 503 to retry. If
        the player who opened the table leaves, it is cancelled, and the others ask again. Needs the
        scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/QuickGame"
            example:
              turnTimeoutSeconds: 86400
              rules:
                handsToWin: 1
      responses:
        "200":
          description: The game, with you in it.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              example:
                id: uigWo1vPsJKXUx2ib04BUg
                version: 2
                status: waiting
                visibility: public
                rules:
                  handsToWin: 1
                  handSize: 5
                  drawCount: 2
                  deck:
                    "1": 5
                    "2": 5
                    "3": 5
                    "4": 5
                    "5": 5
                    "6": 5
                    "7": 5
                    "8": 5
                    "9": 5
                    "10": 5
                    wild: 4
                  drawRule: noNumberMatch
                  handTurnLimit: 1000
                turnTimeoutSeconds: 86400
                onTimeout: autoplay
                seats:
                  - seat: 0
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: 0
                    autoplay: false
                    awayUntil: null
                  - seat: 1
                    player: null
                    bot: null
                    invited: null
                    declined: null
                    chips: 0
                    cardCount: 0
                    station: []
                    resigned: false
                    resignReason: null
                    missedTurns: null
                    autoplay: false
                    awayUntil: null
                chipsOnMat: 1
                hand: null
                turn: null
                you:
                  seat: 0
                  cards: []
                  legalMoves: []
                  autoplay:
                    forced: false
                    matches: false
                    keepWilds: false
                    leads: []
                winner: null
                createdAt: "2026-12-01T18:00:02.000Z"
                updatedAt: "2026-12-01T18:00:02.000Z"
                name: null
                metadata: {}
                organizer: null
                talk: false
                vacations: false
                rated: false
                tournament: null
                waitSeconds: 604800
                expiresAt: "2026-12-08T18:00:02.000Z"
                quick: true
                revision: 0
                url: https://cards.example.com/play/uigWo1vPsJKXUx2ib04BUg
                rematchOf: null
                inviteCode: null
                fairness:
                  commitment: 6c6770d317f1f5be05899c4c2a969f7f550f4cd771c5e9de654b99dedbeb7ca9
                  seed: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /.well-known/oauth-authorization-server:
    get:
      operationId: getOAuthMetadata
      tags:
        - Apps
      summary: Discover OAuth's endpoints
      description: RFC 8414. The issuer is the server's public address.
      x-repeat: safe
      security:
        - {}
        - token: []
      responses:
        "200":
          description: The endpoints, and what they support.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthMetadata"
              example:
                issuer: https://cards.example.com
                authorization_endpoint: https://cards.example.com/authorize
                token_endpoint: https://cards.example.com/v1/oauth/token
                device_authorization_endpoint: https://cards.example.com/v1/oauth/device
                revocation_endpoint: https://cards.example.com/v1/oauth/revoke
                scopes_supported:
                  - read
                  - play
                  - webhooks
                response_types_supported:
                  - code
                response_modes_supported:
                  - query
                grant_types_supported:
                  - authorization_code
                  - urn:ietf:params:oauth:grant-type:device_code
                code_challenge_methods_supported:
                  - S256
                token_endpoint_auth_methods_supported:
                  - none
                revocation_endpoint_auth_methods_supported:
                  - none
                authorization_response_iss_parameter_supported: true
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/oauth/device:
    post:
      operationId: createDeviceAuthorization
      tags:
        - Apps
      summary: Start the device flow
      description: RFC 8628. Show the player `user_code` and `verification_uri`, and poll for the token.
      x-repeat: safe
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              $ref: "#/components/schemas/DeviceAuthorizationRequest"
            example:
              client_id: Card Companion
              scope: read play
      responses:
        "200":
          description: The codes, good for ten minutes.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceAuthorization"
              example:
                device_code: md_CNMS-WMRT_gZh7qEKV6IUmkanOhHvZZNfEwfzbXzT4
                user_code: CNMS-WMRT
                verification_uri: https://cards.example.com/device
                verification_uri_complete: https://cards.example.com/device#code=CNMS-WMRT
                expires_in: 600
                interval: 5
        "400":
          description: One of `invalid_request`, `invalid_scope`.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              example:
                error: invalid_scope
                error_description: An app may ask for read, play, webhooks, with spaces between them.
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/oauth/token:
    post:
      operationId: createAccessToken
      tags:
        - Apps
      summary: Exchange a code for a token
      description: Send `code`, `redirect_uri` and `code_verifier`, or else `device_code`. Each works
        once. A second use of a `code` also revokes the token that it gave.
      x-repeat: unsafe
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              $ref: "#/components/schemas/AccessTokenRequest"
            example:
              client_id: Card Companion
              grant_type: urn:ietf:params:oauth:grant-type:device_code
              device_code: md_CNMS-WMRT_gZh7qEKV6IUmkanOhHvZZNfEwfzbXzT4
      responses:
        "200":
          description: The app's token.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccessToken"
              example:
                access_token: mt_Neao4RVqxucA6GxvJuqIEt_p0rnrV5iQ1c7y9N89LR0YGdAezzGGp19
                token_type: Bearer
                scope: read play
        "400":
          description: One of `invalid_request`, `invalid_grant`, `unsupported_grant_type`,
            `authorization_pending`, `slow_down`, `access_denied`, `expired_token`.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              example:
                error: authorization_pending
                error_description: The player has not answered yet.
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/oauth/revoke:
    post:
      operationId: revokeAccessToken
      tags:
        - Apps
      summary: Revoke an app's token
      description: RFC 7009. Its webhooks and streams end with it.
      x-repeat: safe
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              $ref: "#/components/schemas/RevocationRequest"
            example:
              client_id: Card Companion
              token: mt_Neao4RVqxucA6GxvJuqIEt_p0rnrV5iQ1c7y9N89LR0YGdAezzGGp19
      responses:
        "200":
          description: The token is revoked, or never worked.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          description: One of `invalid_request`, `invalid_grant`, `unsupported_token_type`.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              example:
                error: invalid_request
                error_description: token is required.
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/oauth/preview:
    post:
      operationId: previewGrant
      tags:
        - Apps
      summary: See what an app asks for
      description: What a consent page shows. It approves nothing. Wrong user codes count against a quota.
      x-repeat: safe
      security:
        - {}
        - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConsentQuery"
            example:
              userCode: CNMS-WMRT
      responses:
        "200":
          description: The app's request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consent"
              example:
                clientId: Card Companion
                scopes:
                  - read
                  - play
                redirectUri: null
                cancelUrl: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          $ref: "#/components/responses/banned"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/grants:
    post:
      operationId: createGrant
      tags:
        - Apps
      summary: Approve or deny an app
      description: The grant is listed once the app has collected its token. If the approving token is
        revoked before then, the approval is void. A user code takes one answer, which the same
        token may repeat. A player may have 100. Needs all four scopes and no expiry. Needs the
        scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGrant"
            example:
              userCode: CNMS-WMRT
      responses:
        "200":
          description: The answer is given.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConsentDecision"
              example:
                redirectTo: null
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "409":
          $ref: "#/components/responses/limit_reached"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `not_verified`: The link, code or passkey was not accepted.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                not_verified:
                  $ref: "#/components/examples/not_verified"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
    get:
      operationId: listGrants
      tags:
        - Apps
      summary: List your connected apps
      description: Oldest first. Needs the scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: limit
          in: query
          description: The most items to answer with.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 100
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: A page of grants.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GrantPage"
              example:
                items:
                  - id: yADVOOUQuARSCA2Ouu7HgR
                    clientId: Card Companion
                    scopes:
                      - read
                      - play
                    createdAt: "2026-12-01T18:00:08.000Z"
                    lastUsedAt: "2026-12-01T18:00:08.000Z"
                nextCursor: null
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/me/grants/{id}:
    delete:
      operationId: revokeGrant
      tags:
        - Apps
      summary: Disconnect an app
      description: Its token fails from now on, its streams end, and its webhooks are deleted. Needs the
        scope `account`.
      x-repeat: safe
      security:
        - token:
            - account
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the grant.
          schema:
            type: string
      responses:
        "204":
          description: The grant has ended.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "404":
          $ref: "#/components/responses/not_found"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          $ref: "#/components/responses/invalid_request"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
  /v1/reports:
    post:
      operationId: createReport
      tags:
        - Players
      summary: Report a player
      description: For the server's operator to read. The player isn't told. The same report on the same
        day is stored once. Needs the scope `play`.
      x-repeat: keyed
      security:
        - token:
            - play
        - oauth2:
            - play
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewReport"
            example:
              playerId: uigWo1vPsJKXUx2ib04BUg
              text: Rude table talk.
      responses:
        "201":
          description: The report.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
              example:
                id: ZlK6VM78mjp8dOF1cDBTbo
                playerId: uigWo1vPsJKXUx2ib04BUg
                gameId: null
                text: Rude table talk.
                createdAt: "2026-12-01T18:00:03.000Z"
        "400":
          $ref: "#/components/responses/malformed_body"
        "401":
          $ref: "#/components/responses/unauthorized"
        "403":
          description: |-
            - `insufficient_scope`: The token lacks a scope.
            - `banned`: The account is banned.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                insufficient_scope:
                  $ref: "#/components/examples/insufficient_scope"
        "413":
          $ref: "#/components/responses/body_too_large"
        "422":
          description: |-
            - `invalid_request`: The request is invalid.
            - `idempotency_key_reused`: The idempotency key was used for another request.
          headers:
            X-Request-Id:
              $ref: "#/components/headers/X-Request-Id"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid_request:
                  $ref: "#/components/examples/invalid_request"
                idempotency_key_reused:
                  $ref: "#/components/examples/idempotency_key_reused"
        "429":
          $ref: "#/components/responses/rate_limited"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
webhooks:
  turn.started:
    post:
      operationId: onTurnStarted
      tags:
        - Webhooks
      summary: It is your turn
      description: Once a turn, when it first waits on you. Answer by posting one of
        `data.game.you.legalMoves`. An organizer gets it too, with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: turn.started
              timestamp: "2026-12-08T18:00:14.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 7
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 3
                      station:
                        - - 6
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 4
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: 6
                    showing:
                      - - 6
                    pileCount: 4
                  turn:
                    number: 2
                    seat: 1
                    phase: match
                    deadline: "2026-12-15T18:00:14.000Z"
                  you:
                    seat: 1
                    cards:
                      - 2
                      - 2
                      - 6
                      - 6
                    legalMoves:
                      - type: play
                        cards:
                          - 6
                        expectedVersion: 7
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-08T18:00:14.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: null
                events:
                  - seq: 6
                    type: turnTimedOut
                    at: "2026-12-08T18:00:14.000Z"
                    seat: 0
                  - seq: 7
                    type: cardsPlayed
                    at: "2026-12-08T18:00:14.000Z"
                    seat: 0
                    cards:
                      - 6
                    total: 6
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  turn.reminder:
    post:
      operationId: onTurnReminder
      tags:
        - Webhooks
      summary: Your time is running out
      description: When three quarters of your turn's time is gone.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: turn.reminder
              timestamp: "2026-12-14T00:00:14.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 7
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 3
                      station:
                        - - 6
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 4
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: 6
                    showing:
                      - - 6
                    pileCount: 4
                  turn:
                    number: 2
                    seat: 1
                    phase: match
                    deadline: "2026-12-15T18:00:14.000Z"
                  you:
                    seat: 1
                    cards:
                      - 2
                      - 2
                      - 6
                      - 6
                    legalMoves:
                      - type: play
                        cards:
                          - 6
                        expectedVersion: 7
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-08T18:00:14.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: null
                events: []
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  game.invited:
    post:
      operationId: onGameInvited
      tags:
        - Webhooks
      summary: You are invited
      description: A seat is reserved for you, in a new game or a rematch, or offered to you in a running game.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: game.invited
              timestamp: "2026-12-01T18:00:13.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 2
                  status: waiting
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: null
                      invited: Neao4RVqxucA6GxvJuqIEt
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand: null
                  turn: null
                  you: null
                  winner: null
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-01T18:00:13.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: "2026-12-08T18:00:13.000Z"
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: null
                events:
                  - seq: 1
                    type: gameCreated
                    at: "2026-12-01T18:00:13.000Z"
                    players: 2
                    bots: []
                    rules:
                      handsToWin: 1
                      handSize: 4
                      drawCount: 2
                      deck:
                        "2": 3
                        "4": 3
                        "6": 3
                        wild: 3
                      drawRule: noNumberMatch
                      handTurnLimit: 1000
                    rulesVersion: 1
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    invite:
                      - Neao4RVqxucA6GxvJuqIEt
                    visibility: private
                    turnTimeoutSeconds: 604800
                    onTimeout: autoplay
                  - seq: 2
                    type: playerJoined
                    at: "2026-12-01T18:00:13.000Z"
                    seat: 0
                    player:
                      id: uigWo1vPsJKXUx2ib04BUg
                      name: Ben
                    entropy: lucky-7
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  game.finished:
    post:
      operationId: onGameFinished
      tags:
        - Webhooks
      summary: A game is over
      description: To every seated player. An organizer gets it too, with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: game.finished
              timestamp: "2026-12-15T18:09:35.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 87
                  status: finished
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 1
                      station:
                        - - 4
                        - - 6
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 1
                      cardCount: 0
                      station:
                        - - 6
                        - - 2
                          - 4
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 0
                  hand:
                    number: 1
                    total: 6
                    showing:
                      - - 2
                        - 4
                    pileCount: 6
                  turn: null
                  you:
                    seat: 1
                    cards: []
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: 1
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-15T18:09:35.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: 4d4c7f682fdb90f4e36dd4fbee734b670fdc52854bb0f3f2e9e446511ab5f4ef
                events:
                  - seq: 85
                    type: cardsPlayed
                    at: "2026-12-15T18:09:35.000Z"
                    seat: 1
                    cards:
                      - 2
                      - 4
                    total: 6
                  - seq: 86
                    type: handWon
                    at: "2026-12-15T18:09:35.000Z"
                    seat: 1
                    hand: 1
                    reason: out
                  - seq: 87
                    type: gameFinished
                    at: "2026-12-15T18:09:35.000Z"
                    winner: 1
                    reason: chips
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  game.started:
    post:
      operationId: onGameStarted
      tags:
        - Webhooks
      summary: A game has started
      description: To every seated player, where `events` asks for it. An organizer gets it too, with a
        watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: game.started
              timestamp: "2026-12-01T18:00:14.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 5
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 4
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 4
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 4
                  turn:
                    number: 1
                    seat: 0
                    phase: open
                    deadline: "2026-12-08T18:00:14.000Z"
                  you:
                    seat: 1
                    cards:
                      - 2
                      - 2
                      - 6
                      - 6
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-01T18:00:14.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: null
                events:
                  - seq: 3
                    type: playerJoined
                    at: "2026-12-01T18:00:14.000Z"
                    seat: 1
                    player:
                      id: Neao4RVqxucA6GxvJuqIEt
                      name: Ada
                    entropy: ""
                  - seq: 4
                    type: handDealt
                    at: "2026-12-01T18:00:14.000Z"
                    hand: 1
                    cards:
                      - 2
                      - 2
                      - 6
                      - 6
                  - seq: 5
                    type: deckCut
                    at: "2026-12-01T18:00:14.000Z"
                    rounds:
                      - - seat: 0
                          card: 4
                        - seat: 1
                          card: 4
                      - - seat: 0
                          card: 6
                        - seat: 1
                          card: 2
                    starter: 0
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  hand.finished:
    post:
      operationId: onHandFinished
      tags:
        - Webhooks
      summary: A hand is over
      description: To every seated player, where `events` asks for it. It shows the game before the next
        deal. An organizer gets it too, with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: hand.finished
              timestamp: "2026-12-15T18:09:35.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 86
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 1
                      station:
                        - - 4
                        - - 6
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 1
                      cardCount: 0
                      station:
                        - - 6
                        - - 2
                          - 4
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 0
                  hand:
                    number: 1
                    total: 6
                    showing:
                      - - 2
                        - 4
                    pileCount: 6
                  turn: null
                  you:
                    seat: 1
                    cards: []
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-15T18:09:35.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: null
                events:
                  - seq: 85
                    type: cardsPlayed
                    at: "2026-12-15T18:09:35.000Z"
                    seat: 1
                    cards:
                      - 2
                      - 4
                    total: 6
                  - seq: 86
                    type: handWon
                    at: "2026-12-15T18:09:35.000Z"
                    seat: 1
                    hand: 1
                    reason: out
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  invitation.declined:
    post:
      operationId: onInvitationDeclined
      tags:
        - Webhooks
      summary: An invitation is declined
      description: To those seated, where `events` asks for it. For a rematch too. An organizer gets it
        too, with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: invitation.declined
              timestamp: "2026-12-15T18:09:37.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: sample0000000000000000
                  version: 3
                  status: waiting
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: null
                      invited: null
                      declined: opponent00000000000000
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand: null
                  turn: null
                  you:
                    seat: 0
                    cards: []
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-15T18:09:37.000Z"
                  updatedAt: "2026-12-15T18:09:37.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: "2026-12-22T18:09:37.000Z"
                  revision: 0
                  url: https://cards.example.com/
                  rematchOf: null
                  inviteCode: eHlr9323qY139ePwEdWwXS
                  fairness:
                    commitment: 60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890
                    seed: null
                events:
                  - seq: 3
                    type: playerLeft
                    at: "2026-12-15T18:09:37.000Z"
                    seat: 1
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  game.cancelled:
    post:
      operationId: onGameCancelled
      tags:
        - Webhooks
      summary: A game is cancelled
      description: To those seated, but for whoever cancelled it, where `events` asks for it. An organizer
        gets it too, with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: game.cancelled
              timestamp: "2026-12-15T18:09:38.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: sample0000000000000000
                  version: 3
                  status: cancelled
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: null
                      invited: opponent00000000000000
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand: null
                  turn: null
                  you:
                    seat: 0
                    cards: []
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-08T18:09:38.000Z"
                  updatedAt: "2026-12-15T18:09:38.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890
                    seed: null
                events:
                  - seq: 3
                    type: gameCancelled
                    at: "2026-12-15T18:09:38.000Z"
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  turn.timedOut:
    post:
      operationId: onTurnTimedOut
      tags:
        - Webhooks
      summary: Your time ran out
      description: To the player who ran out, where `events` asks for it. An organizer gets it too, with a
        watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: turn.timedOut
              timestamp: "2026-12-15T18:00:14.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: dGJIbfjvV96iPSu7cBQFLF
                  version: 9
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 4
                    drawCount: 2
                    deck:
                      "2": 3
                      "4": 3
                      "6": 3
                      wild: 3
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 604800
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: uigWo1vPsJKXUx2ib04BUg
                        name: Ben
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 3
                      station:
                        - - 6
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 3
                      station:
                        - - 6
                      resigned: false
                      resignReason: null
                      missedTurns: 1
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: 6
                    showing:
                      - - 6
                    pileCount: 4
                  turn:
                    number: 3
                    seat: 0
                    phase: match
                    deadline: "2026-12-22T18:00:14.000Z"
                  you:
                    seat: 1
                    cards:
                      - 2
                      - 2
                      - 6
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-01T18:00:13.000Z"
                  updatedAt: "2026-12-15T18:00:14.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/play/dGJIbfjvV96iPSu7cBQFLF
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 3a482e466a4d39b97d226672630b688aa6fa1e090661ad97a23b26b4fb3593ec
                    seed: null
                events:
                  - seq: 8
                    type: turnTimedOut
                    at: "2026-12-15T18:00:14.000Z"
                    seat: 1
                  - seq: 9
                    type: cardsPlayed
                    at: "2026-12-15T18:00:14.000Z"
                    seat: 1
                    cards:
                      - 6
                    total: 6
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  player.resigned:
    post:
      operationId: onPlayerResigned
      tags:
        - Webhooks
      summary: A player has resigned
      description: To the others who are seated, and after a forfeit to its player too, where `events`
        asks for it. An organizer gets it too, with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: player.resigned
              timestamp: "2026-12-15T18:09:39.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: sample0000000000000000
                  version: 7
                  status: finished
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: opponent00000000000000
                        name: Sample opponent
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 0
                      station: []
                      resigned: true
                      resignReason: resigned
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 44
                  turn: null
                  you:
                    seat: 0
                    cards:
                      - 3
                      - 5
                      - 6
                      - 7
                      - 9
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: 0
                  createdAt: "2026-12-15T18:09:39.000Z"
                  updatedAt: "2026-12-15T18:09:39.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890
                    seed: 5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a
                events:
                  - seq: 6
                    type: playerResigned
                    at: "2026-12-15T18:09:39.000Z"
                    seat: 1
                  - seq: 7
                    type: gameFinished
                    at: "2026-12-15T18:09:39.000Z"
                    winner: 0
                    reason: resignation
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  seat.changed:
    post:
      operationId: onSeatChanged
      tags:
        - Webhooks
      summary: A seat has changed hands
      description: To those seated and whoever left, where `events` asks for it. An organizer gets it too,
        with a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: seat.changed
              timestamp: "2026-12-15T18:09:40.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: sample0000000000000000
                  version: 6
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player: null
                      bot: normal
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 44
                  turn:
                    number: 2
                    seat: 1
                    phase: open
                    deadline: "2026-12-16T18:09:40.000Z"
                  you:
                    seat: 0
                    cards:
                      - 3
                      - 5
                      - 6
                      - 7
                      - 9
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-15T18:09:40.000Z"
                  updatedAt: "2026-12-15T18:09:40.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890
                    seed: null
                events:
                  - seq: 6
                    type: seatTakenOver
                    at: "2026-12-15T18:09:40.000Z"
                    seat: 1
                    player: null
                    bot: normal
                    by: player
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  message.posted:
    post:
      operationId: onMessagePosted
      tags:
        - Webhooks
      summary: Someone has said something
      description: To the others at the table, where `events` asks for it. An organizer gets it too, with
        a watcher's view.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: message.posted
              timestamp: "2026-12-15T18:09:41.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                game:
                  id: sample0000000000000000
                  version: 5
                  status: playing
                  visibility: private
                  rules:
                    handsToWin: 1
                    handSize: 5
                    drawCount: 2
                    deck:
                      "1": 5
                      "2": 5
                      "3": 5
                      "4": 5
                      "5": 5
                      "6": 5
                      "7": 5
                      "8": 5
                      "9": 5
                      "10": 5
                      wild: 4
                    drawRule: noNumberMatch
                    handTurnLimit: 1000
                  turnTimeoutSeconds: 86400
                  onTimeout: autoplay
                  seats:
                    - seat: 0
                      player:
                        id: Neao4RVqxucA6GxvJuqIEt
                        name: Ada
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: 0
                      autoplay: false
                      awayUntil: null
                    - seat: 1
                      player:
                        id: opponent00000000000000
                        name: Sample opponent
                      bot: null
                      invited: null
                      declined: null
                      chips: 0
                      cardCount: 5
                      station: []
                      resigned: false
                      resignReason: null
                      missedTurns: null
                      autoplay: false
                      awayUntil: null
                  chipsOnMat: 1
                  hand:
                    number: 1
                    total: null
                    showing: []
                    pileCount: 44
                  turn:
                    number: 1
                    seat: 1
                    phase: open
                    deadline: "2026-12-16T18:09:41.000Z"
                  you:
                    seat: 0
                    cards:
                      - 3
                      - 5
                      - 6
                      - 7
                      - 9
                    legalMoves: []
                    autoplay:
                      forced: false
                      matches: false
                      keepWilds: false
                      leads: []
                  winner: null
                  createdAt: "2026-12-15T18:09:41.000Z"
                  updatedAt: "2026-12-15T18:09:41.000Z"
                  name: null
                  metadata: {}
                  organizer: null
                  talk: true
                  vacations: false
                  rated: false
                  tournament: null
                  waitSeconds: 604800
                  expiresAt: null
                  revision: 0
                  url: https://cards.example.com/
                  rematchOf: null
                  inviteCode: null
                  fairness:
                    commitment: 60bf07c488aad18fda339df07e4fbc47b4f00be71711936f18d04d352ad01890
                    seed: null
                events: []
                message:
                  id: "00000001"
                  player:
                    id: opponent00000000000000
                    name: Sample opponent
                  text: Good luck!
                  createdAt: "2026-12-15T18:09:41.000Z"
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  tournament.started:
    post:
      operationId: onTournamentStarted
      tags:
        - Webhooks
      summary: A tournament has started
      description: To its entrants and its organizer, where `events` asks for it.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: tournament.started
              timestamp: "2026-12-15T18:09:43.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                tournament:
                  id: sample0000000000000000
                  name: Sample cup
                  url: https://cards.example.com/
                  status: playing
                  winner: null
                  winnerName: null
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  tournament.finished:
    post:
      operationId: onTournamentFinished
      tags:
        - Webhooks
      summary: A tournament is over
      description: To its entrants and its organizer, where `events` asks for it.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: tournament.finished
              timestamp: "2026-12-15T18:09:44.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                tournament:
                  id: sample0000000000000000
                  name: Sample cup
                  url: https://cards.example.com/
                  status: finished
                  winner: Neao4RVqxucA6GxvJuqIEt
                  winnerName: Ada
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  tournament.cancelled:
    post:
      operationId: onTournamentCancelled
      tags:
        - Webhooks
      summary: A tournament is cancelled
      description: To its entrants and its organizer, but for whoever cancelled it, where `events` asks for it.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: tournament.cancelled
              timestamp: "2026-12-15T18:09:45.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                tournament:
                  id: sample0000000000000000
                  name: Sample cup
                  url: https://cards.example.com/
                  status: cancelled
                  winner: null
                  winnerName: null
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  grant.revoked:
    post:
      operationId: onGrantRevoked
      tags:
        - Webhooks
      summary: An app is disconnected
      description: To an app's webhook, once, as its grant ends, where `events` asks for it. It has no game.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: grant.revoked
              timestamp: "2026-12-15T18:09:42.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
                grantId: W1s5uDRFlL76rG031H8w4g
                sample: true
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
  ping:
    post:
      operationId: onPing
      tags:
        - Webhooks
      summary: A test
      description: Sent when you ask for it. It has no game.
      security: []
      parameters:
        - name: webhook-id
          in: header
          description: The delivery's id, the same on each attempt.
          schema:
            type: string
          required: true
        - name: webhook-timestamp
          in: header
          description: When this attempt was made, in seconds since 1970.
          schema:
            type: string
          required: true
        - name: webhook-signature
          in: header
          description: As Standard Webhooks specifies. After a rotation there are several.
          schema:
            type: string
          required: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            example:
              type: ping
              timestamp: "2026-12-01T18:00:07.000Z"
              data:
                playerId: Neao4RVqxucA6GxvJuqIEt
      responses:
        "410":
          description: The webhook is disabled.
        2XX:
          description: Delivered. Any other answer, or none in 15 s, is tried again.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`. A bad one is refused even where none is needed.
    oauth2:
      type: oauth2
      description: "For apps, with no registration or secret: `client_id` is the app's name. PKCE with
        S256 is required. The device flow starts at `/v1/oauth/device`."
      flows:
        authorizationCode:
          authorizationUrl: ./authorize
          tokenUrl: ./v1/oauth/token
          scopes:
            read: See the player's games, with their cards.
            play: Start games and make moves.
            webhooks: Add webhooks, and see and change those.
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A repeat of an accepted request with this key changes nothing, and gets the first
        answer again. A game remembers each player's last 16.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of the game as you last got it.
      schema:
        type: string
  headers:
    X-Request-Id:
      description: Names this request in the log.
      required: true
      schema:
        type: string
    ETag:
      description: It differs by version, revision and viewer.
      required: true
      schema:
        type: string
    Location:
      description: The path of what was made.
      required: true
      schema:
        type: string
    Idempotent-Replayed:
      description: Present where this is the answer to an earlier request with the same key.
      schema:
        type: string
        const: "true"
    Retry-After:
      description: Seconds to wait before trying again.
      required: true
      schema:
        type: integer
        minimum: 1
  responses:
    malformed_body:
      description: "- `malformed_body`: The body is not JSON."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            malformed_body:
              $ref: "#/components/examples/malformed_body"
    body_too_large:
      description: "- `body_too_large`: The body is too large."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            body_too_large:
              $ref: "#/components/examples/body_too_large"
    unauthorized:
      description: "- `unauthorized`: A valid token is needed."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            unauthorized:
              $ref: "#/components/examples/unauthorized"
    invalid_request:
      description: "- `invalid_request`: The request is invalid."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            invalid_request:
              $ref: "#/components/examples/invalid_request"
    rate_limited:
      description: "- `rate_limited`: Too many requests."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    internal:
      description: "- `internal`: The server failed."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    unavailable:
      description: "- `unavailable`: The server is unavailable."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    banned:
      description: "- `banned`: The account is banned."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    limit_reached:
      description: "- `limit_reached`: A limit is reached."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            limit_reached:
              $ref: "#/components/examples/limit_reached"
    not_found:
      description: "- `not_found`: Not found."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            not_found:
              $ref: "#/components/examples/not_found"
    game_not_waiting:
      description: "- `game_not_waiting`: The game is not waiting for players."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game_not_waiting:
              $ref: "#/components/examples/game_not_waiting"
    game_not_playing:
      description: "- `game_not_playing`: The game is not being played."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game_not_playing:
              $ref: "#/components/examples/game_not_playing"
    game_not_finished:
      description: "- `game_not_finished`: The game is not finished."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            game_not_finished:
              $ref: "#/components/examples/game_not_finished"
    webhook_disabled:
      description: "- `webhook_disabled`: The webhook is disabled."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    not_enabled:
      description: "- `not_enabled`: This server doesn't offer that."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    tournament_over:
      description: "- `tournament_over`: The tournament is over."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    insufficient_scope:
      description: "- `insufficient_scope`: The token lacks a scope."
      headers:
        X-Request-Id:
          $ref: "#/components/headers/X-Request-Id"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          examples:
            insufficient_scope:
              $ref: "#/components/examples/insufficient_scope"
  schemas:
    AccessToken:
      type: object
      properties:
        access_token:
          type: string
          description: It lasts until it is revoked.
        token_type:
          type: string
          description: "`Bearer`."
        scope:
          type: string
          description: As it was asked for. Every token may also `read`.
      required:
        - access_token
        - token_type
        - scope
    AccessTokenRequest:
      type: object
      properties:
        grant_type:
          type: string
          description: "`authorization_code`, or `urn:ietf:params:oauth:grant-type:device_code`."
        client_id:
          type: string
          description: 1 to 100 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 100
        code:
          type: string
        redirect_uri:
          type: string
        code_verifier:
          type: string
        device_code:
          type: string
      required:
        - grant_type
        - client_id
    Autoplay:
      type: object
      properties:
        forced:
          description: The server moves for you when only one move is legal.
          type:
            - boolean
            - "null"
        matches:
          description: It also makes your best match, goes out when you can, and with no match plays your wild
            or draws. The game then waits only where you must set a total.
          type:
            - boolean
            - "null"
        keepWilds:
          description: "With `matches`: it draws in place of playing that wild, where the rules allow."
          type:
            - boolean
            - "null"
        leads:
          maxItems: 5
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/AutoplayLead"
          description: "With `matches`: number cards that you hold. Where you must set a total, it plays the
            first that you still hold. Each is used once, and the rest lapse with the hand."
      additionalProperties: false
    AutoplayHabits:
      type: object
      properties:
        forced:
          type: boolean
          description: The server moves for you when only one move is legal.
        matches:
          type: boolean
          description: It also makes your best match, goes out when you can, and with no match plays your wild
            or draws. The game then waits only where you must set a total.
        keepWilds:
          type: boolean
          description: "With `matches`: it draws in place of playing that wild, where the rules allow."
      required:
        - forced
        - matches
        - keepWilds
    AutoplayLead:
      anyOf:
        - type: integer
          minimum: 1
        - type: string
          pattern: ^(?:[1-9][0-9]{0,8}|[Ww][Ii][Ll][Dd])$
    AutoplaySetEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: autoplaySet
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        forced:
          type: boolean
          description: Whether autoplay is on.
        settings:
          description: For the seat's player and the record, where they go beyond `forced`.
          $ref: "#/components/schemas/AutoplaySettings"
      required:
        - seq
        - type
        - at
        - seat
        - forced
    AutoplaySettings:
      type: object
      properties:
        forced:
          type: boolean
          description: The server moves for you when only one move is legal.
        matches:
          type: boolean
          description: It also makes your best match, goes out when you can, and with no match plays your wild
            or draws. The game then waits only where you must set a total.
        keepWilds:
          type: boolean
          description: "With `matches`: it draws in place of playing that wild, where the rules allow."
        leads:
          type: array
          items:
            type: integer
            minimum: 1
          description: Those that are still to be played, in order.
      required:
        - forced
        - matches
        - keepWilds
        - leads
    Block:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        createdAt:
          type: string
          format: date-time
      required:
        - player
        - createdAt
    BlockPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Block"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    BotLevel:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - easy
            - normal
            - hard
        - type: string
          description: A value that a later release adds.
    Card:
      anyOf:
        - type: integer
          minimum: 1
        - type: string
          const: wild
    CardsDrawnEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: cardsDrawn
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        count:
          type: integer
          minimum: 0
        cards:
          description: For the seat that holds them only.
          type: array
          items:
            $ref: "#/components/schemas/Card"
        autoplay:
          $ref: "#/components/schemas/CardsDrawnEventAutoplay"
          description: "On a move that your own autoplay made: by which setting."
      required:
        - seq
        - type
        - at
        - seat
        - count
    CardsDrawnEventAutoplay:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - forced
            - matches
            - keepWilds
            - leads
        - type: string
          description: A value that a later release adds.
    CardsDrawnInRecord:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: cardsDrawn
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        count:
          type: integer
          minimum: 0
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In ascending order, wilds last.
        forced:
          description: Autoplay made this move.
          type: boolean
          const: true
        autoplay:
          $ref: "#/components/schemas/CardsDrawnInRecordAutoplay"
          description: The setting that made it, unless that is `forced`.
      required:
        - seq
        - type
        - at
        - seat
        - count
        - cards
    CardsDrawnInRecordAutoplay:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - forced
            - matches
            - keepWilds
            - leads
        - type: string
          description: A value that a later release adds.
    CardsPlayedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: cardsPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In ascending order, wilds last.
        total:
          type:
            - integer
            - "null"
        autoplay:
          $ref: "#/components/schemas/CardsPlayedEventAutoplay"
          description: "On a move that your own autoplay made: by which setting."
      required:
        - seq
        - type
        - at
        - seat
        - cards
        - total
    CardsPlayedEventAutoplay:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - forced
            - matches
            - keepWilds
            - leads
        - type: string
          description: A value that a later release adds.
    CardsPlayedInRecord:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: cardsPlayed
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In ascending order, wilds last.
        total:
          type:
            - integer
            - "null"
        forced:
          description: Autoplay made this move.
          type: boolean
          const: true
        autoplay:
          $ref: "#/components/schemas/CardsPlayedInRecordAutoplay"
          description: The setting that made it, unless that is `forced`.
      required:
        - seq
        - type
        - at
        - seat
        - cards
        - total
    CardsPlayedInRecordAutoplay:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - forced
            - matches
            - keepWilds
            - leads
        - type: string
          description: A value that a later release adds.
    ClientFrame:
      oneOf:
        - $ref: "#/components/schemas/HelloFrame"
        - $ref: "#/components/schemas/WatchFrame"
        - $ref: "#/components/schemas/UnwatchFrame"
        - $ref: "#/components/schemas/PingFrame"
      description: What a client sends on its stream. The server skips types that it doesn't know.
    CodeRequest:
      type: object
      properties:
        expiresAt:
          type: string
          format: date-time
          description: When the code ends, if one is mailed.
      required:
        - expiresAt
    Connection:
      type: object
      properties:
        address:
          type: string
          description: Your address. Rates and quotas count against it.
        forwardedFor:
          description: What the server made of `X-Forwarded-For`. Null on AWS, where it isn't read.
          anyOf:
            - $ref: "#/components/schemas/ConnectionForwardedFor"
            - type: "null"
        port:
          description: The port that the server took the request on. Null on AWS.
          type:
            - integer
            - "null"
      required:
        - address
        - forwardedFor
        - port
    ConnectionForwardedFor:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - absent
            - believed
            - ignored
        - type: string
          description: A value that a later release adds.
    Consent:
      type: object
      properties:
        clientId:
          type: string
          description: The app's own name for itself. Nobody has checked it.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        redirectUri:
          description: Where the player will be sent. Null for a user code.
          type:
            - string
            - "null"
        cancelUrl:
          description: Tells the app no, for a visitor who has no account.
          type:
            - string
            - "null"
      required:
        - clientId
        - scopes
        - redirectUri
        - cancelUrl
    ConsentDecision:
      type: object
      properties:
        redirectTo:
          description: Where to send the player. Null for a user code.
          type:
            - string
            - "null"
      required:
        - redirectTo
    ConsentQuery:
      type: object
      properties:
        userCode:
          description: "In the device flow: what the app showed."
          type:
            - string
            - "null"
        authorizationUrl:
          description: "In the code flow: the address that the app opened."
          type:
            - string
            - "null"
      additionalProperties: false
    CreatedWebhook:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        url:
          type: string
          description: A password is shown masked. So is a chat's address, itself a secret.
        events:
          type: array
          items:
            $ref: "#/components/schemas/WebhookEvent"
        format:
          $ref: "#/components/schemas/CreatedWebhookFormat"
        mention:
          type:
            - string
            - "null"
        language:
          description: Null where it follows the player's.
          type:
            - string
            - "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        delaySeconds:
          type: integer
          minimum: 0
        status:
          $ref: "#/components/schemas/CreatedWebhookStatus"
        disabledReason:
          $ref: "#/components/schemas/CreatedWebhookDisabledReason"
        tokenId:
          description: The token, or the app's grant, that it ends with. Null where it outlives them.
          type:
            - string
            - "null"
        failingSince:
          type:
            - string
            - "null"
          format: date-time
          description: When its present run of failures began.
        createdAt:
          type: string
          format: date-time
        secret:
          type: string
          description: For a Standard Webhooks library. It is shown once.
      required:
        - id
        - url
        - events
        - format
        - mention
        - language
        - metadata
        - delaySeconds
        - status
        - tokenId
        - failingSince
        - createdAt
        - secret
    CreatedWebhookDisabledReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - by_owner
            - receiver_gone
            - receiver_failing
            - token_revoked
            - token_expired
        - type: string
          description: A value that a later release adds.
    CreatedWebhookFormat:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - email
            - standard
            - discord
            - slack
            - ntfy
            - webpush
        - type: string
          description: A value that a later release adds.
    CreatedWebhookStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - active
            - disabled
        - type: string
          description: A value that a later release adds.
    DeckCutEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: deckCut
        at:
          type: string
          format: date-time
        rounds:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/DeckCutEventRound"
        starter:
          type: integer
          minimum: 0
          maximum: 3
      required:
        - seq
        - type
        - at
        - rounds
        - starter
    DeckCutEventRound:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
        card:
          $ref: "#/components/schemas/Card"
      required:
        - seat
        - card
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: Sent as `webhook-id` with each attempt.
        type:
          $ref: "#/components/schemas/DeliveryType"
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        sample:
          description: A test, with a made-up game.
          type: boolean
          const: true
        gameId:
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryAttempt"
      required:
        - id
        - type
        - status
        - gameId
        - createdAt
        - nextAttemptAt
        - attempts
    DeliveryAttempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
        statusCode:
          description: Null where the receiver gave no answer.
          type:
            - integer
            - "null"
        error:
          type:
            - string
            - "null"
        durationMs:
          type: integer
          minimum: 0
      required:
        - at
        - statusCode
        - error
        - durationMs
    DeliveryDetail:
      type: object
      properties:
        id:
          type: string
          description: Sent as `webhook-id` with each attempt.
        type:
          $ref: "#/components/schemas/DeliveryDetailType"
        status:
          $ref: "#/components/schemas/DeliveryDetailStatus"
        sample:
          description: A test, with a made-up game.
          type: boolean
          const: true
        gameId:
          type:
            - string
            - "null"
        createdAt:
          type: string
          format: date-time
        nextAttemptAt:
          type:
            - string
            - "null"
          format: date-time
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/DeliveryDetailAttempt"
        body:
          type: string
          description: As it is sent, before any encryption.
      required:
        - id
        - type
        - status
        - gameId
        - createdAt
        - nextAttemptAt
        - attempts
        - body
    DeliveryDetailAttempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
        statusCode:
          description: Null where the receiver gave no answer.
          type:
            - integer
            - "null"
        error:
          type:
            - string
            - "null"
        durationMs:
          type: integer
          minimum: 0
      required:
        - at
        - statusCode
        - error
        - durationMs
    DeliveryDetailStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - pending
            - delivered
            - failed
            - superseded
        - type: string
          description: A value that a later release adds.
    DeliveryDetailType:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - turn.started
            - turn.reminder
            - game.invited
            - game.finished
            - game.started
            - hand.finished
            - invitation.declined
            - game.cancelled
            - turn.timedOut
            - player.resigned
            - seat.changed
            - message.posted
            - tournament.started
            - tournament.finished
            - tournament.cancelled
            - grant.revoked
            - ping
        - type: string
          description: A value that a later release adds.
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    DeliveryStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - pending
            - delivered
            - failed
            - superseded
        - type: string
          description: A value that a later release adds.
    DeliveryType:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - turn.started
            - turn.reminder
            - game.invited
            - game.finished
            - game.started
            - hand.finished
            - invitation.declined
            - game.cancelled
            - turn.timedOut
            - player.resigned
            - seat.changed
            - message.posted
            - tournament.started
            - tournament.finished
            - tournament.cancelled
            - grant.revoked
            - ping
        - type: string
          description: A value that a later release adds.
    DeviceAuthorization:
      type: object
      properties:
        device_code:
          type: string
          description: The app's secret, to poll with.
        user_code:
          type: string
          description: For the player to enter at `verification_uri`.
        verification_uri:
          type: string
        verification_uri_complete:
          type: string
        expires_in:
          type: integer
        interval:
          type: integer
          description: The seconds to wait between polls.
      required:
        - device_code
        - user_code
        - verification_uri
        - verification_uri_complete
        - expires_in
        - interval
    DeviceAuthorizationRequest:
      type: object
      properties:
        client_id:
          type: string
          description: 1 to 100 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 100
        scope:
          description: Any of `read`, `play` and `webhooks`, with spaces between them.
          type: string
      required:
        - client_id
    DrawLegalMove:
      type: object
      properties:
        type:
          type: string
          const: draw
        expectedVersion:
          type: integer
          minimum: 0
      required:
        - type
        - expectedVersion
    DrawMove:
      type: object
      properties:
        type:
          type: string
          const: draw
        expectedVersion:
          type:
            - integer
            - "null"
          minimum: 0
          description: The version that the move was chosen for. With it, posting a move twice is safe.
      required:
        - type
      additionalProperties: false
    Email:
      type: object
      properties:
        address:
          description: Null until one is confirmed.
          type:
            - string
            - "null"
        refused:
          type: boolean
          description: The mail server refused the address that you last gave, so its code wasn't sent.
      required:
        - address
        - refused
    EmailConfirmation:
      type: object
      properties:
        code:
          type: string
          description: "The digits from the mail: 8, or 16 on a day when strangers have been guessing."
      required:
        - code
      additionalProperties: false
    EmailRequest:
      type: object
      properties:
        address:
          type: string
          description: An email address. Case doesn't matter, and its domain may be in any script.
      required:
        - address
      additionalProperties: false
    EmailSignIn:
      type: object
      properties:
        address:
          type: string
          description: An email address. Case doesn't matter, and its domain may be in any script.
        code:
          type: string
          description: "The digits from the mail: 8, or 16 on a day when strangers have been guessing."
        deviceName:
          type:
            - string
            - "null"
          description: The new token's name. By default from `User-Agent`, such as "Safari on iPhone".
          minLength: 1
          maxLength: 40
      required:
        - address
        - code
      additionalProperties: false
    EmailSubscription:
      type: object
      properties:
        subscribed:
          type: boolean
      required:
        - subscribed
    Empty:
      type: object
      properties: {}
      additionalProperties: false
    Entering:
      type: object
      properties:
        inviteCode:
          description: Needed for a private tournament.
          type:
            - string
            - "null"
      additionalProperties: false
    Entrant:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
          description: A game follows a rename until it is over. An event keeps the name of its time.
        program:
          description: Its owner has marked it as an outside bot.
          type: boolean
          const: true
        deleted:
          description: The account is gone, and `name` is "Deleted player".
          type: boolean
          const: true
        seed:
          type:
            - integer
            - "null"
          minimum: 1
          description: By rating, then by order of entry. Null before the start.
        withdrawn:
          type: boolean
        withdrawalReason:
          description: "`noShow`: they ran out of time without ever moving. `gone`: their account was deleted
            or banned."
          anyOf:
            - $ref: "#/components/schemas/EntrantWithdrawalReason"
            - type: "null"
      required:
        - id
        - name
        - seed
        - withdrawn
        - withdrawalReason
    EntrantWithdrawalReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - left
            - removed
            - noShow
            - gone
        - type: string
          description: A value that a later release adds.
    Event:
      description: An event as one viewer sees it. Skip types that you don't know.
      x-extensible: true
      anyOf:
        - $ref: "#/components/schemas/GameCreatedEvent"
        - $ref: "#/components/schemas/PlayerJoinedEvent"
        - $ref: "#/components/schemas/SeatAssignedEvent"
        - $ref: "#/components/schemas/PlayerLeftEvent"
        - $ref: "#/components/schemas/PlayerResignedEvent"
        - $ref: "#/components/schemas/SeatOfferedEvent"
        - $ref: "#/components/schemas/OfferEndedEvent"
        - $ref: "#/components/schemas/SeatTakenOverEvent"
        - $ref: "#/components/schemas/TimeAddedEvent"
        - $ref: "#/components/schemas/TurnTimedOutEvent"
        - $ref: "#/components/schemas/AutoplaySetEvent"
        - $ref: "#/components/schemas/DeckCutEvent"
        - $ref: "#/components/schemas/HandWonEvent"
        - $ref: "#/components/schemas/GameFinishedEvent"
        - $ref: "#/components/schemas/GameCancelledEvent"
        - $ref: "#/components/schemas/HandDealtEvent"
        - $ref: "#/components/schemas/CardsPlayedEvent"
        - $ref: "#/components/schemas/CardsDrawnEvent"
        - $ref: "#/components/schemas/PileReshuffledEvent"
        - $ref: "#/components/schemas/UnknownEvent"
    ExtraTime:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 2592000
          description: To add to the present turn.
      required:
        - seconds
      additionalProperties: false
    Feed:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        version:
          type: integer
          minimum: 1
          description: The game's version, which may be past the last event here.
        revision:
          description: The game's, once it is above 0. Get the game again when it rises.
          type: integer
          minimum: 0
        pollAfterMs:
          type: integer
          minimum: 0
          description: How long to pause before asking again.
      required:
        - events
        - version
        - pollAfterMs
    Forfeit:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
      required:
        - seat
      additionalProperties: false
    Game:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        version:
          type: integer
          minimum: 1
          description: The `seq` of its last event.
        revision:
          type: integer
          minimum: 0
          description: Rises when something beside the events changes, such as a deadline.
        url:
          type: string
          description: Where the mat shows it.
        rematchOf:
          description: The id of the game before, in a rematch.
          type:
            - string
            - "null"
        name:
          description: As its creator gave it.
          type:
            - string
            - "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        organizer:
          description: A creator who has no seat.
          anyOf:
            - $ref: "#/components/schemas/SeatedPlayer"
            - type: "null"
        talk:
          type: boolean
          description: Whether it has table talk.
        vacations:
          type: boolean
          description: Whether players' vacations move their deadlines.
        rated:
          type: boolean
        tournament:
          description: The tournament that the game is part of.
          anyOf:
            - $ref: "#/components/schemas/TournamentLink"
            - type: "null"
        uncounted:
          description: In a finished rated game that didn't count for some seat. It follows the end by a
            moment, with a new `revision`.
          $ref: "#/components/schemas/Uncounted"
        status:
          $ref: "#/components/schemas/GameStatus"
        visibility:
          $ref: "#/components/schemas/GameVisibility"
        inviteCode:
          description: For the seated players and the organizer of a waiting private game or rematch.
          type:
            - string
            - "null"
        rules:
          $ref: "#/components/schemas/HouseRules"
        turnTimeoutSeconds:
          description: Null where there is no clock.
          type:
            - integer
            - "null"
        onTimeout:
          $ref: "#/components/schemas/GameOnTimeout"
        waitSeconds:
          type: integer
          description: How long it was given to find its players.
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it is cancelled if a seat is still empty. Null unless it is waiting.
        quick:
          description: It was opened by `POST /v1/games/quick`.
          type: boolean
          const: true
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        chipsOnMat:
          type: integer
          minimum: 0
        hand:
          description: Null before the first deal.
          anyOf:
            - $ref: "#/components/schemas/GameHand"
            - type: "null"
        turn:
          description: Null unless playing, and between hands.
          anyOf:
            - $ref: "#/components/schemas/GameTurn"
            - type: "null"
        you:
          description: Null for a watcher.
          anyOf:
            - $ref: "#/components/schemas/GameYou"
            - type: "null"
        removed:
          description: The host took you off this table, so you need an invitation to join it.
          type: boolean
          const: true
        winner:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 3
          description: The seat that won.
        cancelReason:
          $ref: "#/components/schemas/GameCancelReason"
          description: "Who called it off: `operator` is whoever runs the server. Absent where its host left,
            or it never filled."
        fairness:
          $ref: "#/components/schemas/GameFairness"
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
      required:
        - id
        - version
        - revision
        - url
        - rematchOf
        - name
        - metadata
        - organizer
        - talk
        - vacations
        - rated
        - tournament
        - status
        - visibility
        - inviteCode
        - rules
        - turnTimeoutSeconds
        - onTimeout
        - waitSeconds
        - expiresAt
        - seats
        - chipsOnMat
        - hand
        - turn
        - you
        - winner
        - fairness
        - createdAt
        - updatedAt
    GameAndEvents:
      type: object
      properties:
        game:
          $ref: "#/components/schemas/Game"
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
      required:
        - game
        - events
    GameCancelReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - host
            - organizer
            - stalled
            - operator
        - type: string
          description: A value that a later release adds.
    GameCancelledEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: gameCancelled
        at:
          type: string
          format: date-time
        reason:
          $ref: "#/components/schemas/GameCancelledEventReason"
          description: "Who called it off: `operator` is whoever runs the server. Absent where its host left,
            or it never filled."
        seat:
          description: The player who called it off.
          type: integer
          minimum: 0
          maximum: 3
      required:
        - seq
        - type
        - at
    GameCancelledEventReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - host
            - organizer
            - stalled
            - operator
        - type: string
          description: A value that a later release adds.
    GameCreatedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: gameCreated
        at:
          type: string
          format: date-time
        players:
          type: integer
        bots:
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
        rules:
          $ref: "#/components/schemas/HouseRules"
        rulesVersion:
          type: integer
        commitment:
          type: string
        invite:
          type: array
          items:
            type: string
            description: Opaque and unguessable.
        visibility:
          $ref: "#/components/schemas/GameCreatedEventVisibility"
        turnTimeoutSeconds:
          description: Null where there is no clock.
          type:
            - integer
            - "null"
        onTimeout:
          $ref: "#/components/schemas/GameCreatedEventOnTimeout"
        organizer:
          $ref: "#/components/schemas/SeatedPlayer"
      required:
        - seq
        - type
        - at
        - players
        - bots
        - rules
        - rulesVersion
        - commitment
        - invite
        - visibility
        - turnTimeoutSeconds
        - onTimeout
    GameCreatedEventOnTimeout:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - autoplay
            - resign
        - type: string
          description: A value that a later release adds.
    GameCreatedEventVisibility:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - private
            - public
        - type: string
          description: A value that a later release adds.
    GameFairness:
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the seed, in hex.
        seed:
          description: In a finished game's last version only.
          type:
            - string
            - "null"
      required:
        - commitment
        - seed
    GameFinishedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: gameFinished
        at:
          type: string
          format: date-time
        winner:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 3
        reason:
          $ref: "#/components/schemas/GameFinishedEventReason"
      required:
        - seq
        - type
        - at
        - winner
        - reason
    GameFinishedEventReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - chips
            - resignation
            - abandoned
        - type: string
          description: A value that a later release adds.
    GameFrame:
      type: object
      properties:
        type:
          type: string
          const: game
        game:
          $ref: "#/components/schemas/Game"
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: Those that led to `game.version`, or none. Fill a gap from the feed.
      required:
        - type
        - game
        - events
      description: A game has changed.
    GameHand:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
        total:
          description: Null until a number is played.
          type:
            - integer
            - "null"
        showing:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/Card"
            description: In ascending order, wilds last.
          description: The last play of numbers, and the wilds played after it.
        pileCount:
          type: integer
          minimum: 0
      required:
        - number
        - total
        - showing
        - pileCount
    GameOnTimeout:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - autoplay
            - resign
        - type: string
          description: A value that a later release adds.
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/GameSummary"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    GamePayload:
      type: object
      properties:
        type:
          $ref: "#/components/schemas/GamePayloadType"
        timestamp:
          type: string
          format: date-time
          description: When it happened.
        data:
          $ref: "#/components/schemas/GamePayloadData"
      required:
        - type
        - timestamp
        - data
    GamePayloadData:
      type: object
      properties:
        playerId:
          type: string
          description: Opaque and unguessable.
        metadata:
          description: The webhook's own, where it has any.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        game:
          $ref: "#/components/schemas/Game"
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: The events that gave rise to it, as you may see them.
        message:
          description: With `message.posted`.
          $ref: "#/components/schemas/Message"
        eventsTruncated:
          description: The oldest `events` were left out, to keep the body under 20 KB.
          type: boolean
          const: true
        sample:
          description: A test that you asked for. Its game is made up.
          type: boolean
          const: true
        truncated:
          description: "`legalMoves` was cut short, to keep the body under 20 KB."
          type: boolean
          const: true
      required:
        - playerId
        - game
        - events
    GamePayloadType:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - turn.started
            - turn.reminder
            - game.invited
            - game.finished
            - game.started
            - hand.finished
            - invitation.declined
            - game.cancelled
            - turn.timedOut
            - player.resigned
            - seat.changed
            - message.posted
        - type: string
          description: A value that a later release adds.
    GameRecord:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        seed:
          type: string
          description: 32 bytes, in hex.
        events:
          type: array
          items:
            $ref: "#/components/schemas/RecordEvent"
      required:
        - id
        - seed
        - events
    GameStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - waiting
            - playing
            - finished
            - cancelled
        - type: string
          description: A value that a later release adds.
    GameSummary:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        status:
          $ref: "#/components/schemas/GameSummaryStatus"
        visibility:
          $ref: "#/components/schemas/GameSummaryVisibility"
        rematchOf:
          description: The id of the game before, in a rematch.
          type:
            - string
            - "null"
        name:
          description: As its creator gave it.
          type:
            - string
            - "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        organizer:
          description: A creator who has no seat.
          anyOf:
            - $ref: "#/components/schemas/SeatedPlayer"
            - type: "null"
        vacations:
          type: boolean
          description: Whether players' vacations move their deadlines.
        rated:
          type: boolean
        tournament:
          description: The tournament that the game is part of.
          anyOf:
            - $ref: "#/components/schemas/TournamentLink"
            - type: "null"
        rules:
          $ref: "#/components/schemas/HouseRules"
        turnTimeoutSeconds:
          description: Null where there is no clock.
          type:
            - integer
            - "null"
        onTimeout:
          $ref: "#/components/schemas/GameSummaryOnTimeout"
        waitSeconds:
          type: integer
          description: How long it was given to find its players.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/GameSummarySeat"
        yourTurn:
          type: boolean
        deadline:
          type:
            - string
            - "null"
          format: date-time
          description: Null unless it is your turn.
        winner:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 3
          description: The seat that won.
        cancelReason:
          $ref: "#/components/schemas/GameSummaryCancelReason"
          description: "Who called it off: `operator` is whoever runs the server. Absent where its host left,
            or it never filled."
        stranger:
          description: "With `order=known`: whether its host is someone whom you have never played."
          type: boolean
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
          description: When this summary last changed. In the `active` list, any new turn counts.
      required:
        - id
        - status
        - visibility
        - rematchOf
        - name
        - metadata
        - organizer
        - vacations
        - rated
        - tournament
        - rules
        - turnTimeoutSeconds
        - onTimeout
        - waitSeconds
        - seats
        - yourTurn
        - deadline
        - winner
        - createdAt
        - updatedAt
    GameSummaryCancelReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - host
            - organizer
            - stalled
            - operator
        - type: string
          description: A value that a later release adds.
    GameSummaryOnTimeout:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - autoplay
            - resign
        - type: string
          description: A value that a later release adds.
    GameSummarySeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
        player:
          description: Null for a bot and for an empty seat.
          anyOf:
            - $ref: "#/components/schemas/SeatedPlayer"
            - type: "null"
        bot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        invited:
          description: The player whom an empty seat is reserved for, or a taken one is offered to.
          type:
            - string
            - "null"
        declined:
          description: The player who declined a seat that is still open.
          type:
            - string
            - "null"
        chips:
          type: integer
          minimum: 0
        resigned:
          type: boolean
        resignReason:
          description: Null unless `resigned`.
          anyOf:
            - $ref: "#/components/schemas/GameSummarySeatResignReason"
            - type: "null"
        missedTurns:
          type:
            - integer
            - "null"
          minimum: 0
          description: Timeouts since you last moved by hand. Null for a seat that isn't yours.
      required:
        - seat
        - player
        - bot
        - invited
        - declined
        - chips
        - resigned
        - resignReason
        - missedTurns
    GameSummarySeatResignReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - resigned
            - timeout
            - forfeit
        - type: string
          description: A value that a later release adds.
    GameSummaryStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - waiting
            - playing
            - finished
            - cancelled
        - type: string
          description: A value that a later release adds.
    GameSummaryVisibility:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - private
            - public
        - type: string
          description: A value that a later release adds.
    GameTurn:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          description: Counts the game's turns.
        seat:
          type: integer
          minimum: 0
          maximum: 3
        phase:
          $ref: "#/components/schemas/GameTurnPhase"
        deadline:
          type:
            - string
            - "null"
          format: date-time
      required:
        - number
        - seat
        - phase
        - deadline
    GameTurnPhase:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - open
            - match
            - drawn
        - type: string
          description: A value that a later release adds.
    GameVisibility:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - private
            - public
        - type: string
          description: A value that a later release adds.
    GameYou:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In ascending order, wilds last.
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
          description: Every legal move once. Empty out of turn.
        autoplay:
          $ref: "#/components/schemas/AutoplaySettings"
      required:
        - seat
        - cards
        - legalMoves
        - autoplay
    GoneFrame:
      type: object
      properties:
        type:
          type: string
          const: gone
        gameId:
          type: string
          description: Opaque and unguessable.
      required:
        - type
        - gameId
      description: You may no longer see this game.
    Grant:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        clientId:
          type: string
          description: The app's own name for itself.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        createdAt:
          type: string
          format: date-time
        lastUsedAt:
          type: string
          format: date-time
          description: Right to within a day.
      required:
        - id
        - clientId
        - scopes
        - createdAt
        - lastUsedAt
    GrantPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Grant"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    GrantPayload:
      type: object
      properties:
        type:
          type: string
          const: grant.revoked
        timestamp:
          type: string
          format: date-time
          description: When the grant ended.
        data:
          $ref: "#/components/schemas/GrantPayloadData"
      required:
        - type
        - timestamp
        - data
    GrantPayloadData:
      type: object
      properties:
        playerId:
          type: string
          description: Opaque and unguessable.
        grantId:
          type: string
          description: The webhook's `tokenId`. The player may have given a new grant since.
        metadata:
          description: The webhook's own, where it has any.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        sample:
          description: A test that you asked for.
          type: boolean
          const: true
      required:
        - playerId
        - grantId
    HandDealtEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: handDealt
        at:
          type: string
          format: date-time
        hand:
          type: integer
          minimum: 1
        cards:
          description: For the seat that holds them only.
          type: array
          items:
            $ref: "#/components/schemas/Card"
      required:
        - seq
        - type
        - at
        - hand
    HandDealtInRecord:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: handDealt
        at:
          type: string
          format: date-time
        hand:
          type: integer
          minimum: 1
        hands:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/Card"
            description: In ascending order, wilds last.
          description: By seat.
        pile:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: Top first.
      required:
        - seq
        - type
        - at
        - hand
        - hands
        - pile
    HandWonEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: handWon
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        hand:
          type: integer
          minimum: 1
        reason:
          $ref: "#/components/schemas/HandWonEventReason"
      required:
        - seq
        - type
        - at
        - seat
        - hand
        - reason
    HandWonEventReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - out
            - turnLimit
        - type: string
          description: A value that a later release adds.
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
      required:
        - status
    HelloFrame:
      type: object
      properties:
        type:
          type: string
          const: hello
      required:
        - type
      description: The first frame. It is answered with `ready`.
    HouseRules:
      type: object
      properties:
        handsToWin:
          type: integer
        handSize:
          type: integer
        drawCount:
          type: integer
        deck:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: integer
            minimum: 0
          description: Copies of each card.
        drawRule:
          $ref: "#/components/schemas/HouseRulesDrawRule"
        handTurnLimit:
          type: integer
      required:
        - handsToWin
        - handSize
        - drawCount
        - deck
        - drawRule
        - handTurnLimit
    HouseRulesDrawRule:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - noNumberMatch
            - noMatch
            - anyTime
        - type: string
          description: A value that a later release adds.
    IssuedToken:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
        kind:
          $ref: "#/components/schemas/IssuedTokenKind"
          description: "`device` for one that came from signing in, `recovery` for a recovery key, and `app`
            for an app's."
        pending:
          description: On a proposed recovery key, until it is confirmed. It works, but doesn't count as a way
            in.
          type: boolean
          const: true
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: Right to within a day. Null where no use is on record.
        token:
          type: string
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown once."
      required:
        - id
        - name
        - scopes
        - createdAt
        - expiresAt
        - kind
        - lastUsedAt
        - token
    IssuedTokenKind:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - device
            - recovery
            - plain
            - app
        - type: string
          description: A value that a later release adds.
    Joining:
      type: object
      properties:
        inviteCode:
          description: Needed for a private game, unless you are invited.
          type:
            - string
            - "null"
        entropy:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Mixed into every shuffle, so that the server can't have chosen them.
          maxLength: 64
          default: ""
      additionalProperties: false
    KeySignIn:
      type: object
      properties:
        deviceName:
          type:
            - string
            - "null"
          description: The new token's name. By default from `User-Agent`, such as "Safari on iPhone".
          minLength: 1
          maxLength: 40
      additionalProperties: false
    LeaderboardPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    LegalMove:
      description: A body that is ready to post as a move, and safe to post twice.
      x-extensible: true
      anyOf:
        - $ref: "#/components/schemas/PlayLegalMove"
        - $ref: "#/components/schemas/DrawLegalMove"
        - $ref: "#/components/schemas/UnknownLegalMove"
    LinkSignIn:
      type: object
      properties:
        code:
          type: string
        deviceName:
          type:
            - string
            - "null"
          description: The new token's name. By default from `User-Agent`, such as "Safari on iPhone".
          minLength: 1
          maxLength: 40
      required:
        - code
      additionalProperties: false
    Message:
      type: object
      properties:
        id:
          type: string
          description: Ids of one game sort in the order in which they were said.
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        text:
          type: string
          description: Plain text. Never render it as markup.
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - player
        - text
        - createdAt
    MessageFrame:
      type: object
      properties:
        type:
          type: string
          const: message
        gameId:
          type: string
          description: Opaque and unguessable.
        message:
          $ref: "#/components/schemas/Message"
      required:
        - type
        - gameId
        - message
      description: Table talk, in a game that you sit in or organize.
    MessagePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Message"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    MessagesRead:
      type: object
      properties:
        upTo:
          type:
            - string
            - "null"
          pattern: ^\d{8}$
          description: The id of the newest message that you have read. By default the game's newest.
      additionalProperties: false
    Move:
      oneOf:
        - $ref: "#/components/schemas/PlayMove"
        - $ref: "#/components/schemas/DrawMove"
    NewGame:
      type: object
      properties:
        players:
          type:
            - integer
            - "null"
          minimum: 2
          maximum: 4
          description: Seats in all. By default 2, or one more than `bots` and `invite` together.
        bots:
          maxItems: 3
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/NewGameBot"
          description: They take the last seats. A full table starts at once.
          default: []
        invite:
          maxItems: 4
          type:
            - array
            - "null"
          items:
            type: string
          description: Ids of other players. Each has a seat reserved, from seat 1 up, or from 0 in an
            organized game.
          default: []
        visibility:
          description: Anyone may join or watch a `public` game.
          default: private
          anyOf:
            - $ref: "#/components/schemas/NewGameVisibility"
            - type: "null"
        rules:
          description: House rules. Those left out keep their defaults.
          anyOf:
            - $ref: "#/components/schemas/NewGameRules"
            - type: "null"
        turnTimeoutSeconds:
          type:
            - integer
            - "null"
          minimum: 5
          maximum: 2592000
          default: 604800
          description: The time for each turn, or `null` for no clock. Here `null` is not the same as leaving
            it out.
        onTimeout:
          description: "`autoplay`, the default, has the `normal` bot finish the turn, and resigns a seat at
            its third timeout in a row. `resign` does so at the first."
          default: autoplay
          anyOf:
            - $ref: "#/components/schemas/NewGameOnTimeout"
            - type: "null"
        waitSeconds:
          type:
            - integer
            - "null"
          minimum: 60
          maximum: 2592000
          description: How long it waits for its players before it is cancelled.
          default: 604800
        entropy:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Mixed into every shuffle, so that the server can't have chosen them.
          maxLength: 64
          default: ""
        name:
          type:
            - string
            - "null"
          description: Up to 60 characters, shown to whoever sees the game.
          minLength: 1
          maxLength: 60
        metadata:
          type:
            - object
            - "null"
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: Up to 10 pairs of strings, 1 KB in all, shown to whoever sees the game.
        organize:
          description: You take no seat, and see the game as a watcher does.
          default: false
          type:
            - boolean
            - "null"
        talk:
          description: Table talk. By default on in a private game, and off in a public one.
          type:
            - boolean
            - "null"
        vacations:
          description: Players' vacations move their deadlines. It needs a clock of a day or more.
          default: false
          type:
            - boolean
            - "null"
        rated:
          description: It counts towards ratings. It needs a clock, no built-in bot, and the default rules but
            for `handsToWin`.
          default: false
          type:
            - boolean
            - "null"
      additionalProperties: false
    NewGameBot:
      type: string
      enum:
        - easy
        - normal
        - hard
    NewGameOnTimeout:
      type: string
      enum:
        - autoplay
        - resign
    NewGameRules:
      type: object
      properties:
        handsToWin:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 5
          default: 3
        handSize:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 10
          default: 5
        drawCount:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 4
          default: 2
        deck:
          description: Copies of each card. It replaces the default deck whole.
          default:
            "1": 5
            "2": 5
            "3": 5
            "4": 5
            "5": 5
            "6": 5
            "7": 5
            "8": 5
            "9": 5
            "10": 5
            wild: 4
          anyOf:
            - $ref: "#/components/schemas/NewGameRulesDeck"
            - type: "null"
        drawRule:
          default: noNumberMatch
          anyOf:
            - $ref: "#/components/schemas/NewGameRulesDrawRule"
            - type: "null"
        handTurnLimit:
          type:
            - integer
            - "null"
          minimum: 10
          maximum: 1000
          default: 1000
      additionalProperties: false
    NewGameRulesDeck:
      type: object
      properties:
        "1":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "2":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "3":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "4":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "5":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "6":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "7":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "8":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "9":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "10":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "11":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "12":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "13":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        wild:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
      additionalProperties: false
    NewGameRulesDrawRule:
      type: string
      enum:
        - noNumberMatch
        - noMatch
        - anyTime
    NewGameVisibility:
      type: string
      enum:
        - private
        - public
    NewGrant:
      type: object
      properties:
        userCode:
          description: "In the device flow: what the app showed."
          type:
            - string
            - "null"
        authorizationUrl:
          description: "In the code flow: the address that the app opened."
          type:
            - string
            - "null"
        approve:
          description: "`false` denies."
          type:
            - boolean
            - "null"
      additionalProperties: false
    NewMessage:
      type: object
      properties:
        text:
          type: string
          description: 1 to 280 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 280
      required:
        - text
      additionalProperties: false
    NewPasskey:
      type: object
      properties:
        id:
          type: string
          description: In base64url.
        response:
          $ref: "#/components/schemas/NewPasskeyResponse"
        name:
          type:
            - string
            - "null"
          description: By default the device's, from `User-Agent`.
          minLength: 1
          maxLength: 40
      required:
        - id
        - response
    NewPasskeyResponse:
      type: object
      properties:
        clientDataJSON:
          type: string
          description: In base64url.
        attestationObject:
          type: string
          description: In base64url.
      required:
        - clientDataJSON
        - attestationObject
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 40
        language:
          description: A BCP 47 tag, for the mat and for notifications.
          type:
            - string
            - "null"
        signupKey:
          description: Needed where the host has closed sign-up.
          type:
            - string
            - "null"
        device:
          description: Makes the token a device's, named from `User-Agent`, as signing in does.
          type:
            - boolean
            - "null"
      required:
        - name
      additionalProperties: false
    NewReport:
      type: object
      properties:
        playerId:
          type: string
        gameId:
          description: A game that you may see, were invited to or were removed from. The operator is shown
            the player's talk in it.
          type:
            - string
            - "null"
        inviteCode:
          description: Where that is how you know the game.
          type:
            - string
            - "null"
        watchCode:
          description: Where that is how you know the game.
          type:
            - string
            - "null"
        text:
          type: string
          description: 1 to 1000 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 1000
      required:
        - playerId
        - text
      additionalProperties: false
    NewToken:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 40
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/NewTokenScope"
          description: Every token also has `read`.
        expiresInSeconds:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 315360000
          description: Cut short to the life of the token that makes it. Left out, it lives as long.
      required:
        - name
        - scopes
      additionalProperties: false
    NewTokenScope:
      type: string
      enum:
        - read
        - play
        - webhooks
        - account
    NewTournament:
      type: object
      properties:
        name:
          type: string
          description: 1 to 60 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 60
        format:
          $ref: "#/components/schemas/NewTournamentFormat"
          description: "`roundRobin` takes 2 to 16 entrants, `knockout` 2 to 128, and `groups` 4 to 128."
        game:
          description: The terms of each game, as in a new game.
          anyOf:
            - $ref: "#/components/schemas/NewTournamentGame"
            - type: "null"
        visibility:
          description: Anyone may enter a `public` tournament, and watch its games.
          default: private
          anyOf:
            - $ref: "#/components/schemas/NewTournamentVisibility"
            - type: "null"
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
          description: When it starts by itself, within 90 days. Without it, you start it.
        groupSize:
          type:
            - integer
            - "null"
          minimum: 3
          maximum: 8
          description: "With `groups`: the most entrants in one."
          default: 4
        advance:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 7
          description: "With `groups`: how many of each go on. It is always fewer than the group."
          default: 2
      required:
        - name
        - format
      additionalProperties: false
    NewTournamentFormat:
      type: string
      enum:
        - roundRobin
        - knockout
        - groups
    NewTournamentGame:
      type: object
      properties:
        rules:
          description: House rules. Those left out keep their defaults.
          anyOf:
            - $ref: "#/components/schemas/NewTournamentGameRules"
            - type: "null"
        onTimeout:
          description: "`autoplay`, the default, has the `normal` bot finish the turn, and resigns a seat at
            its third timeout in a row. `resign` does so at the first."
          default: autoplay
          anyOf:
            - $ref: "#/components/schemas/NewTournamentGameOnTimeout"
            - type: "null"
        rated:
          description: It counts towards ratings. It needs a clock, no built-in bot, and the default rules but
            for `handsToWin`.
          default: false
          type:
            - boolean
            - "null"
        vacations:
          description: Players' vacations move their deadlines. It needs a clock of a day or more.
          default: false
          type:
            - boolean
            - "null"
        talk:
          description: Table talk. By default on in a private game, and off in a public one.
          type:
            - boolean
            - "null"
        turnTimeoutSeconds:
          description: The time for each turn. A tournament needs a clock, so it can't be `null`.
          default: 604800
          type: integer
          minimum: 5
          maximum: 2592000
      additionalProperties: false
    NewTournamentGameOnTimeout:
      type: string
      enum:
        - autoplay
        - resign
    NewTournamentGameRules:
      type: object
      properties:
        handsToWin:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 5
          default: 3
        handSize:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 10
          default: 5
        drawCount:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 4
          default: 2
        deck:
          description: Copies of each card. It replaces the default deck whole.
          default:
            "1": 5
            "2": 5
            "3": 5
            "4": 5
            "5": 5
            "6": 5
            "7": 5
            "8": 5
            "9": 5
            "10": 5
            wild: 4
          anyOf:
            - $ref: "#/components/schemas/NewTournamentGameRulesDeck"
            - type: "null"
        drawRule:
          default: noNumberMatch
          anyOf:
            - $ref: "#/components/schemas/NewTournamentGameRulesDrawRule"
            - type: "null"
        handTurnLimit:
          type:
            - integer
            - "null"
          minimum: 10
          maximum: 1000
          default: 1000
      additionalProperties: false
    NewTournamentGameRulesDeck:
      type: object
      properties:
        "1":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "2":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "3":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "4":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "5":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "6":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "7":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "8":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "9":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "10":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "11":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "12":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "13":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        wild:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
      additionalProperties: false
    NewTournamentGameRulesDrawRule:
      type: string
      enum:
        - noNumberMatch
        - noMatch
        - anyTime
    NewTournamentVisibility:
      type: string
      enum:
        - private
        - public
    NewVacation:
      type: object
      properties:
        until:
          description: When you will be back, up to 30 days after the vacation's start.
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
      required:
        - until
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        url:
          type:
            - string
            - "null"
          maxLength: 1000
          description: "HTTPS and public, unless the server's `MATCHEM_WEBHOOK_ALLOW` lists its host.
            `user:password@` is sent as `Authorization: Basic`."
        events:
          minItems: 1
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/NewWebhookEvent"
          description: By default `turn.started`, `turn.reminder`, `game.invited` and `game.finished`.
        format:
          description: By default the chat service that the address belongs to, else `standard`.
          anyOf:
            - $ref: "#/components/schemas/NewWebhookFormat"
            - type: "null"
        delaySeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 900
          description: Holds `turn.started` back. By default 60 for a chat, and 0 for `standard`.
        mention:
          type:
            - string
            - "null"
          maxLength: 40
          description: A Discord or Slack user's id, who alone is mentioned. Null removes it.
        language:
          description: A BCP 47 tag for its chat lines, push or mail, in place of the player's. Null removes it.
          type:
            - string
            - "null"
        metadata:
          type:
            - object
            - "null"
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: Up to 10 pairs of strings, 1 KB in all, sent as `data.metadata`. A change replaces them
            all.
        secret:
          description: Your own `whsec_…`, of 24 to 64 bytes. The same `url` and `secret` again replace the
            player's webhook, whichever token made it.
          type:
            - string
            - "null"
        keys:
          description: "For `webpush`: those of a browser's subscription, whose endpoint is the `url`."
          anyOf:
            - $ref: "#/components/schemas/PushKeys"
            - type: "null"
      additionalProperties: false
    NewWebhookEvent:
      type: string
      enum:
        - turn.started
        - turn.reminder
        - game.invited
        - game.finished
        - game.started
        - hand.finished
        - invitation.declined
        - game.cancelled
        - turn.timedOut
        - player.resigned
        - seat.changed
        - message.posted
        - tournament.started
        - tournament.finished
        - tournament.cancelled
        - grant.revoked
    NewWebhookFormat:
      type: string
      enum:
        - email
        - standard
        - discord
        - slack
        - ntfy
        - webpush
    OAuthError:
      type: object
      properties:
        error:
          $ref: "#/components/schemas/OAuthErrorError"
        error_description:
          type: string
      required:
        - error
        - error_description
    OAuthErrorError:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - invalid_request
            - invalid_grant
            - invalid_scope
            - unsupported_grant_type
            - unsupported_response_type
            - unsupported_token_type
            - authorization_pending
            - slow_down
            - access_denied
            - expired_token
        - type: string
          description: A value that a later release adds.
    OAuthMetadata:
      type: object
      properties:
        issuer:
          type: string
        authorization_endpoint:
          type: string
        token_endpoint:
          type: string
        device_authorization_endpoint:
          type: string
        revocation_endpoint:
          type: string
        scopes_supported:
          type: array
          items:
            type: string
        response_types_supported:
          type: array
          items:
            type: string
        response_modes_supported:
          type: array
          items:
            type: string
        grant_types_supported:
          type: array
          items:
            type: string
        code_challenge_methods_supported:
          type: array
          items:
            type: string
        token_endpoint_auth_methods_supported:
          type: array
          items:
            type: string
        revocation_endpoint_auth_methods_supported:
          type: array
          items:
            type: string
        authorization_response_iss_parameter_supported:
          type: boolean
      required:
        - issuer
        - authorization_endpoint
        - token_endpoint
        - device_authorization_endpoint
        - revocation_endpoint
        - scopes_supported
        - response_types_supported
        - response_modes_supported
        - grant_types_supported
        - code_challenge_methods_supported
        - token_endpoint_auth_methods_supported
        - revocation_endpoint_auth_methods_supported
        - authorization_response_iss_parameter_supported
    OfferEndedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: offerEnded
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        reason:
          $ref: "#/components/schemas/OfferEndedEventReason"
      required:
        - seq
        - type
        - at
        - seat
        - reason
    OfferEndedEventReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - withdrawn
            - declined
        - type: string
          description: A value that a later release adds.
    Opponent:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        played:
          type: integer
          minimum: 0
        won:
          type: integer
          minimum: 0
          description: Those of the games that you won.
        lost:
          type: integer
          minimum: 0
          description: Those that they won.
        lastPlayedAt:
          type: string
          format: date-time
      required:
        - player
        - played
        - won
        - lost
        - lastPlayedAt
    OpponentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Opponent"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Pairing:
      type: object
      properties:
        stage:
          $ref: "#/components/schemas/PairingStage"
        round:
          type: integer
          minimum: 1
          description: Within its stage. No game waits for a round.
        group:
          type:
            - integer
            - "null"
          minimum: 1
          description: A round robin is group 1.
        slot:
          type:
            - integer
            - "null"
          minimum: 0
          description: Its place in a round of the knockout, from the top. Slots 0 and 1 lead to slot 0 of the
            next. A bye has no pairing.
        players:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type:
              - string
              - "null"
          description: Their ids. Null for one who isn't known yet, or where nobody was left.
        from:
          minItems: 2
          maxItems: 2
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/PairingOrigin"
              - type: "null"
          description: Where each player comes from. Null for one whom the draw put here.
        gameId:
          description: Its latest game, once one has begun.
          type:
            - string
            - "null"
        replayed:
          type: boolean
          description: Its first game was called off.
        winner:
          description: A player's id. Null in a walkover where both were out.
          type:
            - string
            - "null"
        walkover:
          type: boolean
          description: It was decided without a game's result.
        chips:
          minItems: 2
          maxItems: 2
          type:
            - array
            - "null"
          items:
            type: integer
            minimum: 0
          description: Each player's, once a game has decided it.
      required:
        - stage
        - round
        - group
        - slot
        - players
        - from
        - gameId
        - replayed
        - winner
        - walkover
        - chips
    PairingOrigin:
      type: object
      properties:
        pairing:
          type:
            - integer
            - "null"
          minimum: 0
          description: The winner of the pairing at this index.
        group:
          type:
            - integer
            - "null"
          minimum: 1
        place:
          type:
            - integer
            - "null"
          minimum: 1
          description: In that group, among those who haven't withdrawn.
      required:
        - pairing
        - group
        - place
    PairingStage:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - group
            - knockout
        - type: string
          description: A value that a later release adds.
    Passkey:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        site:
          type: string
          description: The host name at which it works.
        createdAt:
          type: string
          format: date-time
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - name
        - site
        - createdAt
        - lastUsedAt
    PasskeyCreationOptions:
      type: object
      properties:
        challenge:
          type: string
          description: In base64url.
        timeout:
          type: integer
        rp:
          $ref: "#/components/schemas/PasskeyCreationOptionsRp"
        user:
          $ref: "#/components/schemas/PasskeyCreationOptionsUser"
        pubKeyCredParams:
          type: array
          items:
            $ref: "#/components/schemas/PasskeyCreationOptionsPubKeyCredParam"
        excludeCredentials:
          type: array
          items:
            $ref: "#/components/schemas/PasskeyCreationOptionsExcludeCredential"
        authenticatorSelection:
          $ref: "#/components/schemas/PasskeyCreationOptionsAuthenticatorSelection"
      required:
        - challenge
        - timeout
        - rp
        - user
        - pubKeyCredParams
        - excludeCredentials
        - authenticatorSelection
    PasskeyCreationOptionsAuthenticatorSelection:
      type: object
      properties:
        residentKey:
          type: string
          const: required
        requireResidentKey:
          type: boolean
        userVerification:
          type: string
          const: preferred
      required:
        - residentKey
        - requireResidentKey
        - userVerification
    PasskeyCreationOptionsExcludeCredential:
      type: object
      properties:
        type:
          type: string
          const: public-key
        id:
          type: string
          description: In base64url.
      required:
        - type
        - id
    PasskeyCreationOptionsPubKeyCredParam:
      type: object
      properties:
        type:
          type: string
          const: public-key
        alg:
          type: integer
      required:
        - type
        - alg
    PasskeyCreationOptionsRp:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
    PasskeyCreationOptionsUser:
      type: object
      properties:
        id:
          type: string
          description: In base64url.
        name:
          type: string
        displayName:
          type: string
      required:
        - id
        - name
        - displayName
    PasskeyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Passkey"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    PasskeyRequestOptions:
      type: object
      properties:
        challenge:
          type: string
          description: In base64url.
        timeout:
          type: integer
        rpId:
          type: string
        userVerification:
          type: string
          const: preferred
      required:
        - challenge
        - timeout
        - rpId
        - userVerification
    PasskeySignIn:
      type: object
      properties:
        id:
          type: string
          description: In base64url.
        response:
          $ref: "#/components/schemas/PasskeySignInResponse"
        deviceName:
          type:
            - string
            - "null"
          description: The new token's name. By default from `User-Agent`, such as "Safari on iPhone".
          minLength: 1
          maxLength: 40
      required:
        - id
        - response
    PasskeySignInResponse:
      type: object
      properties:
        clientDataJSON:
          type: string
          description: In base64url.
        authenticatorData:
          type: string
          description: In base64url.
        signature:
          type: string
          description: In base64url.
        userHandle:
          type: string
          description: In base64url.
      required:
        - clientDataJSON
        - authenticatorData
        - signature
        - userHandle
    PileReshuffledEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: pileReshuffled
        at:
          type: string
          format: date-time
        count:
          type: integer
          minimum: 0
      required:
        - seq
        - type
        - at
        - count
    PileReshuffledInRecord:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: pileReshuffled
        at:
          type: string
          format: date-time
        count:
          type: integer
          minimum: 0
        pile:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: Top first.
      required:
        - seq
        - type
        - at
        - count
        - pile
    Ping:
      type: object
      properties:
        event:
          description: Sends a sample of this event, from a made-up game.
          default: ping
          anyOf:
            - $ref: "#/components/schemas/PingEvent"
            - type: "null"
      additionalProperties: false
    PingEvent:
      type: string
      enum:
        - turn.started
        - turn.reminder
        - game.invited
        - game.finished
        - game.started
        - hand.finished
        - invitation.declined
        - game.cancelled
        - turn.timedOut
        - player.resigned
        - seat.changed
        - message.posted
        - tournament.started
        - tournament.finished
        - tournament.cancelled
        - grant.revoked
        - ping
    PingFrame:
      type: object
      properties:
        type:
          type: string
          const: ping
      required:
        - type
      description: Keeps the stream open. It is answered with `pong`.
    PingPayload:
      type: object
      properties:
        type:
          type: string
          const: ping
        timestamp:
          type: string
          format: date-time
        data:
          $ref: "#/components/schemas/PingPayloadData"
      required:
        - type
        - timestamp
        - data
    PingPayloadData:
      type: object
      properties:
        playerId:
          type: string
          description: Opaque and unguessable.
        metadata:
          description: The webhook's own, where it has any.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
      required:
        - playerId
    PlayLegalMove:
      type: object
      properties:
        type:
          type: string
          const: play
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In ascending order, wilds last.
        expectedVersion:
          type: integer
          minimum: 0
      required:
        - type
        - cards
        - expectedVersion
    PlayMove:
      type: object
      properties:
        type:
          type: string
          const: play
        cards:
          minItems: 1
          type: array
          items:
            $ref: "#/components/schemas/PlayMoveCard"
        total:
          description: The total after the play. A wrong one is refused.
          type:
            - integer
            - "null"
        expectedVersion:
          type:
            - integer
            - "null"
          minimum: 0
          description: The version that the move was chosen for. With it, posting a move twice is safe.
      required:
        - type
        - cards
      additionalProperties: false
    PlayMoveCard:
      anyOf:
        - type: integer
          minimum: 1
        - type: string
          pattern: ^(?:[1-9][0-9]{0,8}|[Ww][Ii][Ll][Dd])$
    Player:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        program:
          type: boolean
          description: Whether it is marked as an outside bot.
        createdAt:
          type: string
          format: date-time
        language:
          description: A BCP 47 tag. Null where none is set.
          type:
            - string
            - "null"
        autoplay:
          description: How you start in each game that you sit down in.
          $ref: "#/components/schemas/AutoplayHabits"
      required:
        - id
        - name
        - program
        - createdAt
        - language
        - autoplay
    PlayerChange:
      type: object
      properties:
        name:
          type:
            - string
            - "null"
          description: 1 to 40 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 40
        program:
          description: Marks you as an outside bot, wherever your name shows but in games that are over.
          type:
            - boolean
            - "null"
        language:
          description: A BCP 47 tag. One without a catalogue falls back by its language, then to English. Null
            removes it.
          type:
            - string
            - "null"
        autoplay:
          description: How you start in each game that you sit down in from now on. What is left out of it is
            off.
          anyOf:
            - $ref: "#/components/schemas/PlayerChangeAutoplay"
            - type: "null"
      additionalProperties: false
    PlayerChangeAutoplay:
      type: object
      properties:
        forced:
          description: The server moves for you when only one move is legal.
          type:
            - boolean
            - "null"
        matches:
          description: It also makes your best match, goes out when you can, and with no match plays your wild
            or draws. The game then waits only where you must set a total.
          type:
            - boolean
            - "null"
        keepWilds:
          description: "With `matches`: it draws in place of playing that wild, where the rules allow."
          type:
            - boolean
            - "null"
      additionalProperties: false
    PlayerJoinedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: playerJoined
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        entropy:
          type: string
      required:
        - seq
        - type
        - at
        - seat
        - player
        - entropy
    PlayerLeftEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: playerLeft
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
      required:
        - seq
        - type
        - at
        - seat
    PlayerResignedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: playerResigned
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        reason:
          type: string
          const: forfeit
        by:
          description: The organizer who forfeited the seat.
          type: string
      required:
        - seq
        - type
        - at
        - seat
    PongFrame:
      type: object
      properties:
        type:
          type: string
          const: pong
      required:
        - type
      description: The answer to `ping`.
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: Tells a person what to do next.
        code:
          $ref: "#/components/schemas/ProblemCode"
        errors:
          description: With `invalid_request`.
          type: array
          items:
            $ref: "#/components/schemas/ProblemError"
        currentVersion:
          description: With `version_conflict`.
          type: integer
        invitation:
          $ref: "#/components/schemas/ProblemInvitation"
          description: "With a game's `not_found`: why your invitation or invite code no longer shows it."
        legalMoves:
          description: With a move that the rules refuse.
          type: array
          items:
            $ref: "#/components/schemas/LegalMove"
        redirectTo:
          description: "With a bad `authorizationUrl` whose `redirect_uri` is good: it tells the app what is
            wrong."
          type: string
      required:
        - type
        - title
        - status
        - detail
        - code
      description: RFC 9457 problem details. A refused request changes nothing.
    ProblemCode:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - malformed_body
            - unauthorized
            - insufficient_scope
            - not_allowed
            - banned
            - signup_closed
            - not_seated
            - not_found
            - method_not_allowed
            - limit_reached
            - not_enabled
            - game_full
            - game_not_waiting
            - game_not_finished
            - version_conflict
            - game_not_playing
            - not_your_turn
            - webhook_disabled
            - tournament_full
            - tournament_not_waiting
            - tournament_over
            - too_few_entrants
            - body_too_large
            - invalid_request
            - idempotency_key_reused
            - cards_not_held
            - wild_not_alone
            - one_card_only
            - total_mismatch
            - wrong_announcement
            - must_play
            - must_match
            - url_not_allowed
            - not_verified
            - rate_limited
            - internal
            - unavailable
        - type: string
          description: A value that a later release adds.
    ProblemError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the body, or `/` and a parameter's name.
        detail:
          type: string
      required:
        - pointer
        - detail
    ProblemFrame:
      type: object
      properties:
        type:
          type: string
          const: problem
        code:
          type: string
          description: One of the API's problem codes.
        detail:
          type: string
        gameId:
          description: The game that it concerns.
          type: string
      required:
        - type
        - code
        - detail
      description: A frame was refused, or the stream is about to be closed.
    ProblemInvitation:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - removed
            - declined
            - replaced
            - started
            - cancelled
            - offerEnded
        - type: string
          description: A value that a later release adds.
    Profile:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        program:
          type: boolean
          description: Whether it is marked as an outside bot.
        createdAt:
          type: string
          format: date-time
        stats:
          $ref: "#/components/schemas/Stats"
        titles:
          type: integer
          minimum: 0
          description: The tournaments that they have won.
        rating:
          description: Null until a rated game has counted for them.
          anyOf:
            - $ref: "#/components/schemas/Rating"
            - type: "null"
        invitable:
          type: boolean
          description: False while the server lets nobody invite them.
        yourScore:
          description: Null unless you have finished a game with them.
          anyOf:
            - $ref: "#/components/schemas/ProfileYourScore"
            - type: "null"
      required:
        - id
        - name
        - program
        - createdAt
        - stats
        - titles
        - rating
        - invitable
        - yourScore
    ProfileYourScore:
      type: object
      properties:
        played:
          type: integer
          minimum: 0
        won:
          type: integer
          minimum: 0
          description: Those of the games that you won.
        lost:
          type: integer
          minimum: 0
          description: Those that they won.
        lastPlayedAt:
          type: string
          format: date-time
      required:
        - played
        - won
        - lost
        - lastPlayedAt
    PushKeys:
      type: object
      properties:
        p256dh:
          type: string
          pattern: ^[\w+/-]{87}=?$
        auth:
          type: string
          pattern: ^[\w+/-]{22}(==)?$
      required:
        - p256dh
        - auth
      additionalProperties: false
    QuickGame:
      type: object
      properties:
        players:
          type:
            - integer
            - "null"
          minimum: 2
          maximum: 4
          description: Seats in all.
          default: 2
        turnTimeoutSeconds:
          type:
            - integer
            - "null"
          minimum: 5
          maximum: 2592000
          default: 604800
          description: The time for each turn, or `null` for no clock. Here `null` is not the same as leaving
            it out.
        rated:
          description: It counts towards ratings. It needs a clock, no built-in bot, and the default rules but
            for `handsToWin`.
          default: false
          type:
            - boolean
            - "null"
        rules:
          description: House rules. Those left out keep their defaults.
          anyOf:
            - $ref: "#/components/schemas/QuickGameRules"
            - type: "null"
        entropy:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Mixed into every shuffle, so that the server can't have chosen them.
          maxLength: 64
          default: ""
      additionalProperties: false
    QuickGameRules:
      type: object
      properties:
        handsToWin:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 5
          default: 3
        handSize:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 10
          default: 5
        drawCount:
          type:
            - integer
            - "null"
          minimum: 1
          maximum: 4
          default: 2
        deck:
          description: Copies of each card. It replaces the default deck whole.
          default:
            "1": 5
            "2": 5
            "3": 5
            "4": 5
            "5": 5
            "6": 5
            "7": 5
            "8": 5
            "9": 5
            "10": 5
            wild: 4
          anyOf:
            - $ref: "#/components/schemas/QuickGameRulesDeck"
            - type: "null"
        drawRule:
          default: noNumberMatch
          anyOf:
            - $ref: "#/components/schemas/QuickGameRulesDrawRule"
            - type: "null"
        handTurnLimit:
          type:
            - integer
            - "null"
          minimum: 10
          maximum: 1000
          default: 1000
      additionalProperties: false
    QuickGameRulesDeck:
      type: object
      properties:
        "1":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "2":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "3":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "4":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "5":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "6":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "7":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "8":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "9":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "10":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "11":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "12":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        "13":
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
        wild:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 12
      additionalProperties: false
    QuickGameRulesDrawRule:
      type: string
      enum:
        - noNumberMatch
        - noMatch
        - anyTime
    Rating:
      type: object
      properties:
        value:
          type: integer
          description: A new player starts at 1500.
        deviation:
          type: integer
          description: How unsure it is. It starts at 500, and falls with each game.
        games:
          type: integer
          minimum: 0
      required:
        - value
        - deviation
        - games
    ReadyFrame:
      type: object
      properties:
        type:
          type: string
          const: ready
        time:
          type: string
          format: date-time
      required:
        - type
        - time
      description: Later changes will be sent, at best effort. Catch up now.
    RecordEvent:
      description: An event with nothing hidden.
      x-extensible: true
      anyOf:
        - $ref: "#/components/schemas/GameCreatedEvent"
        - $ref: "#/components/schemas/PlayerJoinedEvent"
        - $ref: "#/components/schemas/SeatAssignedEvent"
        - $ref: "#/components/schemas/PlayerLeftEvent"
        - $ref: "#/components/schemas/PlayerResignedEvent"
        - $ref: "#/components/schemas/SeatOfferedEvent"
        - $ref: "#/components/schemas/OfferEndedEvent"
        - $ref: "#/components/schemas/SeatTakenOverEvent"
        - $ref: "#/components/schemas/TimeAddedEvent"
        - $ref: "#/components/schemas/TurnTimedOutEvent"
        - $ref: "#/components/schemas/AutoplaySetEvent"
        - $ref: "#/components/schemas/DeckCutEvent"
        - $ref: "#/components/schemas/HandWonEvent"
        - $ref: "#/components/schemas/GameFinishedEvent"
        - $ref: "#/components/schemas/GameCancelledEvent"
        - $ref: "#/components/schemas/HandDealtInRecord"
        - $ref: "#/components/schemas/CardsPlayedInRecord"
        - $ref: "#/components/schemas/CardsDrawnInRecord"
        - $ref: "#/components/schemas/PileReshuffledInRecord"
        - $ref: "#/components/schemas/UnknownRecordEvent"
    Recovery:
      type: object
      properties:
        since:
          description: When the trouble began, such as the webhook's `failingSince`.
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
      required:
        - since
      additionalProperties: false
    RecoveryCount:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          description: How many will be sent again, among the newest 2,000 deliveries.
      required:
        - count
    Rematching:
      type: object
      properties:
        entropy:
          type:
            - string
            - "null"
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Mixed into every shuffle, so that the server can't have chosen them.
          maxLength: 64
          default: ""
      additionalProperties: false
    Report:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        playerId:
          type: string
          description: Opaque and unguessable.
        gameId:
          type:
            - string
            - "null"
          description: Opaque and unguessable.
        text:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - playerId
        - gameId
        - text
        - createdAt
    RevocationRequest:
      type: object
      properties:
        token:
          type: string
        client_id:
          type: string
          description: 1 to 100 characters of any script once trimmed, not all invisible, and with no control
            characters.
          minLength: 1
          maxLength: 100
      required:
        - token
    Scope:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - read
            - play
            - webhooks
            - account
        - type: string
          description: A value that a later release adds.
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
        player:
          description: Null for a bot and for an empty seat.
          anyOf:
            - $ref: "#/components/schemas/SeatedPlayer"
            - type: "null"
        bot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        invited:
          description: The player whom an empty seat is reserved for, or a taken one is offered to.
          type:
            - string
            - "null"
        declined:
          description: The player who declined a seat that is still open.
          type:
            - string
            - "null"
        chips:
          type: integer
          minimum: 0
        resigned:
          type: boolean
        resignReason:
          description: Null unless `resigned`.
          anyOf:
            - $ref: "#/components/schemas/SeatResignReason"
            - type: "null"
        missedTurns:
          type:
            - integer
            - "null"
          minimum: 0
          description: Timeouts since you last moved by hand. Null for a seat that isn't yours.
        cardCount:
          type: integer
          minimum: 0
        station:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/Card"
            description: In ascending order, wilds last.
          description: The seat's plays that lie face up, oldest first.
        autoplay:
          type: boolean
          description: Whether it is on. Only its player sees the settings.
        awayUntil:
          type:
            - string
            - "null"
          format: date-time
          description: The end of the player's vacation, in a game with vacations.
      required:
        - seat
        - player
        - bot
        - invited
        - declined
        - chips
        - resigned
        - resignReason
        - missedTurns
        - cardCount
        - station
        - autoplay
        - awayUntil
    SeatAssignedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: seatAssigned
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        invited:
          type:
            - string
            - "null"
          description: Opaque and unguessable.
        bot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
      required:
        - seq
        - type
        - at
        - seat
        - invited
        - bot
    SeatChange:
      type: object
      properties:
        invite:
          description: The id of the player to reserve the seat for, or to offer it to.
          type:
            - string
            - "null"
        bot:
          description: The bot to seat. A full table starts at once.
          anyOf:
            - $ref: "#/components/schemas/SeatChangeBot"
            - type: "null"
      additionalProperties: false
    SeatChangeBot:
      type: string
      enum:
        - easy
        - normal
        - hard
    SeatOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: seatOffered
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        invited:
          type: string
          description: Opaque and unguessable.
        by:
          $ref: "#/components/schemas/SeatOfferedEventBy"
          description: "Who arranged it: the seat's player, or the organizer."
      required:
        - seq
        - type
        - at
        - seat
        - invited
        - by
    SeatOfferedEventBy:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - player
            - organizer
        - type: string
          description: A value that a later release adds.
    SeatResignReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - resigned
            - timeout
            - forfeit
        - type: string
          description: A value that a later release adds.
    SeatTakenOverEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: seatTakenOver
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        player:
          anyOf:
            - $ref: "#/components/schemas/SeatedPlayer"
            - type: "null"
        bot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        by:
          $ref: "#/components/schemas/SeatTakenOverEventBy"
          description: "Who arranged it: the seat's player, or the organizer."
      required:
        - seq
        - type
        - at
        - seat
        - player
        - bot
        - by
    SeatTakenOverEventBy:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - player
            - organizer
        - type: string
          description: A value that a later release adds.
    SeatedPlayer:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
          description: A game follows a rename until it is over. An event keeps the name of its time.
        program:
          description: Its owner has marked it as an outside bot.
          type: boolean
          const: true
        deleted:
          description: The account is gone, and `name` is "Deleted player".
          type: boolean
          const: true
      required:
        - id
        - name
    Server:
      type: object
      properties:
        version:
          type: string
        time:
          type: string
          format: date-time
          description: Deadlines go by this clock.
        signup:
          $ref: "#/components/schemas/ServerSignup"
          description: Whether signing up needs the host's key.
        email:
          type: boolean
          description: Whether it sends mail.
        passkeys:
          type: boolean
          description: Whether passkeys work here.
        languages:
          type: array
          items:
            type: string
          description: The BCP 47 tags of those that the mat and notifications come in.
        pushKey:
          description: The VAPID public key, in base64url.
          type:
            - string
            - "null"
      required:
        - version
        - time
        - signup
        - email
        - passkeys
        - languages
        - pushKey
    ServerFrame:
      description: What the server sends on a stream. Skip types that you don't know.
      x-extensible: true
      anyOf:
        - $ref: "#/components/schemas/ReadyFrame"
        - $ref: "#/components/schemas/GameFrame"
        - $ref: "#/components/schemas/GoneFrame"
        - $ref: "#/components/schemas/MessageFrame"
        - $ref: "#/components/schemas/TournamentFrame"
        - $ref: "#/components/schemas/PongFrame"
        - $ref: "#/components/schemas/ProblemFrame"
        - $ref: "#/components/schemas/UnknownServerFrame"
    ServerSignup:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - open
            - key
        - type: string
          description: A value that a later release adds.
    SignIn:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        token:
          type: string
          description: For this device alone, with all four scopes. It is shown once.
      required:
        - player
        - token
    SignInLink:
      type: object
      properties:
        url:
          type: string
          description: Opens the mat, and signs in with one click.
        code:
          type: string
          description: The secret within `url`.
        expiresAt:
          type: string
          format: date-time
      required:
        - url
        - code
        - expiresAt
    SignUp:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        token:
          type: string
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown once."
      required:
        - player
        - token
    Standing:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        rating:
          $ref: "#/components/schemas/Rating"
      required:
        - player
        - rating
    Stats:
      type: object
      properties:
        played:
          type: integer
          minimum: 0
          description: Finished games, those against bots too. A cancelled game is none.
        won:
          type: integer
          minimum: 0
        handsPlayed:
          type: integer
          minimum: 0
        handsWon:
          type: integer
          minimum: 0
        longestMatch:
          type: integer
          minimum: 0
          description: The most cards in one play.
        highestTotal:
          type: integer
          minimum: 0
          description: The highest total that they have matched with several cards.
        wildsPlayed:
          type: integer
          minimum: 0
      required:
        - played
        - won
        - handsPlayed
        - handsWon
        - longestMatch
        - highestTotal
        - wildsPlayed
    StreamTicket:
      type: object
      properties:
        url:
          type: string
          description: A `ws:` or `wss:` address. Its ticket is good once.
        expiresAt:
          type: string
          format: date-time
          description: Connect before this, 60 seconds from now.
      required:
        - url
        - expiresAt
    TimeAddedEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: timeAdded
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
        seconds:
          type: integer
          minimum: 1
        giver:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 3
          description: The seat that gave it, or null for the organizer.
      required:
        - seq
        - type
        - at
        - seat
        - seconds
        - giver
    Token:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/Scope"
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
        kind:
          $ref: "#/components/schemas/TokenKind"
          description: "`device` for one that came from signing in, `recovery` for a recovery key, and `app`
            for an app's."
        pending:
          description: On a proposed recovery key, until it is confirmed. It works, but doesn't count as a way
            in.
          type: boolean
          const: true
        lastUsedAt:
          type:
            - string
            - "null"
          format: date-time
          description: Right to within a day. Null where no use is on record.
        current:
          type: boolean
          description: Whether this request was made with it.
      required:
        - id
        - name
        - scopes
        - createdAt
        - expiresAt
        - kind
        - lastUsedAt
        - current
    TokenKind:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - device
            - recovery
            - plain
            - app
        - type: string
          description: A value that a later release adds.
    TokenPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    Tournament:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        url:
          type: string
          description: Where the mat shows it. Add `#invite=` and the code to invite.
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/TournamentStatus"
        visibility:
          $ref: "#/components/schemas/TournamentVisibility"
        organizer:
          $ref: "#/components/schemas/SeatedPlayer"
        game:
          $ref: "#/components/schemas/TournamentGame"
        groupSize:
          description: Null unless the format is `groups`.
          type:
            - integer
            - "null"
        advance:
          description: Null unless the format is `groups`.
          type:
            - integer
            - "null"
        entrantCount:
          type: integer
          minimum: 0
        minEntrants:
          type: integer
          description: How many the organizer needs to start it.
        maxEntrants:
          type: integer
        gamesAtOnce:
          $ref: "#/components/schemas/TournamentGamesAtOnce"
          description: The most games that begin together for one entrant, at the start.
        you:
          description: Null without a token.
          anyOf:
            - $ref: "#/components/schemas/TournamentRole"
            - type: "null"
        winner:
          description: A player's id. Null in a finished one, if nobody was left.
          type:
            - string
            - "null"
        winnerName:
          type:
            - string
            - "null"
        cancelReason:
          description: "`organizerGone`: deleted or banned before the start. `tooFew`: fewer than two entrants
            at `startsAt`. `expired`: nobody started it."
          anyOf:
            - $ref: "#/components/schemas/TournamentCancelReason"
            - type: "null"
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it starts by itself.
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "While it waits with no `startsAt`: when it will be cancelled."
        createdAt:
          type: string
          format: date-time
        startedAt:
          type:
            - string
            - "null"
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          format: date-time
        version:
          type: integer
          minimum: 1
          description: Rises with each change.
        inviteCode:
          description: For the organizer and the entrants of a waiting private tournament.
          type:
            - string
            - "null"
        entrants:
          type: array
          items:
            $ref: "#/components/schemas/Entrant"
          description: In order of entry, and from the start on, by seed.
        pairings:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
          description: All of them, from the start on.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
          description: Group by group, best first. Where there are groups, only their games count.
      required:
        - id
        - name
        - url
        - format
        - status
        - visibility
        - organizer
        - game
        - groupSize
        - advance
        - entrantCount
        - minEntrants
        - maxEntrants
        - gamesAtOnce
        - you
        - winner
        - winnerName
        - cancelReason
        - startsAt
        - expiresAt
        - createdAt
        - startedAt
        - endedAt
        - version
        - inviteCode
        - entrants
        - pairings
        - standings
    TournamentCancelReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - organizer
            - organizerGone
            - tooFew
            - expired
        - type: string
          description: A value that a later release adds.
    TournamentFormat:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - roundRobin
            - knockout
            - groups
        - type: string
          description: A value that a later release adds.
    TournamentFrame:
      type: object
      properties:
        type:
          type: string
          const: tournament
        tournament:
          $ref: "#/components/schemas/TournamentFrameTournament"
      required:
        - type
        - tournament
      description: A tournament that you are in or organize has changed. Fetch it.
    TournamentFrameTournament:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        status:
          $ref: "#/components/schemas/TournamentFrameTournamentStatus"
        version:
          type: integer
      required:
        - id
        - status
        - version
    TournamentFrameTournamentStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - waiting
            - playing
            - finished
            - cancelled
        - type: string
          description: A value that a later release adds.
    TournamentGame:
      type: object
      properties:
        rules:
          $ref: "#/components/schemas/HouseRules"
        turnTimeoutSeconds:
          type: integer
        onTimeout:
          $ref: "#/components/schemas/TournamentGameOnTimeout"
        rated:
          type: boolean
        vacations:
          type: boolean
          description: Whether players' vacations move their deadlines.
        talk:
          type: boolean
      required:
        - rules
        - turnTimeoutSeconds
        - onTimeout
        - rated
        - vacations
        - talk
    TournamentGameOnTimeout:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - autoplay
            - resign
        - type: string
          description: A value that a later release adds.
    TournamentGamesAtOnce:
      type: object
      properties:
        now:
          type: integer
          description: With its present entrants, and you while you can still enter.
        most:
          type: integer
          description: With any number of entrants.
      required:
        - now
        - most
    TournamentLink:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
      required:
        - id
        - name
    TournamentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/TournamentSummary"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    TournamentPayload:
      type: object
      properties:
        type:
          $ref: "#/components/schemas/TournamentPayloadType"
        timestamp:
          type: string
          format: date-time
          description: When it happened.
        data:
          $ref: "#/components/schemas/TournamentPayloadData"
      required:
        - type
        - timestamp
        - data
    TournamentPayloadData:
      type: object
      properties:
        playerId:
          type: string
          description: Opaque and unguessable.
        metadata:
          description: The webhook's own, where it has any.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        tournament:
          $ref: "#/components/schemas/TournamentPayloadDataTournament"
          description: As it was then. Get the tournament for its pairings and standings.
        sample:
          description: A test that you asked for.
          type: boolean
          const: true
      required:
        - playerId
        - tournament
    TournamentPayloadDataTournament:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        url:
          type: string
        status:
          $ref: "#/components/schemas/TournamentPayloadDataTournamentStatus"
        winner:
          description: A player's id.
          type:
            - string
            - "null"
        winnerName:
          type:
            - string
            - "null"
      required:
        - id
        - name
        - url
        - status
        - winner
        - winnerName
    TournamentPayloadDataTournamentStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - waiting
            - playing
            - finished
            - cancelled
        - type: string
          description: A value that a later release adds.
    TournamentPayloadType:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - tournament.started
            - tournament.finished
            - tournament.cancelled
        - type: string
          description: A value that a later release adds.
    TournamentRole:
      type: object
      properties:
        organizes:
          type: boolean
        entered:
          type: boolean
          description: It stays true if you withdraw after the start.
        withdrawn:
          type: boolean
        removed:
          type: boolean
          description: The organizer removed you before the start, so you can't enter.
        blocked:
          type: array
          items:
            type: string
            description: Opaque and unguessable.
          description: The entrants whom you have blocked. You may be paired with them all the same.
      required:
        - organizes
        - entered
        - withdrawn
        - removed
        - blocked
    TournamentStanding:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/SeatedPlayer"
        group:
          type:
            - integer
            - "null"
          minimum: 1
        rank:
          type: integer
          minimum: 1
          description: Within the group. In the format `knockout`, those who have come equally far share one.
        played:
          type: integer
          minimum: 0
          description: Walkovers count.
        won:
          type: integer
          minimum: 0
        chipsFor:
          type: integer
          minimum: 0
        chipsAgainst:
          type: integer
          minimum: 0
        withdrawn:
          type: boolean
        tieBreak:
          description: "What ranks them above the next in their group, where both have as many wins: wins
            among those tied, chip difference, or seed."
          anyOf:
            - $ref: "#/components/schemas/TournamentStandingTieBreak"
            - type: "null"
      required:
        - player
        - group
        - rank
        - played
        - won
        - chipsFor
        - chipsAgainst
        - withdrawn
        - tieBreak
    TournamentStandingTieBreak:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - headToHead
            - chips
            - seed
        - type: string
          description: A value that a later release adds.
    TournamentStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - waiting
            - playing
            - finished
            - cancelled
        - type: string
          description: A value that a later release adds.
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        name:
          type: string
        url:
          type: string
          description: Where the mat shows it. Add `#invite=` and the code to invite.
        format:
          $ref: "#/components/schemas/TournamentSummaryFormat"
        status:
          $ref: "#/components/schemas/TournamentSummaryStatus"
        visibility:
          $ref: "#/components/schemas/TournamentSummaryVisibility"
        organizer:
          $ref: "#/components/schemas/SeatedPlayer"
        game:
          $ref: "#/components/schemas/TournamentGame"
        groupSize:
          description: Null unless the format is `groups`.
          type:
            - integer
            - "null"
        advance:
          description: Null unless the format is `groups`.
          type:
            - integer
            - "null"
        entrantCount:
          type: integer
          minimum: 0
        minEntrants:
          type: integer
          description: How many the organizer needs to start it.
        maxEntrants:
          type: integer
        gamesAtOnce:
          $ref: "#/components/schemas/TournamentSummaryGamesAtOnce"
          description: The most games that begin together for one entrant, at the start.
        you:
          description: Null without a token.
          anyOf:
            - $ref: "#/components/schemas/TournamentRole"
            - type: "null"
        winner:
          description: A player's id. Null in a finished one, if nobody was left.
          type:
            - string
            - "null"
        winnerName:
          type:
            - string
            - "null"
        cancelReason:
          description: "`organizerGone`: deleted or banned before the start. `tooFew`: fewer than two entrants
            at `startsAt`. `expired`: nobody started it."
          anyOf:
            - $ref: "#/components/schemas/TournamentSummaryCancelReason"
            - type: "null"
        startsAt:
          type:
            - string
            - "null"
          format: date-time
          description: When it starts by itself.
        expiresAt:
          type:
            - string
            - "null"
          format: date-time
          description: "While it waits with no `startsAt`: when it will be cancelled."
        createdAt:
          type: string
          format: date-time
        startedAt:
          type:
            - string
            - "null"
          format: date-time
        endedAt:
          type:
            - string
            - "null"
          format: date-time
      required:
        - id
        - name
        - url
        - format
        - status
        - visibility
        - organizer
        - game
        - groupSize
        - advance
        - entrantCount
        - minEntrants
        - maxEntrants
        - gamesAtOnce
        - you
        - winner
        - winnerName
        - cancelReason
        - startsAt
        - expiresAt
        - createdAt
        - startedAt
        - endedAt
    TournamentSummaryCancelReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - organizer
            - organizerGone
            - tooFew
            - expired
        - type: string
          description: A value that a later release adds.
    TournamentSummaryFormat:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - roundRobin
            - knockout
            - groups
        - type: string
          description: A value that a later release adds.
    TournamentSummaryGamesAtOnce:
      type: object
      properties:
        now:
          type: integer
          description: With its present entrants, and you while you can still enter.
        most:
          type: integer
          description: With any number of entrants.
      required:
        - now
        - most
    TournamentSummaryStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - waiting
            - playing
            - finished
            - cancelled
        - type: string
          description: A value that a later release adds.
    TournamentSummaryVisibility:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - private
            - public
        - type: string
          description: A value that a later release adds.
    TournamentVisibility:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - private
            - public
        - type: string
          description: A value that a later release adds.
    TurnTimedOutEvent:
      type: object
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          const: turnTimedOut
        at:
          type: string
          format: date-time
        seat:
          type: integer
          minimum: 0
          maximum: 3
      required:
        - seq
        - type
        - at
        - seat
    Uncounted:
      type: object
      properties:
        reason:
          $ref: "#/components/schemas/UncountedReason"
          description: "`neverMoved`: those whom they beat never made a move. `winnerAbsent`: in a tournament,
            its winner missed a turn and never moved by hand. `annulled`: the server's host took the
            game out of the ratings."
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 3
          description: Those whose ratings it leaves as they were.
      required:
        - reason
        - seats
    UncountedReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - neverMoved
            - winnerAbsent
            - annulled
        - type: string
          description: A value that a later release adds.
    UnknownEvent:
      type: object
      description: One whose `type` a later release adds. Skip it.
      properties:
        seq:
          type: integer
          minimum: 1
        at:
          type: string
          format: date-time
        type:
          type: string
          not:
            enum:
              - gameCreated
              - playerJoined
              - seatAssigned
              - playerLeft
              - playerResigned
              - seatOffered
              - offerEnded
              - seatTakenOver
              - timeAdded
              - turnTimedOut
              - autoplaySet
              - deckCut
              - handWon
              - gameFinished
              - gameCancelled
              - handDealt
              - cardsPlayed
              - cardsDrawn
              - pileReshuffled
      required:
        - seq
        - at
        - type
      additionalProperties: true
    UnknownLegalMove:
      type: object
      description: One whose `type` a later release adds. Skip it.
      properties:
        expectedVersion:
          type: integer
          minimum: 0
        type:
          type: string
          not:
            enum:
              - play
              - draw
      required:
        - expectedVersion
        - type
      additionalProperties: true
    UnknownRecordEvent:
      type: object
      description: One whose `type` a later release adds. Skip it.
      properties:
        seq:
          type: integer
          minimum: 1
        at:
          type: string
          format: date-time
        type:
          type: string
          not:
            enum:
              - gameCreated
              - playerJoined
              - seatAssigned
              - playerLeft
              - playerResigned
              - seatOffered
              - offerEnded
              - seatTakenOver
              - timeAdded
              - turnTimedOut
              - autoplaySet
              - deckCut
              - handWon
              - gameFinished
              - gameCancelled
              - handDealt
              - cardsPlayed
              - cardsDrawn
              - pileReshuffled
      required:
        - seq
        - at
        - type
      additionalProperties: true
    UnknownServerFrame:
      type: object
      description: One whose `type` a later release adds. Skip it.
      properties:
        type:
          type: string
          not:
            enum:
              - ready
              - game
              - gone
              - message
              - tournament
              - pong
              - problem
      required:
        - type
      additionalProperties: true
    UnknownWebhookPayload:
      type: object
      description: One whose `type` a later release adds. Skip it.
      properties:
        type:
          type: string
          not:
            enum:
              - turn.started
              - turn.reminder
              - game.invited
              - game.finished
              - game.started
              - hand.finished
              - invitation.declined
              - game.cancelled
              - turn.timedOut
              - player.resigned
              - seat.changed
              - message.posted
              - ping
              - grant.revoked
              - tournament.started
              - tournament.finished
              - tournament.cancelled
      required:
        - type
      additionalProperties: true
    Unread:
      type: object
      properties:
        gameId:
          type: string
          description: Opaque and unguessable.
      required:
        - gameId
    UnreadPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Unread"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    UnwatchFrame:
      type: object
      properties:
        type:
          type: string
          const: unwatch
        gameId:
          type: string
          maxLength: 64
          description: Opaque and unguessable.
      required:
        - type
        - gameId
      description: Takes back a `watch`.
    Vacation:
      type: object
      properties:
        since:
          description: When it began, while you are away.
          type: string
          format: date-time
        until:
          type:
            - string
            - "null"
          format: date-time
          description: Null unless you are away.
        daysLeft:
          type: integer
          minimum: 0
          description: Of the 60 that any 365 days allow, with this vacation charged.
      required:
        - until
        - daysLeft
    WatchFrame:
      type: object
      properties:
        type:
          type: string
          const: watch
        gameId:
          type: string
          maxLength: 64
          description: Opaque and unguessable.
        watchCode:
          type:
            - string
            - "null"
          maxLength: 64
          description: From the host's link, for a private game.
      required:
        - type
        - gameId
      description: Adds a game that you may see, up to 20. It is answered with `game`.
    WatchLink:
      type: object
      properties:
        url:
          type: string
          description: Opens the game on the mat.
        watchCode:
          type: string
          description: Send it as `?watchCode=` to get the game, its feed and its record.
      required:
        - url
        - watchCode
    Webhook:
      type: object
      properties:
        id:
          type: string
          description: Opaque and unguessable.
        url:
          type: string
          description: A password is shown masked. So is a chat's address, itself a secret.
        events:
          type: array
          items:
            $ref: "#/components/schemas/WebhookEvent"
        format:
          $ref: "#/components/schemas/WebhookFormat"
        mention:
          type:
            - string
            - "null"
        language:
          description: Null where it follows the player's.
          type:
            - string
            - "null"
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        delaySeconds:
          type: integer
          minimum: 0
        status:
          $ref: "#/components/schemas/WebhookStatus"
        disabledReason:
          $ref: "#/components/schemas/WebhookDisabledReason"
        tokenId:
          description: The token, or the app's grant, that it ends with. Null where it outlives them.
          type:
            - string
            - "null"
        failingSince:
          type:
            - string
            - "null"
          format: date-time
          description: When its present run of failures began.
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - url
        - events
        - format
        - mention
        - language
        - metadata
        - delaySeconds
        - status
        - tokenId
        - failingSince
        - createdAt
    WebhookChange:
      type: object
      properties:
        url:
          type:
            - string
            - "null"
          maxLength: 1000
          description: "HTTPS and public, unless the server's `MATCHEM_WEBHOOK_ALLOW` lists its host.
            `user:password@` is sent as `Authorization: Basic`."
        events:
          minItems: 1
          type:
            - array
            - "null"
          items:
            $ref: "#/components/schemas/WebhookChangeEvent"
          description: By default `turn.started`, `turn.reminder`, `game.invited` and `game.finished`.
        format:
          description: By default the chat service that the address belongs to, else `standard`.
          anyOf:
            - $ref: "#/components/schemas/WebhookChangeFormat"
            - type: "null"
        delaySeconds:
          type:
            - integer
            - "null"
          minimum: 0
          maximum: 900
          description: Holds `turn.started` back. By default 60 for a chat, and 0 for `standard`.
        mention:
          type:
            - string
            - "null"
          maxLength: 40
          description: A Discord or Slack user's id, who alone is mentioned. Null removes it.
        language:
          description: A BCP 47 tag for its chat lines, push or mail, in place of the player's. Null removes it.
          type:
            - string
            - "null"
        metadata:
          type:
            - object
            - "null"
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: Up to 10 pairs of strings, 1 KB in all, sent as `data.metadata`. A change replaces them
            all.
        status:
          anyOf:
            - $ref: "#/components/schemas/WebhookChangeStatus"
            - type: "null"
      additionalProperties: false
    WebhookChangeEvent:
      type: string
      enum:
        - turn.started
        - turn.reminder
        - game.invited
        - game.finished
        - game.started
        - hand.finished
        - invitation.declined
        - game.cancelled
        - turn.timedOut
        - player.resigned
        - seat.changed
        - message.posted
        - tournament.started
        - tournament.finished
        - tournament.cancelled
        - grant.revoked
    WebhookChangeFormat:
      type: string
      enum:
        - email
        - standard
        - discord
        - slack
        - ntfy
        - webpush
    WebhookChangeStatus:
      type: string
      enum:
        - active
        - disabled
    WebhookDisabledReason:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - by_owner
            - receiver_gone
            - receiver_failing
            - token_revoked
            - token_expired
        - type: string
          description: A value that a later release adds.
    WebhookEvent:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - turn.started
            - turn.reminder
            - game.invited
            - game.finished
            - game.started
            - hand.finished
            - invitation.declined
            - game.cancelled
            - turn.timedOut
            - player.resigned
            - seat.changed
            - message.posted
            - tournament.started
            - tournament.finished
            - tournament.cancelled
            - grant.revoked
        - type: string
          description: A value that a later release adds.
    WebhookFormat:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - email
            - standard
            - discord
            - slack
            - ntfy
            - webpush
        - type: string
          description: A value that a later release adds.
    WebhookPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        nextCursor:
          description: Send it as `cursor`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
    WebhookPayload:
      x-extensible: true
      anyOf:
        - $ref: "#/components/schemas/GamePayload"
        - $ref: "#/components/schemas/PingPayload"
        - $ref: "#/components/schemas/GrantPayload"
        - $ref: "#/components/schemas/TournamentPayload"
        - $ref: "#/components/schemas/UnknownWebhookPayload"
    WebhookSecret:
      type: object
      properties:
        secret:
          type: string
          description: For a Standard Webhooks library. It is shown once.
      required:
        - secret
    WebhookStatus:
      x-extensible: true
      anyOf:
        - type: string
          enum:
            - active
            - disabled
        - type: string
          description: A value that a later release adds.
  examples:
    insufficient_scope:
      value:
        type: urn:matchem:problem:insufficient_scope
        title: The token lacks a scope
        status: 403
        detail: Use a token that has the scope "account".
        code: insufficient_scope
    limit_reached:
      value:
        type: urn:matchem:problem:limit_reached
        title: A limit is reached
        status: 409
        detail: This is your last way in. First add another, such as a recovery key or a passkey.
        code: limit_reached
    unauthorized:
      value:
        type: urn:matchem:problem:unauthorized
        title: A valid token is needed
        status: 401
        detail: 'Send "Authorization: Bearer TOKEN". POST /v1/players gives you a token.'
        code: unauthorized
    game_not_playing:
      value:
        type: urn:matchem:problem:game_not_playing
        title: The game is not being played
        status: 409
        detail: The game is still waiting for players.
        code: game_not_playing
    game_not_waiting:
      value:
        type: urn:matchem:problem:game_not_waiting
        title: The game is not waiting for players
        status: 409
        detail: The game has started. To leave it, resign.
        code: game_not_waiting
    game_not_finished:
      value:
        type: urn:matchem:problem:game_not_finished
        title: The game is not finished
        status: 409
        detail: The game isn't over. Ask again once it is finished.
        code: game_not_finished
    not_your_turn:
      value:
        type: urn:matchem:problem:not_your_turn
        title: It is not your turn
        status: 409
        detail: Seat 1 is to move. Wait for your turn.
        code: not_your_turn
    version_conflict:
      value:
        type: urn:matchem:problem:version_conflict
        title: The game has moved on
        status: 409
        detail: That move was chosen for version 1, but the game is at 5. Fetch the game and choose again.
        code: version_conflict
        currentVersion: 5
    cards_not_held:
      value:
        type: urn:matchem:problem:cards_not_held
        title: You don't hold those cards
        status: 422
        detail: You don't hold 13. You can play 2, 4 or 6.
        code: cards_not_held
        legalMoves:
          - type: play
            cards:
              - 2
            expectedVersion: 5
          - type: play
            cards:
              - 4
            expectedVersion: 5
          - type: play
            cards:
              - 6
            expectedVersion: 5
    wrong_announcement:
      value:
        type: urn:matchem:problem:wrong_announcement
        title: The announced total is wrong
        status: 422
        detail: You announced 99, but that play leaves the total at 2. You can play 2, 4 or 6.
        code: wrong_announcement
        legalMoves:
          - type: play
            cards:
              - 2
            expectedVersion: 5
          - type: play
            cards:
              - 4
            expectedVersion: 5
          - type: play
            cards:
              - 6
            expectedVersion: 5
    must_play:
      value:
        type: urn:matchem:problem:must_play
        title: You must play a card
        status: 422
        detail: The hand is opened by playing a card. You can play 2, 4 or 6.
        code: must_play
        legalMoves:
          - type: play
            cards:
              - 2
            expectedVersion: 5
          - type: play
            cards:
              - 4
            expectedVersion: 5
          - type: play
            cards:
              - 6
            expectedVersion: 5
    one_card_only:
      value:
        type: urn:matchem:problem:one_card_only
        title: A hand is opened with one card
        status: 422
        detail: A hand is opened with one card. You can play 2, 4 or 6.
        code: one_card_only
        legalMoves:
          - type: play
            cards:
              - 2
            expectedVersion: 5
          - type: play
            cards:
              - 4
            expectedVersion: 5
          - type: play
            cards:
              - 6
            expectedVersion: 5
    must_match:
      value:
        type: urn:matchem:problem:must_match
        title: You must match the total
        status: 422
        detail: You can match 6, so you may not draw. You can play 6, 2 + 4 or a wild.
        code: must_match
        legalMoves:
          - type: play
            cards:
              - 6
            expectedVersion: 6
          - type: play
            cards:
              - 2
              - 4
            expectedVersion: 6
          - type: play
            cards:
              - wild
            expectedVersion: 6
    wild_not_alone:
      value:
        type: urn:matchem:problem:wild_not_alone
        title: A wild is played alone
        status: 422
        detail: A wild is always played alone. You can play 6, 2 + 4 or a wild.
        code: wild_not_alone
        legalMoves:
          - type: play
            cards:
              - 6
            expectedVersion: 6
          - type: play
            cards:
              - 2
              - 4
            expectedVersion: 6
          - type: play
            cards:
              - wild
            expectedVersion: 6
    total_mismatch:
      value:
        type: urn:matchem:problem:total_mismatch
        title: The cards don't match the total
        status: 422
        detail: That is 2, but the total is 6. You can play 6, 2 + 4 or a wild.
        code: total_mismatch
        legalMoves:
          - type: play
            cards:
              - 6
            expectedVersion: 6
          - type: play
            cards:
              - 2
              - 4
            expectedVersion: 6
          - type: play
            cards:
              - wild
            expectedVersion: 6
    not_seated:
      value:
        type: urn:matchem:problem:not_seated
        title: You have no seat in this game
        status: 403
        detail: You have no seat in this game. Join it, or create your own.
        code: not_seated
    not_found:
      value:
        type: urn:matchem:problem:not_found
        title: Not found
        status: 404
        detail: There is no such game, or it is private. Check the id, and send your token or the game's
          inviteCode.
        code: not_found
    malformed_body:
      value:
        type: urn:matchem:problem:malformed_body
        title: The body is not JSON
        status: 400
        detail: The body is not valid JSON near character 1. Check its quotes, commas and braces.
        code: malformed_body
    invalid_request:
      value:
        type: urn:matchem:problem:invalid_request
        title: The request is invalid
        status: 422
        detail: "players: Give a whole number from 2 to 4."
        code: invalid_request
        errors:
          - pointer: /players
            detail: Give a whole number from 2 to 4.
    body_too_large:
      value:
        type: urn:matchem:problem:body_too_large
        title: The body is too large
        status: 413
        detail: The body is over 16 KiB. Send a smaller one.
        code: body_too_large
    idempotency_key_reused:
      value:
        type: urn:matchem:problem:idempotency_key_reused
        title: The idempotency key was used for another request
        status: 422
        detail: This Idempotency-Key was used for another route or body. Use a new key for each new request.
        code: idempotency_key_reused
    url_not_allowed:
      value:
        type: urn:matchem:problem:url_not_allowed
        title: A webhook may not point there
        status: 422
        detail: localhost is a private or local address, not a public one. The server's host can allow it by
          adding localhost:9000 to MATCHEM_WEBHOOK_ALLOW.
        code: url_not_allowed
    not_verified:
      value:
        type: urn:matchem:problem:not_verified
        title: The link, code or passkey was not accepted
        status: 422
        detail: This link doesn't work. A link is good once, for ten minutes. Make a new one on a device
          that is signed in.
        code: not_verified
    not_allowed:
      value:
        type: urn:matchem:problem:not_allowed
        title: You may not do that
        status: 403
        detail: Only its host can call off a table that is waiting. You can leave it.
        code: not_allowed
