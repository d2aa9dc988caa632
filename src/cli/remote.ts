import type { Command } from 'commander'
import { type Match, Postcard, parseInvite, parseTournamentLink } from '../client/index.ts'
import { LIMITS } from '../protocol/limits.ts'
import { eventLines, utcMinute } from '../protocol/wording.ts'
import { catchUp } from './catching-up.ts'
import { CommandError, EXIT } from './command-error.ts'
import { readConfig } from './config.ts'
import { paint, safeJson } from './terminal.ts'

const DEFAULT_SERVER = 'http://127.0.0.1:8787'
const SHORT_ID = 8
export const WHOLE_ID = 40

export interface MatchTarget {
  client: Postcard
  id: string
  invite?: string
}

export function shortId(id: string): string {
  return id.slice(0, SHORT_ID)
}

/** Tokens are kept by origin, so that every spelling of a server's address finds the same one. */
export function originOf(url: string): string {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CommandError(`The server must be a URL such as ${DEFAULT_SERVER}, not "${url}".`, EXIT.usage)
  }
  const { origin, pathname } = new URL(url)
  if (/^\/*(v1\/*)?$/.test(pathname) || parseInvite(url)) return origin
  throw new CommandError(
    `The server’s address has the path ${pathname}, but Postcard is served from the root of a host. Did you mean ${origin}?`,
    EXIT.usage,
  )
}

/** The drawing counts seats from 1 and `free` from 0, so whoever may free one is shown the safe way. */
function howToFree({ id, status, seats, you, host, organiser, invite }: Match): string {
  const isHost = organiser ? !you && invite : you?.seat === host
  const hasOthers = seats.some(({ kind, seat }) => kind !== 'open' && seat !== you?.seat)
  return status === 'waiting' && isHost && hasOthers
    ? `To free a seat, give its holder’s name, not its number: postcard free ${shortId(id)} NAME`
    : ''
}

/** What the commands for play by post share: which server, whose token, and how to print. */
export class Remote {
  readonly #program: Command

  constructor(program: Command) {
    this.#program = program
  }

  get isJson(): boolean {
    return this.#program.opts<{ json?: boolean }>().json ?? false
  }

  /** As --server gives it. */
  get namedServer(): string | undefined {
    return this.#program.opts<{ server?: string }>().server
  }

  get server(): string {
    return originOf(this.namedServer ?? readConfig().server ?? DEFAULT_SERVER)
  }

  /** Each server gets only its own token, if there is one. */
  visitor(url = this.server): Postcard {
    return new Postcard({ url, token: readConfig().tokens[url], retries: 2 })
  }

  player(url = this.server): Postcard {
    if (readConfig().tokens[url]) return this.visitor(url)
    throw new CommandError(`You have no token for ${url}. Run: postcard signup NAME --server ${url}`)
  }

  /** Takes a match's link, its id, or the start of the id of one that the player plays or organises. */
  async find(name: string): Promise<MatchTarget> {
    const link = parseInvite(name)
    if (link) return { ...link, client: this.visitor(originOf(link.url)) }
    if (parseTournamentLink(name))
      throw new CommandError('That is a tournament’s link. Give it to: postcard tournament join', EXIT.usage)
    // An empty name, as from an unset variable, would be the start of every id.
    if (!/^[\w-]+$/.test(name)) throw new CommandError(`"${name}" is neither a match’s link nor its id.`, EXIT.usage)
    if (name.length >= WHOLE_ID) return { id: name, client: this.visitor() }
    const client = this.player()
    const own = (await Promise.all([client.inbox().all(), client.organised().all()])).flat()
    const [found, another] = own.filter(({ id }) => id.startsWith(name))
    if (!found || another)
      throw new CommandError(`${another ? 'More than one' : 'No'} match of yours has an id that starts with "${name}".`)
    return { id: found.id, client }
  }

  /** `find`, for what takes a token on the match's own server. */
  async findAsPlayer(name: string): Promise<MatchTarget> {
    const link = parseInvite(name)
    const client = this.player(link ? originOf(link.url) : this.server)
    return { ...(await this.find(name)), client }
  }

  print(value: unknown, text: string): void {
    console.log(this.isJson ? safeJson(value) : paint(text.trimEnd()))
  }

  /** A line to put above what a player is shown, if the operator has stopped the clocks. */
  async pauseNotice(client: Postcard): Promise<string> {
    // What was asked for matters more than this.
    const paused = this.isJson ? null : (await client.server().catch(() => null))?.paused
    return paused
      ? `All clocks have stood since ${utcMinute(paused.since)}. You can still move. ${paused.message}\n\n`
      : ''
  }

  /** Prints `value` as JSON, or else the match as the server draws it, below any chat that is still unread. */
  async show({ client, id, invite }: MatchTarget, value?: Match | object, lead = ''): Promise<void> {
    if (this.isJson) return this.print(value ?? (await client.matches.get(id, { invite })), '')
    const [match, notice] = await Promise.all([client.matches.get(id, { invite }), this.pauseNotice(client)])
    const newsAfter = Math.max(match.you?.lastMoved ?? 0, match.lastEvent - LIMITS.newsEvents)
    await catchUp(client, match, async (unread) => {
      const earlier = unread.filter(({ seq }) => seq <= newsAfter).map((message) => `${eventLines(message)}\n`)
      this.print(
        null,
        notice + earlier.join('') + lead + (await client.matches.draw(id, { invite })) + howToFree(match),
      )
    })
  }
}
