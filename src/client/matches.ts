import { splitMoves } from '../protocol/wording.ts'
import { isProblem } from './errors.ts'
import { type FollowOptions, followEvents } from './follow.ts'
import { List } from './list.ts'
import { type Call, randomText, type Transport } from './transport.ts'
import type {
  Abortable,
  Advice,
  Drawing,
  GameId,
  GameList,
  JoinBody,
  Layout,
  LookingAtMatch,
  Match,
  MatchEvent,
  MatchOf,
  MatchPosition,
  MatchRecord,
  MatchSummary,
  Moves,
  NewMatch,
  NewMatchOfAnyGame,
  Picturing,
  Played,
  Position,
  Preview,
  RematchBody,
  SeatBody,
  Sending,
  Served,
  StartBody,
} from './types.ts'

function pathOf(id: string, rest = ''): string {
  return `/matches/${encodeURIComponent(id)}${rest}`
}

function pictureCall({ signal, hand, ...query }: Picturing): Call {
  return { query: { ...query, hand: hand ? 'true' : undefined }, signal }
}

function movesCall({ version }: Position<string>, moves: string | unknown[]): Call {
  const list = typeof moves === 'string' ? splitMoves(moves) : moves
  return { body: { moves: list, expectedVersion: version } }
}

/**
 * Reads an invite link, or gives null if the text is not one.
 *
 * @example
 * const link = parseInvite(text)
 * if (link) await ben.matches.join(link.id, { invite: link.invite })
 */
export function parseInvite(link: string): { url: string; id: string; invite: string | undefined } | null {
  const [, url, id, invite] = /^(https?:\/\/[^/]+)\/m\/([\w-]+)\/?(?:\?[^#]*)?(?:#([\w-]*))?$/.exec(link.trim()) ?? []
  return url && id ? { url, id, invite: invite || undefined } : null
}

export class Matches<Games extends GameList = Served> {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /**
   * Creates a match, with you as its host. Share `invite.url`, or fill the other seats with `bots`.
   *
   * @example
   * const match = await ada.matches.create({ game: 'kings-corners', bots: ['standard'], options: { maxDeals: 1 } })
   */
  create<Game extends GameId<Games>>(
    settings: NewMatch<Game, Games>,
    sending: Sending = {},
  ): Promise<Match<Game, Games>> {
    return this.#transport.json('POST', '/matches', { ...sending, body: settings, repeat: 'keyed' })
  }

  /** `create`, for a game and options that are known only at run time. */
  createAny(settings: NewMatchOfAnyGame, sending: Sending = {}): Promise<MatchOf<Games>> {
    return this.#transport.json('POST', '/matches', { ...sending, body: settings, repeat: 'keyed' })
  }

  /**
   * Seats you in a short, rated match with someone who is looking too, or else opens one that waits a week.
   *
   * @example
   * const match = await ada.matches.waitForTurn((await ada.matches.find('royal-towers')).id)
   */
  find(game: string, sending: Sending = {}): Promise<MatchOf<Games>> {
    return this.#transport.json('POST', '/matches/find', { ...sending, body: { game }, repeat: 'keyed' })
  }

  lobby(game?: string): List<MatchSummary> {
    return new List(this.#transport, '/matches', { game })
  }

  get(id: string, { as, invite, signal, wait }: LookingAtMatch & { wait?: number } = {}): Promise<MatchOf<Games>> {
    return this.#transport.json('GET', pathOf(id), { query: { as, invite, wait }, signal })
  }

  /** The match drawn as text: all of it, or only some `parts`. */
  draw(id: string, { as, invite, signal, parts }: LookingAtMatch & Drawing = {}): Promise<string> {
    return this.#transport.text('GET', pathOf(id), {
      query: { as, invite, parts: parts?.join(',') },
      signal,
      accept: 'text/plain',
    })
  }

  /** The table as an SVG. It shows no hand unless you ask for yours. */
  svg(id: string, options: Picturing = {}): Promise<string> {
    return this.#transport.text('GET', pathOf(id, '/picture.svg'), { ...pictureCall(options), accept: 'image/svg+xml' })
  }

  /** The same picture as a PNG, for a chat service. */
  png(id: string, options: Picturing = {}): Promise<Uint8Array<ArrayBuffer>> {
    return this.#transport.bytes('GET', pathOf(id, '/picture.png'), { ...pictureCall(options), accept: 'image/png' })
  }

  /**
   * Waits until it is your turn or the match is over. Once the server has answered, it outlasts any outage.
   *
   * @example
   * const match = await ada.matches.waitForTurn(id)
   * const move = match.you?.legalMoves[0]
   * if (move) await ada.matches.play(match, [move.notation])
   */
  async waitForTurn(id: string, { signal }: Abortable = {}): Promise<MatchOf<Games>> {
    let match = await this.get(id, { signal })
    while (!match.you?.legalMoves.length && match.status !== 'finished' && match.status !== 'cancelled') {
      const call = { query: { wait: 60 }, signal, retries: Number.POSITIVE_INFINITY }
      match = await this.#transport.json('GET', pathOf(id), call)
    }
    return match
  }

  /** Gives random entropy for the shuffle, unless you give your own. */
  join(id: string, { invite, entropy = randomText() }: JoinBody = {}): Promise<MatchOf<Games>> {
    return this.#transport.json('POST', pathOf(id, '/join'), { body: { invite, entropy } })
  }

  /** Gives random entropy too, unless you are the organiser, who has no part in the shuffle. */
  async start(id: string, { fillWith, entropy }: StartBody = {}): Promise<MatchOf<Games>> {
    const send = (body: StartBody): Promise<MatchOf<Games>> =>
      this.#transport.json('POST', pathOf(id, '/start'), { body })
    try {
      return await send({ fillWith, entropy: entropy ?? randomText() })
    } catch (error) {
      if (entropy !== undefined || !isProblem(error) || error.problem.errors?.[0]?.pointer !== '/entropy') throw error
      return send({ fillWith })
    }
  }

  /** For the host or the organiser, before the start. */
  cancel(id: string): Promise<MatchOf<Games>> {
    return this.#transport.json('POST', pathOf(id, '/cancel'))
  }

  /** Opens another's seat, bars its player, and changes the match's codes. With `player`, only if the seat is still theirs. */
  freeSeat(id: string, seat: number, player?: string): Promise<MatchOf<Games>> {
    // By the time of a repeat, someone else may have taken the seat.
    const repeat = player === undefined ? 'once' : undefined
    return this.#transport.json('DELETE', pathOf(id, `/seats/${seat}`), { query: { player }, repeat })
  }

  async leave(id: string): Promise<void> {
    await this.#transport.text('POST', pathOf(id, '/leave'))
  }

  /**
   * Plays moves on the version of the match that you saw, exactly once however often it has to be sent.
   *
   * @example
   * const { events } = await ada.matches.play(match, 'play 7H N, end')
   */
  play<Game extends GameId<Games>>(
    match: Position<Game>,
    moves: Moves<NoInfer<Game>, Games>,
    sending: Sending = {},
  ): Promise<Played<Game, Games>> {
    return this.#transport.json('POST', pathOf(match.id, '/moves'), {
      ...sending,
      ...movesCall(match, moves),
      repeat: 'keyed',
    })
  }

  /** The match as these moves would leave it. Nothing is stored, and a final move is only checked. */
  preview<Game extends GameId<Games>>(
    match: Position<Game>,
    moves: Moves<NoInfer<Game>, Games>,
    trying: Omit<Sending, 'key'> = {},
  ): Promise<Preview<Game, Games>> {
    return this.#transport.json('POST', pathOf(match.id, '/preview'), { ...trying, ...movesCall(match, moves) })
  }

  drawPreview(
    match: Position<GameId<Games>>,
    moves: Moves<GameId<Games>, Games>,
    { parts }: Drawing = {},
  ): Promise<string> {
    return this.#transport.text('POST', pathOf(match.id, '/preview'), {
      ...movesCall(match, moves),
      query: { parts: parts?.join(',') },
      accept: 'text/plain',
    })
  }

  resign(id: string): Promise<MatchOf<Games>> {
    return this.#transport.json('POST', pathOf(id, '/resign'))
  }

  /** Gives the seat to move, which must be another's, up to seven days more. */
  extend(id: string, seconds: number, sending: Sending = {}): Promise<Played<GameId<Games>, Games>> {
    return this.#transport.json('POST', pathOf(id, '/extend'), { ...sending, body: { seconds }, repeat: 'keyed' })
  }

  updateSeat(id: string, settings: SeatBody): Promise<MatchOf<Games>> {
    return this.#transport.json('PATCH', pathOf(id, '/seat'), { body: settings })
  }

  say(id: string, text: string, sending: Sending = {}): Promise<Played<GameId<Games>, Games>> {
    return this.#transport.json('POST', pathOf(id, '/messages'), { ...sending, body: { text }, repeat: 'keyed' })
  }

  /** Offers a rematch, or accepts the one on offer. Gives the new match. With `again`, a cancelled offer is made afresh. */
  rematch(id: string, body: RematchBody = {}): Promise<MatchOf<Games>> {
    return this.#transport.json('POST', pathOf(id, '/rematch'), { body })
  }

  /** The events so far. */
  events(id: string, { after, as, invite, signal }: LookingAtMatch & { after?: number } = {}): List<MatchEvent<Games>> {
    return new List(this.#transport, pathOf(id, '/events'), { after, as, invite }, signal)
  }

  /**
   * Each event, once and in order, as it happens, until the match is over. It reconnects by itself.
   *
   * @example
   * for await (const event of ada.matches.follow(id)) console.log(event.text)
   */
  follow(id: string, options: FollowOptions = {}): AsyncGenerator<MatchEvent<Games>> {
    return followEvents(this.#transport, pathOf(id), options)
  }

  /**
   * The table and the hands after each deal and each move. Until the match is over, you get only your own hand.
   *
   * @example
   * for await (const { table } of ada.matches.positions(match.id, { after: match.you?.lastMoved })) show(table)
   */
  positions<Game extends GameId<Games> = GameId<Games>>(
    id: string,
    { after, as, invite, signal }: LookingAtMatch & { after?: number } = {},
  ): List<MatchPosition<Game, Games>> {
    return new List(this.#transport, pathOf(id, '/positions'), { after, as, invite }, signal)
  }

  /**
   * The table as a grid of spots, for drawing any game: as it is, or as it was `at` an event.
   *
   * @example
   * const { spots } = await ada.matches.layout(match.id, { as: 'spectator' })
   * for (const { label, cards } of spots) console.log(label, cards.join(' '))
   */
  layout(id: string, { as, at, invite, signal }: LookingAtMatch & { at?: number } = {}): Promise<Layout> {
    return this.#transport.json('GET', pathOf(id, '/layout'), { query: { as, at, invite }, signal })
  }

  /** What the expert would play: now, on your turn against bots, or `at` any position of a match that is over. */
  advice(id: string, { at, signal }: Abortable & { at?: number } = {}): Promise<Advice> {
    return this.#transport.json('GET', pathOf(id, '/advice'), { query: { at }, signal })
  }

  record(id: string, { as, invite, signal }: LookingAtMatch = {}): Promise<MatchRecord> {
    return this.#transport.json('GET', pathOf(id, '/record'), { query: { as, invite }, signal })
  }
}
