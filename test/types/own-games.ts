// Nothing here runs: `npm run typecheck` is the test.
import {
  type Card,
  exportAccount,
  type Match,
  type MatchOf,
  Postcard,
  type verifyWebhook,
  type WebhookPayload,
  withPicked,
} from 'postcard/client'
import { type Bot, engineFor } from 'postcard/engine'
import type { Game } from 'postcard/game'
import { kingsCorners } from 'postcard/games'
import { openRecord } from 'postcard/replay'
import { expectTypeOf } from 'vitest'
import ginOnly from '../../examples/gin-rummy/games.ts'

const games = [...ginOnly, kingsCorners]
type Games = typeof games

const client = new Postcard<Games>({ url: '' }).withToken('')
const { matches } = client

const created = await matches.create({ game: 'gin-rummy', options: { knockLimit: 5 } })
expectTypeOf(created.options.ginBonus).toEqualTypeOf<number>()
expectTypeOf(created.table?.discards).toEqualTypeOf<Card[] | undefined>()
expectTypeOf(created.you?.privateView?.laid).toEqualTypeOf<Card[][] | undefined>()
await matches.play(created, [{ type: 'meld', cards: ['7C', '7D', '7S'] }, 'knock KS'])
for (const legal of created.you?.legalMoves ?? []) await matches.play(created, [legal.move, withPicked(legal, ['7C'])])
// @ts-expect-error It is not in the list.
await matches.create({ game: 'royal-towers' })
// @ts-expect-error It is another game's option.
await matches.create({ game: 'gin-rummy', options: { handSize: 7 } })
// @ts-expect-error A tournament's options are typed too.
await client.tournaments.create({ game: 'gin-rummy', title: '', format: 'swiss', options: { handSize: 7 } })
// @ts-expect-error It is another game's move.
await matches.play(created, [{ type: 'end' }])
// @ts-expect-error Without a list, the client knows Postcard's own games.
await new Postcard({ url: '' }).matches.create({ game: 'gin-rummy' })

const any = await matches.get('')
expectTypeOf(any).toEqualTypeOf<MatchOf<Games>>()
if (any.game === 'gin-rummy') expectTypeOf(any).toEqualTypeOf<Match<'gin-rummy', Games>>()
else expectTypeOf(any.options.handSize).toEqualTypeOf<number>()

for await (const event of matches.follow('')) {
  if (event.type === 'deal.won') expectTypeOf(event.data.points).toEqualTypeOf<number>()
  if (event.type === 'move.made' && event.data.move.type === 'knock')
    expectTypeOf(event.data.move.card).toEqualTypeOf<Card>()
}
for await (const { privateViews } of matches.positions<'gin-rummy'>(''))
  expectTypeOf(privateViews?.[0]?.laid).toEqualTypeOf<Card[][] | undefined>()
expectTypeOf((await exportAccount(client)).matches[0]?.match).toEqualTypeOf<MatchOf<Games> | undefined>()
expectTypeOf<'deal.won'>().toExtend<Awaited<ReturnType<typeof verifyWebhook<WebhookPayload<Games>>>>['type']>()

expectTypeOf(openRecord({}, ginOnly).positions[0]?.table.stock).toEqualTypeOf<number | undefined>()
expectTypeOf(openRecord({}).match).toEqualTypeOf<Match>()

const { newMatch, imagine, bot } = engineFor(games)
const local = newMatch({ game: 'gin-rummy', options: { target: 50 } })
const taker: Bot<'gin-rummy', Games> = ({ table }) => (table?.phase === 'draw' ? { type: 'take' } : 'pass')
local.play(bot('standard')(local.view(0), local.events(0))).play(await taker(local.view(0), local.events(0)))
expectTypeOf(imagine(created).view(0).you?.privateView?.laid).toEqualTypeOf<Card[][] | undefined>()
// @ts-expect-error It is another game's move.
local.clone().play({ type: 'end' })

// A list whose games are known only at run time takes any id, and still tells the events of every game apart.
const loose = new Postcard<Game[]>({ url: '' })
for await (const event of loose.matches.events((await loose.matches.create({ game: 'whist' })).id))
  if (event.type === 'cards.drawn') expectTypeOf(event.data.count).toEqualTypeOf<number>()
