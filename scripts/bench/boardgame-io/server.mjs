// Postcard's own Kings Corners rules, with hidden hands, as a boardgame.io game. Usage: node server.mjs [FOLDER]
import { createRequire } from 'node:module'
import { shuffleCards } from '../../../src/cards/shuffle.ts'
import { kingsCorners } from '../../../src/games/kings-corners/game.ts'
import { seatView } from '../../../src/games/view.ts'

const require = createRequire(import.meta.url)
const { FlatFile, Server, SocketIO } = require('boardgame.io/server')
const { INVALID_MOVE } = require('boardgame.io/core')

const shuffleOf = (seed) => (index, cards) => shuffleCards(seed, ['', ''], index, cards)
const seatToMove = ({ G }) => G.state.turn.seat

function play({ G, events }, input) {
  // Plain data, since reading through boardgame.io's drafts would slow the rules down.
  const state = require('immer').original(G.state)
  const parsed = kingsCorners.schemas.move.safeParse(input)
  const view = seatView(kingsCorners, state, state.options, state.turn.seat)
  if (!parsed.success || kingsCorners.check(view, parsed.data)) return INVALID_MOVE
  const after = kingsCorners.apply(state, parsed.data, shuffleOf(G.seed)).state
  if (after.turn.number !== state.turn.number) events.endTurn()
  return { seed: G.seed, state: after }
}

const game = {
  name: 'kings-corners',
  disableUndo: true,
  setup: (_, { seed, options }) => ({
    seed,
    state: kingsCorners.start({ options, seats: 2, firstSeat: 0 }, shuffleOf(seed)).state,
  }),
  moves: { play: { move: play, client: false } },
  turn: { order: { first: seatToMove, next: seatToMove } },
  playerView: ({ G, playerID }) => ({ table: kingsCorners.table(G.state), hand: G.state.hands[playerID] ?? null }),
}

// It takes no host to listen on, so its one server is held to loopback here.
const server = Server({
  games: [game],
  origins: false,
  transport: new SocketIO(),
  db: process.argv[2] ? new FlatFile({ dir: process.argv[2] }) : undefined,
})
const listen = server.app.listen.bind(server.app)
server.app.listen = (_, ready) => listen(0, '127.0.0.1', ready)
const { appServer } = await server.run(0)
console.log(`listening on http://127.0.0.1:${appServer.address().port}`)
