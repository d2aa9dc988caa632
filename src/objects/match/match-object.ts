import { DEFAULT_PLAYOUTS } from '../../bots/expert.ts'
import type { Game } from '../../games/game.ts'
import type { MailedMatch } from '../../mail/match-mails.ts'
import { type Access, accessOf, notSeated, type Seated, seatShownTo, type Visitor } from '../../match/access.ts'
import { adviceOf, checkAdviceOpen } from '../../match/advice.ts'
import { postMessage } from '../../match/chat.ts'
import { createMatch, type NewMatch } from '../../match/create.ts'
import type { Change } from '../../match/draft.ts'
import { resign } from '../../match/ending.ts'
import { viewEvent } from '../../match/event-view.ts'
import { extendTurn } from '../../match/extending.ts'
import { callOff, freeSeat, hostOf, start } from '../../match/hosting.ts'
import { playMoves, previewMoves, readMoves } from '../../match/moves.ts'
import type { RawPosition } from '../../match/positions.ts'
import { notOver, recordOf } from '../../match/record.ts'
import { newRematch } from '../../match/rematch.ts'
import { join, leave } from '../../match/seating.ts'
import { isAgainstPerson } from '../../match/seats.ts'
import type { FullProfile } from '../../match/state.ts'
import { isOrganiser, isOver, type LoggedEvent, type MatchState, type Profile, seatOf } from '../../match/state.ts'
import { isSuspended } from '../../match/suspension.ts'
import { followOrders, type MatchReport, type Orders, reportOf } from '../../match/tournament.ts'
import { changeSeat } from '../../match/turns.ts'
import { viewLayout, viewMatch, viewPosition } from '../../match/view.ts'
import type { WebhookTarget } from '../../notifications/webhooks/webhook.ts'
import { type Page, pageOf } from '../../protocol/common.ts'
import type { MatchEvent, Played } from '../../protocol/events.ts'
import type { Advice, Position } from '../../protocol/history.ts'
import type { Layout } from '../../protocol/layout.ts'
import { LIMITS } from '../../protocol/limits.ts'
import type { MovesBody, SeatBody, StartBody } from '../../protocol/match-requests.ts'
import type { Match, MatchStatus, Preview } from '../../protocol/matches.ts'
import type { Report } from '../../protocol/operator.ts'
import { accept, type Outcome, refuse, refuseField, suspended } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import type { CreatedWebhook, Webhook } from '../../protocol/webhooks.ts'
import { BaseObject } from '../../runtime/base-object.ts'
import { encodeAnswer } from '../../runtime/encode-answer.ts'
import { keyReused, keyUse } from '../../runtime/idempotency.ts'
import { logFault } from '../../runtime/log.ts'
import { newInviteCode, randomHex, randomText } from '../../runtime/random.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { type Caller, type Keyed, type Polled, unknownToken } from '../caller.ts'
import { WebhookCalls } from '../delivery/webhook-calls.ts'
import type { Env } from '../env.ts'
import { mailedMatch } from './mailed-match.ts'
import { isEventReady, isTurnReady } from './match-sockets.ts'
import type { RematchFacts } from './rematcher.ts'
import { StoredMatch } from './stored-match.ts'
import { WokenMatch } from './woken-match.ts'

/** What the Worker and the other objects can ask of a match. From its checks to its write, each call is synchronous. */
export class MatchObject extends BaseObject<Env> {
  readonly #stored = new StoredMatch(this.ctx, this.env)
  protected readonly scheduler = this.#stored.scheduler

  create(newMatch: NewMatch, caller: Caller): Keyed<Match> {
    const existing = this.#stored.state
    if (existing) return { answer: this.#viewFor(existing, caller), replayed: true }
    return { answer: this.#viewFor(this.#make(newMatch), caller), replayed: false }
  }

  /** For the match's tournament. Gives null for a match that has been deleted, or whose storage has been lost. */
  follow(orders: Orders): MatchReport | null {
    if (!this.#stored.state && orders.founding) this.#make(orders.founding)
    this.#stored.update((game, match, now) => followOrders(game, match, orders, now))
    this.scheduler.arm()
    return this.#stored.state && reportOf(this.#stored.state)
  }

  view(caller: Caller): Promise<Outcome<Polled<Match>>> {
    return this.#seeing(caller, ({ match, seat }) =>
      accept({ answer: this.#viewFor(match, caller), ready: isTurnReady(this.#game, match, seat) }),
    )
  }

  events(caller: Caller, after: number, limit: number): Promise<Outcome<Polled<Page<MatchEvent>>>> {
    return this.#seeing(caller, ({ match, seat }) => {
      const through = Math.min(after + limit, match.lastEvent)
      const items = this.#stored.store
        .events(after, through)
        .map((event) => viewEvent(this.#game, match, event, seat ?? 'spectator'))
      const next = through < match.lastEvent ? String(through) : null
      return accept({ answer: { items, next }, ready: isEventReady(match, after) })
    })
  }

  /** Gives a page of positions, encoded. */
  positions(caller: Caller, after: number, limit: number): Promise<Outcome<Uint8Array>> {
    return this.#seeing(caller, ({ match, seat }) => {
      const found = this.#stored.history.positions(this.#game, match, after, limit + 1)
      const shown = (position: RawPosition): Position => viewPosition(this.#game, match, position, seat)
      return accept(encodeAnswer(pageOf(found, limit, shown, ({ seq }) => String(seq))))
    })
  }

  layout(caller: Caller, at: number | undefined): Promise<Outcome<Layout>> {
    return this.#seeing(caller, ({ match, seat }) => this.#layoutAt(match, seat, at))
  }

  advice(caller: Caller, at: number | undefined): Promise<Outcome<Advice>> {
    const playouts = settingsOf(this.env).EXPERT_PLAYOUTS ?? DEFAULT_PLAYOUTS
    return this.#seated(
      caller,
      ({ match, seat }) =>
        checkAdviceOpen(match, seat, at) ?? adviceOf(this.#game, match, this.#stored.history, at, playouts),
    )
  }

  viewForMail(player: string, withHand: boolean, after: number | null): Promise<Outcome<MailedMatch>> {
    return this.#seated({ player, invite: null }, (seated) =>
      accept(mailedMatch(this.#game, this.#stored.store, seated, withHand, after)),
    )
  }

  record(caller: Caller): Promise<Outcome<Uint8Array>> {
    return this.#seeing(caller, ({ match }) => {
      const record = recordOf(this.#game, match, isOver(match) ? this.#stored.store.events(0, match.lastEvent) : [])
      return record.ok ? accept(encodeAnswer(record.value)) : record
    })
  }

  checkSeat(caller: Caller, orOrganiser: boolean): Promise<Outcome<null>> {
    return orOrganiser ? this.#takingPart(caller, () => accept(null)) : this.#seated(caller, () => accept(null))
  }

  async join(caller: Caller, profile: FullProfile, entropy: string | undefined): Promise<Outcome<Match>> {
    const host = await this.#seeing(caller, ({ match, seat }) =>
      accept(match.status === 'waiting' && match.seats[seat ?? -1]?.kind !== 'player' ? hostOf(match) : null),
    )
    if (!host.ok) return host
    if (host.value !== null && profile.blocked.includes(host.value))
      return refuse('not-invitable', 'You have blocked the host of this match.')
    const isBlocked = (await this.#stored.checkIn(host.value)).includes(profile.id)
    return this.#seeing(caller, ({ match }, now) => {
      const joined = join(this.#game, match, profile, { entropy, invite: caller.invite ?? undefined }, now)
      if (isBlocked && joined.ok) return refuse('not-invitable', 'This match will not seat you.')
      const answer = this.#commit(joined, caller)
      if (answer.ok) this.#stored.applyProfile(profile)
      return answer
    })
  }

  start(caller: Caller, body: StartBody): Promise<Outcome<Match>> {
    return this.#takingPart(caller, (match, now) =>
      this.#commit(start(this.#game, match, caller.player, body, now), caller),
    )
  }

  cancel(caller: Caller): Promise<Outcome<Match>> {
    return this.#takingPart(caller, (match, now) => this.#commit(callOff(match, caller.player, now), caller))
  }

  freeSeat(caller: Caller, seat: number, heldBy: string | undefined): Promise<Outcome<Match>> {
    return this.#takingPart(caller, (match, now) =>
      this.#commit(freeSeat(match, caller.player, { seat, heldBy, newInviteCode: newInviteCode() }, now), caller),
    )
  }

  /** Null for a match that has not been made, or has been deleted. */
  status(): MatchStatus | null {
    return this.#stored.state?.status ?? null
  }

  async leave(caller: Caller): Promise<Outcome<null>> {
    const left = await this.#seated(caller, ({ match, seat }, now) => this.#commit(leave(match, seat, now), caller))
    const repeated =
      !left.ok && left.code !== 'match-not-waiting' && this.#stored.state?.leavers.some((id) => id === caller.player)
    return left.ok || repeated ? accept(null) : left
  }

  resign(caller: Caller): Promise<Outcome<Match>> {
    return this.#seated(caller, ({ match, seat }, now) => this.#commit(resign(this.#game, match, seat, now), caller))
  }

  /** For a move whose token is still being checked. It reads the match, and tells nothing of it. */
  wakeForMove(): WokenMatch {
    void this.#stored.state
    return new WokenMatch(this)
  }

  move(caller: Caller, body: MovesBody, key: string | null): Promise<Outcome<Keyed<Uint8Array>>> {
    return this.#seated(caller, (seated, now) => {
      const request = readMoves(this.#game, body)
      if (!request.ok) return request
      const { match, seat } = seated
      const tooMuch = isAgainstPerson(match.seats, seat) ? null : caller.overShare
      return this.#once(
        caller,
        seated,
        key,
        request.value,
        () => tooMuch ?? playMoves(this.#game, match, seat, request.value, now),
      )
    })
  }

  preview(caller: Caller, body: MovesBody): Promise<Outcome<Preview>> {
    return this.#seated(caller, ({ match, seat }, now) => {
      const request = readMoves(this.#game, body)
      const previewed = request.ok ? previewMoves(this.#game, match, seat, request.value, now) : request
      return previewed.ok
        ? accept({ ...previewed.value, match: this.#viewFor(previewed.value.match, caller) })
        : previewed
    })
  }

  changeSeat(caller: Caller, body: SeatBody): Promise<Outcome<Match>> {
    return this.#seated(caller, ({ match, seat }, now) =>
      this.#commit(changeSeat(this.#game, match, seat, body, now), caller),
    )
  }

  extend(caller: Caller, seconds: number, key: string | null): Promise<Outcome<Keyed<Uint8Array>>> {
    return this.#seated(caller, (seated, now) =>
      this.#once(caller, seated, key, { seconds }, () => extendTurn(seated.match, seated.seat, seconds, now)),
    )
  }

  async say(caller: Caller, text: string, key: string | null): Promise<Outcome<Keyed<Uint8Array>>> {
    const others = await this.#seated(caller, ({ match, seat }) => accept(match.seats.toSpliced(seat, 1)))
    if (!others.ok) return others
    // A block may have been made before the two met here, or be still on its way.
    await Promise.all(others.value.map(({ player }) => this.#stored.checkIn(player)))
    return this.#seated(caller, (seated, now) =>
      this.#once(caller, seated, key, { text }, () => postMessage(seated.match, seated.seat, text, now)),
    )
  }

  async findRematch(caller: Caller): Promise<Outcome<RematchFacts>> {
    const found = await this.#seated(caller, ({ match, seat }) => {
      const others = match.seats.toSpliced(seat, 1).flatMap(({ player }) => player ?? [])
      return isOver(match)
        ? accept({ others, visibility: match.visibility, clock: match.clock, rated: match.rated })
        : notOver('A rematch')
    })
    if (!found.ok) return found
    await this.#stored.rematcher.run()
    return accept({ ...found.value, rematch: this.#stored.state?.rematch ?? null })
  }

  /** Gives `proposed`, or the id of another's offer that came first. */
  async offerRematch(
    caller: Caller,
    profile: Profile,
    { proposed, replaces }: { proposed: string; replaces: string | null },
  ): Promise<Outcome<string>> {
    const intended = await this.#seated(caller, ({ match, seat }, now) =>
      accept(
        this.#stored.rematcher.intend(
          newRematch(this.env.GAMES.find(match.game) ?? this.#game, match, proposed, seat, profile),
          replaces,
          now,
        ),
      ),
    )
    const made = intended.ok ? await this.findRematch(caller) : intended
    return made.ok ? accept(made.value.rematch ?? proposed) : made
  }

  /** For a report. Someone with no seat cannot hear the chat, and so cannot have it shown to the operator. */
  messagesOf(caller: Caller, player: string): Promise<Outcome<Report['messages']>> {
    return this.#seeing({ ...caller, overShare: null }, ({ seat }) =>
      accept(seat === null ? [] : this.#stored.store.messagesOf(player, LIMITS.reportedMessages)),
    )
  }

  /** Gives whether the match exists. */
  syncProfile(profile: FullProfile): boolean {
    this.#stored.applyProfile(profile)
    this.scheduler.arm()
    return this.#stored.state !== null
  }

  revokeToken(id: string): void {
    if (!this.#stored.state) return
    this.#stored.sockets.cutOff(({ token }) => token === id)
    this.#stored.store.noteRevoked(id)
    this.#stored.deliveries.queue.endpoints.removeWhere(({ madeWith }) => madeWith === id)
  }

  addWebhook(target: WebhookTarget): Promise<Outcome<Keyed<CreatedWebhook>>> {
    return this.#seated({ player: target.owner, invite: null }, () =>
      target.madeWith !== null && this.#stored.store.isRevoked(target.madeWith)
        ? unknownToken()
        : this.#stored.deliveries.webhooks.add(target),
    )
  }

  keptWebhooks(): WebhookCalls {
    this.scheduler.arm()
    return new WebhookCalls(this.#stored.deliveries.webhooks)
  }

  listWebhooks(owner: string): Webhook[] {
    return this.#stored.deliveries.webhooks.list(owner)
  }

  removeWebhook(id: string): void {
    this.#stored.deliveries.webhooks.remove(id)
  }

  /** Opens a socket, or else answers with a refusal as JSON. */
  override async fetch(request: Request): Promise<Response> {
    const { overShare, ...listener } = await this.#stored.withTournamentPass(this.#stored.sockets.listenerOf(request))
    const opened = await this.#seeing({ ...listener, overShare }, ({ match }) =>
      accept(this.#stored.sockets.open(listener, match)),
    )
    return opened.ok ? opened.value : Response.json(opened)
  }

  get #game(): Game {
    return this.#stored.game
  }

  #make(newMatch: NewMatch): MatchState {
    const secrets = { seed: randomHex(32), botSeed: randomText(18), inviteCode: newInviteCode() }
    const game = this.env.GAMES.of({ game: newMatch.settings.game, rulesVersion: newMatch.rulesVersion })
    const created = createMatch(game, newMatch, secrets, Date.now())
    this.#stored.commit(created)
    return created.match
  }

  #viewFor(match: MatchState, caller: Caller): Match {
    return viewMatch(this.#game, match, {
      seat: seatShownTo(match, caller),
      organises: isOrganiser(match, caller.player),
      inviteOrigin: caller.inviteOrigin,
    })
  }

  #layoutAt(match: MatchState, viewer: number | null, at = match.lastEvent): Outcome<Layout> {
    if (at > match.lastEvent) return refuseField('/at', `The match’s last event is ${match.lastEvent}.`)
    const { history } = this.#stored
    const past = history.isPresent(match, at) ? undefined : history.positionAt(this.#game, match, at)
    return accept(viewLayout(this.#game, match, viewer, past))
  }

  async #seeing<Value>(
    visitor: Visitor & Pick<Caller, 'receivedAt' | 'overShare'>,
    work: (access: Access, now: number) => Outcome<Value>,
  ): Promise<Outcome<Value>> {
    const admitted = await this.#stored.withTournamentPass(visitor)
    await this.#stored.settle(visitor.receivedAt)
    this.#stored.catchUpIfClockStands(visitor.receivedAt).catch((error) => logFault('update.failed', error))
    const access = accessOf(this.#stored.state, admitted)
    // Past their share, nobody has asked whether the tournament would let them in.
    if (!access.ok) return (this.#stored.state?.tournament && visitor.overShare) || access
    const { match } = access.value
    const isOnlooker = seatOf(match, visitor.player) === null && !isOrganiser(match, visitor.player)
    return (isOnlooker && visitor.overShare) || work(access.value, Date.now())
  }

  #seated<Value>(visitor: Visitor, work: (seated: Seated, now: number) => Outcome<Value>): Promise<Outcome<Value>> {
    return this.#seeing(visitor, ({ match, seat }, now) => (seat === null ? notSeated() : work({ match, seat }, now)))
  }

  #takingPart<Value>(
    caller: Caller,
    work: (match: MatchState, now: number) => Outcome<Value>,
  ): Promise<Outcome<Value>> {
    return this.#seeing(caller, ({ match, seat }, now) =>
      seat === null && !isOrganiser(match, caller.player) ? notSeated() : work(match, now),
    )
  }

  #commit(decided: Outcome<Change>, caller: Caller): Outcome<Match> {
    if (!decided.ok) return decided
    this.#stored.commit(decided.value)
    return accept(this.#viewFor(decided.value.match, caller))
  }

  /** Carries out a request, unless its key shows that it was carried out before. Gives a `Played`, encoded. */
  #once(
    caller: Caller,
    seated: Seated,
    key: string | null,
    request: object,
    decide: () => Outcome<Change>,
  ): Outcome<Keyed<Uint8Array>> {
    const played = (match: MatchState, events: LoggedEvent[]): Uint8Array =>
      encodeAnswer({
        match: this.#viewFor(match, caller),
        events: events.map((event) => viewEvent(this.#game, match, event, seated.seat)),
      } satisfies Played)
    // By player rather than by seat, so that a seat's next holder cannot replay its last one's requests.
    const use = keyUse(key && digest(`${caller.player}:${key}`), request)
    const receipt = use && this.#stored.store.receipt(use.key)
    if (receipt) {
      return receipt.fingerprint === use.fingerprint
        ? accept({ answer: played(seated.match, receipt.events), replayed: true })
        : keyReused()
    }
    // The Worker may not have heard yet, and a move by mail passes no token.
    const decided = isSuspended(seated.match, caller.player) ? suspended() : decide()
    if (!decided.ok) return decided
    // First, so that nothing is stored if the game throws.
    const answer = played(decided.value.match, decided.value.events)
    this.#stored.commit(decided.value, use)
    return accept({ answer, replayed: false })
  }
}
