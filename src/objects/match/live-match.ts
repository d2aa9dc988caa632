import { playAutomaticTurns } from '../../match/automatic.ts'
import type { Change } from '../../match/draft.ts'
import { viewEvent } from '../../match/event-view.ts'
import { type MatchState, seatOf } from '../../match/state.ts'
import { automaticPlay } from '../../match/turns.ts'
import { summaryOf } from '../../match/view.ts'
import { Database } from '../database.ts'
import { PostOffice } from '../delivery/post-office.ts'
import type { KeyUse } from '../idempotency.ts'
import { Scheduler } from '../scheduler.ts'
import { MatchSockets } from './match-sockets.ts'
import { MatchStore } from './match-store.ts'
import { MATCH_MIGRATIONS } from './migrations.ts'

/** A stored match, and all that follows from a change to it. */
export class LiveMatch {
  readonly store: MatchStore
  readonly scheduler: Scheduler
  readonly sockets: MatchSockets
  readonly post: PostOffice
  readonly #database: Database
  #state: MatchState | null

  constructor(object: DurableObjectState) {
    this.#database = new Database(object.storage, MATCH_MIGRATIONS)
    this.store = new MatchStore(this.#database)
    this.scheduler = new Scheduler(object)
    this.sockets = new MatchSockets(object)
    this.post = new PostOffice(this.#database, this.scheduler)
    this.#state = this.store.load()
    this.scheduler.add(
      {
        name: 'bots',
        dueAt: (now) => (this.#state && automaticPlay(this.#state) ? now : null),
        run: (now) => {
          if (this.#state) this.commit(playAutomaticTurns(this.#state, now))
        },
      },
      this.post.courier,
    )
  }

  get state(): MatchState | null {
    return this.#state
  }

  /** Sees to overdue work. Every request starts here, in case the platform has given up on the alarm. */
  async settle(): Promise<void> {
    this.scheduler.arm()
  }

  /** Stores a change whole, and then tells of it. The platform holds back whatever is sent until the write is durable. */
  commit(change: Change, use: KeyUse | null = null): void {
    if (change.match === this.#state) return
    const now = Date.now()
    this.#database.create(() => {
      this.store.save(change, use)
      this.#queueWebhooks(change, now)
    })
    this.#state = change.match
    this.sockets.announce(change.match)
    this.post.courier.run(now)
    this.scheduler.arm()
  }

  #queueWebhooks({ match, events }: Change, now: number): void {
    const news = events.filter(({ happening }) => !('uncalled' in happening))
    for (const endpoint of this.post.endpoints.all()) {
      const seat = seatOf(match, endpoint.owner)
      if (seat === null) {
        this.post.endpoints.removeWhere(({ id }) => id === endpoint.id)
        continue
      }
      const summary = summaryOf(match)
      this.post.queue(
        endpoint,
        news.map((event) => ({ seat, match: summary, event: viewEvent(match, event, 'webhook') })),
        now,
      )
    }
  }
}
