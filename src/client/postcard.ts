import { Admin } from './admin.ts'
import { isProblem } from './errors.ts'
import { type FollowInboxOptions, followInbox } from './follow-inbox.ts'
import { List } from './list.ts'
import { Mail } from './mail.ts'
import { Matches } from './matches.ts'
import { Notifications } from './notifications.ts'
import { OAuth } from './oauth.ts'
import { Passkeys } from './passkeys.ts'
import { People } from './people.ts'
import { Ratings } from './ratings.ts'
import { SignIn } from './sign-in.ts'
import { Tournaments } from './tournaments.ts'
import { type ClientOptions, Transport } from './transport.ts'
import type {
  Abortable,
  CreatedToken,
  GameInfo,
  GameList,
  InboxItem,
  MatchStatus,
  NewToken,
  OrganisedItem,
  Player,
  Served,
  ServerInfo,
  SignedUp,
  Token,
  UpdateMeBody,
} from './types.ts'
import { Webhooks } from './webhooks.ts'

export interface InboxFilter extends Abortable {
  status?: MatchStatus[]
  turn?: 'mine'
  game?: string
  /** A player's id. */
  opponent?: string
  since?: number
  wait?: number
}

/**
 * A client for one server, and at most one token. For a server with other games, give the type of their list:
 * `new Postcard<typeof games>({ url })`.
 *
 * @example
 * const server = new Postcard({ url: 'http://127.0.0.1:8787' })
 * const ada = server.withToken((await server.signUp('Ada')).token)
 * for await (const { id } of ada.inbox({ turn: 'mine' })) console.log(await ada.matches.draw(id))
 */
export class Postcard<Games extends GameList = Served> {
  readonly matches: Matches<Games>
  readonly people: People
  readonly tournaments: Tournaments<Games>
  readonly ratings: Ratings
  readonly webhooks: Webhooks<Games>
  readonly signIn: SignIn
  readonly passkeys: Passkeys
  readonly oauth: OAuth
  readonly notifications: Notifications
  readonly mail: Mail
  readonly admin: Admin
  readonly #transport: Transport

  constructor(options: ClientOptions) {
    this.#transport = new Transport(options)
    this.matches = new Matches(this.#transport)
    this.people = new People(this.#transport)
    this.tournaments = new Tournaments(this.#transport)
    this.ratings = new Ratings(this.#transport)
    this.webhooks = new Webhooks(this.#transport)
    this.signIn = new SignIn(this.#transport)
    this.passkeys = new Passkeys(this.#transport)
    this.oauth = new OAuth(this.#transport)
    this.notifications = new Notifications(this.#transport)
    this.mail = new Mail(this.#transport)
    this.admin = new Admin(this.#transport)
  }

  withToken(token: string): Postcard<Games> {
    return new Postcard({ ...this.#transport.options, token })
  }

  /** Keep the token, which is shown only once, and pass it to `withToken`. */
  signUp(name: string, signupCode?: string): Promise<SignedUp> {
    // A repeat can leave a spare player behind, but one whose token nobody has, and who is in no match.
    return this.#transport.json('POST', '/players', { body: { name, signupCode } })
  }

  server(): Promise<ServerInfo> {
    return this.#transport.json('GET', '/server')
  }

  me(): Promise<Player> {
    return this.#transport.json('GET', '/me')
  }

  updateMe(changes: UpdateMeBody): Promise<Player> {
    return this.#transport.json('PATCH', '/me', { body: changes })
  }

  async deleteMe(): Promise<void> {
    await this.#transport.text('DELETE', '/me')
  }

  inbox({ status, signal, ...query }: InboxFilter = {}): List<InboxItem> {
    return new List(this.#transport, '/me/matches', { ...query, status: status?.join(',') }, signal)
  }

  /** Every match of yours, and then each again whenever it changes, until the signal aborts. It reconnects by itself. */
  followInbox(options: FollowInboxOptions = {}): AsyncGenerator<InboxItem> {
    return followInbox(this.#transport, options)
  }

  /** The matches that you organise. */
  organised({
    status,
    signal,
    ...query
  }: Pick<InboxFilter, 'status' | 'since' | 'wait' | 'signal'> = {}): List<OrganisedItem> {
    return new List(this.#transport, '/me/organised', { ...query, status: status?.join(',') }, signal)
  }

  createToken(token: NewToken): Promise<CreatedToken> {
    return this.#transport.json('POST', '/me/tokens', { body: token, repeat: 'once' })
  }

  tokens(): List<Token> {
    return new List(this.#transport, '/me/tokens')
  }

  async revokeToken(id: string): Promise<void> {
    await this.#transport.text('DELETE', `/me/tokens/${encodeURIComponent(id)}`)
  }

  /** Revokes this client's own token. It throws `last-token` if that is the player's last way in. */
  async signOut(): Promise<void> {
    await this.revokeToken('current').catch((error) => {
      if (!isProblem(error, 'unauthenticated')) throw error
    })
  }

  games(): List<GameInfo> {
    return new List(this.#transport, '/games')
  }

  /** Give a match's `rulesVersion` for the rules that it is played by. */
  game(id: string, { rulesVersion }: { rulesVersion?: number } = {}): Promise<GameInfo> {
    return this.#transport.json('GET', `/games/${encodeURIComponent(id)}`, { query: { rulesVersion } })
  }
}
