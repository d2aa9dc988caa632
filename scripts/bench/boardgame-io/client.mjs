import { once } from 'node:events'
import { io } from 'socket.io-client'

const GAME = 'kings-corners'

/** Seats two players over socket.io, which is boardgame.io's only way to move. A move is done when its mover hears of it. */
export async function openMatch(url, setupData) {
  const post = async (path, body) => {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    return (await fetch(`${url}/games/${GAME}/${path}`, init)).json()
  }
  const { matchID } = await post('create', { numPlayers: 2, setupData })
  const players = []
  for (const playerID of ['0', '1']) {
    const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: playerID })
    const socket = io(`${url}/${GAME}`, { transports: ['websocket'], forceNew: true })
    socket.emit('sync', matchID, playerID, credentials, 2)
    await once(socket, 'sync')
    players.push({ socket, playerID, credentials })
  }
  let stateID = 0
  return ({ seat, move }) =>
    new Promise((resolve) => {
      const { socket, playerID, credentials } = players[seat]
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID, credentials } }
      socket.emit('update', action, stateID++, matchID, playerID)
      socket.off('update').on('update', (_, { _stateID }) => _stateID === stateID && resolve())
    })
}
