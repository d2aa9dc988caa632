import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { median } from '../statistics.ts'
import { inParallel, send, timed } from './http.ts'
import { OPERATOR_SECRET, type Running } from './processes.ts'
import { figure, ratio, report } from './report.ts'
import { startWrapped } from './wrapped.ts'

const [FEW, MANY] = [200, 20_000]
const [ROUNDS, REQUESTS, PAGE] = [5, 40, 50]
const FIRST = ['Maria', 'Bo', 'Zoë', 'Chidi']
const LAST = ['Stone', 'Okafor', 'Lindqvist', 'Nguyen', 'Costa', 'Weber', 'Haddad']
// The oldest member, whom a search from the newest finds last.
const RARE = 'Maria Stonequill'

/** Each finds as many in both lists, so that the answers are of one size. */
const QUERIES: Record<string, [search: string, finds: number]> = {
  'A page of members': ['', PAGE],
  'A search for a common name': ['maria', PAGE],
  'A search for a rare name': [RARE, 1],
  'A search for two letters': ['zo', PAGE],
}

function listingOf(number: number): object {
  const name = number === 0 ? RARE : `${FIRST[number % FIRST.length]} ${LAST[number % LAST.length]} ${number}`
  const createdAt = Date.UTC(2026, 0) + number * 60_000
  const flags = { deleted: false, bot: false, suspended: false, trusted: false }
  const account = { id: `p_${String(number).padStart(43, '0')}`, name, createdAt, revision: 1, awayUntil: null }
  return {
    account: { ...account, ...flags, invitations: 'anyone' },
    seenAt: createdAt,
    isMailFailing: false,
    blocked: [],
  }
}

async function startFilled(root: string, members: number): Promise<Running> {
  const server = await startWrapped(mkdtempSync(join(root, 'copy-')), 'scripts/bench/filled/worker.js', [
    '--no-rate-limits',
  ])
  await inParallel(members / FEW, 1, (batch) =>
    send(`${server.url}/fill`, { body: Array.from({ length: FEW }, (_, index) => listingOf(batch * FEW + index)) }),
  )
  return server
}

async function medianTime({ url }: Running, search: string, finds: number): Promise<number> {
  const query = new URLSearchParams({ limit: String(PAGE), ...(search && { q: search }) })
  const ask = (): Promise<string> => send(`${url}/v1/admin/players?${query}`, { token: OPERATOR_SECRET })
  const found = JSON.parse(await ask()).items.length
  if (found !== finds) throw new Error(`A search for "${search}" found ${found}, not ${finds}.`)
  const times: number[] = []
  while (times.length < REQUESTS) times.push(await timed(ask))
  return median(times)
}

export async function memberPages(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'postcard-members-'))
  const [few, many] = [await startFilled(root, FEW), await startFilled(root, MANY)]
  for (const [name, query] of Object.entries(QUERIES)) {
    const [small, large]: [number[], number[]] = [[], []]
    while (small.length < ROUNDS) {
      small.push(await medianTime(few, ...query))
      large.push(await medianTime(many, ...query))
    }
    report(`${name}, 20,000 against 200`, `${ratio(large, small)}: ${figure(median(large))} ms`)
  }
  for (const { stop } of [few, many]) await stop()
  rmSync(root, { recursive: true })
}
