import { describe, expect, test } from 'vitest'
import { AccountStore, describeAccount } from '../../src/objects/player/account/account.ts'
import { Inbox } from '../../src/objects/player/inbox/inbox.ts'
import { OrganisedMatches } from '../../src/objects/player/inbox/organised.ts'
import { PLAYER_MIGRATIONS } from '../../src/objects/player/migrations/all.ts'
import { inboxPageSchema, organisedPageSchema } from '../../src/protocol/lists.ts'
import { playerSchema } from '../../src/protocol/players.ts'
import { Database } from '../../src/runtime/database.ts'
import { BEFORE_1_2, dataOf, inEachObject, RELEASES } from '../e2e/support/released.ts'
import { storageOf } from './support/storage.ts'

const inEachPlayer = (version, work) =>
  inEachObject(dataOf(version, {}), (sqlite, name) =>
    name.includes('PlayerObject')
      ? [work(sqlite, (migrations = PLAYER_MIGRATIONS) => new Database(storageOf(sqlite), migrations))]
      : [],
  ).flat()

describe.each(RELEASES)('once migrated, a player that version %s stored', (version) => {
  test('has a whole account, inbox and list of what they organise', () => {
    const counts = inEachPlayer(version, (_, open) => {
      const database = open()
      const player = describeAccount(new AccountStore(database).load(), 0)
      const inbox = new Inbox(database).list({ limit: 200 })
      const organised = new OrganisedMatches(database).list({ limit: 200 })
      expect([playerSchema.parse(player), inboxPageSchema.parse(inbox), organisedPageSchema.parse(organised)]).toEqual([
        player,
        inbox,
        organised,
      ])
      for (const { id, status } of inbox.items)
        expect(new Inbox(database).entry(id).endedAt === null).toBe(status === 'waiting' || status === 'active')
      return inbox.items.length
    })
    expect(Math.max(...counts)).toBeGreaterThan(2)
  })
})

describe.each(BEFORE_1_2)('once migrated from format 2, a player that version %s stored', (version) => {
  test('keeps a passkey, without its counter', () => {
    const kept = inEachPlayer(version, (sqlite, open) => {
      if (!open(PLAYER_MIGRATIONS.slice(0, 1)).exists) return []
      sqlite.prepare("INSERT INTO passkeys VALUES (99, 'k_1', 'Phone', 5, 'credential', 'key', 7)").run()
      const database = open()
      return database.exists && database.execute('SELECT * FROM passkeys WHERE number = 99')
    })
    const whole = { number: 99, id: 'k_1', name: 'Phone', created_at: 5, credential: 'credential', public_key: 'key' }
    expect({ ...kept.flat()[0] }).toEqual(whole)
  })

  test('has calls waiting for the matches of anyone whom they had blocked', () => {
    const told = inEachPlayer(version, (sqlite, open) => {
      const database = open(PLAYER_MIGRATIONS.slice(0, 1))
      const query =
        "SELECT match_id, seat.value ->> 'player' AS other FROM open_matches, json_each(open_matches.json, '$.summary.seats') AS seat WHERE seat.key <> open_matches.json ->> 'seat' AND other IS NOT NULL"
      const [shared] = database.exists ? database.execute(query) : []
      if (!shared) return false
      const { revision } = new AccountStore(database).load()
      sqlite.prepare("INSERT OR IGNORE INTO blocks VALUES (NULL, ?, 'Pest', 0)").run(shared.other)
      expect(new AccountStore(open()).load().revision).toBe(revision + 1)
      expect(database.execute('SELECT match_id FROM errands')).toContainEqual({ match_id: shared.match_id })
      return true
    })
    expect(told).toContain(true)
  })
})
