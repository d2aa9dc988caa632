import { isProblem } from './errors.ts'
import type { List } from './list.ts'
import type { Postcard } from './postcard.ts'
import { backOff, sleep } from './transport.ts'
import type {
  Abortable,
  Block,
  Email,
  GameList,
  MatchEvent,
  MatchOf,
  MatchRecord,
  NotificationSettings,
  Opponent,
  OwnTournament,
  Passkey,
  Player,
  PushSubscription,
  RatedPlayer,
  RatingPoint,
  Served,
  Token,
  Webhook,
} from './types.ts'

export interface ExportedMatch<Games extends GameList = Served> {
  match: MatchOf<Games>
  chat: MatchEvent<Games>[]
  /** Null until the match is over. */
  record: MatchRecord | null
}

/** All that a server shows a player of themselves. A list that is null was beyond the token's scope. */
export interface AccountExport<Games extends GameList = Served> {
  format: 'postcard-export'
  formatVersion: 1
  exportedAt: string
  player: Player
  /** What other players see. */
  profile: RatedPlayer | null
  /** By the id of each game in `profile.ratings`. */
  ratingHistory: Record<string, RatingPoint[] | null>
  notifications: NotificationSettings | null
  email: Email | null
  passkeys: Passkey[] | null
  tokens: Token[] | null
  pushSubscriptions: PushSubscription[] | null
  webhooks: Webhook[] | null
  blocks: Block[] | null
  opponents: Opponent[] | null
  tournaments: OwnTournament[] | null
  /** Those played and those organised. */
  matches: ExportedMatch<Games>[]
}

export interface ExportProgress {
  /** How many matches have been read. */
  done: number
  /** How many there are. It is null until they have been listed. */
  total: number | null
  /** Set while the server's rate limit is being waited out. */
  waitingSeconds: number | null
}

export interface ExportOptions extends Abortable {
  onProgress?: (progress: ExportProgress) => void
}

/** Makes one request at a time, and waits for as long as the server's rate limit asks. */
class PatientReader {
  readonly #options: ExportOptions
  #progress: ExportProgress = { done: 0, total: null, waitingSeconds: null }

  constructor(options: ExportOptions) {
    this.#options = options
  }

  tell(news: Partial<ExportProgress>): void {
    this.#progress = { ...this.#progress, ...news }
    this.#options.onProgress?.(this.#progress)
  }

  async one<Answer>(request: () => Promise<Answer>): Promise<Answer> {
    const { signal } = this.#options
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted()
      try {
        return await request()
      } catch (error) {
        if (!isProblem(error, 'rate-limited')) throw error
        const pause = backOff(failures, error)
        this.tell({ waitingSeconds: Math.ceil(pause / 1000) })
        await sleep(pause, signal)
        this.tell({ waitingSeconds: null })
      }
    }
  }

  /** A page at a time, since a list that began again after each refusal might never end. */
  async all<Item>(list: List<Item>): Promise<Item[]> {
    const items: Item[] = []
    let cursor: string | undefined
    do {
      const page = await this.one(() => list.page({ limit: 200, cursor }))
      items.push(...page.items)
      cursor = page.next ?? undefined
    } while (cursor !== undefined)
    return items
  }
}

function nullIfAbsent(error: unknown): null {
  if (isProblem(error, 'not-found', 'insufficient-scope')) return null
  throw error
}

async function readMatch<Games extends GameList>(
  { matches }: Postcard<Games>,
  reader: PatientReader,
  id: string,
): Promise<ExportedMatch<Games>> {
  const match = await reader.one(() => matches.get(id))
  const events = await reader.all(matches.events(id))
  const isOver = match.status === 'finished' || match.status === 'cancelled'
  return {
    match,
    chat: events.filter(({ type }) => type === 'message.posted'),
    record: isOver ? await reader.one(() => matches.record(id)) : null,
  }
}

async function readMatches<Games extends GameList>(
  client: Postcard<Games>,
  reader: PatientReader,
): Promise<ExportedMatch<Games>[]> {
  // In order of change, so a match that changes meanwhile comes twice. In the usual order it could be missed.
  const listed = [
    ...(await reader.all(client.inbox({ since: 0 }))),
    ...(await reader.all(client.organised({ since: 0 }))),
  ]
  const ids = [...new Set(listed.map(({ id }) => id))]
  const matches: ExportedMatch<Games>[] = []
  reader.tell({ total: ids.length })
  for (const [index, id] of ids.entries()) {
    // It may have been deleted, or the player's seat freed, since it was listed.
    const match = await readMatch(client, reader, id).catch(nullIfAbsent)
    if (match) matches.push(match)
    reader.tell({ done: index + 1 })
  }
  return matches
}

/**
 * Reads the account, its settings, and every match with its chat and its record. It only reads, so it works for a
 * suspended account, and it waits out the rate limits.
 *
 * @example
 * const data = await exportAccount(ada, { onProgress: ({ done, total }) => console.log(done, 'of', total) })
 */
export async function exportAccount<Games extends GameList = Served>(
  client: Postcard<Games>,
  options: ExportOptions = {},
): Promise<AccountExport<Games>> {
  const reader = new PatientReader(options)
  const one = <Answer>(request: () => Promise<Answer>): Promise<Answer | null> =>
    reader.one(request).catch(nullIfAbsent)
  const all = <Item>(list: List<Item>): Promise<Item[] | null> => reader.all(list).catch(nullIfAbsent)
  reader.tell({})
  const player = await reader.one(() => client.me())
  const profile = await one(() => client.people.get(player.id))
  const ratingHistory: AccountExport['ratingHistory'] = {}
  for (const game of Object.keys(profile?.ratings ?? {}))
    ratingHistory[game] = await all(client.ratings.history(player.id, game))
  return {
    format: 'postcard-export',
    formatVersion: 1,
    exportedAt: new Date().toISOString(),
    player,
    profile,
    ratingHistory,
    notifications: await one(() => client.notifications.get()),
    email: await one(() => client.mail.address()),
    passkeys: await all(client.passkeys.list()),
    tokens: await all(client.tokens()),
    pushSubscriptions: await all(client.notifications.subscriptions()),
    webhooks: await all(client.webhooks.list()),
    blocks: await all(client.people.blocks()),
    opponents: await all(client.people.opponents()),
    tournaments: await all(client.tournaments.mine()),
    matches: await readMatches(client, reader),
  }
}
