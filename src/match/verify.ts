import { commitmentOf, seedFromText } from '../cards/shuffle.ts'
import type { Catalogue } from '../games/catalogue.ts'
import { type MatchRecord, RECORD_FORMAT_VERSION, recordSchema } from '../protocol/record.ts'
import { validate } from '../protocol/validate.ts'
import { unknownGame } from './create.ts'
import type { Change } from './draft.ts'
import { replayRecord } from './replay.ts'

export type Check = 'format' | 'commitment' | 'entropy' | 'moves' | 'result'
export type Verdict =
  { ok: true; record: MatchRecord; replayed: Change } | { ok: false; check: Check; detail: string; lacksGame?: true }

function failed(check: Check, detail: string): Verdict {
  return { ok: false, check, detail }
}

function checkSeed({ fairness, practice }: MatchRecord, seenBefore: string | null): string | null {
  if (commitmentOf(fairness.seed) !== fairness.commitment) return 'The seed’s SHA-256 is not the record’s commitment.'
  if (seenBefore !== null && seenBefore.toLowerCase() !== fairness.commitment)
    return 'The seed does not fit the commitment that you gave.'
  const text = practice?.seed ?? null
  return text === null || seedFromText(text) === fairness.seed ? null : 'The seed is not that of practice.seed.'
}

function checkEntropy({ fairness: { entropy }, seats }: MatchRecord): string | null {
  if (entropy.length !== seats.length) return `There are ${seats.length} seats, but entropy for ${entropy.length}.`
  // The server knows the seed, so entropy from one of its bots would let it choose the deal.
  const bot = seats.findIndex(({ kind, bot }, seat) => (kind !== 'player' || bot !== null) && entropy[seat] !== '')
  return bot < 0 ? null : `Seat ${bot + 1} is not a player’s, and yet it gave entropy.`
}

const HOW_TO_GIVE = 'Give the games that its server has: `--games FILE` to the command, or `openRecord(record, games)`.'

function lacksGame(games: Catalogue, { game, rulesVersion }: MatchRecord): Verdict {
  const why = games.find(game)
    ? `Version ${rulesVersion} of the rules is not known here. It may need a later Postcard.`
    : unknownGame(games, game).detail
  return { ok: false, check: 'format', detail: `${why} ${HOW_TO_GIVE}`, lacksGame: true }
}

/** Checks a record with no server. `seenBefore` is the commitment that a player saw before the start. */
export function verifyRecord(games: Catalogue, input: unknown, seenBefore: string | null): Verdict {
  const version = typeof input === 'object' && input && 'formatVersion' in input ? input.formatVersion : null
  if (typeof version === 'number' && version > RECORD_FORMAT_VERSION) {
    return failed(
      'format',
      `The record’s formatVersion is ${version}, and this Postcard reads up to ${RECORD_FORMAT_VERSION}. Upgrade it.`,
    )
  }
  const parsed = validate(recordSchema, input)
  if (!parsed.ok) return failed('format', parsed.detail)
  const record = parsed.value
  const seedFault = checkSeed(record, seenBefore)
  if (seedFault) return failed('commitment', seedFault)
  const entropyFault = checkEntropy(record)
  if (entropyFault) return failed('entropy', entropyFault)
  const game = games.find(record.game, record.rulesVersion)
  if (!game) return lacksGame(games, record)
  const replay = replayRecord(game, record)
  if (!replay.ok) return replay
  const { replayed } = replay
  if (replayed.match.result === null && record.moves.length + record.outs.length > 0)
    return failed('result', 'The moves stop before the match is over.')
  const [follows, claimed] = [replayed.match.result, record.result].map((result) => JSON.stringify(result))
  return follows === claimed
    ? { ok: true, record, replayed }
    : failed('result', `The moves give ${follows}, which is not the record’s result.`)
}
