# Made by `npm run generate` from src/protocol and src/api/routes.
openapi: 3.1.0
info:
  title: Postcard
  version: 1.2.0
  description: >-
    Card games by post. Sign up for a token, create or join a match, and play one of the `legalMoves` that it lists. The
    [guides](/docs/guides) explain how it all behaves.


    Ids are opaque, and times are ISO 8601 in UTC. An answer has all its fields, with `null` for none. Ignore fields,
    event types and problem codes that you do not know; the server refuses a body field that it does not know.


    A refusal is an RFC 9457 problem with a [stable `code`](/docs/problems), and changes nothing. Each problem response
    lists its codes in `x-codes`.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
    description: The server that gave you this document.
tags:
  - name: Players
    description: Signing up, and what belongs to a player.
  - name: Signing in
    description: How another device, or an app, gets a token of its own.
  - name: Games
    description: The games on offer, with their rules.
  - name: Matches
    description: Seating, moves, events and records.
  - name: Tournaments
    description: Round robins and Swiss tournaments, whose matches start by themselves.
  - name: Ratings
    description: Finding an opponent, leaderboards and past ratings.
  - name: Webhooks
    description: Calls from the server when something happens.
  - name: Notifications
    description: How a person is told of their turn.
  - name: Server
    description: The server’s health, and its own description.
  - name: Operator
    description: "For whoever runs the server: its members, reports, pause, counts and log."
paths:
  /v1/players:
    post:
      operationId: signUp
      tags:
        - Players
      summary: Sign up
      description: "Makes a player and their first token. There is no password: keep the token, which is shown only once."
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignUpRequest"
            example:
              name: Ada
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedUp"
              examples:
                SignedUp:
                  $ref: "#/components/examples/SignedUp"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`signup-closed`: This server takes new players only with its `signupCode`."
          x-codes:
            - signup-closed
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/bots:
    get:
      operationId: listBots
      tags:
        - Players
      summary: List the bot accounts that you can challenge
      description: Those that take invitations and were seen in the last week, newest first.
      security:
        - token:
            - read
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BotPage"
              examples:
                BotPage:
                  $ref: "#/components/examples/BotPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/consents/preview:
    post:
      operationId: previewConsent
      tags:
        - Signing in
      summary: Read what an app asks for
      description: "For a consent page: an app has no need of it. It stores nothing."
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConsentRequest"
            example:
              query: response_type=code&client_id=My+app&redirect_uri=https://app.example.org/&code_challenge_method=S256&code_challenge=AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConsentPreview"
              examples:
                ConsentPreview:
                  $ref: "#/components/examples/ConsentPreview"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/device-consents/deny:
    post:
      operationId: denyDeviceConsent
      tags:
        - Signing in
      summary: Turn a device code down
      description: The app’s next poll gets `access_denied`. Once the app has its token, revoke that instead.
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserCodeRequest"
            example:
              code: BDF-GHJ-KLM-NPQ
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/device-consents/preview:
    post:
      operationId: previewDeviceConsent
      tags:
        - Signing in
      summary: Read what a device code asks for
      description: "For a page such as `/device`: an app has no need of it. It stores nothing."
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserCodeRequest"
            example:
              code: BDF-GHJ-KLM-NPQ
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AppAsks"
              examples:
                AppAsks:
                  $ref: "#/components/examples/AppAsks"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/email/confirm:
    post:
      operationId: confirmEmail
      tags:
        - Notifications
      summary: Confirm an address
      description: The code works once, for a day; otherwise it is 401. The address that this replaces is told.
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailCodeRequest"
            example:
              code: p_example0123456789abcdef
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "409":
          description: "`address-taken`: Another player has confirmed this mail address."
          x-codes:
            - address-taken
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/email/preview:
    post:
      operationId: previewEmailLink
      tags:
        - Notifications
      summary: See what a mailed link is for
      description: Changes nothing. A wrong, used or expired code is 401.
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailCodeRequest"
            example:
              code: p_example0123456789abcdef
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EmailLink"
              examples:
                EmailLink:
                  $ref: "#/components/examples/EmailLink"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/email/unsubscribe:
    get:
      operationId: openUnsubscribePage
      tags:
        - Notifications
      summary: Open the page for unsubscribing
      description: For a mail program that opens `List-Unsubscribe` in a browser. It changes nothing.
      security:
        - {}
        - token: []
      parameters:
        - name: code
          in: query
          required: true
          description: What follows the `#` in the link.
          schema:
            type: string
            maxLength: 200
      responses:
        "303":
          description: See the page that `Location` names.
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: unsubscribe
      tags:
        - Notifications
      summary: Unsubscribe
      description: Sets `mail` to `off`. Every notification names this in `List-Unsubscribe` (RFC 8058), and its code works
        for as long as the address stands. The body is ignored.
      security:
        - {}
        - token: []
      parameters:
        - name: code
          in: query
          required: true
          description: What follows the `#` in the link.
          schema:
            type: string
            maxLength: 200
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: string
            example: List-Unsubscribe=One-Click
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games:
    get:
      operationId: listGames
      tags:
        - Games
      summary: List the games
      description: Every game that this server offers, with its rules, its bots and the schemas of its options, moves and table.
      security:
        - {}
        - token: []
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
              examples:
                GamePage:
                  $ref: "#/components/examples/GamePage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{game}:
    get:
      operationId: getGame
      tags:
        - Games
      summary: Get a game
      description: One game, with its rules, its bots and the schemas of its options, moves and table.
      security:
        - {}
        - token: []
      parameters:
        - name: game
          in: path
          required: true
          description: The game’s id.
          schema:
            type: string
          example: kings-corners
        - name: rulesVersion
          in: query
          description: A match’s `rulesVersion`. Without it, the latest.
          schema:
            type: integer
            minimum: 1
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
              examples:
                Game:
                  $ref: "#/components/examples/Game"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/games/{game}/leaderboard:
    get:
      operationId: listLeaderboard
      tags:
        - Ratings
      summary: List a game’s leaderboard
      description: "Highest first: those whose rating is not provisional, and who have finished a rated match in 90 days."
      security:
        - token:
            - read
      parameters:
        - name: game
          in: path
          required: true
          description: The game’s id.
          schema:
            type: string
          example: kings-corners
        - name: bots
          in: query
          description: List bot accounts, in place of people.
          schema:
            type: string
            enum:
              - only
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaderboardPage"
              examples:
                LeaderboardPage:
                  $ref: "#/components/examples/LeaderboardPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/health:
    get:
      operationId: getHealth
      tags:
        - Server
      summary: Check the server
      description: Answers 200 while the settings are sound and storage takes writes, and otherwise 503 with the reason.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              examples:
                Health:
                  $ref: "#/components/examples/Health"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches:
    get:
      operationId: listLobby
      tags:
        - Matches
      summary: List the lobby
      description: Public matches with an open seat, newest first. With a token, it leaves out those of players whom you have
        blocked, or who have blocked you.
      security:
        - {}
        - token: []
      parameters:
        - name: game
          in: query
          description: Only this game’s matches.
          schema:
            type: string
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LobbyPage"
              examples:
                LobbyPage:
                  $ref: "#/components/examples/LobbyPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: createMatch
      tags:
        - Matches
      summary: Create a match
      description: The caller is the host, in seat 0, unless they `organise` it. `players` accept their seats with `join`, or
        decline with `leave`. With `autoStart` the match starts when its last seat is filled, which is at once against
        bots.
      security:
        - token:
            - play
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateMatchRequest"
            example:
              game: kings-corners
              bots:
                - standard
              options:
                maxDeals: 1
      responses:
        "201":
          description: "Created. With `Accept: text/plain`, the match comes drawn as text."
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-invitable`: A player takes no invitations from the caller, or the match or tournament will not take the
            caller.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-invitable
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: |-
            `idempotency-key-reused`: The key was used before, with another body.

            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/find:
    post:
      operationId: findMatch
      tags:
        - Ratings
      summary: Find an opponent
      description: Seats the caller in a short, rated match for two, with the nearest-rated player who is looking too, or else
        opens one that waits a week. Asking again gives the same waiting one, and leaving withdraws it. People are not
        matched with bot accounts, nor across a block.
      security:
        - token:
            - play
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FindMatchRequest"
            example:
              game: royal-towers
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}:
    get:
      operationId: getMatch
      tags:
        - Matches
      summary: Get a match
      description: "The match as the caller may see it: a seat gets its hand and its legal moves. A private match takes a seat
        or the invite code."
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: wait
          in: query
          description: Holds the request for up to this many seconds (55 at most), until it is the caller’s turn or the match is
            over.
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 60
        - name: parts
          in: query
          description: "Draws only these parts of a text answer, with commas between: news, heading, table, status, moves."
          schema:
            type: string
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
        - name: If-None-Match
          in: header
          description: An earlier `ETag`. The answer is 304 if it still holds.
          schema:
            type: string
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/advice:
    get:
      operationId: getAdvice
      tags:
        - Matches
      summary: Ask what the expert would play
      description: The expert’s moves from a position up to its next final one. It is for those with a seat. Until the match
        is over it takes no `at`, and is given only on the caller’s turn, with no other player and no organiser.
      security:
        - token:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: at
          in: query
          description: A position’s `seq`, once the match is over. Without it, the present position.
          schema:
            type: integer
            minimum: 0
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Advice"
              examples:
                Advice:
                  $ref: "#/components/examples/Advice"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `advice-closed`: Until a match is over, advice is given only on the caller’s turn, with no other player and
            no organiser.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - advice-closed
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/cancel:
    post:
      operationId: cancelMatch
      tags:
        - Matches
      summary: Cancel a match
      description: For the host or the organiser, before the start. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `not-host`: Only the host, or the organiser, can start a match or a tournament, cancel it or take a player
            out.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - not-host
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`match-not-waiting`: This can be done only before the match, or the tournament, starts."
          x-codes:
            - match-not-waiting
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/events:
    get:
      operationId: listEvents
      tags:
        - Matches
      summary: List a match’s events
      description: Oldest first. Every viewer gets every event, with what they may not know left out.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: after
          in: query
          description: Only events with a higher `seq`.
          schema:
            default: 0
            type: integer
            minimum: 0
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
        - name: wait
          in: query
          description: Holds the request for up to this many seconds (55 at most), until there is an event or the match is over.
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 60
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, each event comes as a line of text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventPage"
              examples:
                EventPage:
                  $ref: "#/components/examples/EventPage"
            text/plain:
              schema:
                type: string
              examples:
                Log:
                  $ref: "#/components/examples/Log"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/extend:
    post:
      operationId: extendTurn
      tags:
        - Matches
      summary: Give the seat to move more time
      description: For any other seat that is still in. A turn can be extended ten times.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ExtendRequest"
            example:
              seconds: 86400
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Played"
              examples:
                Played:
                  $ref: "#/components/examples/Played"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: >-
            `match-not-active`: The match has not started, or is over.


            `cannot-extend`: More time is given by another seat that is still in, to a player whose clock is running,
            and never in a tournament.


            `limit-reached`: There are as many of these as are allowed. `limit` is that number.
          x-codes:
            - match-not-active
            - cannot-extend
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: |-
            `idempotency-key-reused`: The key was used before, with another body.

            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/join:
    post:
      operationId: joinMatch
      tags:
        - Matches
      summary: Join a match
      description: Takes the seat reserved for the caller, or else the lowest open one. A private match takes its invite code.
        Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/JoinRequest"
            example:
              invite: q3Zk8sJ1xT0aWm5c
              entropy: x9
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-invitable`: A player takes no invitations from the caller, or the match or tournament will not take the
            caller.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-invitable
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: |-
            `match-full`: No seat is open, or the tournament is full.

            `match-not-waiting`: This can be done only before the match, or the tournament, starts.

            `limit-reached`: There are as many of these as are allowed. `limit` is that number.
          x-codes:
            - match-full
            - match-not-waiting
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/layout:
    get:
      operationId: getLayout
      tags:
        - Matches
      summary: Get a match’s layout
      description: The table as a grid of spots, so that a client can draw any game with no code for it. A seat also gets its
        hand, as the spot `hand`.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: at
          in: query
          description: The table as it was after the event with this `seq`. Without it, as it is.
          schema:
            type: integer
            minimum: 0
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
        - name: If-None-Match
          in: header
          description: An earlier `ETag`. The answer is 304 if it still holds.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Layout"
              examples:
                Layout:
                  $ref: "#/components/examples/Layout"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/leave:
    post:
      operationId: leaveMatch
      tags:
        - Matches
      summary: Leave before the start
      description: Frees the seat, with its entropy, settings, sockets and webhooks. The match is cancelled if the host leaves
        or a reserved seat is declined, unless it has an organiser. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`match-not-waiting`: This can be done only before the match, or the tournament, starts."
          x-codes:
            - match-not-waiting
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/messages:
    post:
      operationId: postMessage
      tags:
        - Matches
      summary: Write in the chat
      description: Before, during or after the match. Only those with a seat see the text.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MessageRequest"
            example:
              text: Good luck!
      responses:
        "201":
          description: "Created. With `Accept: text/plain`, the match comes drawn as text."
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Played"
              examples:
                Played:
                  $ref: "#/components/examples/Played"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: |-
            `idempotency-key-reused`: The key was used before, with another body.

            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/moves:
    post:
      operationId: playMoves
      tags:
        - Matches
      summary: Play moves
      description: Applies the moves in order, all or none. Nothing may follow a final move. Send `expectedVersion`, or a late
        request can land in a later turn. The body may also be notation alone, such as `play 7h n, end`.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: expectedVersion
          in: query
          description: For a body in notation, which has no room for it.
          schema:
            type: integer
            minimum: 0
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MovesRequest"
            example:
              moves:
                - play 7H N
                - type: end
              expectedVersion: 2
          text/plain:
            schema:
              type: string
            example: play 7h n, end
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Played"
              examples:
                Played:
                  $ref: "#/components/examples/Played"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: >-
            `match-not-active`: The match has not started, or is over.


            `stale-version`: The match has changed since `expectedVersion`. `version` is the present one: fetch the
            match and decide again.


            `not-your-turn`: Another seat is to move, or the caller’s seat is out.
          x-codes:
            - match-not-active
            - stale-version
            - not-your-turn
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: >-
            `illegal-move`: The move at `index` breaks the rule named by `reason`. No move of the request was played.


            `move-after-final`: The move at `index` follows one that ends the turn or turns up a card. Send it in a
            request of its own.


            `idempotency-key-reused`: The key was used before, with another body.


            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - illegal-move
            - move-after-final
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/picture.png:
    get:
      operationId: getPicturePng
      tags:
        - Matches
      summary: Draw a match as a PNG
      description: The same picture as the SVG, in under 100 KB, for chat services. Its font has Latin, Greek, Cyrillic,
        Armenian, Georgian, Hebrew and Arabic letters. A name in another script is shown as "Player 1" for seat 0, and
        so on. After ten at once, a caller may have a new PNG every two seconds.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: at
          in: query
          description: The table as it was after the event with this `seq`. Without it, as it is.
          schema:
            type: integer
            minimum: 0
        - name: hand
          in: query
          description: With `true`, a seat’s picture has its hand, and is then for that player’s eyes alone.
          schema:
            type: string
            enum:
              - "true"
              - "false"
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
        - name: If-None-Match
          in: header
          description: An earlier `ETag`. The answer is 304 if it still holds.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            image/png:
              schema:
                type: string
                format: binary
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/picture.svg:
    get:
      operationId: getPictureSvg
      tags:
        - Matches
      summary: Draw a match as an SVG
      description: The layout, drawn. It shows no hand unless a seat asks for its own, so it is safe to post in a room. Names
        are text, in the reader’s own fonts.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: at
          in: query
          description: The table as it was after the event with this `seq`. Without it, as it is.
          schema:
            type: integer
            minimum: 0
        - name: hand
          in: query
          description: With `true`, a seat’s picture has its hand, and is then for that player’s eyes alone.
          schema:
            type: string
            enum:
              - "true"
              - "false"
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
        - name: If-None-Match
          in: header
          description: An earlier `ETag`. The answer is 304 if it still holds.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/positions:
    get:
      operationId: listPositions
      tags:
        - Matches
      summary: List a match’s positions
      description: The table and the hands after each `deal.started` and each `move.made`, oldest first, so that a client can
        animate a turn or replay a match with no rules of its own. A move that ends a deal shows the table as it was
        scored.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: after
          in: query
          description: Only events with a higher `seq`.
          schema:
            default: 0
            type: integer
            minimum: 0
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PositionPage"
              examples:
                PositionPage:
                  $ref: "#/components/examples/PositionPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/preview:
    post:
      operationId: previewMoves
      tags:
        - Matches
      summary: Preview moves
      description: The match as these moves would leave it. Nothing is stored. A final move is checked but not applied, since
        it could turn up a hidden card.
      security:
        - token:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: expectedVersion
          in: query
          description: For a body in notation, which has no room for it.
          schema:
            type: integer
            minimum: 0
        - name: parts
          in: query
          description: "Draws only these parts of a text answer, with commas between: news, heading, table, status, moves."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MovesRequest"
            example:
              moves:
                - play 7H N
                - type: end
              expectedVersion: 2
          text/plain:
            schema:
              type: string
            example: play 7h n, end
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preview"
              examples:
                Preview:
                  $ref: "#/components/examples/Preview"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: |-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.

            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: >-
            `match-not-active`: The match has not started, or is over.


            `stale-version`: The match has changed since `expectedVersion`. `version` is the present one: fetch the
            match and decide again.


            `not-your-turn`: Another seat is to move, or the caller’s seat is out.
          x-codes:
            - match-not-active
            - stale-version
            - not-your-turn
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: >-
            `illegal-move`: The move at `index` breaks the rule named by `reason`. No move of the request was played.


            `move-after-final`: The move at `index` follows one that ends the turn or turns up a card. Send it in a
            request of its own.


            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - illegal-move
            - move-after-final
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/record:
    get:
      operationId: getRecord
      tags:
        - Matches
      summary: Get a match’s record
      description: "The seed, the entropy and every move of a match that is over: enough to replay it with no server."
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Record"
              examples:
                Record:
                  $ref: "#/components/examples/Record"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`match-not-over`: This can be done only once the match is over."
          x-codes:
            - match-not-over
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/rematch:
    post:
      operationId: rematch
      tags:
        - Matches
      summary: Offer or accept a rematch
      description: Gives the one new match with the same settings and seats. The first caller is its host, and may not send
        `entropy`; the others’ seats are reserved until they make the same call, or join. Once it is cancelled, or has
        no seat for you, `again` makes a new offer. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RematchRequest"
            example: {}
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `not-invitable`: A player takes no invitations from the caller, or the match or tournament will not take the
            caller.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - not-invitable
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: |-
            `match-not-over`: This can be done only once the match is over.

            `match-not-waiting`: This can be done only before the match, or the tournament, starts.

            `match-full`: No seat is open, or the tournament is full.

            `limit-reached`: There are as many of these as are allowed. `limit` is that number.
          x-codes:
            - match-not-over
            - match-not-waiting
            - match-full
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/resign:
    post:
      operationId: resignMatch
      tags:
        - Matches
      summary: Resign
      description: Puts the caller’s seat out. If the match goes on, the standard bot plays its hand. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: |-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.

            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`match-not-active`: The match has not started, or is over."
          x-codes:
            - match-not-active
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/seat:
    patch:
      operationId: updateSeat
      tags:
        - Matches
      summary: Change your seat’s settings
      description: Has the server end your forced turns, or a bot play for you, or mutes the chat or marks it as read. The
        settings are shown to nobody else.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatRequest"
            example:
              autoForced: true
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/seats/{seat}:
    delete:
      operationId: freeSeat
      tags:
        - Matches
      summary: Free another’s seat
      description: For the host or the organiser, before the start. It opens the seat, bars its player from the match, changes
        the `invite` and `watch` codes, and closes the sockets that relied on the old ones. A seat that is open already
        stays as it is.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: seat
          in: path
          required: true
          description: The seat’s number.
          schema:
            type: integer
            minimum: 0
          example: 1
        - name: player
          in: query
          description: Refuse if the seat is now another’s than this player’s.
          schema:
            type: string
            maxLength: 64
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `not-host`: Only the host, or the organiser, can start a match or a tournament, cancel it or take a player
            out.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - not-host
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: >-
            `match-not-waiting`: This can be done only before the match, or the tournament, starts.


            `stale-version`: The match has changed since `expectedVersion`. `version` is the present one: fetch the
            match and decide again.
          x-codes:
            - match-not-waiting
            - stale-version
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/socket:
    get:
      operationId: openSocket
      tags:
        - Matches
      summary: Follow a match over a WebSocket
      description: Sends each event after `after` as one JSON frame, the backlog first. A browser gives its token as the
        subprotocols `postcard.v1` and `bearer.<token>`. The text `ping` is answered with `pong`.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: after
          in: query
          description: Only events with a higher `seq`.
          schema:
            default: 0
            type: integer
            minimum: 0
        - name: as
          in: query
          description: Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.
          schema:
            type: string
            enum:
              - spectator
      responses:
        "101":
          description: The connection is now a WebSocket.
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/matches/{id}/start:
    post:
      operationId: startMatch
      tags:
        - Matches
      summary: Start a match
      description: For the host, or for the organiser, who gives no `entropy`. `fillWith` gives the open seats to bots of that
        level. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The match’s id.
          schema:
            type: string
          example: m_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/StartRequest"
            example:
              entropy: tuesday
              fillWith: standard
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the match comes drawn as text."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Match"
              examples:
                Match:
                  $ref: "#/components/examples/Match"
            text/plain:
              schema:
                type: string
              examples:
                Drawing:
                  $ref: "#/components/examples/Drawing"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `not-host`: Only the host, or the organiser, can start a match or a tournament, cancel it or take a player
            out.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - not-host
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: >-
            `match-not-waiting`: This can be done only before the match, or the tournament, starts.


            `match-not-full`: A seat is still open or reserved. `fillWith` gives the open ones to bots. A tournament
            needs two players.
          x-codes:
            - match-not-waiting
            - match-not-full
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me:
    delete:
      operationId: deleteMe
      tags:
        - Players
      summary: Delete your account
      description: Leaves or resigns every match. Your tokens, webhooks and inbox go, and your past seats read "Former player".
      security:
        - token:
            - full
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    get:
      operationId: getMe
      tags:
        - Players
      summary: See who you are
      description: The player to whom the token belongs.
      security:
        - token:
            - read
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
              examples:
                Player:
                  $ref: "#/components/examples/Player"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      operationId: updateMe
      tags:
        - Players
      summary: Change your name or who may invite you, or go on vacation
      description: While you are away, your clock stands in every match, until that match’s allowance is used up.
      security:
        - token:
            - play
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UpdateMeRequest"
            example:
              awayUntil: "2027-01-31T18:00:00Z"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
              examples:
                Player:
                  $ref: "#/components/examples/Player"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags:
        - Players
      summary: List the players whom you have blocked
      description: Oldest first.
      security:
        - token:
            - read
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockPage"
              examples:
                BlockPage:
                  $ref: "#/components/examples/BlockPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/blocks/{player}:
    delete:
      operationId: unblockPlayer
      tags:
        - Players
      summary: Unblock a player
      description: Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: player
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    put:
      operationId: blockPlayer
      tags:
        - Players
      summary: Block a player
      description: Ends all contact, and does not tell them. Their chat is hidden from you, their invitations are declined,
        and neither of you can invite the other, join a match that the other hosts, or see the other’s tables in the
        lobby. Running matches go on. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: player
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/consents:
    post:
      operationId: giveConsent
      tags:
        - Signing in
      summary: Let an app in
      description: For a consent page, once the player has agreed. The code works once, for a minute. With 20 tokens, revoke
        one first.
      security:
        - token:
            - full
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConsentRequest"
            example:
              query: response_type=code&client_id=My+app&redirect_uri=https://app.example.org/&code_challenge_method=S256&code_challenge=AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Consent"
              examples:
                Consent:
                  $ref: "#/components/examples/Consent"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/device-consents:
    post:
      operationId: giveDeviceConsent
      tags:
        - Signing in
      summary: Let an app in by its device code
      description: Once the player has agreed. The app’s next poll gets the token. With 20 tokens, revoke one first.
      security:
        - token:
            - full
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UserCodeRequest"
            example:
              code: BDF-GHJ-KLM-NPQ
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/email:
    delete:
      operationId: deleteEmail
      tags:
        - Notifications
      summary: Remove your address
      description: Its replacement, its links and its reply addresses go with it.
      security:
        - token:
            - full
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    get:
      operationId: getEmail
      tags:
        - Notifications
      summary: Get your address
      description: The confirmed one if there is one, and otherwise the one that waits to be confirmed.
      security:
        - token:
            - full
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Email"
              examples:
                Email:
                  $ref: "#/components/examples/Email"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    put:
      operationId: setEmail
      tags:
        - Notifications
      summary: Give an address
      description: Mails it a link, three times a day at most, and describes it. A confirmed address stands until this one is
        confirmed; giving that one again calls the change off.
      security:
        - token:
            - full
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EmailRequest"
            example:
              address: ada@example.org
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Email"
              examples:
                Email:
                  $ref: "#/components/examples/Email"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not-configured`: This needs something that the server’s operator has not set up."
          x-codes:
            - not-configured
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/email/test:
    post:
      operationId: testEmail
      tags:
        - Notifications
      summary: Send a test mail
      description: To the confirmed address, at once, even in quiet hours. It is tried once, and counts as one of the day’s mails.
      security:
        - token:
            - full
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushTest"
              examples:
                PushTest:
                  $ref: "#/components/examples/PushTest"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`not-configured`: This needs something that the server’s operator has not set up."
          x-codes:
            - not-configured
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/matches:
    get:
      operationId: listInbox
      tags:
        - Players
      summary: List your matches
      description: Your turns come first, nearest deadline first. With `since` and `wait`, one request follows all your matches.
      security:
        - token:
            - read
      parameters:
        - name: status
          in: query
          description: Statuses, with commas between.
          schema:
            type: string
        - name: turn
          in: query
          description: Only matches that are waiting for your move.
          schema:
            type: string
            enum:
              - mine
        - name: game
          in: query
          description: Only this game’s matches.
          schema:
            type: string
        - name: opponent
          in: query
          description: Only matches in which this player has another seat.
          schema:
            type: string
            maxLength: 64
        - name: since
          in: query
          description: Only items with a higher `change`, lowest first.
          schema:
            type: integer
            minimum: 0
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
        - name: wait
          in: query
          description: Holds the request for up to this many seconds (55 at most), until the list is not empty.
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 60
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InboxPage"
              examples:
                InboxPage:
                  $ref: "#/components/examples/InboxPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/notifications:
    get:
      operationId: getNotifications
      tags:
        - Notifications
      summary: Get your notification settings
      description: How and when push and mail reach you. Webhooks do not heed them.
      security:
        - token:
            - full
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NotificationSettings"
              examples:
                NotificationSettings:
                  $ref: "#/components/examples/NotificationSettings"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      operationId: updateNotifications
      tags:
        - Notifications
      summary: Change your notification settings
      description: Takes any of the fields. New quiet hours also apply to whatever is being held.
      security:
        - token:
            - full
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UpdateNotificationsRequest"
            example:
              timeZone: Europe/Paris
              quietHours:
                from: "22:00"
                to: "08:00"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NotificationSettings"
              examples:
                NotificationSettings:
                  $ref: "#/components/examples/NotificationSettings"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/opponents:
    get:
      operationId: listOpponents
      tags:
        - Players
      summary: List the people whom you have played
      description: With your record against each, latest first. A win is a better rank than theirs. Matches with a fixed deal
        do not count.
      security:
        - token:
            - read
      parameters:
        - name: player
          in: query
          description: Only this player.
          schema:
            type: string
            maxLength: 64
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpponentPage"
              examples:
                OpponentPage:
                  $ref: "#/components/examples/OpponentPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/organised:
    get:
      operationId: listOrganised
      tags:
        - Players
      summary: List the matches that you organise
      description: Unfinished ones come first, and the latest change first. With `since` and `wait`, one request follows them all.
      security:
        - token:
            - read
      parameters:
        - name: status
          in: query
          description: Statuses, with commas between.
          schema:
            type: string
        - name: since
          in: query
          description: Only items with a higher `change`, lowest first.
          schema:
            type: integer
            minimum: 0
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: wait
          in: query
          description: Holds the request for up to this many seconds (55 at most), until the list is not empty.
          schema:
            default: 0
            type: integer
            minimum: 0
            maximum: 60
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrganisedPage"
              examples:
                OrganisedPage:
                  $ref: "#/components/examples/OrganisedPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/passkeys:
    get:
      operationId: listPasskeys
      tags:
        - Signing in
      summary: List your passkeys
      description: Oldest first.
      security:
        - token:
            - full
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasskeyPage"
              examples:
                PasskeyPage:
                  $ref: "#/components/examples/PasskeyPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: addPasskey
      tags:
        - Signing in
      summary: Add a passkey
      description: Takes the answer to the options that this same token was given. A wrong, used or expired challenge is 401.
      security:
        - token:
            - full
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddPasskeyRequest"
            example:
              name: Phone
              credential:
                id: AQID
                rawId: AQID
                type: public-key
                response:
                  clientDataJSON: "e30"
                  attestationObject: oA
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Passkey"
              examples:
                Passkey:
                  $ref: "#/components/examples/Passkey"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/passkeys/options:
    post:
      operationId: getPasskeyCreationOptions
      tags:
        - Signing in
      summary: Begin adding a passkey
      description: Gives WebAuthn’s options. A passkey is tied to the server’s host name, and works only on its pages.
      security:
        - token:
            - full
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasskeyCreationOptions"
              examples:
                PasskeyCreationOptions:
                  $ref: "#/components/examples/PasskeyCreationOptions"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: |-
            `limit-reached`: There are as many of these as are allowed. `limit` is that number.

            `not-configured`: This needs something that the server’s operator has not set up.
          x-codes:
            - limit-reached
            - not-configured
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/passkeys/{id}:
    delete:
      operationId: removePasskey
      tags:
        - Signing in
      summary: Remove a passkey
      description: Devices that signed in with it stay signed in.
      security:
        - token:
            - full
      parameters:
        - name: id
          in: path
          required: true
          description: The passkey’s id.
          schema:
            type: string
          example: p_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/push-subscriptions:
    get:
      operationId: listPushSubscriptions
      tags:
        - Notifications
      summary: List your push subscriptions
      description: A `play` token sees only those that it made. One that its push service has ended is no longer listed.
      security:
        - token:
            - play
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushSubscriptionPage"
              examples:
                PushSubscriptionPage:
                  $ref: "#/components/examples/PushSubscriptionPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: createPushSubscription
      tags:
        - Notifications
      summary: Subscribe to push
      description: Subscribe in the browser with the `pushKey` of `GET /v1/server`, and send the result here. It belongs to
        your token, and goes with it. The same endpoint again replaces it. A token for one match is pushed only that
        match.
      security:
        - token:
            - play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SubscribeRequest"
            example:
              endpoint: https://push.example.com/send/Zk3tQ8
              keys:
                p256dh: BFx7s58gp1DHmwEjnw8HWya_u5wtVZ4xx7_RHjXux9bSIOyCDpD0J7YZHlrpezVhLNDC1h1gzoTq06jAVKAFbkc
                auth: q8mE3sVx0LrN5bTzK7uYcA
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushSubscription"
              examples:
                PushSubscription:
                  $ref: "#/components/examples/PushSubscription"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/push-subscriptions/{id}:
    delete:
      operationId: deletePushSubscription
      tags:
        - Notifications
      summary: End a push subscription
      description: Stops it, and drops whatever it had still to send.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The subscription’s id.
          schema:
            type: string
          example: s_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/push-subscriptions/{id}/test:
    post:
      operationId: testPushSubscription
      tags:
        - Notifications
      summary: Send a test push
      description: Sends it once, in quiet hours too, and answers with how that went. A success ends any back-off.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The subscription’s id.
          schema:
            type: string
          example: s_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushTest"
              examples:
                PushTest:
                  $ref: "#/components/examples/PushTest"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/sign-in-codes:
    post:
      operationId: createSignInCode
      tags:
        - Signing in
      summary: Make a one-time code
      description: Signs in one other device, within 10 minutes. It dies with the token that made it, and only that token’s
        latest five are kept.
      security:
        - token:
            - full
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCode"
              examples:
                SignInCode:
                  $ref: "#/components/examples/SignInCode"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/socket:
    get:
      operationId: openInboxSocket
      tags:
        - Players
      summary: Follow your matches over a WebSocket
      description: "Sends each change to the inbox after `since` as one JSON frame, the backlog first. After 200 frames of
        backlog it closes with 4206: reconnect with the last `change` for the rest. A browser gives its token as the
        subprotocols `postcard.v1` and `bearer.<token>`. The text `ping` is answered with `pong`."
      security:
        - token:
            - read
      parameters:
        - name: since
          in: query
          description: Only items with a higher `change`.
          schema:
            default: 0
            type: integer
            minimum: 0
      responses:
        "101":
          description: The connection is now a WebSocket.
          x-frame:
            anyOf:
              - $ref: "#/components/schemas/InboxItem"
              - $ref: "#/components/schemas/InboxRemoval"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tokens:
    get:
      operationId: listTokens
      tags:
        - Players
      summary: List your tokens
      description: Oldest first, without their secrets.
      security:
        - token:
            - full
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenPage"
              examples:
                TokenPage:
                  $ref: "#/components/examples/TokenPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: createToken
      tags:
        - Players
      summary: Make a token
      description: For another device, or for an app that should have no more power than it needs.
      security:
        - token:
            - full
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateTokenRequest"
            example:
              name: My bot
              scope: play
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedToken"
              examples:
                CreatedToken:
                  $ref: "#/components/examples/CreatedToken"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tokens/current:
    delete:
      operationId: revokeCurrentToken
      tags:
        - Players
      summary: Sign out
      description: Revokes the token of this request, whatever its scope, unless it is the last way in.
      security:
        - token:
            - read
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`last-token`: A `full` token can be revoked only while another way in remains: a passkey, say, or another
            that has been used."
          x-codes:
            - last-token
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      tags:
        - Players
      summary: Revoke a token
      description: It stops within 30 seconds, and its sockets close. A `play` token’s webhooks go with it.
      security:
        - token:
            - full
      parameters:
        - name: id
          in: path
          required: true
          description: The token’s id.
          schema:
            type: string
          example: t_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`last-token`: A `full` token can be revoked only while another way in remains: a passkey, say, or another
            that has been used."
          x-codes:
            - last-token
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/me/tournaments:
    get:
      operationId: listOwnTournaments
      tags:
        - Tournaments
      summary: List your tournaments
      description: Those that you play or organise. Unfinished ones come first, and the newest first.
      security:
        - token:
            - read
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OwnTournamentPage"
              examples:
                OwnTournamentPage:
                  $ref: "#/components/examples/OwnTournamentPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags:
        - Players
      summary: Look up a player
      description: Their name, ratings and reliability, and whether they take invitations.
      security:
        - token:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatedPlayer"
              examples:
                RatedPlayer:
                  $ref: "#/components/examples/RatedPlayer"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/players/{id}/ratings/{game}:
    get:
      operationId: listRatingHistory
      tags:
        - Ratings
      summary: List a player’s past ratings
      description: One for each rated match of this game that they have finished, newest first.
      security:
        - token:
            - read
      parameters:
        - name: id
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
        - name: game
          in: path
          required: true
          description: The rating’s id.
          schema:
            type: string
          example: r_example
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingHistoryPage"
              examples:
                RatingHistoryPage:
                  $ref: "#/components/examples/RatingHistoryPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/reports:
    post:
      operationId: createReport
      tags:
        - Players
      summary: Report a player to the operator
      description: Up to ten a day. The player is not told, and is not blocked by it.
      security:
        - token:
            - play
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReportRequest"
            example:
              player: p_example
              match: m_example
              reason: Insults in the chat.
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FiledReport"
              examples:
                FiledReport:
                  $ref: "#/components/examples/FiledReport"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: |-
            `idempotency-key-reused`: The key was used before, with another body.

            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/server:
    get:
      operationId: getServer
      tags:
        - Server
      summary: See what the server offers
      description: Its version, and what its operator has set up.
      security:
        - {}
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ServerInfo"
              examples:
                ServerInfo:
                  $ref: "#/components/examples/ServerInfo"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-in/code:
    post:
      operationId: signInWithCode
      tags:
        - Signing in
      summary: Sign in with a code
      description: "Gives a new `full` token. A player keeps 20 from sign-ins: one more displaces the one unused for longest.
        A wrong, used or expired code is 401."
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CodeSignInRequest"
            example:
              code: 7KQ2-M9XD-4TWB
              name: Laptop
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedUp"
              examples:
                SignedUp:
                  $ref: "#/components/examples/SignedUp"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-in/email:
    post:
      operationId: signInByEmail
      tags:
        - Signing in
      summary: Ask for a code by mail
      description: The answer is the same whether or not the address is known. A confirmed one is mailed a one-time code that
        is good for an hour, unless it has an unused one already.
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
              address: ada@example.org
      responses:
        "202":
          description: Accepted.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "409":
          description: "`not-configured`: This needs something that the server’s operator has not set up."
          x-codes:
            - not-configured
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-in/passkey:
    post:
      operationId: signInWithPasskey
      tags:
        - Signing in
      summary: Sign in with a passkey
      description: Gives a new `full` token, as a code does. An answer that is wrong, used or late is 401.
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PasskeySignInRequest"
            example:
              name: Laptop
              credential:
                id: AQID
                rawId: AQID
                type: public-key
                response:
                  clientDataJSON: "e30"
                  authenticatorData: AQID
                  signature: AQID
                  userHandle: AQID
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignedUp"
              examples:
                SignedUp:
                  $ref: "#/components/examples/SignedUp"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/sign-in/passkey/options:
    post:
      operationId: getPasskeyRequestOptions
      tags:
        - Signing in
      summary: Begin signing in with a passkey
      description: "Gives WebAuthn’s options. They name no player: the passkey does."
      security:
        - {}
        - token: []
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasskeyRequestOptions"
              examples:
                PasskeyRequestOptions:
                  $ref: "#/components/examples/PasskeyRequestOptions"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "409":
          description: "`not-configured`: This needs something that the server’s operator has not set up."
          x-codes:
            - not-configured
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments:
    get:
      operationId: listTournaments
      tags:
        - Tournaments
      summary: List the public tournaments
      description: Those that are not over, the newest first. With a token, it leaves out those whose organiser you have
        blocked, or who has blocked you.
      security:
        - {}
        - token: []
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListedTournamentPage"
              examples:
                ListedTournamentPage:
                  $ref: "#/components/examples/ListedTournamentPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: createTournament
      tags:
        - Tournaments
      summary: Create a tournament
      description: The caller organises it, and plays only after joining it too. Its matches have two seats, and `options` are
        laid over the game’s `shortOptions`.
      security:
        - token:
            - play
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateTournamentRequest"
            example:
              game: kings-corners
              title: Winter cup
              format: swiss
      responses:
        "201":
          description: Created.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Tournament:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: |-
            `idempotency-key-reused`: The key was used before, with another body.

            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      tags:
        - Tournaments
      summary: Get a tournament, with its standings
      description: A private one is shown to its organiser, its players, and whoever has its invite code.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: If-None-Match
          in: header
          description: An earlier `ETag`. The answer is 304 if it still holds.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Tournament:
                  $ref: "#/components/examples/Tournament"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}/cancel:
    post:
      operationId: cancelTournament
      tags:
        - Tournaments
      summary: Cancel a tournament
      description: For the organiser, before the start. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Tournament:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-host`: Only the host, or the organiser, can start a match or a tournament, cancel it or take a player
            out.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-host
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`match-not-waiting`: This can be done only before the match, or the tournament, starts."
          x-codes:
            - match-not-waiting
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}/join:
    post:
      operationId: joinTournament
      tags:
        - Tournaments
      summary: Join a tournament
      description: Your matches in it then start by themselves. A private one takes its invite code. A player has a part in at
        most 20 that are not over. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/JoinTournamentRequest"
            example:
              invite: q3Zk8sJ1xT0aWm5c
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Tournament:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-invitable`: A player takes no invitations from the caller, or the match or tournament will not take the
            caller.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-invitable
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: |-
            `match-full`: No seat is open, or the tournament is full.

            `match-not-waiting`: This can be done only before the match, or the tournament, starts.

            `limit-reached`: There are as many of these as are allowed. `limit` is that number.
          x-codes:
            - match-full
            - match-not-waiting
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      tags:
        - Tournaments
      summary: Leave a tournament
      description: "After the start it withdraws you for good: your running matches are resigned, and your results stay. Safe
        to repeat."
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}/pairings:
    get:
      operationId: listPairings
      tags:
        - Tournaments
      summary: List a tournament’s pairings
      description: By round. Whoever sees the tournament may watch each match, with their token or with the tournament’s
        invite code.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
        - name: round
          in: query
          description: Only this round’s.
          schema:
            type: integer
            minimum: 1
        - name: invite
          in: query
          description: The invite code of a private match, or a link that holds it.
          schema:
            type: string
            maxLength: 2000
        - name: If-None-Match
          in: header
          description: An earlier `ETag`. The answer is 304 if it still holds.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PairingPage"
              examples:
                PairingPage:
                  $ref: "#/components/examples/PairingPage"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}/players/{player}:
    delete:
      operationId: withdrawPlayer
      tags:
        - Tournaments
      summary: Withdraw a player
      description: For the organiser. Before the start it also bars the player, and changes the invite code. After it, their
        running matches are resigned, and their results stay. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
        - name: player
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Tournament:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-host`: Only the host, or the organiser, can start a match or a tournament, cancel it or take a player
            out.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-host
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/tournaments/{id}/start:
    post:
      operationId: startTournament
      tags:
        - Tournaments
      summary: Start a tournament
      description: For the organiser. It pairs the first round, whose matches are made within seconds. If there are too few
        players for `rounds`, they are cut, and `roundsCutFrom` says so. Safe to repeat.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The tournament’s id.
          schema:
            type: string
          example: t_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Tournament:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-host`: Only the host, or the organiser, can start a match or a tournament, cancel it or take a player
            out.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-host
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: >-
            `match-not-waiting`: This can be done only before the match, or the tournament, starts.


            `match-not-full`: A seat is still open or reserved. `fillWith` gives the open ones to bots. A tournament
            needs two players.
          x-codes:
            - match-not-waiting
            - match-not-full
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/webhooks:
    get:
      operationId: listWebhooks
      tags:
        - Webhooks
      summary: List your webhooks
      description: Oldest first, with each address’s path masked and no secret. A `play` token sees only those that it made.
      security:
        - token:
            - play
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
        - name: match
          in: query
          description: Only this match’s.
          schema:
            type: string
            maxLength: 64
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookPage"
              examples:
                WebhookPage:
                  $ref: "#/components/examples/WebhookPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: createWebhook
      tags:
        - Webhooks
      summary: Create a webhook
      description: Without `match`, it covers all your matches, present and future, and takes `match.*`, `seat.*`,
        `message.posted`, `rematch.offered` and your own `turn.*`. With `match`, it is your seat’s, and takes any event
        of that match. With `organised`, it covers the matches that you organise instead, and takes `match.*`, `seat.*`
        and `turn.*`.
      security:
        - token:
            - play
      parameters:
        - name: Idempotency-Key
          in: header
          description: "Makes the request safe to repeat: 1 to 128 characters, quoted or bare. A repeat with the same body changes
            nothing, and is answered with the match as it is now."
          schema:
            type: string
            minLength: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateWebhookRequest"
            example:
              url: https://example.com/hooks/postcard
              events:
                - turn.started
                - match.*
      responses:
        "201":
          description: Created.
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedWebhook"
              examples:
                CreatedWebhook:
                  $ref: "#/components/examples/CreatedWebhook"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `not-seated`: Only someone with a seat in the match, or a place in the tournament, can do this.


            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - not-seated
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "409":
          description: "`limit-reached`: There are as many of these as are allowed. `limit` is that number."
          x-codes:
            - limit-reached
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: |-
            `idempotency-key-reused`: The key was used before, with another body.

            `invalid-request`: A field, query parameter or header is wrong. `errors` names each one.
          x-codes:
            - idempotency-key-reused
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/webhooks/{id}:
    delete:
      operationId: deleteWebhook
      tags:
        - Webhooks
      summary: Delete a webhook
      description: Stops the webhook, and drops its log and whatever it had still to send.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    get:
      operationId: getWebhook
      tags:
        - Webhooks
      summary: Get a webhook
      description: With its address’s path masked, no secret, and its health.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              examples:
                Webhook:
                  $ref: "#/components/examples/Webhook"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      operationId: updateWebhook
      tags:
        - Webhooks
      summary: Change a webhook
      description: Changes its address, token, mention or event types, or turns it off or on. Turned on, it is sent what it missed.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UpdateWebhookRequest"
            example:
              enabled: true
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
              examples:
                Webhook:
                  $ref: "#/components/examples/Webhook"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - Webhooks
      summary: List deliveries
      description: The latest 1,000 deliveries of the last 30 days, newest first, each with its attempts.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
              examples:
                DeliveryPage:
                  $ref: "#/components/examples/DeliveryPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/webhooks/{id}/deliveries/{delivery}/retry:
    post:
      operationId: retryDelivery
      tags:
        - Webhooks
      summary: Retry a delivery
      description: Sends it again now, with the same id and body, and answers with how that went. A success ends any back-off.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
        - name: delivery
          in: path
          required: true
          description: The delivery’s id.
          schema:
            type: string
          example: d_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
              examples:
                Delivery:
                  $ref: "#/components/examples/Delivery"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/webhooks/{id}/rotate:
    post:
      operationId: rotateWebhookSecret
      tags:
        - Webhooks
      summary: Rotate the secret
      description: Gives a new secret. For 24 hours, each call is signed with the old one too.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RotatedSecret"
              examples:
                RotatedSecret:
                  $ref: "#/components/examples/RotatedSecret"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/webhooks/{id}/test:
    post:
      operationId: testWebhook
      tags:
        - Webhooks
      summary: Send a test
      description: Sends a `webhook.test` once, and answers with how that went. A success ends any back-off.
      security:
        - token:
            - play
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook’s id.
          schema:
            type: string
          example: w_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
              examples:
                Delivery:
                  $ref: "#/components/examples/Delivery"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: >-
            `suspended`: The operator has suspended the account. It can still read, resign, export its data and delete
            itself.


            `insufficient-scope`: The token is good, but its scope or its match does not cover this call.
          x-codes:
            - suspended
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/log:
    get:
      operationId: listOperatorLog
      tags:
        - Operator
      summary: List what the operator has done
      description: Each change made by these routes, newest first.
      security:
        - operator: []
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OperatorLogPage"
              examples:
                OperatorLogPage:
                  $ref: "#/components/examples/OperatorLogPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/pause:
    delete:
      operationId: resume
      tags:
        - Operator
      summary: Let the clocks run again
      description: Each deadline moves on by the time for which its clock stood. Safe to repeat.
      security:
        - operator: []
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    put:
      operationId: pause
      tags:
        - Operator
      summary: Stop every clock
      description: Moves may still be made. `GET /v1/server` shows the message, which pausing again changes.
      security:
        - operator: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseRequest"
            example:
              message: Closed for the holidays, until 2 January.
      responses:
        "204":
          description: Done, with no body.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/players:
    get:
      operationId: listMembers
      tags:
        - Operator
      summary: List or search the players
      description: Newest first. For every route here the bearer is the operator’s secret; without one set, they are 404.
      security:
        - operator: []
      parameters:
        - name: q
          in: query
          description: Part of a name, in any case and with or without accents, or an id.
          schema:
            type: string
            maxLength: 200
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberPage"
              examples:
                MemberPage:
                  $ref: "#/components/examples/MemberPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/players/{id}:
    get:
      operationId: getMember
      tags:
        - Operator
      summary: Get a player
      description: With their own name, even while they are suspended.
      security:
        - operator: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
              examples:
                Member:
                  $ref: "#/components/examples/Member"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      operationId: updateMember
      tags:
        - Operator
      summary: Suspend, trust or rename a player
      description: A suspended account can only read, resign and delete itself. Its waiting matches are cancelled, its clocks
        run, and nobody else sees its name, titles or chat until the suspension is lifted. Its matches hear at ten a
        second.
      security:
        - operator: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UpdateMemberRequest"
            example:
              suspended: true
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
              examples:
                Member:
                  $ref: "#/components/examples/Member"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/players/{id}/sign-in-codes:
    post:
      operationId: createMemberSignInCode
      tags:
        - Operator
      summary: Make a sign-in code for a player
      description: For a player who has lost their account. It signs in one device, within a day.
      security:
        - operator: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInCode"
              examples:
                SignInCode:
                  $ref: "#/components/examples/SignInCode"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/players/{id}/tokens:
    post:
      operationId: recoverPlayer
      tags:
        - Players
      summary: Give a player a new token
      description: For the operator, when a player has lost theirs. The bearer is the operator’s secret; without one set, this
        route is 404.
      security:
        - operator: []
      parameters:
        - name: id
          in: path
          required: true
          description: The player’s id.
          schema:
            type: string
          example: p_example
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RecoveryRequest"
            example:
              name: Recovered
      responses:
        "201":
          description: Created.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedToken"
              examples:
                CreatedToken:
                  $ref: "#/components/examples/CreatedToken"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/reports:
    get:
      operationId: listReports
      tags:
        - Operator
      summary: List the reports
      description: Open ones first, and the newest first.
      security:
        - operator: []
      parameters:
        - name: limit
          in: query
          description: The most items to give.
          schema:
            default: 50
            type: integer
            minimum: 1
            maximum: 200
        - name: cursor
          in: query
          description: The `next` of the page before.
          schema:
            type: string
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReportPage"
              examples:
                ReportPage:
                  $ref: "#/components/examples/ReportPage"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/reports/{id}:
    patch:
      operationId: updateReport
      tags:
        - Operator
      summary: Close or reopen a report
      description: Nobody is told. Safe to repeat.
      security:
        - operator: []
      parameters:
        - name: id
          in: path
          required: true
          description: The report’s id.
          schema:
            type: string
          example: r_example
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/UpdateReportRequest"
            example:
              closed: true
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
              examples:
                Report:
                  $ref: "#/components/examples/Report"
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/admin/stats:
    get:
      operationId: getStats
      tags:
        - Operator
      summary: Get the counts
      description: Of players, matches, open reports and failing addresses.
      security:
        - operator: []
      responses:
        "200":
          description: "Done. With `Accept: text/plain`, the counts come in Prometheus’s format."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Stats"
              examples:
                Stats:
                  $ref: "#/components/examples/Stats"
            text/plain:
              schema:
                type: string
              examples:
                Metrics:
                  $ref: "#/components/examples/Metrics"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/mail/inbound:
    post:
      operationId: receiveMail
      tags:
        - Server
      summary: Hand over a reply
      description: "For the operator’s mail server: one raw RFC 5322 message of up to 1 MiB, with its reply address in `To`,
        `Cc` or `Delivered-To`. The answer is the same whether or not it plays. After 429 or 5xx, send it again later."
      security:
        - mailServer: []
      requestBody:
        content:
          message/rfc822:
            schema:
              type: string
            example: "To: reply+TAG@example.org\r

              \r

              play 7h n, end\r\n"
      responses:
        "202":
          description: Accepted.
        "400":
          $ref: "#/components/responses/MalformedBody"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          description: "`insufficient-scope`: The token is good, but its scope or its match does not cover this call."
          x-codes:
            - insufficient-scope
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not-configured`: This needs something that the server’s operator has not set up."
          x-codes:
            - not-configured
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          description: "`invalid-request`: A field, query parameter or header is wrong. `errors` names each one."
          x-codes:
            - invalid-request
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /.well-known/oauth-authorization-server:
    get:
      operationId: getOAuthMetadata
      summary: Discover OAuth
      description: As RFC 8414 lays down.
      tags:
        - Signing in
      security:
        - {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthMetadata"
              examples:
                OAuthMetadata:
                  $ref: "#/components/examples/OAuthMetadata"
        "429":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "500":
          description: "`server_error`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "503":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
  /oauth/authorize:
    get:
      operationId: getConsentPage
      summary: Ask a player for a token
      description: Send the player’s browser here. After a click it comes back to `redirect_uri`, with `code` or `error`, and
        with `state` and `iss`.
      parameters:
        - name: response_type
          in: query
          required: true
          description: Always `code`.
          schema:
            type: string
          example: code
        - name: client_id
          in: query
          required: true
          description: Any text of up to 200 characters, such as the app’s name. There is no registration.
          schema:
            type: string
          example: My app
        - name: redirect_uri
          in: query
          required: true
          description: HTTPS, HTTP on loopback, or a scheme such as `com.example.app`.
          schema:
            type: string
          example: https://app.example.org/
        - name: code_challenge
          in: query
          required: true
          description: The SHA-256 of `code_verifier`, in base64url.
          schema:
            type: string
          example: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
        - name: code_challenge_method
          in: query
          required: true
          description: Always `S256`.
          schema:
            type: string
          example: S256
        - name: scope
          in: query
          required: false
          description: "`read`, the default, or `play`."
          schema:
            type: string
          example: play
        - name: match
          in: query
          required: false
          description: Limits the token to this match.
          schema:
            type: string
          example: m_example
        - name: state
          in: query
          required: false
          description: Comes back unchanged.
          schema:
            type: string
          example: a-random-text
      tags:
        - Signing in
      security:
        - {}
      responses:
        "200":
          description: The consent page.
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        "400":
          description: The link is wrong. A browser gets a page that says why.
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "429":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "500":
          description: "`server_error`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "503":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
  /oauth/token:
    post:
      operationId: exchangeOAuthCode
      summary: Exchange an OAuth code
      description: A code works once, and using it again revokes its token. One from a redirect is good for a minute.
        `client_id` comes in the form, or as the user of a Basic header.
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                grant_type:
                  type: string
                  description: "`authorization_code`, or `urn:ietf:params:oauth:grant-type:device_code`."
                code:
                  type: string
                  description: From the redirect.
                client_id:
                  type: string
                  description: Any text of up to 200 characters, such as the app’s name. There is no registration.
                redirect_uri:
                  type: string
                  description: HTTPS, HTTP on loopback, or a scheme such as `com.example.app`.
                code_verifier:
                  type: string
                  description: 43 to 128 random letters, digits or `-._~`.
                device_code:
                  type: string
                  description: In the device flow, in place of `code`, `redirect_uri` and `code_verifier`.
              required:
                - grant_type
            example:
              grant_type: authorization_code
              code: an-example-code
              client_id: My app
              redirect_uri: https://app.example.org/
              code_verifier: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
              device_code: an-example-code
      tags:
        - Signing in
      security:
        - {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthToken"
              examples:
                OAuthToken:
                  $ref: "#/components/examples/OAuthToken"
        "400":
          description: "`invalid_request`, `invalid_grant` or `unsupported_grant_type`. In the device flow also
            `authorization_pending`, `slow_down`, `access_denied` and `expired_token`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "429":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "500":
          description: "`server_error`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "503":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
  /oauth/device:
    post:
      operationId: beginDeviceFlow
      summary: Ask for a device code
      description: As RFC 8628 lays down, for an app with no web address. Show the player `user_code` and `verification_uri`,
        and poll `/oauth/token`. `client_id` comes in the form, or as the user of a Basic header.
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                client_id:
                  type: string
                  description: Any text of up to 200 characters, such as the app’s name. There is no registration.
                scope:
                  type: string
                  description: "`read`, the default, or `play`."
                match:
                  type: string
                  description: Limits the token to this match.
              required: []
            example:
              client_id: My app
              scope: play
              match: m_example
      tags:
        - Signing in
      security:
        - {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeviceAuthorization"
              examples:
                DeviceAuthorization:
                  $ref: "#/components/examples/DeviceAuthorization"
        "400":
          description: "`invalid_request` or `invalid_scope`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "429":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "500":
          description: "`server_error`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "503":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
  /device:
    get:
      operationId: getDevicePage
      summary: Enter a device code
      description: Where a player enters a `user_code`, sees what it asks for, and answers.
      tags:
        - Signing in
      security:
        - {}
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        "429":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "500":
          description: "`server_error`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "503":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
  /oauth/revoke:
    post:
      operationId: revokeOAuthToken
      summary: Give a token back
      description: "As RFC 7009 lays down: a token that is not known is 200 too."
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                token:
                  type: string
                  description: The token to revoke.
              required:
                - token
            example:
              token: an-example-token
      tags:
        - Signing in
      security:
        - {}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
              example: {}
        "400":
          description: "`invalid_request`, or `unsupported_token_type` for a last way in."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "429":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "500":
          description: "`server_error`."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
        "503":
          description: "`temporarily_unavailable`."
          headers:
            Retry-After:
              $ref: "#/components/headers/Retry-After"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OAuthError"
              examples:
                OAuthError:
                  $ref: "#/components/examples/OAuthError"
  /docs:
    get:
      operationId: getReference
      summary: Browse this document
      description: The API reference, as a web page.
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /docs/problems:
    get:
      operationId: getProblemCodes
      summary: Browse the problem codes
      description: The web page to which each problem’s `type` leads.
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /docs/guides:
    get:
      operationId: getGuides
      summary: Browse the guides
      description: A web page that lists them. Each is a page under `/docs/`, and Markdown with `.md` added.
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /llms.txt:
    get:
      operationId: getLlmsText
      summary: Get the index for language models
      description: What this server is, with a link to each guide as Markdown.
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            text/plain:
              schema:
                type: string
              example: |
                # Postcard
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /openapi.yaml:
    get:
      operationId: getOpenApiYaml
      summary: Get this document as YAML
      description: The OpenAPI document of the running server.
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            application/yaml:
              schema:
                type: string
              example: |
                openapi: 3.1.0
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /openapi.json:
    get:
      operationId: getOpenApiJson
      summary: Get this document as JSON
      description: The OpenAPI document of the running server.
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            application/json:
              schema:
                type: object
              example:
                openapi: 3.1.0
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /schemas/{name}.json:
    get:
      operationId: getSchema
      summary: Get a JSON Schema
      description: "A schema that needs no other file: `match`, `event`, `record`, `problem`, `webhook-payload`, or a game’s
        id followed by `-options`, `-move`, `-table` or, if it has one, `-private-view`."
      parameters:
        - name: name
          in: path
          required: true
          description: The schema’s name.
          schema:
            type: string
          example: match
      tags:
        - Server
      security:
        - {}
      responses:
        "200":
          description: The file.
          content:
            application/schema+json:
              schema:
                type: object
              example:
                $schema: https://json-schema.org/draft/2020-12/schema
                title: Match
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
webhooks:
  event:
    post:
      operationId: receiveEvent
      tags:
        - Webhooks
      summary: Receive an event
      description: "What a `standard` webhook is sent, signed as Standard Webhooks lays down. Delivery is at least once and
        may be out of order: `webhook-id` shows a repeat, and `data.event.seq` gives the order."
      security:
        - {}
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: Names the delivery, and is the same on each try.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: When this try was made, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Several stand apart by spaces."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookPayload"
            examples:
              WebhookPayload:
                $ref: "#/components/examples/WebhookPayload"
      responses:
        "410":
          description: Disables the webhook.
        2XX:
          description: Delivered.
        default:
          description: The delivery is tried again later, heeding `Retry-After`.
  invitation:
    post:
      operationId: receiveInvitation
      tags:
        - Webhooks
      summary: Receive an invitation
      description: What a player’s own `standard` webhook is sent when a seat is reserved for them, if its `events` name
        `match.invited`.
      security:
        - {}
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: Names the delivery, and is the same on each try.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: When this try was made, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Several stand apart by spaces."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/InvitedPayload"
            examples:
              InvitedPayload:
                $ref: "#/components/examples/InvitedPayload"
      responses:
        "410":
          description: Disables the webhook.
        2XX:
          description: Delivered.
        default:
          description: The delivery is tried again later, heeding `Retry-After`.
  organisedEvent:
    post:
      operationId: receiveOrganisedEvent
      tags:
        - Webhooks
      summary: Receive an event as an organiser
      description: What a `standard` webhook that was made with `organised` is sent. Its test is the usual `webhook.test`.
      security:
        - {}
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: Names the delivery, and is the same on each try.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: When this try was made, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Several stand apart by spaces."
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OrganisedPayload"
            examples:
              OrganisedPayload:
                $ref: "#/components/examples/OrganisedPayload"
      responses:
        "410":
          description: Disables the webhook.
        2XX:
          description: Delivered.
        default:
          description: The delivery is tried again later, heeding `Retry-After`.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: "A player’s token. An operation names the least scope that it needs: `read`, then `play`, then `full`."
    operator:
      type: http
      scheme: bearer
      description: The secret that the server’s operator has set.
    mailServer:
      type: http
      scheme: bearer
      description: The operator’s `MAIL_INBOUND_SECRET`.
  headers:
    ETag:
      description: Changes with anything that the caller sees. Send it back as `If-None-Match`.
      schema:
        type: string
    Location:
      description: The path of what was created.
      schema:
        type: string
    Idempotent-Replayed:
      description: Present when the `Idempotency-Key` was seen before, so that nothing changed.
      schema:
        type: string
        enum:
          - "true"
    Retry-After:
      description: Seconds to wait before trying again.
      schema:
        type: integer
  responses:
    Unauthenticated:
      description: "`unauthenticated`: The token is missing, mistyped or revoked. Open routes refuse a bad token too."
      x-codes:
        - unauthenticated
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    RateLimited:
      description: "`rate-limited`: Too many requests. Try again after `Retry-After` seconds."
      x-codes:
        - rate-limited
      headers:
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Internal:
      description: "`internal`: The server has a fault. Give its operator the `requestId`."
      x-codes:
        - internal
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unavailable:
      description: "`unavailable`: A passing fault. Repeat the request, with the same idempotency key, after `Retry-After` seconds."
      x-codes:
        - unavailable
      headers:
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    MalformedBody:
      description: "`malformed-body`: The body could not be read as JSON text."
      x-codes:
        - malformed-body
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    NotFound:
      description: "`not-found`: There is no such thing, or it is a private match or tournament that the caller may not see."
      x-codes:
        - not-found
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    BodyTooLarge:
      description: "`body-too-large`: A body may have 64 KiB at most, and a mail 1 MiB."
      x-codes:
        - body-too-large
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    AddPasskeyRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: For you to tell your passkeys apart.
        credential:
          type: object
          properties:
            id:
              type: string
              maxLength: 1400
              pattern: ^[\w-]*={0,2}$
            rawId:
              type: string
              maxLength: 1400
              pattern: ^[\w-]*={0,2}$
            type:
              type: string
              const: public-key
            response:
              type: object
              properties:
                clientDataJSON:
                  type: string
                  maxLength: 4000
                  pattern: ^[\w-]*={0,2}$
                attestationObject:
                  type: string
                  maxLength: 8000
                  pattern: ^[\w-]*={0,2}$
              required:
                - clientDataJSON
                - attestationObject
          required:
            - id
            - rawId
            - type
            - response
          description: What `navigator.credentials.create()` gave, from its `toJSON()`. Other fields are ignored.
      required:
        - name
        - credential
      additionalProperties: false
    Advice:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: The seat to move.
        moves:
          type: array
          items:
            type: string
          description: In notation. The last is final.
      required:
        - seat
        - moves
      description: What the expert would play, knowing only what that seat knew.
    AppAsks:
      type: object
      properties:
        app:
          type: string
          description: The `client_id`, which is the app’s own word.
        scope:
          type: string
          enum:
            - read
            - play
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
      required:
        - app
        - scope
        - match
    Attempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
        status:
          description: The receiver’s HTTP status, if it gave one.
          type:
            - integer
            - "null"
        error:
          description: Null for a success.
          type:
            - string
            - "null"
      required:
        - at
        - status
        - error
    Block:
      type: object
      properties:
        player:
          type: string
          maxLength: 64
        name:
          type: string
          description: As it was when you blocked them, unless they are suspended.
        createdAt:
          type: string
          format: date-time
      required:
        - player
        - name
        - createdAt
    BlockPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Block"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    BotLevel:
      type: string
      enum:
        - random
        - standard
        - expert
    BotPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PublicPlayer"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Card:
      type: string
      enum:
        - AC
        - 2C
        - 3C
        - 4C
        - 5C
        - 6C
        - 7C
        - 8C
        - 9C
        - 10C
        - JC
        - QC
        - KC
        - AD
        - 2D
        - 3D
        - 4D
        - 5D
        - 6D
        - 7D
        - 8D
        - 9D
        - 10D
        - JD
        - QD
        - KD
        - AH
        - 2H
        - 3H
        - 4H
        - 5H
        - 6H
        - 7H
        - 8H
        - 9H
        - 10H
        - JH
        - QH
        - KH
        - AS
        - 2S
        - 3S
        - 4S
        - 5S
        - 6S
        - 7S
        - 8S
        - 9S
        - 10S
        - JS
        - QS
        - KS
        - JK
      description: "A card: its rank, then its suit. `JK` is a joker, in a game that has them."
    CardPick:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: What there is to pick from.
        min:
          type: integer
        max:
          type: integer
        prefix:
          type: string
          description: The notation, up to the cards.
      required:
        - cards
        - min
        - max
        - prefix
      description: The move is one legal example, and its `cards` may be replaced by `min` to `max` of these. The rules may
        still refuse them, if they make no meld, say.
    CardsDrawnEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: cards.drawn
        data:
          type: object
          properties:
            count:
              type: integer
            cards:
              anyOf:
                - type: array
                  items:
                    $ref: "#/components/schemas/Card"
                - type: "null"
              description: Null for everyone else, unless the cards lay face up.
          required:
            - count
            - cards
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A seat drew cards, or was dealt them.
    ChipsPaidEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: chips.paid
        data:
          type: object
          properties:
            chips:
              type: integer
          required:
            - chips
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A seat paid for a turn in which it played no card.
    Clock:
      type: object
      properties:
        turnSeconds:
          description: The time for a turn, or null for no clock.
          type:
            - integer
            - "null"
        maxTimeouts:
          type: integer
          description: A seat is out when this many of its turns in a row expire.
        vacationSeconds:
          type: integer
          description: How long each seat’s clock may stand in this match.
        bankSeconds:
          type: integer
          description: Each seat’s reserve for the whole match, drawn on once a turn’s own time is gone.
      required:
        - turnSeconds
        - maxTimeouts
        - vacationSeconds
        - bankSeconds
    ClockRequest:
      type: object
      properties:
        turnSeconds:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2592000
            - type: "null"
          description: "Default: `259200`."
        maxTimeouts:
          type: integer
          minimum: 1
          maximum: 100
          description: "Default: `3`."
        vacationSeconds:
          description: By default 14 days, or none if a turn has less than 12 hours.
          type: integer
          minimum: 0
          maximum: 7776000
        bankSeconds:
          description: "Each seat’s reserve for the whole match, drawn on once a turn’s own time is gone. Default: `0`."
          type: integer
          minimum: 0
          maximum: 7776000
      additionalProperties: false
    CodeSignInRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 200
          description: In any case and grouping.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: What the new token is called, such as the name of the device.
      required:
        - code
        - name
      additionalProperties: false
    Consent:
      type: object
      properties:
        url:
          type: string
          description: The app’s `redirect_uri`, with `code`, `state` and `iss`.
      required:
        - url
    ConsentPreview:
      type: object
      properties:
        destination:
          description: "The host or scheme of `redirect_uri`: all that is known of the app. Null if that is not sound."
          type:
            - string
            - "null"
        refusalUrl:
          description: Tells the app that it was refused, or of the `error`.
          type:
            - string
            - "null"
        error:
          description: What is wrong with the link.
          type:
            - string
            - "null"
        asks:
          anyOf:
            - type: object
              properties:
                app:
                  type: string
                  description: The `client_id`, which is the app’s own word.
                scope:
                  type: string
                  enum:
                    - read
                    - play
                match:
                  anyOf:
                    - type: string
                      maxLength: 64
                    - type: "null"
              required:
                - app
                - scope
                - match
            - type: "null"
          description: Null if there is an `error`.
      required:
        - destination
        - refusalUrl
        - error
        - asks
    ConsentRequest:
      type: object
      properties:
        query:
          type: string
          maxLength: 16000
          description: The query of the link to `/oauth/authorize`.
      required:
        - query
      additionalProperties: false
    CreateMatchRequest:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersCreateMatchRequest"
        - $ref: "#/components/schemas/RoyalTowersCreateMatchRequest"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersCreateMatchRequest"
          royal-towers: "#/components/schemas/RoyalTowersCreateMatchRequest"
    CreateTokenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: For you to tell your tokens apart.
        scope:
          $ref: "#/components/schemas/Scope"
        match:
          description: "Limits a `read` or `play` token to this match. Default: `null`."
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
      required:
        - name
        - scope
      additionalProperties: false
    CreateTournamentRequest:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersCreateTournamentRequest"
        - $ref: "#/components/schemas/RoyalTowersCreateTournamentRequest"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersCreateTournamentRequest"
          royal-towers: "#/components/schemas/RoyalTowersCreateTournamentRequest"
    CreateWebhookRequest:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
        match:
          description: "A match in which the caller has a seat. Without it, the webhook covers all their matches. Default: `null`."
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        organised:
          description: Cover the matches that you organise, and not those that you play.
          type: boolean
        format:
          $ref: "#/components/schemas/WebhookFormat"
          description: 'Default: `"standard"`.'
        events:
          description: Event types, or families such as `turn.*`. By default match.*, turn.started, turn.reminder,
            rematch.offered; or with `organised`, match.*, seat.*, turn.*.
          minItems: 1
          maxItems: 40
          type: array
          items:
            $ref: "#/components/schemas/EventFilter"
        token:
          description: Sent to the receiver as a bearer token. One of the form `Basic …` is sent as it is.
          type: string
        mention:
          description: "A Discord user id or Slack member id, pinged on its owner’s own turns. Default: `null`."
          anyOf:
            - type: string
              maxLength: 32
            - type: "null"
      required:
        - url
      additionalProperties: false
    CreatedToken:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        scope:
          $ref: "#/components/schemas/Scope"
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        createdAt:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether it is the token of this request.
        lastUsedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: The start of the last day, in UTC, on which it was used. Null if no use is on record.
        app:
          description: The `client_id` of the app that got it by OAuth.
          type:
            - string
            - "null"
        fromSignIn:
          type: boolean
          description: Whether a sign-in made it. Those have a limit of their own.
        token:
          type: string
          description: It is shown only this once.
      required:
        - id
        - name
        - scope
        - match
        - createdAt
        - current
        - lastUsedAt
        - app
        - fromSignIn
        - token
    CreatedWebhook:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        url:
          type: string
          description: Its path is masked, except in the answer that creates it.
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        organised:
          type: boolean
          description: Whether it covers the matches that its owner organises.
        format:
          $ref: "#/components/schemas/WebhookFormat"
        events:
          type: array
          items:
            type: string
        mention:
          description: A Discord user id or Slack member id, pinged on its owner’s own turns.
          type:
            - string
            - "null"
        enabled:
          type: boolean
        disabledReason:
          type:
            - string
            - "null"
        failingSince:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When its calls, or one match’s, began to fail. Null while all is well.
        pending:
          type: integer
          description: How many deliveries are waiting.
        nextAttemptAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When it is next retried. Null while all is well, or it is disabled.
        createdAt:
          type: string
          format: date-time
        secret:
          type: string
          description: Verifies signatures. It is shown only this once.
      required:
        - id
        - url
        - match
        - organised
        - format
        - events
        - mention
        - enabled
        - disabledReason
        - failingSince
        - pending
        - nextAttemptAt
        - createdAt
        - secret
    DealEndedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: deal.ended
        data:
          type: object
          properties:
            deal:
              type: integer
            wentOut:
              anyOf:
                - type: integer
                  minimum: 0
                  description: A seat’s number, from 0.
                - type: "null"
            hands:
              type: array
              items:
                type: array
                items:
                  $ref: "#/components/schemas/Card"
            penalties:
              type: array
              items:
                type: integer
            table:
              $ref: "#/components/schemas/Table"
          required:
            - deal
            - wentOut
            - hands
            - penalties
            - table
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A deal was scored, and all hands shown.
    DealStartedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: deal.started
        data:
          type: object
          properties:
            deal:
              type: integer
            table:
              $ref: "#/components/schemas/Table"
          required:
            - deal
            - table
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: Cards were dealt.
    Delivery:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
          description: Sent as `webhook-id`.
        type:
          type: string
          description: More types may be added.
          x-extensible-enum:
            - seat.joined
            - seat.left
            - seat.out
            - match.started
            - match.finished
            - match.cancelled
            - turn.started
            - turn.reminder
            - turn.rescheduled
            - turn.expired
            - move.made
            - cards.drawn
            - deal.started
            - stock.reshuffled
            - message.posted
            - rematch.offered
            - deal.ended
            - chips.paid
            - webhook.test
            - match.invited
            - tournament.news
        seq:
          description: The event’s. Null for a test, an invitation or a tournament’s news.
          type:
            - integer
            - "null"
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: Or the tournament that its news is about.
        status:
          type: string
          enum:
            - pending
            - delivered
            - failed
            - superseded
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/Attempt"
        nextAttemptAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - id
        - type
        - seq
        - match
        - status
        - attempts
        - nextAttemptAt
    DeliveryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    DeviceAuthorization:
      type: object
      properties:
        device_code:
          type: string
          description: The app’s secret, with which it polls.
        user_code:
          type: string
          description: "For the player’s eyes alone: the first to enter it links their account."
        verification_uri:
          type: string
          description: Where the player enters it.
        verification_uri_complete:
          type: string
          description: The same page, with the code filled in.
        expires_in:
          type: integer
          description: In seconds.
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
    Email:
      type: object
      properties:
        address:
          type: string
        confirmed:
          type: boolean
          description: Until it is, the address gets nothing but its confirmation.
        failingSince:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: Since when the relay has not taken its mail. Null while all is well.
        outbox:
          type: string
          enum:
            - empty
            - waiting
            - retrying
          description: Whether any mail for it has yet to be taken by the relay, and whether a try has failed, by anyone’s fault.
        replacement:
          description: An address that takes this one’s place once it is confirmed.
          type:
            - string
            - "null"
        replacementFailingSince:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: Since when the relay has not taken the replacement’s confirmation. Null while all is well.
      required:
        - address
        - confirmed
        - failingSince
        - outbox
        - replacement
        - replacementFailingSince
    EmailCodeRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 200
          description: What follows the `#` in the link.
      required:
        - code
      additionalProperties: false
    EmailLink:
      type: object
      properties:
        action:
          type: string
          enum:
            - confirm
            - unsubscribe
        address:
          type: string
        player:
          type: string
          maxLength: 64
        name:
          type: string
          description: The player’s name.
      required:
        - action
        - address
        - player
        - name
      description: What a link in a mail is for.
    EmailRequest:
      type: object
      properties:
        address:
          type: string
          maxLength: 254
      required:
        - address
      additionalProperties: false
    Event:
      description: Something that happened in a match, as the caller may see it.
      anyOf:
        - $ref: "#/components/schemas/KnownEvent"
        - $ref: "#/components/schemas/UnknownEvent"
      x-narrowing:
        oneOf:
          - $ref: "#/components/schemas/UnknownEvent"
        discriminator:
          propertyName: type
    EventFilter:
      type: string
      enum:
        - seat.joined
        - seat.left
        - seat.out
        - match.started
        - match.finished
        - match.cancelled
        - turn.started
        - turn.reminder
        - turn.rescheduled
        - turn.expired
        - move.made
        - cards.drawn
        - deal.started
        - stock.reshuffled
        - message.posted
        - rematch.offered
        - deal.ended
        - chips.paid
        - seat.*
        - match.*
        - turn.*
        - move.*
        - cards.*
        - deal.*
        - stock.*
        - message.*
        - rematch.*
        - chips.*
        - "*"
        - match.invited
    EventPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    EventPayload:
      type: object
      properties:
        type:
          type: string
          description: More types may be added.
          x-extensible-enum:
            - seat.joined
            - seat.left
            - seat.out
            - match.started
            - match.finished
            - match.cancelled
            - turn.started
            - turn.reminder
            - turn.rescheduled
            - turn.expired
            - move.made
            - cards.drawn
            - deal.started
            - stock.reshuffled
            - message.posted
            - rematch.offered
            - deal.ended
            - chips.paid
        timestamp:
          type: string
          format: date-time
          description: When the event happened.
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: The seat of the webhook’s owner.
            match:
              $ref: "#/components/schemas/MatchSummary"
            event:
              $ref: "#/components/schemas/Event"
          required:
            - seat
            - match
            - event
      required:
        - type
        - timestamp
        - data
    ExtendRequest:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: How much later the deadline is to be.
      required:
        - seconds
      additionalProperties: false
    Fairness:
      type: object
      properties:
        algorithm:
          type: string
          const: shuffle-v1
        commitment:
          type: string
          description: The SHA-256 of the seed, shown from creation on.
        entropy:
          anyOf:
            - type: array
              items:
                type: string
            - type: "null"
          description: What each seat added to the shuffle. Null before the start.
        seed:
          description: Null until the match is over.
          type:
            - string
            - "null"
      required:
        - algorithm
        - commitment
        - entropy
        - seed
    FiledReport:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        player:
          type: string
          maxLength: 64
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        reason:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - player
        - match
        - reason
        - createdAt
    FindMatchRequest:
      type: object
      properties:
        game:
          type: string
          description: A game’s id.
      required:
        - game
      additionalProperties: false
    Game:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        rulesVersion:
          type: integer
        minSeats:
          type: integer
        maxSeats:
          type: integer
        bots:
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
          description: The levels of bot that it has.
        forcedMoves:
          type: boolean
          description: Whether a turn can be forced, so that a seat’s `autoForced` has any effect.
        rules:
          type: string
          description: The rules and rulings, as Markdown.
        reasons:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: Each `reason` of an `illegal-move`, with its meaning. Any game may also give `not-listed`.
        shortOptions:
          type: object
          properties: {}
          additionalProperties: {}
          description: The options for a match that fits one sitting.
        schemas:
          type: object
          properties:
            options:
              type: object
              properties: {}
              additionalProperties: {}
            move:
              type: object
              properties: {}
              additionalProperties: {}
            table:
              type: object
              properties: {}
              additionalProperties: {}
            privateView:
              type: object
              properties: {}
              additionalProperties: {}
          required:
            - options
            - move
            - table
          description: JSON Schemas of what this game defines.
      required:
        - id
        - name
        - rulesVersion
        - minSeats
        - maxSeats
        - bots
        - forcedMoves
        - rules
        - reasons
        - shortOptions
        - schemas
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Game"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
      required:
        - status
    InboxItem:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersInboxItem"
        - $ref: "#/components/schemas/RoyalTowersInboxItem"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersInboxItem"
          royal-towers: "#/components/schemas/RoyalTowersInboxItem"
    InboxPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/InboxItem"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    InboxRemoval:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        change:
          type: integer
        removed:
          type: boolean
          const: true
      required:
        - id
        - change
        - removed
      description: "On the inbox’s socket: the player has left this match, or it is deleted."
    Invite:
      type: object
      properties:
        code:
          type: string
        url:
          type: string
      required:
        - code
        - url
    InvitedPayload:
      type: object
      properties:
        type:
          type: string
          const: match.invited
        timestamp:
          type: string
          format: date-time
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: The seat that is reserved.
            match:
              $ref: "#/components/schemas/MatchSummary"
            event:
              type: "null"
          required:
            - seat
            - match
            - event
      required:
        - type
        - timestamp
        - data
      description: Sent only to a webhook whose `events` name it.
    JoinRequest:
      type: object
      properties:
        invite:
          description: The invite code of a private match, or a link that holds it.
          type: string
          maxLength: 2000
        entropy:
          type: string
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Any text of your choice, mixed into every shuffle so that the server cannot choose the deal.
      additionalProperties: false
    JoinTournamentRequest:
      type: object
      properties:
        invite:
          description: The invite code of a private match, or a link that holds it.
          type: string
          maxLength: 2000
      additionalProperties: false
    KingsCornersCreateMatchRequest:
      type: object
      properties:
        game:
          type: string
          const: kings-corners
        seats:
          description: By default, enough for the creator, `players` and `bots`, and at least 2.
          type: integer
        players:
          description: Players for whom the next seats are reserved.
          maxItems: 16
          type: array
          items:
            type: string
            maxLength: 64
        organise:
          description: The creator takes no seat, and `players` start at seat 0.
          type: boolean
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: "Your own notes, which whoever sees the match sees: up to 20 keys, and 1000 characters in all."
        bots:
          description: "Bots for the last seats. Default: `[]`."
          maxItems: 16
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
        options:
          $ref: "#/components/schemas/KingsCornersOptionsRequest"
          description: "Default: `{}`."
        title:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 80
            - type: "null"
          description: "Default: `null`."
        visibility:
          type: string
          enum:
            - private
            - public
          description: 'Default: `"private"`.'
        autoStart:
          description: "Start as soon as the last seat is filled. Default: `true`."
          type: boolean
        clock:
          $ref: "#/components/schemas/ClockRequest"
          description: "Default: `{}`."
        practice:
          anyOf:
            - $ref: "#/components/schemas/PracticeRequest"
            - type: "null"
        rated:
          description: "The result changes the players’ ratings. It takes a clock, and rules out `practice`, bots and autopilot.
            Default: `false`."
          type: boolean
      required:
        - game
      additionalProperties: false
    KingsCornersCreateTournamentRequest:
      type: object
      properties:
        game:
          type: string
          const: kings-corners
        title:
          type: string
          minLength: 1
          maxLength: 80
        format:
          $ref: "#/components/schemas/TournamentFormat"
        rounds:
          description: For a Swiss. By default, enough to leave one player who has won every match.
          type: integer
          minimum: 1
          maximum: 20
        roundSeconds:
          description: "For a Swiss: how long the next round waits for this one. By default 14 days."
          type: integer
          minimum: 1
          maximum: 7776000
        options:
          $ref: "#/components/schemas/KingsCornersOptionsRequest"
          description: "Default: `{}`."
        clock:
          $ref: "#/components/schemas/TournamentClockRequest"
          description: "Default: `{}`."
        rated:
          type: boolean
          description: "Default: `false`."
        visibility:
          type: string
          enum:
            - private
            - public
          description: 'Default: `"private"`.'
        startsAt:
          description: "When it starts by itself, within 90 days. Otherwise its organiser starts it. Default: `null`."
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - game
        - title
        - format
      additionalProperties: false
    KingsCornersEndMove:
      description: End your turn.
      type: object
      properties:
        type:
          type: string
          const: end
          description: End your turn.
      required:
        - type
    KingsCornersEndMoveRequest:
      description: End your turn.
      type: object
      properties:
        type:
          type: string
          const: end
          description: End your turn.
      required:
        - type
      additionalProperties: false
    KingsCornersInboxItem:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
        seat:
          type: integer
          minimum: 0
          description: The player’s seat, which may be only reserved.
        change:
          type: integer
          description: Rises across the whole inbox with each update to an item.
        yourTurn:
          type: boolean
          description: Whether the match is waiting for this player’s move.
        needs:
          anyOf:
            - type: string
              enum:
                - move
                - accept
                - start
            - type: "null"
          description: "What the match waits for from this player: a `move`, that they `accept` a reserved seat, or that they
            `start` it."
        unread:
          type: boolean
          description: Whether someone else’s message lies past the seat’s `readThrough`.
        lastMessage:
          description: The `seq` of the newest chat message from another seat.
          type:
            - integer
            - "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
        - seat
        - change
        - yourTurn
        - needs
        - unread
        - lastMessage
    KingsCornersLegalMove:
      type: object
      properties:
        move:
          $ref: "#/components/schemas/KingsCornersMove"
        notation:
          type: string
        final:
          type: boolean
          description: Whether it must be the last move of its request.
        label:
          type: string
          description: A few words for a button.
        from:
          description: The spot of the layout that it takes cards from, if any.
          type:
            - string
            - "null"
        to:
          description: The spot that it plays them to, if any.
          type:
            - string
            - "null"
        pick:
          $ref: "#/components/schemas/CardPick"
      required:
        - move
        - notation
        - final
        - label
        - from
        - to
    KingsCornersListedTournament:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/MatchStatus"
        cancelReason:
          anyOf:
            - type: string
              enum:
                - called-off
                - expired
                - too-few-players
                - organiser-gone
            - type: "null"
        organiser:
          $ref: "#/components/schemas/Person"
        round:
          type: integer
          description: The latest round that has been paired, or 0. A round robin has only one.
        rounds:
          description: How many are played. Null before the start, if no number was asked for.
          type:
            - integer
            - "null"
        roundsCutFrom:
          description: How many were planned, if there were too few players for that many.
          type:
            - integer
            - "null"
        roundSeconds:
          description: Null for a round robin.
          type:
            - integer
            - "null"
        roundEndsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the next round is paired at the latest. Null if none follows.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
        visibility:
          type: string
          enum:
            - private
            - public
        startsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        createdAt:
          type: string
          format: date-time
        players:
          type: integer
          description: How many have joined, those who were withdrawn since included.
      required:
        - id
        - game
        - rulesVersion
        - title
        - format
        - status
        - cancelReason
        - organiser
        - round
        - rounds
        - roundsCutFrom
        - roundSeconds
        - roundEndsAt
        - options
        - clock
        - rated
        - visibility
        - startsAt
        - createdAt
        - players
    KingsCornersMatch:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
        table:
          anyOf:
            - $ref: "#/components/schemas/KingsCornersTable"
            - type: "null"
        invite:
          anyOf:
            - $ref: "#/components/schemas/Invite"
            - type: "null"
        watch:
          anyOf:
            - $ref: "#/components/schemas/Watch"
            - type: "null"
        you:
          anyOf:
            - $ref: "#/components/schemas/KingsCornersYou"
            - type: "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
        - table
        - invite
        - watch
        - you
      description: A match, as the caller may see it.
    KingsCornersMatchSummary:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
    KingsCornersMove:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersPlayMove"
        - $ref: "#/components/schemas/KingsCornersMoveMove"
        - $ref: "#/components/schemas/KingsCornersEndMove"
      discriminator:
        propertyName: type
        mapping:
          play: "#/components/schemas/KingsCornersPlayMove"
          move: "#/components/schemas/KingsCornersMoveMove"
          end: "#/components/schemas/KingsCornersEndMove"
    KingsCornersMoveMove:
      description: Move a whole side pile.
      type: object
      properties:
        type:
          type: string
          const: move
          description: Move a whole side pile.
        from:
          type: string
          enum:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The side whose pile moves.
        to:
          type: string
          enum:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The pile that it goes on.
      required:
        - type
        - from
        - to
    KingsCornersMoveMoveRequest:
      description: Move a whole side pile.
      type: object
      properties:
        type:
          type: string
          const: move
          description: Move a whole side pile.
        from:
          type: string
          enum:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The side whose pile moves.
        to:
          type: string
          enum:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The pile that it goes on.
      required:
        - type
        - from
        - to
      additionalProperties: false
    KingsCornersOptions:
      type: object
      properties:
        scoring:
          default: points
          description: Penalty points, where the lowest score wins, or chips, where the highest does.
          type: string
          enum:
            - points
            - chips
        target:
          default: 25
          description: The score that ends the match.
          type: integer
          minimum: 1
          maximum: 500
        maxDeals:
          default: 50
          description: The match also ends after this many deals.
          type: integer
          minimum: 1
          maximum: 200
        handSize:
          default: 7
          description: Cards dealt to each seat; 48 at most in all.
          type: integer
          minimum: 1
          maximum: 13
        drawFirst:
          default: false
          description: "House rule: the draw opens the turn instead of ending it."
          type: boolean
        compulsoryKings:
          default: false
          description: "House rule: a turn cannot end with a king in hand."
          type: boolean
      required:
        - scoring
        - target
        - maxDeals
        - handSize
        - drawFirst
        - compulsoryKings
    KingsCornersOptionsRequest:
      type: object
      properties:
        scoring:
          description: 'Penalty points, where the lowest score wins, or chips, where the highest does. Default: `"points"`.'
          type: string
          enum:
            - points
            - chips
        target:
          description: "The score that ends the match. Default: `25`."
          type: integer
          minimum: 1
          maximum: 500
        maxDeals:
          description: "The match also ends after this many deals. Default: `50`."
          type: integer
          minimum: 1
          maximum: 200
        handSize:
          description: "Cards dealt to each seat; 48 at most in all. Default: `7`."
          type: integer
          minimum: 1
          maximum: 13
        drawFirst:
          description: "House rule: the draw opens the turn instead of ending it. Default: `false`."
          type: boolean
        compulsoryKings:
          description: "House rule: a turn cannot end with a king in hand. Default: `false`."
          type: boolean
      additionalProperties: false
    KingsCornersOrganisedItem:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
        change:
          type: integer
          description: Rises across the whole list with each update to an item.
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
        - change
    KingsCornersOwnTournament:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/MatchStatus"
        cancelReason:
          anyOf:
            - type: string
              enum:
                - called-off
                - expired
                - too-few-players
                - organiser-gone
            - type: "null"
        organiser:
          $ref: "#/components/schemas/Person"
        round:
          type: integer
          description: The latest round that has been paired, or 0. A round robin has only one.
        rounds:
          description: How many are played. Null before the start, if no number was asked for.
          type:
            - integer
            - "null"
        roundsCutFrom:
          description: How many were planned, if there were too few players for that many.
          type:
            - integer
            - "null"
        roundSeconds:
          description: Null for a round robin.
          type:
            - integer
            - "null"
        roundEndsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the next round is paired at the latest. Null if none follows.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
        visibility:
          type: string
          enum:
            - private
            - public
        startsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        createdAt:
          type: string
          format: date-time
        joined:
          type: boolean
          description: False for an organiser who does not play.
        withdrawn:
          type: boolean
          description: Whether the player has left, or been put out, since the start.
        rank:
          description: Yours, once the tournament has finished.
          type:
            - integer
            - "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - format
        - status
        - cancelReason
        - organiser
        - round
        - rounds
        - roundsCutFrom
        - roundSeconds
        - roundEndsAt
        - options
        - clock
        - rated
        - visibility
        - startsAt
        - createdAt
        - joined
        - withdrawn
        - rank
    KingsCornersPlayMove:
      description: Play a card from your hand.
      type: object
      properties:
        type:
          type: string
          const: play
          description: Play a card from your hand.
        card:
          description: The card to play.
          $ref: "#/components/schemas/Card"
        to:
          type: string
          enum:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The pile that it goes on.
      required:
        - type
        - card
        - to
    KingsCornersPlayMoveRequest:
      description: Play a card from your hand.
      type: object
      properties:
        type:
          type: string
          const: play
          description: Play a card from your hand.
        card:
          description: The card to play.
          type: string
        to:
          type: string
          enum:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The pile that it goes on.
      required:
        - type
        - card
        - to
      additionalProperties: false
    KingsCornersRecord:
      type: object
      properties:
        format:
          type: string
          const: postcard-record
        formatVersion:
          type: number
          const: 1
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        practice:
          anyOf:
            - $ref: "#/components/schemas/Practice"
            - type: "null"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
          description: Null for a cancelled match.
        fairness:
          type: object
          properties:
            algorithm:
              type: string
              const: shuffle-v1
            commitment:
              type: string
              pattern: ^[0-9a-f]{64}$
            seed:
              type: string
              pattern: ^[0-9a-f]{64}$
            entropy:
              type: array
              items:
                type: string
                pattern: ^[A-Za-z0-9_-]{0,64}$
                description: Any text of your choice, mixed into every shuffle so that the server cannot choose the deal.
          required:
            - algorithm
            - commitment
            - seed
            - entropy
        moves:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                description: A seat’s number, from 0.
              notation:
                type: string
              by:
                type: string
                enum:
                  - player
                  - bot
                  - autopilot
                  - timeout
                  - forced
              at:
                type: string
                format: date-time
            required:
              - seat
              - notation
              - by
              - at
        outs:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                description: A seat’s number, from 0.
              reason:
                type: string
                enum:
                  - resigned
                  - timeout
              afterMoves:
                type: integer
                minimum: 0
                description: How many moves had been played.
              at:
                type: string
                format: date-time
            required:
              - seat
              - reason
              - afterMoves
              - at
      required:
        - format
        - formatVersion
        - id
        - game
        - rulesVersion
        - options
        - seats
        - practice
        - result
        - fairness
        - moves
        - outs
      description: All that is needed to replay and check a match with no server.
    KingsCornersTable:
      type: object
      properties:
        deal:
          type: integer
          minimum: 1
          description: Which deal this is, from 1.
        dealer:
          type: integer
          minimum: 0
          description: The seat before the one that started this deal.
        stock:
          type: integer
          minimum: 0
          description: How many cards are left to draw.
        hands:
          type: array
          items:
            type: integer
            minimum: 0
          description: How many cards each seat holds.
        scores:
          type: array
          items:
            type: integer
          description: Each seat's penalty points, or its net chips.
        pot:
          type: integer
          minimum: 0
          description: The chips in the pot; 0 when playing for points.
        piles:
          type: object
          properties:
            "N":
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The north side.
            E:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The east side.
            S:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The south side.
            W:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The west side.
            NE:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The north-east corner.
            SE:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The south-east corner.
            SW:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The south-west corner.
            NW:
              type: array
              items:
                $ref: "#/components/schemas/Card"
              description: The north-west corner.
          required:
            - "N"
            - E
            - S
            - W
            - NE
            - SE
            - SW
            - NW
          description: The eight piles, each bottom first.
      required:
        - deal
        - dealer
        - stock
        - hands
        - scores
        - pot
        - piles
    KingsCornersTournament:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: kings-corners
        rulesVersion:
          type: integer
        title:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/MatchStatus"
        cancelReason:
          anyOf:
            - type: string
              enum:
                - called-off
                - expired
                - too-few-players
                - organiser-gone
            - type: "null"
        organiser:
          $ref: "#/components/schemas/Person"
        round:
          type: integer
          description: The latest round that has been paired, or 0. A round robin has only one.
        rounds:
          description: How many are played. Null before the start, if no number was asked for.
          type:
            - integer
            - "null"
        roundsCutFrom:
          description: How many were planned, if there were too few players for that many.
          type:
            - integer
            - "null"
        roundSeconds:
          description: Null for a round robin.
          type:
            - integer
            - "null"
        roundEndsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the next round is paired at the latest. Null if none follows.
        options:
          $ref: "#/components/schemas/KingsCornersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
        visibility:
          type: string
          enum:
            - private
            - public
        startsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        createdAt:
          type: string
          format: date-time
        players:
          type: integer
          description: How many have joined, those who were withdrawn since included.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Every player, the best first.
        invite:
          anyOf:
            - $ref: "#/components/schemas/Invite"
            - type: "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - format
        - status
        - cancelReason
        - organiser
        - round
        - rounds
        - roundsCutFrom
        - roundSeconds
        - roundEndsAt
        - options
        - clock
        - rated
        - visibility
        - startsAt
        - createdAt
        - players
        - standings
        - invite
      description: A tournament, as the caller may see it.
    KingsCornersYou:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        hand:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In pack order.
        autoForced:
          type: boolean
        autopilot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        muted:
          type: boolean
          description: Whether the seat sees the others’ chat only as a spectator does.
        readThrough:
          type: integer
          description: The `seq` up to which the player has read the chat, or 0.
        lastMoved:
          type: integer
          description: The `seq` of the last move that the player made themselves, or 0.
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/KingsCornersLegalMove"
          description: Complete when the caller may move, and empty otherwise.
      required:
        - seat
        - hand
        - autoForced
        - autopilot
        - muted
        - readThrough
        - lastMoved
        - legalMoves
    KnownEvent:
      oneOf:
        - $ref: "#/components/schemas/SeatJoinedEvent"
        - $ref: "#/components/schemas/SeatLeftEvent"
        - $ref: "#/components/schemas/SeatOutEvent"
        - $ref: "#/components/schemas/MatchStartedEvent"
        - $ref: "#/components/schemas/MatchFinishedEvent"
        - $ref: "#/components/schemas/MatchCancelledEvent"
        - $ref: "#/components/schemas/TurnStartedEvent"
        - $ref: "#/components/schemas/TurnReminderEvent"
        - $ref: "#/components/schemas/TurnRescheduledEvent"
        - $ref: "#/components/schemas/TurnExpiredEvent"
        - $ref: "#/components/schemas/MoveMadeEvent"
        - $ref: "#/components/schemas/CardsDrawnEvent"
        - $ref: "#/components/schemas/DealStartedEvent"
        - $ref: "#/components/schemas/StockReshuffledEvent"
        - $ref: "#/components/schemas/MessagePostedEvent"
        - $ref: "#/components/schemas/RematchOfferedEvent"
        - $ref: "#/components/schemas/DealEndedEvent"
        - $ref: "#/components/schemas/ChipsPaidEvent"
      discriminator:
        propertyName: type
        mapping:
          seat.joined: "#/components/schemas/SeatJoinedEvent"
          seat.left: "#/components/schemas/SeatLeftEvent"
          seat.out: "#/components/schemas/SeatOutEvent"
          match.started: "#/components/schemas/MatchStartedEvent"
          match.finished: "#/components/schemas/MatchFinishedEvent"
          match.cancelled: "#/components/schemas/MatchCancelledEvent"
          turn.started: "#/components/schemas/TurnStartedEvent"
          turn.reminder: "#/components/schemas/TurnReminderEvent"
          turn.rescheduled: "#/components/schemas/TurnRescheduledEvent"
          turn.expired: "#/components/schemas/TurnExpiredEvent"
          move.made: "#/components/schemas/MoveMadeEvent"
          cards.drawn: "#/components/schemas/CardsDrawnEvent"
          deal.started: "#/components/schemas/DealStartedEvent"
          stock.reshuffled: "#/components/schemas/StockReshuffledEvent"
          message.posted: "#/components/schemas/MessagePostedEvent"
          rematch.offered: "#/components/schemas/RematchOfferedEvent"
          deal.ended: "#/components/schemas/DealEndedEvent"
          chips.paid: "#/components/schemas/ChipsPaidEvent"
    Layout:
      type: object
      properties:
        columns:
          type: integer
          minimum: 1
        rows:
          type: integer
          minimum: 1
        spots:
          type: array
          items:
            $ref: "#/components/schemas/Spot"
          description: Row by row, from the left. Empty before the start.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/LayoutSeat"
        notes:
          type: array
          items:
            type: string
          description: "Sentences to go under the table: the goal, house rules, the result."
      required:
        - columns
        - rows
        - spots
        - seats
        - notes
      description: The table as a grid, so that a client can draw any game.
    LayoutSeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        name:
          type: string
        note:
          description: A few words to go beside the name, such as "5 cards, 12 points".
          type:
            - string
            - "null"
        toMove:
          type: boolean
      required:
        - seat
        - name
        - note
        - toMove
    LeaderboardEntry:
      type: object
      properties:
        rank:
          type: integer
          description: From 1.
        player:
          type: string
          maxLength: 64
        name:
          type: string
        bot:
          type: boolean
        rating:
          type: integer
          description: Everyone starts at 1500.
        deviation:
          type: integer
          description: "How far off the rating may be: one standard deviation."
        played:
          type: integer
          description: How many rated matches of this game they have finished.
      required:
        - rank
        - player
        - name
        - bot
        - rating
        - deviation
        - played
    LeaderboardPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/LeaderboardEntry"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    ListedTournament:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersListedTournament"
        - $ref: "#/components/schemas/RoyalTowersListedTournament"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersListedTournament"
          royal-towers: "#/components/schemas/RoyalTowersListedTournament"
    ListedTournamentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ListedTournament"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    LobbyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/MatchSummary"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Match:
      description: A match, as the caller may see it.
      oneOf:
        - $ref: "#/components/schemas/KingsCornersMatch"
        - $ref: "#/components/schemas/RoyalTowersMatch"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersMatch"
          royal-towers: "#/components/schemas/RoyalTowersMatch"
    MatchCancelledEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: match.cancelled
        data:
          type: object
          properties: {}
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: The match will never start.
    MatchFinishedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: match.finished
        data:
          type: object
          properties:
            result:
              $ref: "#/components/schemas/Result"
          required:
            - result
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: The match has a result.
    MatchStartedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: match.started
        data:
          type: object
          properties: {}
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: The match began.
    MatchStatus:
      type: string
      enum:
        - waiting
        - active
        - finished
        - cancelled
    MatchSummary:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersMatchSummary"
        - $ref: "#/components/schemas/RoyalTowersMatchSummary"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersMatchSummary"
          royal-towers: "#/components/schemas/RoyalTowersMatchSummary"
    Member:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        lastSeenAt:
          type: string
          format: date-time
          description: Their first request of the last day, in UTC, on which they made any.
        bot:
          type: boolean
        trusted:
          type: boolean
          description: A trusted account has ten times each rate limit and allowance.
        suspended:
          type: boolean
      required:
        - id
        - name
        - createdAt
        - lastSeenAt
        - bot
        - trusted
        - suspended
      description: A player, as the operator sees them.
    MemberPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Member"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    MessagePostedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: message.posted
        data:
          type: object
          properties:
            text:
              description: Null without a seat.
              type:
                - string
                - "null"
          required:
            - text
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A seat wrote in the chat.
    MessageRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
      required:
        - text
      additionalProperties: false
    Move:
      description: A move in a game.
      oneOf:
        - $ref: "#/components/schemas/KingsCornersPlayMove"
        - $ref: "#/components/schemas/KingsCornersMoveMove"
        - $ref: "#/components/schemas/KingsCornersEndMove"
        - $ref: "#/components/schemas/RoyalTowersDrawMove"
        - $ref: "#/components/schemas/RoyalTowersStartMove"
        - $ref: "#/components/schemas/RoyalTowersBuildMove"
        - $ref: "#/components/schemas/RoyalTowersDiscardMove"
        - $ref: "#/components/schemas/RoyalTowersDemolishMove"
        - $ref: "#/components/schemas/RoyalTowersStealMove"
        - $ref: "#/components/schemas/RoyalTowersTradeMove"
      discriminator:
        propertyName: type
        mapping:
          play: "#/components/schemas/KingsCornersPlayMove"
          move: "#/components/schemas/KingsCornersMoveMove"
          end: "#/components/schemas/KingsCornersEndMove"
          draw: "#/components/schemas/RoyalTowersDrawMove"
          start: "#/components/schemas/RoyalTowersStartMove"
          build: "#/components/schemas/RoyalTowersBuildMove"
          discard: "#/components/schemas/RoyalTowersDiscardMove"
          demolish: "#/components/schemas/RoyalTowersDemolishMove"
          steal: "#/components/schemas/RoyalTowersStealMove"
          trade: "#/components/schemas/RoyalTowersTradeMove"
    MoveMadeEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: move.made
        data:
          type: object
          properties:
            move:
              $ref: "#/components/schemas/Move"
            notation:
              type: string
            by:
              type: string
              enum:
                - player
                - bot
                - autopilot
                - timeout
                - forced
          required:
            - move
            - notation
            - by
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A move was played. Other seats see `forced` as `player` until the match is over.
    MoveRequest:
      description: A move, whose card may be in any common spelling.
      oneOf:
        - $ref: "#/components/schemas/KingsCornersPlayMoveRequest"
        - $ref: "#/components/schemas/KingsCornersMoveMoveRequest"
        - $ref: "#/components/schemas/KingsCornersEndMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersDrawMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersStartMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersBuildMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersDiscardMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersDemolishMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersStealMoveRequest"
        - $ref: "#/components/schemas/RoyalTowersTradeMoveRequest"
      discriminator:
        propertyName: type
        mapping:
          play: "#/components/schemas/KingsCornersPlayMoveRequest"
          move: "#/components/schemas/KingsCornersMoveMoveRequest"
          end: "#/components/schemas/KingsCornersEndMoveRequest"
          draw: "#/components/schemas/RoyalTowersDrawMoveRequest"
          start: "#/components/schemas/RoyalTowersStartMoveRequest"
          build: "#/components/schemas/RoyalTowersBuildMoveRequest"
          discard: "#/components/schemas/RoyalTowersDiscardMoveRequest"
          demolish: "#/components/schemas/RoyalTowersDemolishMoveRequest"
          steal: "#/components/schemas/RoyalTowersStealMoveRequest"
          trade: "#/components/schemas/RoyalTowersTradeMoveRequest"
    MovesRequest:
      type: object
      properties:
        moves:
          minItems: 1
          maxItems: 100
          type: array
          items:
            anyOf:
              - type: string
                description: A move in notation.
              - $ref: "#/components/schemas/Move"
              - $ref: "#/components/schemas/MoveRequest"
        expectedVersion:
          description: Refuse the moves unless the match is at this version.
          type: integer
          minimum: 0
      required:
        - moves
      additionalProperties: false
    NotificationSettings:
      type: object
      properties:
        mail:
          type: string
          enum:
            - turns
            - digest
            - "off"
          description: A mail for each turn, one a day when anything waits, or none.
        playByMail:
          type: boolean
          description: Whether a turn’s mail shows your hand, and takes your moves as its reply.
        timeZone:
          type: string
          maxLength: 64
          description: An IANA name, for deadlines and quiet hours.
        quietHours:
          anyOf:
            - type: object
              properties:
                from:
                  type: string
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                to:
                  type: string
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
              required:
                - from
                - to
            - type: "null"
          description: Push and mail are held until they end, unless the turn’s reminder would come first. Null for none.
      required:
        - mail
        - playByMail
        - timeZone
        - quietHours
    OAuthError:
      type: object
      properties:
        error:
          type: string
        error_description:
          type: string
      required:
        - error
        - error_description
      description: An error as RFC 6749 has it.
    OAuthMetadata:
      type: object
      properties:
        issuer:
          type: string
        authorization_endpoint:
          type: string
        token_endpoint:
          type: string
        revocation_endpoint:
          type: string
        device_authorization_endpoint:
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
        - revocation_endpoint
        - device_authorization_endpoint
        - scopes_supported
        - response_types_supported
        - response_modes_supported
        - grant_types_supported
        - code_challenge_methods_supported
        - token_endpoint_auth_methods_supported
        - revocation_endpoint_auth_methods_supported
        - authorization_response_iss_parameter_supported
    OAuthToken:
      type: object
      properties:
        access_token:
          type: string
          description: An ordinary token. It does not expire.
        token_type:
          type: string
          const: Bearer
        scope:
          type: string
          enum:
            - read
            - play
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        player:
          type: string
          maxLength: 64
          description: Whose token it is.
      required:
        - access_token
        - token_type
        - scope
        - match
        - player
    OperatorLogEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
        action:
          type: string
          enum:
            - suspended
            - unsuspended
            - trusted
            - untrusted
            - renamed
            - token-minted
            - sign-in-code-made
            - report-closed
            - report-reopened
            - paused
            - resumed
        player:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
      required:
        - at
        - action
        - player
    OperatorLogPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OperatorLogEntry"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Opponent:
      type: object
      properties:
        player:
          type: string
          maxLength: 64
        name:
          type: string
        played:
          type: integer
          description: Finished matches in which you both had a seat.
        won:
          type: integer
          description: Those in which you ranked above them.
        lost:
          type: integer
        drawn:
          type: integer
        lastPlayedAt:
          type: string
          format: date-time
      required:
        - player
        - name
        - played
        - won
        - lost
        - drawn
        - lastPlayedAt
    OpponentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Opponent"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    OrganisedItem:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersOrganisedItem"
        - $ref: "#/components/schemas/RoyalTowersOrganisedItem"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersOrganisedItem"
          royal-towers: "#/components/schemas/RoyalTowersOrganisedItem"
    OrganisedPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OrganisedItem"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    OrganisedPayload:
      type: object
      properties:
        type:
          type: string
          description: More types may be added.
          x-extensible-enum:
            - seat.joined
            - seat.left
            - seat.out
            - match.started
            - match.finished
            - match.cancelled
            - turn.started
            - turn.reminder
            - turn.rescheduled
            - turn.expired
            - move.made
            - cards.drawn
            - deal.started
            - stock.reshuffled
            - message.posted
            - rematch.offered
            - deal.ended
            - chips.paid
        timestamp:
          type: string
          format: date-time
          description: When the event happened.
        data:
          type: object
          properties:
            match:
              $ref: "#/components/schemas/MatchSummary"
            event:
              $ref: "#/components/schemas/Event"
          required:
            - match
            - event
      required:
        - type
        - timestamp
        - data
      description: Sent only to a webhook that was made with `organised`.
    OwnTournament:
      oneOf:
        - $ref: "#/components/schemas/KingsCornersOwnTournament"
        - $ref: "#/components/schemas/RoyalTowersOwnTournament"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersOwnTournament"
          royal-towers: "#/components/schemas/RoyalTowersOwnTournament"
    OwnTournamentPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OwnTournament"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Pairing:
      type: object
      properties:
        round:
          type: integer
        players:
          type: array
          items:
            type: string
            maxLength: 64
          description: By seat. A bye has only one.
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: Null for a bye. The match does not exist until the pairing is `active`.
        winner:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: Null for a draw, and until the pairing is `finished`.
        status:
          $ref: "#/components/schemas/MatchStatus"
      required:
        - round
        - players
        - match
        - winner
        - status
    PairingPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Pairing"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Passkey:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - name
        - createdAt
    PasskeyCreationOptions:
      type: object
      properties:
        challenge:
          type: string
          description: It works once, for 10 minutes.
        rp:
          type: object
          properties:
            id:
              type: string
            name:
              type: string
          required:
            - id
            - name
        user:
          type: object
          properties:
            id:
              type: string
            name:
              type: string
            displayName:
              type: string
          required:
            - id
            - name
            - displayName
        pubKeyCredParams:
          type: array
          items:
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
        excludeCredentials:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
                const: public-key
              id:
                type: string
            required:
              - type
              - id
        authenticatorSelection:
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
        attestation:
          type: string
          const: none
        timeout:
          type: integer
      required:
        - challenge
        - rp
        - user
        - pubKeyCredParams
        - excludeCredentials
        - authenticatorSelection
        - attestation
        - timeout
      description: For `PublicKeyCredential.parseCreationOptionsFromJSON()`.
    PasskeyPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Passkey"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    PasskeyRequestOptions:
      type: object
      properties:
        challenge:
          type: string
          description: It works once, for 10 minutes.
        rpId:
          type: string
        userVerification:
          type: string
          const: preferred
        timeout:
          type: integer
      required:
        - challenge
        - rpId
        - userVerification
        - timeout
      description: For `PublicKeyCredential.parseRequestOptionsFromJSON()`.
    PasskeySignInRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: What the new token is called, such as the name of the device.
        credential:
          type: object
          properties:
            id:
              type: string
              maxLength: 1400
              pattern: ^[\w-]*={0,2}$
            rawId:
              type: string
              maxLength: 1400
              pattern: ^[\w-]*={0,2}$
            type:
              type: string
              const: public-key
            response:
              type: object
              properties:
                clientDataJSON:
                  type: string
                  maxLength: 4000
                  pattern: ^[\w-]*={0,2}$
                authenticatorData:
                  type: string
                  maxLength: 4000
                  pattern: ^[\w-]*={0,2}$
                signature:
                  type: string
                  maxLength: 4000
                  pattern: ^[\w-]*={0,2}$
                userHandle:
                  type: string
                  maxLength: 100
                  pattern: ^[\w-]*={0,2}$
              required:
                - clientDataJSON
                - authenticatorData
                - signature
                - userHandle
          required:
            - id
            - rawId
            - type
            - response
          description: What `navigator.credentials.get()` gave, from its `toJSON()`. Other fields are ignored.
      required:
        - name
        - credential
      additionalProperties: false
    Pause:
      type: object
      properties:
        since:
          type: string
          format: date-time
        message:
          type: string
      required:
        - since
        - message
    PauseRequest:
      type: object
      properties:
        message:
          type: string
          minLength: 1
          maxLength: 200
          description: Shown to every player.
      required:
        - message
      additionalProperties: false
    Person:
      type: object
      properties:
        player:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: Null once their account is deleted.
        name:
          type: string
      required:
        - player
        - name
    Played:
      type: object
      properties:
        match:
          $ref: "#/components/schemas/Match"
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
          description: What this request set off.
      required:
        - match
        - events
    Player:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        awayUntil:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: The end of the player’s vacation, while they are on one.
        invitations:
          type: string
          enum:
            - anyone
            - nobody
          description: Who may reserve a seat for the player.
        bot:
          type: boolean
          description: Whether the account is a program.
        suspended:
          type: boolean
          description: Whether the operator has suspended the account.
      required:
        - id
        - name
        - createdAt
        - awayUntil
        - invitations
        - bot
        - suspended
    Position:
      type: object
      properties:
        seq:
          type: integer
          description: The `seq` of a `deal.started` or a `move.made`.
        turn:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
          description: The seat to move. Null after a move that ends a deal or the match.
        table:
          $ref: "#/components/schemas/Table"
        hands:
          type: array
          items:
            anyOf:
              - type: array
                items:
                  $ref: "#/components/schemas/Card"
              - type: "null"
          description: Each seat’s cards. Until the match is over, all but the caller’s own are null.
        privateViews:
          description: By seat, and shown as `hands` are. Absent in a game that has none.
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/PrivateView"
              - type: "null"
      required:
        - seq
        - turn
        - table
        - hands
      description: The cards once an event, and what it set off, had happened.
    PositionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Position"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Practice:
      type: object
      properties:
        seed:
          type:
            - string
            - "null"
        firstSeat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        deck:
          type: array
          items:
            $ref: "#/components/schemas/Card"
      required:
        - seed
        - firstSeat
        - deck
    PracticeRequest:
      type: object
      properties:
        seed:
          description: "Text whose SHA-256 is the seed. Default: `null`."
          anyOf:
            - type: string
              maxLength: 200
            - type: "null"
        firstSeat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
          description: "Default: `null`."
        deck:
          description: Cards to put on top of the first shuffle, top first.
          maxItems: 216
          type: array
          items:
            type: string
            description: A card in any common spelling, such as `7H`, `th`, `7♥`, `♣4` or `ten of hearts`.
      additionalProperties: false
      description: Fixes the deal, for tests and tutorials.
    Preview:
      type: object
      properties:
        match:
          $ref: "#/components/schemas/Match"
        applied:
          type: integer
          description: How many moves were applied. A final move is only checked.
      required:
        - match
        - applied
    PrivateView:
      type: object
      properties: {}
      additionalProperties: {}
      description: What one seat knows besides its hand, in a game that has such secrets.
    Problem:
      type: object
      properties:
        type:
          type: string
          description: The address of this code’s explanation.
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
          description: What is wrong, for a person to read.
        code:
          type: string
          description: The stable name of the problem, for a program to read.
        version:
          description: "With `stale-version`: the match’s present version."
          type: integer
        limit:
          description: "With `limit-reached`: how many are allowed."
          type: integer
        index:
          description: "With `illegal-move` and `move-after-final`: which move, from 0."
          type: integer
        reason:
          description: "With `illegal-move`: one of the game’s `reasons`."
          type: string
        errors:
          description: "With `invalid-request`: each field that is wrong."
          type: array
          items:
            type: object
            properties:
              pointer:
                type: string
                description: A JSON Pointer to the field.
              detail:
                type: string
            required:
              - pointer
              - detail
        requestId:
          description: "With `internal` and `unavailable`: finds the request in the log."
          type: string
      required:
        - type
        - title
        - status
        - detail
        - code
      description: A refusal, as in RFC 9457. A refused request changes nothing.
    PublicPlayer:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        invitations:
          type: string
          enum:
            - anyone
            - nobody
          description: Who may reserve a seat for the player.
        bot:
          type: boolean
          description: Whether the account is a program.
      required:
        - id
        - name
        - createdAt
        - invitations
        - bot
      description: A player, as other players see them.
    PushSubscription:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        service:
          type: string
          description: The host of its push service.
        createdAt:
          type: string
          format: date-time
        failingSince:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: Null while all is well.
      required:
        - id
        - service
        - createdAt
        - failingSince
    PushSubscriptionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/PushSubscription"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    PushTest:
      type: object
      properties:
        status:
          type: string
          enum:
            - delivered
            - failed
          description: Whether the push service took it.
        attempts:
          type: array
          items:
            $ref: "#/components/schemas/Attempt"
          description: The one attempt.
      required:
        - status
        - attempts
    RatedPlayer:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        createdAt:
          type: string
          format: date-time
        invitations:
          type: string
          enum:
            - anyone
            - nobody
          description: Who may reserve a seat for the player.
        bot:
          type: boolean
          description: Whether the account is a program.
        ratings:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            $ref: "#/components/schemas/Rating"
          description: By the id of each game in which they have finished a rated match.
        reliability:
          $ref: "#/components/schemas/Reliability"
      required:
        - id
        - name
        - createdAt
        - invitations
        - bot
        - ratings
        - reliability
      description: A player as others see them, with their ratings.
    Rating:
      type: object
      properties:
        rating:
          type: integer
          description: Everyone starts at 1500.
        deviation:
          type: integer
          description: "How far off the rating may be: one standard deviation."
        provisional:
          type: boolean
          description: Whether too little is known yet for a place on the leaderboard.
        played:
          type: integer
          description: How many rated matches of this game they have finished.
      required:
        - rating
        - deviation
        - provisional
        - played
    RatingChange:
      type: object
      properties:
        before:
          type: integer
        after:
          type: integer
      required:
        - before
        - after
    RatingHistoryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/RatingPoint"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    RatingPoint:
      type: object
      properties:
        at:
          type: string
          format: date-time
        rating:
          type: integer
          description: Everyone starts at 1500.
        deviation:
          type: integer
          description: "How far off the rating may be: one standard deviation."
      required:
        - at
        - rating
        - deviation
      description: A rating as one match left it.
    Record:
      description: All that is needed to replay and check a match with no server.
      oneOf:
        - $ref: "#/components/schemas/KingsCornersRecord"
        - $ref: "#/components/schemas/RoyalTowersRecord"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersRecord"
          royal-towers: "#/components/schemas/RoyalTowersRecord"
    RecoveryRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: For you to tell your tokens apart.
      required:
        - name
      additionalProperties: false
    Reliability:
      type: object
      properties:
        turns:
          type: integer
        onTime:
          type: integer
          description: How many of them did not expire.
      required:
        - turns
        - onTime
      description: Of a player’s last 100 turns with a clock against people.
    RematchOfferedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: rematch.offered
        data:
          type: object
          properties:
            match:
              type: string
              maxLength: 64
          required:
            - match
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A seat asked for a rematch.
    RematchRequest:
      type: object
      properties:
        entropy:
          type: string
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Any text of your choice, mixed into every shuffle so that the server cannot choose the deal.
        again:
          description: Make a new offer, if the last one was cancelled or has no seat for you.
          type: boolean
        accept:
          description: If false, another’s offer is only shown, and your seat stays reserved.
          type: boolean
      additionalProperties: false
    Report:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        player:
          type: string
          maxLength: 64
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        reason:
          type: string
        createdAt:
          type: string
          format: date-time
        reporter:
          type: string
          maxLength: 64
        reporterName:
          type: string
          description: As it was then.
        playerName:
          type: string
          description: As it was then.
        messages:
          type: array
          items:
            type: object
            properties:
              seq:
                type: integer
              at:
                type: string
                format: date-time
              text:
                type: string
            required:
              - seq
              - at
              - text
          description: Oldest first.
        closed:
          type: boolean
      required:
        - id
        - player
        - match
        - reason
        - createdAt
        - reporter
        - reporterName
        - playerName
        - messages
        - closed
    ReportPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Report"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    ReportRequest:
      type: object
      properties:
        player:
          type: string
          maxLength: 64
        match:
          description: "If you have a seat in it, the operator is shown that player’s last 20 messages there. Default: `null`."
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        reason:
          type: string
          minLength: 1
          maxLength: 1000
      required:
        - player
        - reason
      additionalProperties: false
    Result:
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
            minimum: 0
            description: A seat’s number, from 0.
          description: Empty for a draw.
        ranks:
          type: array
          items:
            type: integer
          description: Each seat’s rank. Ties go 1, 1, 3.
        reason:
          type: string
          enum:
            - played-out
            - turn-limit
            - resignation
            - timeout
      required:
        - winners
        - ranks
        - reason
    RotatedSecret:
      type: object
      properties:
        secret:
          type: string
          description: Verifies signatures. It is shown only this once.
      required:
        - secret
    RoyalTowersBuildMove:
      description: Add a card to one of your towers.
      type: object
      properties:
        type:
          type: string
          const: build
          description: Add a card to one of your towers.
        card:
          description: The card to add.
          $ref: "#/components/schemas/Card"
        tower:
          description: The tower's base.
          $ref: "#/components/schemas/Card"
      required:
        - type
        - card
        - tower
    RoyalTowersBuildMoveRequest:
      description: Add a card to one of your towers.
      type: object
      properties:
        type:
          type: string
          const: build
          description: Add a card to one of your towers.
        card:
          description: The card to add.
          type: string
        tower:
          description: The tower's base.
          type: string
      required:
        - type
        - card
        - tower
      additionalProperties: false
    RoyalTowersCreateMatchRequest:
      type: object
      properties:
        game:
          type: string
          const: royal-towers
        seats:
          description: By default, enough for the creator, `players` and `bots`, and at least 2.
          type: integer
        players:
          description: Players for whom the next seats are reserved.
          maxItems: 16
          type: array
          items:
            type: string
            maxLength: 64
        organise:
          description: The creator takes no seat, and `players` start at seat 0.
          type: boolean
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: "Your own notes, which whoever sees the match sees: up to 20 keys, and 1000 characters in all."
        bots:
          description: "Bots for the last seats. Default: `[]`."
          maxItems: 16
          type: array
          items:
            $ref: "#/components/schemas/BotLevel"
        options:
          $ref: "#/components/schemas/RoyalTowersOptionsRequest"
          description: "Default: `{}`."
        title:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 80
            - type: "null"
          description: "Default: `null`."
        visibility:
          type: string
          enum:
            - private
            - public
          description: 'Default: `"private"`.'
        autoStart:
          description: "Start as soon as the last seat is filled. Default: `true`."
          type: boolean
        clock:
          $ref: "#/components/schemas/ClockRequest"
          description: "Default: `{}`."
        practice:
          anyOf:
            - $ref: "#/components/schemas/PracticeRequest"
            - type: "null"
        rated:
          description: "The result changes the players’ ratings. It takes a clock, and rules out `practice`, bots and autopilot.
            Default: `false`."
          type: boolean
      required:
        - game
      additionalProperties: false
    RoyalTowersCreateTournamentRequest:
      type: object
      properties:
        game:
          type: string
          const: royal-towers
        title:
          type: string
          minLength: 1
          maxLength: 80
        format:
          $ref: "#/components/schemas/TournamentFormat"
        rounds:
          description: For a Swiss. By default, enough to leave one player who has won every match.
          type: integer
          minimum: 1
          maximum: 20
        roundSeconds:
          description: "For a Swiss: how long the next round waits for this one. By default 14 days."
          type: integer
          minimum: 1
          maximum: 7776000
        options:
          $ref: "#/components/schemas/RoyalTowersOptionsRequest"
          description: "Default: `{}`."
        clock:
          $ref: "#/components/schemas/TournamentClockRequest"
          description: "Default: `{}`."
        rated:
          type: boolean
          description: "Default: `false`."
        visibility:
          type: string
          enum:
            - private
            - public
          description: 'Default: `"private"`.'
        startsAt:
          description: "When it starts by itself, within 90 days. Otherwise its organiser starts it. Default: `null`."
          anyOf:
            - type: string
              format: date-time
            - type: "null"
      required:
        - game
        - title
        - format
      additionalProperties: false
    RoyalTowersDemolishMove:
      description: Set one of your towers aside.
      type: object
      properties:
        type:
          type: string
          const: demolish
          description: Set one of your towers aside.
        tower:
          description: The tower's base.
          $ref: "#/components/schemas/Card"
      required:
        - type
        - tower
    RoyalTowersDemolishMoveRequest:
      description: Set one of your towers aside.
      type: object
      properties:
        type:
          type: string
          const: demolish
          description: Set one of your towers aside.
        tower:
          description: The tower's base.
          type: string
      required:
        - type
        - tower
      additionalProperties: false
    RoyalTowersDiscardMove:
      description: Put a card on the discard pile.
      type: object
      properties:
        type:
          type: string
          const: discard
          description: Put a card on the discard pile.
        card:
          description: The card to discard.
          $ref: "#/components/schemas/Card"
      required:
        - type
        - card
    RoyalTowersDiscardMoveRequest:
      description: Put a card on the discard pile.
      type: object
      properties:
        type:
          type: string
          const: discard
          description: Put a card on the discard pile.
        card:
          description: The card to discard.
          type: string
      required:
        - type
        - card
      additionalProperties: false
    RoyalTowersDrawMove:
      description: Take a card; then start, build or discard.
      type: object
      properties:
        type:
          type: string
          const: draw
          description: Take a card; then start, build or discard.
        from:
          type: string
          enum:
            - stock
            - discard
          description: The pile whose top card you take.
      required:
        - type
        - from
    RoyalTowersDrawMoveRequest:
      description: Take a card; then start, build or discard.
      type: object
      properties:
        type:
          type: string
          const: draw
          description: Take a card; then start, build or discard.
        from:
          type: string
          enum:
            - stock
            - discard
          description: The pile whose top card you take.
      required:
        - type
        - from
      additionalProperties: false
    RoyalTowersInboxItem:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
        seat:
          type: integer
          minimum: 0
          description: The player’s seat, which may be only reserved.
        change:
          type: integer
          description: Rises across the whole inbox with each update to an item.
        yourTurn:
          type: boolean
          description: Whether the match is waiting for this player’s move.
        needs:
          anyOf:
            - type: string
              enum:
                - move
                - accept
                - start
            - type: "null"
          description: "What the match waits for from this player: a `move`, that they `accept` a reserved seat, or that they
            `start` it."
        unread:
          type: boolean
          description: Whether someone else’s message lies past the seat’s `readThrough`.
        lastMessage:
          description: The `seq` of the newest chat message from another seat.
          type:
            - integer
            - "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
        - seat
        - change
        - yourTurn
        - needs
        - unread
        - lastMessage
    RoyalTowersLegalMove:
      type: object
      properties:
        move:
          $ref: "#/components/schemas/RoyalTowersMove"
        notation:
          type: string
        final:
          type: boolean
          description: Whether it must be the last move of its request.
        label:
          type: string
          description: A few words for a button.
        from:
          description: The spot of the layout that it takes cards from, if any.
          type:
            - string
            - "null"
        to:
          description: The spot that it plays them to, if any.
          type:
            - string
            - "null"
        pick:
          $ref: "#/components/schemas/CardPick"
      required:
        - move
        - notation
        - final
        - label
        - from
        - to
    RoyalTowersListedTournament:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/MatchStatus"
        cancelReason:
          anyOf:
            - type: string
              enum:
                - called-off
                - expired
                - too-few-players
                - organiser-gone
            - type: "null"
        organiser:
          $ref: "#/components/schemas/Person"
        round:
          type: integer
          description: The latest round that has been paired, or 0. A round robin has only one.
        rounds:
          description: How many are played. Null before the start, if no number was asked for.
          type:
            - integer
            - "null"
        roundsCutFrom:
          description: How many were planned, if there were too few players for that many.
          type:
            - integer
            - "null"
        roundSeconds:
          description: Null for a round robin.
          type:
            - integer
            - "null"
        roundEndsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the next round is paired at the latest. Null if none follows.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
        visibility:
          type: string
          enum:
            - private
            - public
        startsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        createdAt:
          type: string
          format: date-time
        players:
          type: integer
          description: How many have joined, those who were withdrawn since included.
      required:
        - id
        - game
        - rulesVersion
        - title
        - format
        - status
        - cancelReason
        - organiser
        - round
        - rounds
        - roundsCutFrom
        - roundSeconds
        - roundEndsAt
        - options
        - clock
        - rated
        - visibility
        - startsAt
        - createdAt
        - players
    RoyalTowersMatch:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
        table:
          anyOf:
            - $ref: "#/components/schemas/RoyalTowersTable"
            - type: "null"
        invite:
          anyOf:
            - $ref: "#/components/schemas/Invite"
            - type: "null"
        watch:
          anyOf:
            - $ref: "#/components/schemas/Watch"
            - type: "null"
        you:
          anyOf:
            - $ref: "#/components/schemas/RoyalTowersYou"
            - type: "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
        - table
        - invite
        - watch
        - you
      description: A match, as the caller may see it.
    RoyalTowersMatchSummary:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
    RoyalTowersMove:
      oneOf:
        - $ref: "#/components/schemas/RoyalTowersDrawMove"
        - $ref: "#/components/schemas/RoyalTowersStartMove"
        - $ref: "#/components/schemas/RoyalTowersBuildMove"
        - $ref: "#/components/schemas/RoyalTowersDiscardMove"
        - $ref: "#/components/schemas/RoyalTowersDemolishMove"
        - $ref: "#/components/schemas/RoyalTowersStealMove"
        - $ref: "#/components/schemas/RoyalTowersTradeMove"
      discriminator:
        propertyName: type
        mapping:
          draw: "#/components/schemas/RoyalTowersDrawMove"
          start: "#/components/schemas/RoyalTowersStartMove"
          build: "#/components/schemas/RoyalTowersBuildMove"
          discard: "#/components/schemas/RoyalTowersDiscardMove"
          demolish: "#/components/schemas/RoyalTowersDemolishMove"
          steal: "#/components/schemas/RoyalTowersStealMove"
          trade: "#/components/schemas/RoyalTowersTradeMove"
    RoyalTowersOptions:
      type: object
      properties:
        earlyCap:
          default: false
          description: "House rule: a tower may be capped at any height, and numbers then go in under the cap."
          type: boolean
        maxTurns:
          default: 400
          description: The match is drawn after this many turns, both seats'.
          type: integer
          minimum: 10
          maximum: 2000
      required:
        - earlyCap
        - maxTurns
    RoyalTowersOptionsRequest:
      type: object
      properties:
        earlyCap:
          description: "House rule: a tower may be capped at any height, and numbers then go in under the cap. Default: `false`."
          type: boolean
        maxTurns:
          description: "The match is drawn after this many turns, both seats'. Default: `400`."
          type: integer
          minimum: 10
          maximum: 2000
      additionalProperties: false
    RoyalTowersOrganisedItem:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type:
            - string
            - "null"
        status:
          $ref: "#/components/schemas/MatchStatus"
        visibility:
          type: string
          enum:
            - private
            - public
        practice:
          type: boolean
          description: Whether the host fixed the deal.
        rated:
          type: boolean
          description: Whether its result changes the players’ ratings.
        matchmade:
          type: boolean
          description: Whether `POST /v1/matches/find` opened it, and so finds its second player.
        createdAt:
          type: string
          format: date-time
        updatedAt:
          type: string
          format: date-time
        version:
          type: integer
          description: Rises by one with each change to who sits where, the table or the result.
        lastEvent:
          type: integer
          description: The `seq` of the newest event.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        autoStart:
          type: boolean
        host:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        rematch:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The id of the rematch, once one is offered.
        rematchOf:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
          description: The match of which this is the rematch.
        tournament:
          anyOf:
            - $ref: "#/components/schemas/TournamentPlace"
            - type: "null"
        organiser:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever made the match without taking a seat. They have the host’s powers.
        declinedBy:
          anyOf:
            - $ref: "#/components/schemas/Person"
            - type: "null"
          description: Whoever last declined a seat. Without an organiser, that cancels the match.
        cancelReason:
          anyOf:
            - type: string
              enum:
                - declined
                - host-left
                - called-off
                - expired
                - account-deleted
                - suspension
            - type: "null"
          description: Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.
        metadata:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
          description: As its creator gave it.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        scores:
          anyOf:
            - type: array
              items:
                type: number
            - type: "null"
          description: By seat. Null before the start, or if the game keeps none.
        turn:
          anyOf:
            - $ref: "#/components/schemas/Turn"
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        ratingChanges:
          anyOf:
            - type: array
              items:
                $ref: "#/components/schemas/RatingChange"
            - type: "null"
          description: By seat. Null until a few seconds after a rated match has finished.
        change:
          type: integer
          description: Rises across the whole list with each update to an item.
      required:
        - id
        - game
        - rulesVersion
        - title
        - status
        - visibility
        - practice
        - rated
        - matchmade
        - createdAt
        - updatedAt
        - version
        - lastEvent
        - options
        - clock
        - autoStart
        - host
        - rematch
        - rematchOf
        - tournament
        - organiser
        - declinedBy
        - cancelReason
        - metadata
        - seats
        - scores
        - turn
        - fairness
        - result
        - ratingChanges
        - change
    RoyalTowersOwnTournament:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/MatchStatus"
        cancelReason:
          anyOf:
            - type: string
              enum:
                - called-off
                - expired
                - too-few-players
                - organiser-gone
            - type: "null"
        organiser:
          $ref: "#/components/schemas/Person"
        round:
          type: integer
          description: The latest round that has been paired, or 0. A round robin has only one.
        rounds:
          description: How many are played. Null before the start, if no number was asked for.
          type:
            - integer
            - "null"
        roundsCutFrom:
          description: How many were planned, if there were too few players for that many.
          type:
            - integer
            - "null"
        roundSeconds:
          description: Null for a round robin.
          type:
            - integer
            - "null"
        roundEndsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the next round is paired at the latest. Null if none follows.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
        visibility:
          type: string
          enum:
            - private
            - public
        startsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        createdAt:
          type: string
          format: date-time
        joined:
          type: boolean
          description: False for an organiser who does not play.
        withdrawn:
          type: boolean
          description: Whether the player has left, or been put out, since the start.
        rank:
          description: Yours, once the tournament has finished.
          type:
            - integer
            - "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - format
        - status
        - cancelReason
        - organiser
        - round
        - rounds
        - roundsCutFrom
        - roundSeconds
        - roundEndsAt
        - options
        - clock
        - rated
        - visibility
        - startsAt
        - createdAt
        - joined
        - withdrawn
        - rank
    RoyalTowersRecord:
      type: object
      properties:
        format:
          type: string
          const: postcard-record
        formatVersion:
          type: number
          const: 1
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
        practice:
          anyOf:
            - $ref: "#/components/schemas/Practice"
            - type: "null"
        result:
          anyOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
          description: Null for a cancelled match.
        fairness:
          type: object
          properties:
            algorithm:
              type: string
              const: shuffle-v1
            commitment:
              type: string
              pattern: ^[0-9a-f]{64}$
            seed:
              type: string
              pattern: ^[0-9a-f]{64}$
            entropy:
              type: array
              items:
                type: string
                pattern: ^[A-Za-z0-9_-]{0,64}$
                description: Any text of your choice, mixed into every shuffle so that the server cannot choose the deal.
          required:
            - algorithm
            - commitment
            - seed
            - entropy
        moves:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                description: A seat’s number, from 0.
              notation:
                type: string
              by:
                type: string
                enum:
                  - player
                  - bot
                  - autopilot
                  - timeout
                  - forced
              at:
                type: string
                format: date-time
            required:
              - seat
              - notation
              - by
              - at
        outs:
          type: array
          items:
            type: object
            properties:
              seat:
                type: integer
                minimum: 0
                description: A seat’s number, from 0.
              reason:
                type: string
                enum:
                  - resigned
                  - timeout
              afterMoves:
                type: integer
                minimum: 0
                description: How many moves had been played.
              at:
                type: string
                format: date-time
            required:
              - seat
              - reason
              - afterMoves
              - at
      required:
        - format
        - formatVersion
        - id
        - game
        - rulesVersion
        - options
        - seats
        - practice
        - result
        - fairness
        - moves
        - outs
      description: All that is needed to replay and check a match with no server.
    RoyalTowersStartMove:
      description: Start a tower.
      type: object
      properties:
        type:
          type: string
          const: start
          description: Start a tower.
        card:
          description: The royal that becomes its base.
          $ref: "#/components/schemas/Card"
      required:
        - type
        - card
    RoyalTowersStartMoveRequest:
      description: Start a tower.
      type: object
      properties:
        type:
          type: string
          const: start
          description: Start a tower.
        card:
          description: The royal that becomes its base.
          type: string
      required:
        - type
        - card
      additionalProperties: false
    RoyalTowersStealMove:
      description: Take one of your opponent's towers.
      type: object
      properties:
        type:
          type: string
          const: steal
          description: Take one of your opponent's towers.
        card:
          description: A royal of the tower's suit that outranks its base.
          $ref: "#/components/schemas/Card"
        tower:
          description: The tower's base.
          $ref: "#/components/schemas/Card"
      required:
        - type
        - card
        - tower
    RoyalTowersStealMoveRequest:
      description: Take one of your opponent's towers.
      type: object
      properties:
        type:
          type: string
          const: steal
          description: Take one of your opponent's towers.
        card:
          description: A royal of the tower's suit that outranks its base.
          type: string
        tower:
          description: The tower's base.
          type: string
      required:
        - type
        - card
        - tower
      additionalProperties: false
    RoyalTowersTable:
      type: object
      properties:
        phase:
          type: string
          enum:
            - choose
            - place
          description: "`place` after a draw, and `choose` otherwise."
        stock:
          type: integer
          minimum: 0
          description: How many cards are left to draw.
        aside:
          type: integer
          minimum: 0
          description: How many cards are set aside until the next reshuffle.
        discard:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: The discard pile, bottom first.
        hands:
          type: array
          items:
            type: integer
            minimum: 0
          description: How many cards each seat holds.
        towers:
          type: array
          items:
            type: array
            items:
              type: object
              properties:
                cards:
                  type: array
                  items:
                    $ref: "#/components/schemas/Card"
                  description: The cards that give it height, base first.
                buried:
                  type: array
                  items:
                    $ref: "#/components/schemas/Card"
                  description: The bases that it had before it was stolen, oldest first.
              required:
                - cards
                - buried
          description: Each seat's towers, in the order in which it got them.
      required:
        - phase
        - stock
        - aside
        - discard
        - hands
        - towers
    RoyalTowersTournament:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        game:
          type: string
          const: royal-towers
        rulesVersion:
          type: integer
        title:
          type: string
        format:
          $ref: "#/components/schemas/TournamentFormat"
        status:
          $ref: "#/components/schemas/MatchStatus"
        cancelReason:
          anyOf:
            - type: string
              enum:
                - called-off
                - expired
                - too-few-players
                - organiser-gone
            - type: "null"
        organiser:
          $ref: "#/components/schemas/Person"
        round:
          type: integer
          description: The latest round that has been paired, or 0. A round robin has only one.
        rounds:
          description: How many are played. Null before the start, if no number was asked for.
          type:
            - integer
            - "null"
        roundsCutFrom:
          description: How many were planned, if there were too few players for that many.
          type:
            - integer
            - "null"
        roundSeconds:
          description: Null for a round robin.
          type:
            - integer
            - "null"
        roundEndsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When the next round is paired at the latest. Null if none follows.
        options:
          $ref: "#/components/schemas/RoyalTowersOptions"
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
        visibility:
          type: string
          enum:
            - private
            - public
        startsAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        createdAt:
          type: string
          format: date-time
        players:
          type: integer
          description: How many have joined, those who were withdrawn since included.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Every player, the best first.
        invite:
          anyOf:
            - $ref: "#/components/schemas/Invite"
            - type: "null"
      required:
        - id
        - game
        - rulesVersion
        - title
        - format
        - status
        - cancelReason
        - organiser
        - round
        - rounds
        - roundsCutFrom
        - roundSeconds
        - roundEndsAt
        - options
        - clock
        - rated
        - visibility
        - startsAt
        - createdAt
        - players
        - standings
        - invite
      description: A tournament, as the caller may see it.
    RoyalTowersTradeMove:
      description: Set your hand aside, and draw two cards fewer.
      type: object
      properties:
        type:
          type: string
          const: trade
          description: Set your hand aside, and draw two cards fewer.
      required:
        - type
    RoyalTowersTradeMoveRequest:
      description: Set your hand aside, and draw two cards fewer.
      type: object
      properties:
        type:
          type: string
          const: trade
          description: Set your hand aside, and draw two cards fewer.
      required:
        - type
      additionalProperties: false
    RoyalTowersYou:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        hand:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In pack order.
        autoForced:
          type: boolean
        autopilot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        muted:
          type: boolean
          description: Whether the seat sees the others’ chat only as a spectator does.
        readThrough:
          type: integer
          description: The `seq` up to which the player has read the chat, or 0.
        lastMoved:
          type: integer
          description: The `seq` of the last move that the player made themselves, or 0.
        legalMoves:
          type: array
          items:
            $ref: "#/components/schemas/RoyalTowersLegalMove"
          description: Complete when the caller may move, and empty otherwise.
      required:
        - seat
        - hand
        - autoForced
        - autopilot
        - muted
        - readThrough
        - lastMoved
        - legalMoves
    Scope:
      type: string
      enum:
        - read
        - play
        - full
      description: "`read` sees; `play` also plays, and has webhooks of its own; `full` does everything."
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        kind:
          type: string
          enum:
            - open
            - reserved
            - player
            - bot
        player:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        name:
          type:
            - string
            - "null"
        bot:
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        botAccount:
          description: Whether its player is a program. Absent means that they are not.
          type: boolean
        out:
          anyOf:
            - type: string
              enum:
                - resigned
                - timeout
            - type: "null"
        timeouts:
          type: integer
          description: How many of its turns in a row have expired.
        bankLeft:
          description: The seconds in its bank, before the present turn. Absent means none.
          type: integer
        awayUntil:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: The player is on vacation until then. It may have passed.
      required:
        - seat
        - kind
        - player
        - name
        - bot
        - out
        - timeouts
        - awayUntil
    SeatJoinedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: seat.joined
        data:
          type: object
          properties: {}
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A player or a bot took a seat.
    SeatLeftEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: seat.left
        data:
          type: object
          properties: {}
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A seat was given up or declined before the start.
    SeatOutEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: seat.out
        data:
          type: object
          properties:
            reason:
              type: string
              enum:
                - resigned
                - timeout
          required:
            - reason
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A seat resigned or ran out of time.
    SeatRequest:
      type: object
      properties:
        autoForced:
          description: End at once any turn that opens with nothing else to do.
          type: boolean
        autopilot:
          description: Have a bot play the seat, until this is null again.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
            - type: "null"
        muted:
          description: Hide the others’ chat, earlier and later, and be told of none of it.
          type: boolean
        readThrough:
          description: The `seq` up to which you have read the chat. It only rises, and at most to `lastEvent`.
          type: integer
          minimum: 0
      additionalProperties: false
    ServerInfo:
      type: object
      properties:
        version:
          type: string
          description: Postcard’s version.
        publicUrl:
          description: The address that the server knows as its own, and watches for outages. Null if it knows none.
          type:
            - string
            - "null"
        clientAddress:
          description: The IP address that the server takes for the caller’s.
          type:
            - string
            - "null"
        signupCode:
          type: boolean
          description: Whether signing up takes a code.
        pushKey:
          type: string
          description: "The VAPID public key, in base64url: a browser’s `applicationServerKey`."
        mail:
          type: boolean
          description: Whether it sends mail.
        mailReplies:
          type: boolean
          description: Whether a player can move by replying to a mail.
        paused:
          anyOf:
            - $ref: "#/components/schemas/Pause"
            - type: "null"
          description: Set while the operator has stopped every clock. Moves may still be made.
      required:
        - version
        - publicUrl
        - clientAddress
        - signupCode
        - pushKey
        - mail
        - mailReplies
        - paused
    SignInCode:
      type: object
      properties:
        code:
          type: string
          description: 12 characters, in three groups. It is shown only this once.
        url:
          type: string
          description: Opens the web table with the code filled in.
        expiresAt:
          type: string
          format: date-time
      required:
        - code
        - url
        - expiresAt
    SignUpRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Shown to other players. It need not be unique.
        signupCode:
          description: Needed only where the operator has set one.
          type: string
          maxLength: 200
      required:
        - name
      additionalProperties: false
    SignedUp:
      type: object
      properties:
        player:
          $ref: "#/components/schemas/Player"
        token:
          type: string
          description: A `full` token. It is shown only this once.
      required:
        - player
        - token
    Spot:
      type: object
      properties:
        id:
          type: string
          description: What a legal move’s `from` and `to` name. The caller’s hand is `hand`.
        label:
          type: string
          description: Its name, for people. It may hold a player’s name.
        column:
          type: integer
          minimum: 0
          description: From 0, at the left.
        row:
          type: integer
          minimum: 0
          description: From 0, at the top. The hand has the whole of the last row.
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: The face-up cards, bottom first.
        faceDown:
          type: integer
          minimum: 0
          description: How many cards lie face down, beneath those.
        spread:
          type: boolean
          description: Whether to show each face-up card. If not, the top one is enough.
        note:
          description: A few words to go under it, such as "takes a king".
          type:
            - string
            - "null"
      required:
        - id
        - label
        - column
        - row
        - cards
        - faceDown
        - spread
        - note
      description: A place for cards. No two share a column and a row.
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: By points, and then by tiebreak. Ties go 1, 1, 3.
        player:
          type: string
          maxLength: 64
        name:
          type: string
        points:
          type: integer
          description: 2 for a win or a bye, and 1 for a draw.
        tiebreak:
          type: number
          description: In a Swiss, the points of all opponents. In a round robin, those of beaten opponents, and half those of
            drawn ones.
        played:
          type: integer
          description: Finished matches. A bye is none.
        withdrawn:
          type: boolean
          description: Whether the player has left, or been put out, since the start.
      required:
        - rank
        - player
        - name
        - points
        - tiebreak
        - played
        - withdrawn
    StartRequest:
      type: object
      properties:
        entropy:
          type: string
          pattern: ^[A-Za-z0-9_-]{0,64}$
          description: Any text of your choice, mixed into every shuffle so that the server cannot choose the deal.
        fillWith:
          $ref: "#/components/schemas/BotLevel"
      additionalProperties: false
    Stats:
      type: object
      properties:
        players:
          type: integer
        activePlayers:
          type: integer
          description: Those seen in the last week.
        matches:
          type: object
          properties:
            waiting:
              type: integer
            active:
              type: integer
            finished:
              type: integer
          required:
            - waiting
            - active
            - finished
        openReports:
          type: integer
        failingMail:
          type: integer
          description: How many players’ confirmed addresses are failing.
      required:
        - players
        - activePlayers
        - matches
        - openReports
        - failingMail
    StockReshuffledEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: stock.reshuffled
        data:
          type: object
          properties:
            count:
              type: integer
          required:
            - count
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A new stock was made.
    SubscribeRequest:
      type: object
      properties:
        endpoint:
          type: string
          maxLength: 2000
        expirationTime:
          description: "Ignored: the push service says when it has ended."
          type:
            - number
            - "null"
        keys:
          type: object
          properties:
            p256dh:
              type: string
              pattern: ^[\w-]{87}=?$
            auth:
              type: string
              pattern: ^[\w-]{22}(==)?$
          required:
            - p256dh
            - auth
          additionalProperties: false
      required:
        - endpoint
        - keys
      additionalProperties: false
      description: What a browser’s `PushSubscription.toJSON()` gives.
    Table:
      description: What everyone can see of a game.
      anyOf:
        - $ref: "#/components/schemas/KingsCornersTable"
        - $ref: "#/components/schemas/RoyalTowersTable"
    TestPayload:
      type: object
      properties:
        type:
          type: string
          const: webhook.test
        timestamp:
          type: string
          format: date-time
        data:
          type: object
          properties:
            seat:
              type: "null"
            match:
              type: "null"
            event:
              type: "null"
          required:
            - seat
            - match
            - event
      required:
        - type
        - timestamp
        - data
    Token:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        name:
          type: string
        scope:
          $ref: "#/components/schemas/Scope"
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        createdAt:
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether it is the token of this request.
        lastUsedAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: The start of the last day, in UTC, on which it was used. Null if no use is on record.
        app:
          description: The `client_id` of the app that got it by OAuth.
          type:
            - string
            - "null"
        fromSignIn:
          type: boolean
          description: Whether a sign-in made it. Those have a limit of their own.
      required:
        - id
        - name
        - scope
        - match
        - createdAt
        - current
        - lastUsedAt
        - app
        - fromSignIn
    TokenPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Token"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    Tournament:
      description: A tournament, as the caller may see it.
      oneOf:
        - $ref: "#/components/schemas/KingsCornersTournament"
        - $ref: "#/components/schemas/RoyalTowersTournament"
      discriminator:
        propertyName: game
        mapping:
          kings-corners: "#/components/schemas/KingsCornersTournament"
          royal-towers: "#/components/schemas/RoyalTowersTournament"
    TournamentClockRequest:
      type: object
      properties:
        turnSeconds:
          description: "Null is refused. Default: `86400`."
          anyOf:
            - type: integer
              minimum: 1
              maximum: 2592000
            - type: "null"
        maxTimeouts:
          type: integer
          minimum: 1
          maximum: 100
          description: "Default: `3`."
        vacationSeconds:
          type: integer
          minimum: 0
          maximum: 7776000
          description: "Default: `0`."
        bankSeconds:
          description: "Each seat’s reserve for the whole match, drawn on once a turn’s own time is gone. Default: `0`."
          type: integer
          minimum: 0
          maximum: 7776000
      additionalProperties: false
    TournamentFormat:
      type: string
      enum:
        - round-robin
        - swiss
      description: A round robin has up to 12 players, and all its matches at once. A Swiss has up to 256, and pairs those
        with like points each round.
    TournamentPlace:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        title:
          type: string
        round:
          type: integer
      required:
        - id
        - title
        - round
      description: The tournament that made a match, and its round.
    Turn:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: A seat’s number, from 0.
        number:
          type: integer
          description: Counts from 1 over the whole match.
        startedAt:
          type: string
          format: date-time
        deadline:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: It includes the seat’s bank.
      required:
        - seat
        - number
        - startedAt
        - deadline
    TurnExpiredEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: turn.expired
        data:
          type: object
          properties:
            number:
              type: integer
            deadline:
              anyOf:
                - type: string
                  format: date-time
                - type: "null"
          required:
            - number
            - deadline
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: The turn’s deadline passed.
    TurnReminderEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: turn.reminder
        data:
          type: object
          properties:
            number:
              type: integer
            deadline:
              anyOf:
                - type: string
                  format: date-time
                - type: "null"
          required:
            - number
            - deadline
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: A quarter of the turn’s own time is left, apart from the bank.
    TurnRescheduledEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: turn.rescheduled
        data:
          type: object
          properties:
            number:
              type: integer
            deadline:
              anyOf:
                - type: string
                  format: date-time
                - type: "null"
          required:
            - number
            - deadline
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: The turn’s deadline moved.
    TurnStartedEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          const: turn.started
        data:
          type: object
          properties:
            number:
              type: integer
            deadline:
              anyOf:
                - type: string
                  format: date-time
                - type: "null"
          required:
            - number
            - deadline
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: It is this seat’s turn.
    UnknownEvent:
      type: object
      properties:
        seq:
          type: integer
          description: Counts from 1, without gaps.
        version:
          type: integer
          description: The match’s version once this had happened.
        at:
          type: string
          format: date-time
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: A seat’s number, from 0.
            - type: "null"
        text:
          type: string
          description: A sentence for people.
        type:
          type: string
          not:
            enum:
              - seat.joined
              - seat.left
              - seat.out
              - match.started
              - match.finished
              - match.cancelled
              - turn.started
              - turn.reminder
              - turn.rescheduled
              - turn.expired
              - move.made
              - cards.drawn
              - deal.started
              - stock.reshuffled
              - message.posted
              - rematch.offered
              - deal.ended
              - chips.paid
        data:
          type: object
      required:
        - seq
        - version
        - at
        - seat
        - text
        - type
        - data
      description: An event of a type that was added after this document. Show its `text`, or ignore it.
    UpdateMeRequest:
      type: object
      properties:
        name:
          description: Takes a `full` token.
          type: string
          minLength: 1
          maxLength: 40
        awayUntil:
          description: Stops your clocks until then. Null, or a time that has passed, ends the vacation.
          anyOf:
            - type: string
              format: date-time
            - type: "null"
        invitations:
          type: string
          enum:
            - anyone
            - nobody
          description: Who may reserve a seat for the player.
        bot:
          description: Say that the account is a program. Takes a `full` token, and cannot be unset after a rated match.
          type: boolean
      additionalProperties: false
    UpdateMemberRequest:
      type: object
      properties:
        suspended:
          type: boolean
        trusted:
          type: boolean
        name:
          type: string
          minLength: 1
          maxLength: 40
      additionalProperties: false
    UpdateNotificationsRequest:
      type: object
      properties:
        mail:
          type: string
          enum:
            - turns
            - digest
            - "off"
          description: A mail for each turn, one a day when anything waits, or none.
        playByMail:
          type: boolean
          description: Whether a turn’s mail shows your hand, and takes your moves as its reply.
        timeZone:
          type: string
          maxLength: 64
          description: An IANA name, for deadlines and quiet hours.
        quietHours:
          anyOf:
            - type: object
              properties:
                from:
                  type: string
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                to:
                  type: string
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
              required:
                - from
                - to
              additionalProperties: false
            - type: "null"
          description: Push and mail are held until they end, unless the turn’s reminder would come first. Null for none.
      additionalProperties: false
    UpdateReportRequest:
      type: object
      properties:
        closed:
          type: boolean
      required:
        - closed
      additionalProperties: false
    UpdateWebhookRequest:
      type: object
      properties:
        url:
          description: A new one ends any back-off. One on another origin drops the old `token`.
          type: string
          maxLength: 2000
        token:
          description: A new one ends any back-off. Null for none.
          type:
            - string
            - "null"
        mention:
          description: A Discord user id or Slack member id, pinged on its owner’s own turns. Null for nobody.
          anyOf:
            - type: string
              maxLength: 32
            - type: "null"
        events:
          minItems: 1
          maxItems: 40
          type: array
          items:
            $ref: "#/components/schemas/EventFilter"
          description: Event types. `turn.*` is a whole family, and `*` is all that this webhook can take. Neither covers
            `match.invited`.
        enabled:
          description: Enabling ends any back-off, and sends what failed.
          type: boolean
      additionalProperties: false
    UserCodeRequest:
      type: object
      properties:
        code:
          type: string
          maxLength: 200
          description: The `user_code` that the app showed, in any case and grouping.
      required:
        - code
      additionalProperties: false
    Watch:
      type: object
      properties:
        code:
          type: string
        url:
          type: string
      required:
        - code
        - url
      description: As `?invite=`, this code lets its holder look, but seats nobody.
    Webhook:
      type: object
      properties:
        id:
          type: string
          maxLength: 64
        url:
          type: string
          description: Its path is masked, except in the answer that creates it.
        match:
          anyOf:
            - type: string
              maxLength: 64
            - type: "null"
        organised:
          type: boolean
          description: Whether it covers the matches that its owner organises.
        format:
          $ref: "#/components/schemas/WebhookFormat"
        events:
          type: array
          items:
            type: string
        mention:
          description: A Discord user id or Slack member id, pinged on its owner’s own turns.
          type:
            - string
            - "null"
        enabled:
          type: boolean
        disabledReason:
          type:
            - string
            - "null"
        failingSince:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When its calls, or one match’s, began to fail. Null while all is well.
        pending:
          type: integer
          description: How many deliveries are waiting.
        nextAttemptAt:
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          description: When it is next retried. Null while all is well, or it is disabled.
        createdAt:
          type: string
          format: date-time
      required:
        - id
        - url
        - match
        - organised
        - format
        - events
        - mention
        - enabled
        - disabledReason
        - failingSince
        - pending
        - nextAttemptAt
        - createdAt
    WebhookFormat:
      type: string
      enum:
        - standard
        - discord
        - slack
        - ntfy
    WebhookPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Webhook"
        next:
          description: Pass it back as `cursor` for the next page. Null on the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
    WebhookPayload:
      anyOf:
        - $ref: "#/components/schemas/EventPayload"
        - $ref: "#/components/schemas/TestPayload"
      description: The body of a `standard` webhook. It never holds a hidden card.
      discriminator:
        propertyName: type
        mapping:
          seat.joined: "#/components/schemas/EventPayload"
          seat.left: "#/components/schemas/EventPayload"
          seat.out: "#/components/schemas/EventPayload"
          match.started: "#/components/schemas/EventPayload"
          match.finished: "#/components/schemas/EventPayload"
          match.cancelled: "#/components/schemas/EventPayload"
          turn.started: "#/components/schemas/EventPayload"
          turn.reminder: "#/components/schemas/EventPayload"
          turn.rescheduled: "#/components/schemas/EventPayload"
          turn.expired: "#/components/schemas/EventPayload"
          move.made: "#/components/schemas/EventPayload"
          cards.drawn: "#/components/schemas/EventPayload"
          deal.started: "#/components/schemas/EventPayload"
          stock.reshuffled: "#/components/schemas/EventPayload"
          message.posted: "#/components/schemas/EventPayload"
          rematch.offered: "#/components/schemas/EventPayload"
          deal.ended: "#/components/schemas/EventPayload"
          chips.paid: "#/components/schemas/EventPayload"
          webhook.test: "#/components/schemas/TestPayload"
  examples:
    Drawing:
      value: |
        Kings Corners · practice deal · version 2
        Match m_example

        Deal 1 of at most 50. The match ends at 25 points; the lowest score wins.

        ┌─ NW ───────────────────┬─ N ────────────────────┬─ NE ───────────────────┐
        │ ·                      │ 8S                     │ ·                      │
        │ (takes a king)         │ (takes a red 7)        │ (takes a king)         │
        ├─ W ────────────────────┼─ Stock ────────────────┼─ E ────────────────────┤
        │ KH                     │ 34 cards               │ QD                     │
        │ (takes a black Q)      │                        │ (takes a black J)      │
        ├─ SW ───────────────────┼─ S ────────────────────┼─ SE ───────────────────┤
        │ ·                      │ AC                     │ ·                      │
        │ (takes a king)         │ (takes nothing)        │ (takes a king)         │
        └────────────────────────┴────────────────────────┴────────────────────────┘

          cards  points
              7       0  > Ada (you)
              7       0    Ben (dealer)

        Your hand: 2C 9C 4D JD 7H 5S QS

        Your turn, due 2026-12-04 10:00 UTC.

        Legal moves (* comes last in a request):
          play 7H N   play QS W   move W NE   move W SE   move W SW   move W NW
          end *
    Log:
      value: |
        8  2026-12-01 11:00 UTC  Ada played 7H on N.
        9  2026-12-01 11:00 UTC  Ada ended the turn.
        10  2026-12-01 11:00 UTC  Ada got KD.
        11  2026-12-01 11:00 UTC  It is Ben’s turn, due 2026-12-04 11:00 UTC.
    Metrics:
      value: |
        # HELP postcard_players Accounts.
        # TYPE postcard_players gauge
        postcard_players 60
    SignedUp:
      value:
        player:
          id: p_example-ada
          name: Ada
          createdAt: "2026-12-01T09:00:00.000Z"
          awayUntil: null
          bot: false
          suspended: false
          invitations: anyone
        token: an-example-token
    BotPage:
      value:
        items:
          - id: p_example-ada
            name: Ada
            createdAt: "2026-12-01T09:00:00.000Z"
            invitations: anyone
            bot: false
        next: null
    ConsentPreview:
      value:
        destination: app.example.org
        refusalUrl: https://app.example.org/?error=access_denied&iss=https%3A%2F%2Fcards.example.org
        error: null
        asks:
          app: My app
          scope: read
          match: null
    AppAsks:
      value:
        app: My bot
        scope: play
        match: null
    EmailLink:
      value:
        action: confirm
        address: ada@example.org
        player: p_example
        name: Ada
    GamePage:
      value:
        items:
          - id: kings-corners
            name: Kings Corners
            rulesVersion: 1
            minSeats: 2
            maxSeats: 6
            reasons:
              not-in-hand: The card is not in your hand.
              wrong-rank: A card goes only on one that is a single rank higher, and nothing goes on an ace.
              wrong-colour: A card goes only on one of the other colour.
              corner-needs-king: Only a king, or a pile based on one, opens a corner.
              corner-cannot-move: A pile never leaves a corner.
              empty-pile: The side has no cards to move.
              same-pile: A pile cannot move onto itself.
              side-needs-card: An empty side is filled from the hand, never with a pile.
              king-in-hand: With `compulsoryKings`, a turn cannot end while you hold a king.
            shortOptions:
              maxDeals: 1
            bots:
              - random
              - standard
              - expert
            forcedMoves: true
            rules: |-
              # Kings Corners

              …
            schemas:
              options:
                $schema: https://json-schema.org/draft/2020-12/schema
              move:
                $schema: https://json-schema.org/draft/2020-12/schema
              table:
                $schema: https://json-schema.org/draft/2020-12/schema
        next: null
    Game:
      value:
        id: kings-corners
        name: Kings Corners
        rulesVersion: 1
        minSeats: 2
        maxSeats: 6
        reasons:
          not-in-hand: The card is not in your hand.
          wrong-rank: A card goes only on one that is a single rank higher, and nothing goes on an ace.
          wrong-colour: A card goes only on one of the other colour.
          corner-needs-king: Only a king, or a pile based on one, opens a corner.
          corner-cannot-move: A pile never leaves a corner.
          empty-pile: The side has no cards to move.
          same-pile: A pile cannot move onto itself.
          side-needs-card: An empty side is filled from the hand, never with a pile.
          king-in-hand: With `compulsoryKings`, a turn cannot end while you hold a king.
        shortOptions:
          maxDeals: 1
        bots:
          - random
          - standard
          - expert
        forcedMoves: true
        rules: |-
          # Kings Corners

          …
        schemas:
          options:
            $schema: https://json-schema.org/draft/2020-12/schema
          move:
            $schema: https://json-schema.org/draft/2020-12/schema
          table:
            $schema: https://json-schema.org/draft/2020-12/schema
    LeaderboardPage:
      value:
        items:
          - rank: 1
            player: p_example-ada
            name: Ada
            bot: false
            rating: 1612
            deviation: 68
            played: 24
        next: null
    Health:
      value:
        status: ok
    LobbyPage:
      value:
        items:
          - id: m_example
            game: kings-corners
            rulesVersion: 1
            title: null
            status: active
            visibility: private
            practice: true
            rated: false
            matchmade: false
            createdAt: "2026-12-01T09:00:00.000Z"
            updatedAt: "2026-12-01T10:00:00.000Z"
            version: 2
            lastEvent: 7
            options:
              scoring: points
              target: 25
              maxDeals: 50
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 259200
              maxTimeouts: 3
              vacationSeconds: 1209600
              bankSeconds: 0
            autoStart: true
            host: 0
            rematch: null
            rematchOf: null
            tournament: null
            organiser: null
            declinedBy: null
            cancelReason: null
            metadata: {}
            seats:
              - seat: 0
                kind: player
                player: p_example-ada
                name: Ada
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
              - seat: 1
                kind: player
                player: p_example-ben
                name: Ben
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
            scores:
              - 0
              - 0
            turn:
              seat: 0
              number: 1
              startedAt: "2026-12-01T10:00:00.000Z"
              deadline: "2026-12-04T10:00:00.000Z"
            fairness:
              algorithm: shuffle-v1
              commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
              entropy:
                - ""
                - ""
              seed: null
            result: null
            ratingChanges: null
        next: null
    Match:
      value:
        id: m_example
        game: kings-corners
        rulesVersion: 1
        title: null
        status: active
        visibility: private
        practice: true
        rated: false
        matchmade: false
        createdAt: "2026-12-01T09:00:00.000Z"
        updatedAt: "2026-12-01T10:00:00.000Z"
        version: 2
        lastEvent: 7
        options:
          scoring: points
          target: 25
          maxDeals: 50
          handSize: 7
          drawFirst: false
          compulsoryKings: false
        clock:
          turnSeconds: 259200
          maxTimeouts: 3
          vacationSeconds: 1209600
          bankSeconds: 0
        autoStart: true
        host: 0
        rematch: null
        rematchOf: null
        tournament: null
        organiser: null
        declinedBy: null
        cancelReason: null
        metadata: {}
        seats:
          - seat: 0
            kind: player
            player: p_example-ada
            name: Ada
            bot: null
            botAccount: false
            out: null
            timeouts: 0
            bankLeft: 0
            awayUntil: null
          - seat: 1
            kind: player
            player: p_example-ben
            name: Ben
            bot: null
            botAccount: false
            out: null
            timeouts: 0
            bankLeft: 0
            awayUntil: null
        scores:
          - 0
          - 0
        turn:
          seat: 0
          number: 1
          startedAt: "2026-12-01T10:00:00.000Z"
          deadline: "2026-12-04T10:00:00.000Z"
        fairness:
          algorithm: shuffle-v1
          commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
          entropy:
            - ""
            - ""
          seed: null
        result: null
        ratingChanges: null
        table:
          deal: 1
          dealer: 1
          stock: 34
          hands:
            - 7
            - 7
          scores:
            - 0
            - 0
          pot: 0
          piles:
            "N":
              - 8S
            E:
              - QD
            S:
              - AC
            W:
              - KH
            NE: []
            SE: []
            SW: []
            NW: []
        watch:
          code: watch-FvlAEwn4eK1uI9ibxqWYParP
          url: http://127.0.0.1:8787/m/m_example#watch-FvlAEwn4eK1uI9ibxqWYParP
        invite:
          code: q3Zk8sJ1xT0aWm5c
          url: http://127.0.0.1:8787/m/m_example#q3Zk8sJ1xT0aWm5c
        you:
          seat: 0
          hand:
            - 2C
            - 9C
            - 4D
            - JD
            - 7H
            - 5S
            - QS
          autoForced: false
          autopilot: null
          muted: false
          readThrough: 0
          lastMoved: 0
          legalMoves:
            - move:
                type: play
                card: 7H
                to: "N"
              notation: play 7H N
              final: false
              label: Play 7H on N
              from: hand
              to: "N"
            - move:
                type: play
                card: QS
                to: W
              notation: play QS W
              final: false
              label: Play QS on W
              from: hand
              to: W
            - move:
                type: move
                from: W
                to: NE
              notation: move W NE
              final: false
              label: Move W onto NE
              from: W
              to: NE
            - move:
                type: move
                from: W
                to: SE
              notation: move W SE
              final: false
              label: Move W onto SE
              from: W
              to: SE
            - move:
                type: move
                from: W
                to: SW
              notation: move W SW
              final: false
              label: Move W onto SW
              from: W
              to: SW
            - move:
                type: move
                from: W
                to: NW
              notation: move W NW
              final: false
              label: Move W onto NW
              from: W
              to: NW
            - move:
                type: end
              notation: end
              final: true
              label: End turn
              from: null
              to: null
    Advice:
      value:
        seat: 0
        moves:
          - play 7H N
          - end
    EventPage:
      value:
        items:
          - seq: 8
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: move.made
            data:
              move:
                type: play
                card: 7H
                to: "N"
              notation: play 7H N
              by: player
            seat: 0
            text: Ada played 7H on N.
        next: null
    Played:
      value:
        match:
          id: m_example
          game: kings-corners
          rulesVersion: 1
          title: null
          status: active
          visibility: private
          practice: true
          rated: false
          matchmade: false
          createdAt: "2026-12-01T09:00:00.000Z"
          updatedAt: "2026-12-01T11:00:00.000Z"
          version: 3
          lastEvent: 11
          options:
            scoring: points
            target: 25
            maxDeals: 50
            handSize: 7
            drawFirst: false
            compulsoryKings: false
          clock:
            turnSeconds: 259200
            maxTimeouts: 3
            vacationSeconds: 1209600
            bankSeconds: 0
          autoStart: true
          host: 0
          rematch: null
          rematchOf: null
          tournament: null
          organiser: null
          declinedBy: null
          cancelReason: null
          metadata: {}
          seats:
            - seat: 0
              kind: player
              player: p_example-ada
              name: Ada
              bot: null
              botAccount: false
              out: null
              timeouts: 0
              bankLeft: 0
              awayUntil: null
            - seat: 1
              kind: player
              player: p_example-ben
              name: Ben
              bot: null
              botAccount: false
              out: null
              timeouts: 0
              bankLeft: 0
              awayUntil: null
          scores:
            - 0
            - 0
          turn:
            seat: 1
            number: 2
            startedAt: "2026-12-01T11:00:00.000Z"
            deadline: "2026-12-04T11:00:00.000Z"
          fairness:
            algorithm: shuffle-v1
            commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
            entropy:
              - ""
              - ""
            seed: null
          result: null
          ratingChanges: null
          table:
            deal: 1
            dealer: 1
            stock: 33
            hands:
              - 7
              - 7
            scores:
              - 0
              - 0
            pot: 0
            piles:
              "N":
                - 8S
                - 7H
              E:
                - QD
              S:
                - AC
              W:
                - KH
              NE: []
              SE: []
              SW: []
              NW: []
          watch:
            code: watch-FvlAEwn4eK1uI9ibxqWYParP
            url: http://127.0.0.1:8787/m/m_example#watch-FvlAEwn4eK1uI9ibxqWYParP
          invite:
            code: q3Zk8sJ1xT0aWm5c
            url: http://127.0.0.1:8787/m/m_example#q3Zk8sJ1xT0aWm5c
          you:
            seat: 0
            hand:
              - 2C
              - 9C
              - 4D
              - JD
              - KD
              - 5S
              - QS
            autoForced: false
            autopilot: null
            muted: false
            readThrough: 0
            lastMoved: 9
            legalMoves: []
        events:
          - seq: 8
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: move.made
            data:
              move:
                type: play
                card: 7H
                to: "N"
              notation: play 7H N
              by: player
            seat: 0
            text: Ada played 7H on N.
          - seq: 9
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: move.made
            data:
              move:
                type: end
              notation: end
              by: player
            seat: 0
            text: Ada ended the turn.
          - seq: 10
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: cards.drawn
            data:
              count: 1
              cards:
                - KD
            seat: 0
            text: Ada got KD.
          - seq: 11
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: turn.started
            data:
              number: 2
              deadline: "2026-12-04T11:00:00.000Z"
            seat: 1
            text: It is Ben’s turn, due 2026-12-04 11:00 UTC.
    Layout:
      value:
        columns: 3
        rows: 4
        spots:
          - id: NW
            label: NW
            column: 0
            row: 0
            cards: []
            faceDown: 0
            spread: true
            note: takes a king
          - id: "N"
            label: "N"
            column: 1
            row: 0
            cards:
              - 8S
            faceDown: 0
            spread: true
            note: takes a red 7
          - id: NE
            label: NE
            column: 2
            row: 0
            cards: []
            faceDown: 0
            spread: true
            note: takes a king
          - id: W
            label: W
            column: 0
            row: 1
            cards:
              - KH
            faceDown: 0
            spread: true
            note: takes a black Q
          - id: stock
            label: Stock
            column: 1
            row: 1
            cards: []
            faceDown: 34
            spread: true
            note: null
          - id: E
            label: E
            column: 2
            row: 1
            cards:
              - QD
            faceDown: 0
            spread: true
            note: takes a black J
          - id: SW
            label: SW
            column: 0
            row: 2
            cards: []
            faceDown: 0
            spread: true
            note: takes a king
          - id: S
            label: S
            column: 1
            row: 2
            cards:
              - AC
            faceDown: 0
            spread: true
            note: takes nothing
          - id: SE
            label: SE
            column: 2
            row: 2
            cards: []
            faceDown: 0
            spread: true
            note: takes a king
          - id: hand
            label: Your hand
            column: 0
            row: 3
            cards:
              - 2C
              - 9C
              - 4D
              - JD
              - 7H
              - 5S
              - QS
            faceDown: 0
            spread: true
            note: null
        seats:
          - seat: 0
            name: Ada
            note: 7 cards, 0 points
            toMove: true
          - seat: 1
            name: Ben
            note: 7 cards, 0 points
            toMove: false
        notes:
          - Deal 1 of at most 50. The match ends at 25 points; the lowest score wins.
    PositionPage:
      value:
        items:
          - seq: 4
            turn: 0
            table:
              deal: 1
              dealer: 1
              stock: 34
              hands:
                - 7
                - 7
              scores:
                - 0
                - 0
              pot: 0
              piles:
                "N":
                  - 8S
                E:
                  - QD
                S:
                  - AC
                W:
                  - KH
                NE: []
                SE: []
                SW: []
                NW: []
            hands:
              - - 2C
                - 9C
                - 4D
                - JD
                - 7H
                - 5S
                - QS
              - null
        next: null
    Preview:
      value:
        match:
          id: m_example
          game: kings-corners
          rulesVersion: 1
          title: null
          status: active
          visibility: private
          practice: true
          rated: false
          matchmade: false
          createdAt: "2026-12-01T09:00:00.000Z"
          updatedAt: "2026-12-01T10:00:00.000Z"
          version: 2
          lastEvent: 7
          options:
            scoring: points
            target: 25
            maxDeals: 50
            handSize: 7
            drawFirst: false
            compulsoryKings: false
          clock:
            turnSeconds: 259200
            maxTimeouts: 3
            vacationSeconds: 1209600
            bankSeconds: 0
          autoStart: true
          host: 0
          rematch: null
          rematchOf: null
          tournament: null
          organiser: null
          declinedBy: null
          cancelReason: null
          metadata: {}
          seats:
            - seat: 0
              kind: player
              player: p_example-ada
              name: Ada
              bot: null
              botAccount: false
              out: null
              timeouts: 0
              bankLeft: 0
              awayUntil: null
            - seat: 1
              kind: player
              player: p_example-ben
              name: Ben
              bot: null
              botAccount: false
              out: null
              timeouts: 0
              bankLeft: 0
              awayUntil: null
          scores:
            - 0
            - 0
          turn:
            seat: 0
            number: 1
            startedAt: "2026-12-01T10:00:00.000Z"
            deadline: "2026-12-04T10:00:00.000Z"
          fairness:
            algorithm: shuffle-v1
            commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
            entropy:
              - ""
              - ""
            seed: null
          result: null
          ratingChanges: null
          table:
            deal: 1
            dealer: 1
            stock: 34
            hands:
              - 6
              - 7
            scores:
              - 0
              - 0
            pot: 0
            piles:
              "N":
                - 8S
                - 7H
              E:
                - QD
              S:
                - AC
              W:
                - KH
              NE: []
              SE: []
              SW: []
              NW: []
          watch:
            code: watch-FvlAEwn4eK1uI9ibxqWYParP
            url: http://127.0.0.1:8787/m/m_example#watch-FvlAEwn4eK1uI9ibxqWYParP
          invite:
            code: q3Zk8sJ1xT0aWm5c
            url: http://127.0.0.1:8787/m/m_example#q3Zk8sJ1xT0aWm5c
          you:
            seat: 0
            hand:
              - 2C
              - 9C
              - 4D
              - JD
              - 5S
              - QS
            autoForced: false
            autopilot: null
            muted: false
            readThrough: 0
            lastMoved: 0
            legalMoves:
              - move:
                  type: play
                  card: QS
                  to: W
                notation: play QS W
                final: false
                label: Play QS on W
                from: hand
                to: W
              - move:
                  type: move
                  from: W
                  to: NE
                notation: move W NE
                final: false
                label: Move W onto NE
                from: W
                to: NE
              - move:
                  type: move
                  from: W
                  to: SE
                notation: move W SE
                final: false
                label: Move W onto SE
                from: W
                to: SE
              - move:
                  type: move
                  from: W
                  to: SW
                notation: move W SW
                final: false
                label: Move W onto SW
                from: W
                to: SW
              - move:
                  type: move
                  from: W
                  to: NW
                notation: move W NW
                final: false
                label: Move W onto NW
                from: W
                to: NW
              - move:
                  type: end
                notation: end
                final: true
                label: End turn
                from: null
                to: null
        applied: 1
    Record:
      value:
        format: postcard-record
        formatVersion: 1
        id: m_example
        game: kings-corners
        rulesVersion: 1
        options:
          scoring: points
          target: 25
          maxDeals: 50
          handSize: 7
          drawFirst: false
          compulsoryKings: false
        seats:
          - seat: 0
            kind: player
            player: p_example-ada
            name: Ada
            bot: null
            botAccount: false
            out: null
            timeouts: 0
            bankLeft: 0
            awayUntil: null
          - seat: 1
            kind: player
            player: p_example-ben
            name: Ben
            bot: null
            botAccount: false
            out: resigned
            timeouts: 0
            bankLeft: 0
            awayUntil: null
        practice:
          seed: example
          firstSeat: 0
          deck:
            - 7H
            - 2C
            - 9C
            - 4D
            - JD
            - 5S
            - QS
            - 3C
            - 10C
            - 6D
            - 2H
            - 9H
            - AS
            - 4S
            - 8S
        result:
          winners:
            - 0
          ranks:
            - 1
            - 2
          reason: resignation
        fairness:
          algorithm: shuffle-v1
          commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
          seed: 50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c
          entropy:
            - ""
            - ""
        moves:
          - seat: 0
            notation: play 7H N
            by: player
            at: "2026-12-01T11:00:00.000Z"
          - seat: 0
            notation: end
            by: player
            at: "2026-12-01T11:00:00.000Z"
        outs:
          - seat: 1
            reason: resigned
            afterMoves: 2
            at: "2026-12-01T12:00:00.000Z"
    Player:
      value:
        id: p_example-ada
        name: Ada
        createdAt: "2026-12-01T09:00:00.000Z"
        awayUntil: null
        bot: false
        suspended: false
        invitations: anyone
    BlockPage:
      value:
        items:
          - player: p_example-ada
            name: Ada
            createdAt: "2026-12-01T09:00:00.000Z"
        next: null
    Consent:
      value:
        url: https://app.example.org/?code=an-example-code&iss=https%3A%2F%2Fcards.example.org
    Email:
      value:
        address: ada@example.org
        confirmed: true
        failingSince: null
        outbox: empty
        replacement: null
        replacementFailingSince: null
    PushTest:
      value:
        status: delivered
        attempts:
          - at: "2026-12-01T09:00:00.000Z"
            status: 201
            error: null
    InboxPage:
      value:
        items:
          - id: m_example
            game: kings-corners
            rulesVersion: 1
            title: null
            status: active
            visibility: private
            practice: true
            rated: false
            matchmade: false
            createdAt: "2026-12-01T09:00:00.000Z"
            updatedAt: "2026-12-01T10:00:00.000Z"
            version: 2
            lastEvent: 7
            options:
              scoring: points
              target: 25
              maxDeals: 50
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 259200
              maxTimeouts: 3
              vacationSeconds: 1209600
              bankSeconds: 0
            autoStart: true
            host: 0
            rematch: null
            rematchOf: null
            tournament: null
            organiser: null
            declinedBy: null
            cancelReason: null
            metadata: {}
            seats:
              - seat: 0
                kind: player
                player: p_example-ada
                name: Ada
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
              - seat: 1
                kind: player
                player: p_example-ben
                name: Ben
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
            scores:
              - 0
              - 0
            turn:
              seat: 0
              number: 1
              startedAt: "2026-12-01T10:00:00.000Z"
              deadline: "2026-12-04T10:00:00.000Z"
            fairness:
              algorithm: shuffle-v1
              commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
              entropy:
                - ""
                - ""
              seed: null
            result: null
            ratingChanges: null
            seat: 0
            change: 12
            yourTurn: true
            needs: move
            lastMessage: null
            unread: false
        next: null
    NotificationSettings:
      value:
        mail: turns
        playByMail: false
        timeZone: Europe/Paris
        quietHours:
          from: "22:00"
          to: "08:00"
    OpponentPage:
      value:
        items:
          - player: p_example-ada
            name: Ada
            played: 5
            won: 3
            lost: 1
            drawn: 1
            lastPlayedAt: "2026-12-01T09:00:00.000Z"
        next: null
    OrganisedPage:
      value:
        items:
          - id: m_example
            game: kings-corners
            rulesVersion: 1
            title: null
            status: active
            visibility: private
            practice: true
            rated: false
            matchmade: false
            createdAt: "2026-12-01T09:00:00.000Z"
            updatedAt: "2026-12-01T10:00:00.000Z"
            version: 2
            lastEvent: 7
            options:
              scoring: points
              target: 25
              maxDeals: 50
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 259200
              maxTimeouts: 3
              vacationSeconds: 1209600
              bankSeconds: 0
            autoStart: true
            host: 0
            rematch: null
            rematchOf: null
            tournament: null
            organiser:
              player: p_example-club
              name: The club
            declinedBy: null
            cancelReason: null
            metadata: {}
            seats:
              - seat: 0
                kind: player
                player: p_example-ada
                name: Ada
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
              - seat: 1
                kind: player
                player: p_example-ben
                name: Ben
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
            scores:
              - 0
              - 0
            turn:
              seat: 0
              number: 1
              startedAt: "2026-12-01T10:00:00.000Z"
              deadline: "2026-12-04T10:00:00.000Z"
            fairness:
              algorithm: shuffle-v1
              commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
              entropy:
                - ""
                - ""
              seed: null
            result: null
            ratingChanges: null
            change: 3
        next: null
    PasskeyPage:
      value:
        items:
          - id: k_example
            name: Phone
            createdAt: "2026-12-01T09:00:00.000Z"
        next: null
    Passkey:
      value:
        id: k_example
        name: Phone
        createdAt: "2026-12-01T09:00:00.000Z"
    PasskeyCreationOptions:
      value:
        challenge: an-example-challenge
        rp:
          id: cards.example.org
          name: Postcard
        user:
          id: example-ada
          name: Ada
          displayName: Ada
        pubKeyCredParams:
          - type: public-key
            alg: -7
          - type: public-key
            alg: -8
          - type: public-key
            alg: -257
        excludeCredentials: []
        authenticatorSelection:
          residentKey: required
          requireResidentKey: true
          userVerification: preferred
        attestation: none
        timeout: 300000
    PushSubscriptionPage:
      value:
        items:
          - id: s_example
            service: push.example.com
            createdAt: "2026-12-01T09:00:00.000Z"
            failingSince: null
        next: null
    PushSubscription:
      value:
        id: s_example
        service: push.example.com
        createdAt: "2026-12-01T09:00:00.000Z"
        failingSince: null
    SignInCode:
      value:
        code: 7KQ2-M9XD-4TWB
        url: https://cards.example.org/sign-in#7KQ2-M9XD-4TWB
        expiresAt: "2026-12-01T09:10:00.000Z"
    TokenPage:
      value:
        items:
          - id: t_example
            name: My bot
            scope: play
            match: null
            createdAt: "2026-12-01T09:00:00.000Z"
            current: false
            lastUsedAt: null
            fromSignIn: false
            app: null
        next: null
    CreatedToken:
      value:
        id: t_example
        name: My bot
        scope: play
        match: null
        createdAt: "2026-12-01T09:00:00.000Z"
        current: false
        lastUsedAt: null
        fromSignIn: false
        app: null
        token: an-example-token
    OwnTournamentPage:
      value:
        items:
          - id: t_example
            game: kings-corners
            rulesVersion: 1
            title: Winter cup
            format: swiss
            status: active
            cancelReason: null
            organiser:
              player: p_example-ada
              name: Ada
            round: 1
            rounds: 2
            roundsCutFrom: null
            roundSeconds: 1209600
            roundEndsAt: "2026-12-15T09:00:00.000Z"
            options:
              scoring: points
              target: 25
              maxDeals: 1
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 86400
              maxTimeouts: 3
              vacationSeconds: 0
              bankSeconds: 0
            rated: false
            visibility: public
            startsAt: "2026-12-01T09:00:00.000Z"
            createdAt: "2026-12-01T09:00:00.000Z"
            joined: true
            withdrawn: false
            rank: null
        next: null
    RatedPlayer:
      value:
        id: p_example-ada
        name: Ada
        createdAt: "2026-12-01T09:00:00.000Z"
        invitations: anyone
        bot: false
        ratings:
          kings-corners:
            rating: 1612
            deviation: 68
            provisional: false
            played: 24
        reliability:
          turns: 100
          onTime: 98
    RatingHistoryPage:
      value:
        items:
          - at: "2026-12-01T09:00:00.000Z"
            rating: 1612
            deviation: 68
        next: null
    FiledReport:
      value:
        id: r_example
        player: p_example
        match: m_example
        reason: Insults in the chat.
        createdAt: "2027-01-05T18:00:00.000Z"
    ServerInfo:
      value:
        version: 1.2.0
        publicUrl: https://cards.example.org
        clientAddress: 203.0.113.7
        signupCode: false
        pushKey: an-example-key
        mail: true
        mailReplies: true
        paused: null
    PasskeyRequestOptions:
      value:
        challenge: an-example-challenge
        rpId: cards.example.org
        userVerification: preferred
        timeout: 300000
    ListedTournamentPage:
      value:
        items:
          - id: t_example
            game: kings-corners
            rulesVersion: 1
            title: Winter cup
            format: swiss
            status: active
            cancelReason: null
            organiser:
              player: p_example-ada
              name: Ada
            round: 1
            rounds: 2
            roundsCutFrom: null
            roundSeconds: 1209600
            roundEndsAt: "2026-12-15T09:00:00.000Z"
            options:
              scoring: points
              target: 25
              maxDeals: 1
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 86400
              maxTimeouts: 3
              vacationSeconds: 0
              bankSeconds: 0
            rated: false
            visibility: public
            startsAt: "2026-12-01T09:00:00.000Z"
            createdAt: "2026-12-01T09:00:00.000Z"
            players: 3
        next: null
    Tournament:
      value:
        id: t_example
        game: kings-corners
        rulesVersion: 1
        title: Winter cup
        format: swiss
        status: active
        cancelReason: null
        organiser:
          player: p_example-ada
          name: Ada
        round: 1
        rounds: 2
        roundsCutFrom: null
        roundSeconds: 1209600
        roundEndsAt: "2026-12-15T09:00:00.000Z"
        options:
          scoring: points
          target: 25
          maxDeals: 1
          handSize: 7
          drawFirst: false
          compulsoryKings: false
        clock:
          turnSeconds: 86400
          maxTimeouts: 3
          vacationSeconds: 0
          bankSeconds: 0
        rated: false
        visibility: public
        startsAt: "2026-12-01T09:00:00.000Z"
        createdAt: "2026-12-01T09:00:00.000Z"
        players: 3
        standings:
          - rank: 1
            player: p_example-cy
            name: Cy
            points: 2
            tiebreak: 0
            played: 0
            withdrawn: false
          - rank: 2
            player: p_example-ada
            name: Ada
            points: 0
            tiebreak: 0
            played: 0
            withdrawn: false
          - rank: 2
            player: p_example-bo
            name: Bo
            points: 0
            tiebreak: 0
            played: 0
            withdrawn: false
        invite:
          code: an-example-code
          url: http://127.0.0.1:8787/t/t_example#an-example-code
    PairingPage:
      value:
        items:
          - round: 1
            players:
              - p_example-ada
              - p_example-bo
            match: m_example
            status: active
            winner: null
        next: null
    WebhookPage:
      value:
        items:
          - id: w_example
            url: https://example.com/***
            match: m_example
            organised: false
            format: standard
            events:
              - turn.started
              - match.*
            enabled: true
            disabledReason: null
            mention: null
            failingSince: null
            pending: 0
            nextAttemptAt: null
            createdAt: "2026-12-01T09:00:00.000Z"
        next: null
    CreatedWebhook:
      value:
        id: w_example
        url: https://example.com/hooks/postcard
        match: m_example
        organised: false
        format: standard
        events:
          - turn.started
          - match.*
        enabled: true
        disabledReason: null
        mention: null
        failingSince: null
        pending: 0
        nextAttemptAt: null
        createdAt: "2026-12-01T09:00:00.000Z"
        secret: whsec_YW4gZXhhbXBsZSwgYW5kIG5vdCBhIHNlY3JldA==
    Webhook:
      value:
        id: w_example
        url: https://example.com/***
        match: m_example
        organised: false
        format: standard
        events:
          - turn.started
          - match.*
        enabled: true
        disabledReason: null
        mention: null
        failingSince: null
        pending: 0
        nextAttemptAt: null
        createdAt: "2026-12-01T09:00:00.000Z"
    DeliveryPage:
      value:
        items:
          - id: d_example
            type: turn.started
            seq: 11
            match: m_example
            status: delivered
            attempts:
              - at: "2026-12-01T11:00:00.000Z"
                status: 204
                error: null
            nextAttemptAt: null
        next: null
    Delivery:
      value:
        id: d_example
        type: turn.started
        seq: 11
        match: m_example
        status: delivered
        attempts:
          - at: "2026-12-01T11:00:00.000Z"
            status: 204
            error: null
        nextAttemptAt: null
    RotatedSecret:
      value:
        secret: whsec_YW5vdGhlciBleGFtcGxlLCBhbmQgbm8gc2VjcmV0
    OperatorLogPage:
      value:
        items:
          - at: "2027-01-05T18:00:00.000Z"
            action: suspended
            player: p_example
        next: null
    MemberPage:
      value:
        items:
          - id: p_example
            name: Bo
            createdAt: "2027-01-05T18:00:00.000Z"
            lastSeenAt: "2027-01-05T18:00:00.000Z"
            bot: false
            trusted: false
            suspended: false
        next: null
    Member:
      value:
        id: p_example
        name: Bo
        createdAt: "2027-01-05T18:00:00.000Z"
        lastSeenAt: "2027-01-05T18:00:00.000Z"
        bot: false
        trusted: false
        suspended: false
    ReportPage:
      value:
        items:
          - id: r_example
            player: p_example
            match: m_example
            reason: Insults in the chat.
            createdAt: "2027-01-05T18:00:00.000Z"
            reporter: p_another
            reporterName: Ada
            playerName: Bo
            messages:
              - seq: 12
                at: "2027-01-05T18:00:00.000Z"
                text: You play like a potato.
            closed: false
        next: null
    Report:
      value:
        id: r_example
        player: p_example
        match: m_example
        reason: Insults in the chat.
        createdAt: "2027-01-05T18:00:00.000Z"
        reporter: p_another
        reporterName: Ada
        playerName: Bo
        messages:
          - seq: 12
            at: "2027-01-05T18:00:00.000Z"
            text: You play like a potato.
        closed: false
    Stats:
      value:
        players: 60
        activePlayers: 41
        matches:
          waiting: 3
          active: 52
          finished: 410
        openReports: 1
        failingMail: 0
    OAuthError:
      value:
        error: invalid_grant
        error_description: The code is for another client_id.
    OAuthMetadata:
      value:
        issuer: https://cards.example.org
        authorization_endpoint: https://cards.example.org/oauth/authorize
        token_endpoint: https://cards.example.org/oauth/token
        revocation_endpoint: https://cards.example.org/oauth/revoke
        device_authorization_endpoint: https://cards.example.org/oauth/device
        scopes_supported:
          - read
          - play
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
    OAuthToken:
      value:
        access_token: an-example-token
        token_type: Bearer
        scope: play
        match: null
        player: p_example-ada
    DeviceAuthorization:
      value:
        device_code: an-example-code
        user_code: BDF-GHJ-KLM-NPQ
        verification_uri: https://cards.example.org/device
        verification_uri_complete: https://cards.example.org/device#BDF-GHJ-KLM-NPQ
        expires_in: 600
        interval: 5
    WebhookPayload:
      value:
        type: turn.started
        timestamp: "2026-12-01T11:00:00.000Z"
        data:
          seat: 1
          match:
            id: m_example
            game: kings-corners
            rulesVersion: 1
            title: null
            status: active
            visibility: private
            practice: true
            rated: false
            matchmade: false
            createdAt: "2026-12-01T09:00:00.000Z"
            updatedAt: "2026-12-01T11:00:00.000Z"
            version: 3
            lastEvent: 11
            options:
              scoring: points
              target: 25
              maxDeals: 50
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 259200
              maxTimeouts: 3
              vacationSeconds: 1209600
              bankSeconds: 0
            autoStart: true
            host: 0
            rematch: null
            rematchOf: null
            tournament: null
            organiser: null
            declinedBy: null
            cancelReason: null
            metadata: {}
            seats:
              - seat: 0
                kind: player
                player: p_example-ada
                name: Ada
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
              - seat: 1
                kind: player
                player: p_example-ben
                name: Ben
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
            scores:
              - 0
              - 0
            turn:
              seat: 1
              number: 2
              startedAt: "2026-12-01T11:00:00.000Z"
              deadline: "2026-12-04T11:00:00.000Z"
            fairness:
              algorithm: shuffle-v1
              commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
              entropy:
                - ""
                - ""
              seed: null
            result: null
            ratingChanges: null
          event:
            seq: 11
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: turn.started
            data:
              number: 2
              deadline: "2026-12-04T11:00:00.000Z"
            seat: 1
            text: It is Ben’s turn, due 2026-12-04 11:00 UTC.
    InvitedPayload:
      value:
        type: match.invited
        timestamp: "2026-12-01T09:00:00.000Z"
        data:
          seat: 1
          match:
            id: m_example
            game: kings-corners
            rulesVersion: 1
            title: null
            status: waiting
            visibility: private
            practice: true
            rated: false
            matchmade: false
            createdAt: "2026-12-01T09:00:00.000Z"
            updatedAt: "2026-12-01T09:00:00.000Z"
            version: 1
            lastEvent: 1
            options:
              scoring: points
              target: 25
              maxDeals: 50
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 259200
              maxTimeouts: 3
              vacationSeconds: 1209600
              bankSeconds: 0
            autoStart: true
            host: 0
            rematch: null
            rematchOf: null
            tournament: null
            organiser: null
            declinedBy: null
            cancelReason: null
            metadata: {}
            seats:
              - seat: 0
                kind: player
                player: p_example-ada
                name: Ada
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
              - seat: 1
                kind: reserved
                player: p_example-ben
                name: Ben
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
            scores: null
            turn: null
            fairness:
              algorithm: shuffle-v1
              commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
              entropy: null
              seed: null
            result: null
            ratingChanges: null
          event: null
    OrganisedPayload:
      value:
        type: turn.started
        timestamp: "2026-12-01T11:00:00.000Z"
        data:
          match:
            id: m_example
            game: kings-corners
            rulesVersion: 1
            title: null
            status: active
            visibility: private
            practice: true
            rated: false
            matchmade: false
            createdAt: "2026-12-01T09:00:00.000Z"
            updatedAt: "2026-12-01T11:00:00.000Z"
            version: 3
            lastEvent: 11
            options:
              scoring: points
              target: 25
              maxDeals: 50
              handSize: 7
              drawFirst: false
              compulsoryKings: false
            clock:
              turnSeconds: 259200
              maxTimeouts: 3
              vacationSeconds: 1209600
              bankSeconds: 0
            autoStart: true
            host: 0
            rematch: null
            rematchOf: null
            tournament: null
            organiser:
              player: p_example-club
              name: The club
            declinedBy: null
            cancelReason: null
            metadata: {}
            seats:
              - seat: 0
                kind: player
                player: p_example-ada
                name: Ada
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
              - seat: 1
                kind: player
                player: p_example-ben
                name: Ben
                bot: null
                botAccount: false
                out: null
                timeouts: 0
                bankLeft: 0
                awayUntil: null
            scores:
              - 0
              - 0
            turn:
              seat: 1
              number: 2
              startedAt: "2026-12-01T11:00:00.000Z"
              deadline: "2026-12-04T11:00:00.000Z"
            fairness:
              algorithm: shuffle-v1
              commitment: f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737
              entropy:
                - ""
                - ""
              seed: null
            result: null
            ratingChanges: null
          event:
            seq: 11
            version: 3
            at: "2026-12-01T11:00:00.000Z"
            type: turn.started
            data:
              number: 2
              deadline: "2026-12-04T11:00:00.000Z"
            seat: 1
            text: It is Ben’s turn, due 2026-12-04 11:00 UTC.
