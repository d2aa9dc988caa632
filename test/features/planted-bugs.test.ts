import { afterEach, expect, test, vi } from 'vitest'
import { DeliveryQueue } from '../../src/objects/delivery/delivery-queue.ts'
import { MatchSockets } from '../../src/objects/match/match-sockets.ts'
import { MatchStore } from '../../src/objects/match/match-store.ts'
import { Outbox } from '../../src/objects/match/outbox.ts'
import { MailChannel } from '../../src/objects/player/mail/mail-channel.ts'
import { Replies } from '../../src/objects/player/mail/replies.ts'
import { PushChannel } from '../../src/objects/player/push/push-channel.ts'
import { Results } from '../../src/objects/ratings/results.ts'
import { accept } from '../../src/protocol/refusal.ts'
import { decodeAnswer, encodeAnswer } from '../../src/runtime/encode-answer.ts'
import { Scheduler } from '../../src/runtime/scheduler.ts'
import { Sockets } from '../../src/runtime/sockets.ts'
import { LobbyObject, MatchObject } from '../../src/worker.ts'
import { simulate } from '../worker/simulation/simulate.ts'
import { useMail } from '../worker/support/mail.ts'

const MOST_SEEDS = 100
// A change to the server or the simulation may take a bug out of its likely seed, and then the search takes longer.
const LONG = { timeout: 300_000 }

useMail()
afterEach(() => vi.restoreAllMocks())

/** Replaces a method with one that is given the real method, and then the arguments. */
function plant({ prototype }, method, faulty) {
  const real = prototype[method]
  vi.spyOn(prototype, method).mockImplementation(function (...args) {
    return faulty.call(this, real.bind(this), ...args)
  })
}

const BUGS = [
  {
    bug: 'a match that keeps no receipts',
    check: 'moves',
    sow: () => plant(MatchStore, 'save', (save, before, change, pending) => save(before, change, pending, null)),
  },
  {
    bug: 'an outbox that forgets an update which its timer did not send',
    // Where the match has other work for its alarm, the recovery never comes to rest, and that shows first.
    check: '(inbox|stuck)',
    sow: () => plant(Outbox, 'dueAt', () => null),
  },
  {
    bug: 'a lobby that never drops a match',
    check: 'lobby',
    sow: () =>
      plant(LobbyObject, 'receive', (receive, update, ...rest) => void (update.entry && receive(update, ...rest))),
  },
  {
    bug: 'a failed delivery that is marked as delivered',
    likelySeed: 8,
    check: 'webhooks',
    sow: () =>
      plant(DeliveryQueue, 'record', (record, endpoint, delivery, result, at) =>
        record(endpoint, delivery, endpoint.channel === 'webhook' ? { ...result, verdict: 'delivered' } : result, at),
      ),
  },
  {
    bug: 'an alarm that is not set again after it rings',
    check: 'stuck',
    sow: () =>
      plant(MatchObject, 'alarm', async function (alarm, info) {
        await alarm(info)
        await this.ctx.storage.deleteAlarm()
      }),
  },
  {
    bug: 'an alarm that is set to the time at which it is ringing',
    likelySeed: 3,
    check: 'stuck',
    sow: () => plant(Scheduler, 'ring', (ring) => ring()),
  },
  {
    bug: 'a push that is dropped when its service is down',
    likelySeed: 3,
    check: 'pushes',
    sow: () =>
      plant(PushChannel, 'send', async (send, ...args) => {
        const result = await send(...args)
        return result.verdict === 'delivered' ? result : { ...result, verdict: 'rejected' }
      }),
  },
  {
    bug: 'a mail that is dropped when the relay is down',
    likelySeed: 4,
    check: 'mail',
    sow: () =>
      plant(MailChannel, 'send', async (send, ...args) => {
        const result = await send(...args)
        return result.error ? { ...result, verdict: 'rejected' } : result
      }),
  },
  {
    bug: 'a reply that is taken and not played',
    likelySeed: 3,
    check: 'mail',
    sow: () => plant(Replies, 'receive', () => {}),
  },
  {
    bug: 'an alarm that a refused read ends for good',
    likelySeed: 8,
    check: 'stuck',
    sow: () =>
      plant(MatchObject, 'alarm', function (alarm, info) {
        this.ctx.storage.sql.exec('SELECT 1')
        return alarm(info)
      }),
  },
  {
    bug: 'a record that loses the bots’ moves',
    check: 'records',
    sow: () =>
      plant(MatchObject, 'record', async (record, caller) => {
        const value = decodeAnswer((await record(caller)).value)
        return accept(encodeAnswer({ ...value, moves: value.moves.filter(({ by }) => by !== 'bot') }))
      }),
  },
  {
    bug: 'a match whose sockets miss the chat',
    likelySeed: 3,
    check: 'sockets',
    sow: () =>
      plant(MatchSockets, 'announce', (announce, match, events) =>
        announce(
          match,
          events.filter(({ raw }) => raw.type !== 'message.posted'),
        ),
      ),
  },
  {
    bug: 'a socket that is sent the host’s view',
    check: 'sockets',
    sow: () =>
      plant(MatchSockets, 'open', (open, listener, match) => {
        const player = (listener.interest.kind === 'events' && match.seats[0].player) || listener.player
        return open({ ...listener, player }, match)
      }),
  },
  {
    bug: 'an inbox that wakes no wait',
    check: 'waits',
    sow: () => plant(Sockets, 'all', (all) => all().filter(({ purpose }) => !purpose.query)),
  },
  {
    bug: 'a result that is counted each time that it arrives',
    likelySeed: 4,
    check: 'ratings',
    sow: () => plant(Results, 'count', (count, _, ...rest) => count(crypto.randomUUID(), ...rest)),
  },
  {
    bug: 'a match that ignores a suspension',
    likelySeed: 3,
    check: 'suspension',
    sow: () => plant(MatchObject, 'syncProfile', (sync, profile) => profile.suspended || sync(profile)),
  },
  {
    bug: 'a match that ignores a revoked token',
    check: 'revocation',
    sow: () => plant(MatchObject, 'revokeToken', () => {}),
  },
  {
    bug: 'a match that is not told of a deleted account',
    likelySeed: 4,
    check: 'deletion',
    sow: () => plant(MatchObject, 'syncProfile', (sync, profile) => profile.deleted || sync(profile)),
  },
]

/** Goes on past a seed in which the bug trips another check first. */
async function runSeeds(first, wanted) {
  for (let seed = first; seed < first + MOST_SEEDS; seed++) {
    await simulate(seed).catch((error) => {
      if (wanted.test(error.message)) throw error
    })
  }
}

test.each(BUGS)('the simulation finds $bug, and names the seed', LONG, async ({ sow, check, likelySeed = 1 }) => {
  sow()
  const wanted = new RegExp(`^Seed \\d+: ${check}: `)
  await expect(runSeeds(likelySeed, wanted)).rejects.toThrow(wanted)
})
