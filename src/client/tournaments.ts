import { List } from './list.ts'
import type { Transport } from './transport.ts'
import type {
  GameId,
  GameList,
  ListedTournament,
  Looking,
  NewTournament,
  NewTournamentOfAnyGame,
  OwnTournament,
  Pairing,
  Sending,
  Served,
  Tournament,
} from './types.ts'

function pathOf(id: string, rest = ''): string {
  return `/tournaments/${encodeURIComponent(id)}${rest}`
}

/** Reads a tournament's link, or gives null if the text is not one. */
export function parseTournamentLink(link: string): { url: string; id: string; invite: string | undefined } | null {
  const [, url, id, invite] = /^(https?:\/\/[^/]+)\/t\/([\w-]+)\/?(?:\?[^#]*)?(?:#([\w-]*))?$/.exec(link.trim()) ?? []
  return url && id ? { url, id, invite: invite || undefined } : null
}

export class Tournaments<Games extends GameList = Served> {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  /**
   * Creates a tournament, with you as its organiser. Share `invite.url`, and `join` it if you want to play too.
   *
   * @example
   * const cup = await ada.tournaments.create({ game: 'kings-corners', title: 'Winter cup', format: 'swiss' })
   * await bo.tournaments.join(cup.id, { invite: cup.invite?.code })
   */
  create<Game extends GameId<Games>>(settings: NewTournament<Game, Games>, sending: Sending = {}): Promise<Tournament> {
    return this.createAny(settings, sending)
  }

  /** `create`, for a game and options that are known only at run time. */
  createAny(settings: NewTournamentOfAnyGame, sending: Sending = {}): Promise<Tournament> {
    return this.#transport.json('POST', '/tournaments', { ...sending, body: settings, repeat: 'keyed' })
  }

  /** The public ones that are not over. */
  lobby(): List<ListedTournament> {
    return new List(this.#transport, '/tournaments')
  }

  /** Those that you play or organise. */
  mine(): List<OwnTournament> {
    return new List(this.#transport, '/me/tournaments')
  }

  get(id: string, { invite, signal }: Looking = {}): Promise<Tournament> {
    return this.#transport.json('GET', pathOf(id), { query: { invite }, signal })
  }

  /** Those of one round, or of all. */
  pairings(id: string, { round, invite, signal }: Looking & { round?: number } = {}): List<Pairing> {
    return new List(this.#transport, pathOf(id, '/pairings'), { round, invite }, signal)
  }

  join(id: string, { invite }: { invite?: string } = {}): Promise<Tournament> {
    return this.#transport.json('POST', pathOf(id, '/join'), { body: { invite } })
  }

  /** After the start, it resigns your running matches in the tournament. */
  async leave(id: string): Promise<void> {
    await this.#transport.text('POST', pathOf(id, '/leave'))
  }

  start(id: string): Promise<Tournament> {
    return this.#transport.json('POST', pathOf(id, '/start'))
  }

  cancel(id: string): Promise<Tournament> {
    return this.#transport.json('POST', pathOf(id, '/cancel'))
  }

  /** For the organiser. */
  withdraw(id: string, player: string): Promise<Tournament> {
    return this.#transport.json('DELETE', pathOf(id, `/players/${encodeURIComponent(player)}`))
  }
}
