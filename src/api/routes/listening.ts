import type { Caller } from '../../objects/caller.ts'
import { matchAt } from '../../objects/ids.ts'
import { type Interest, LAST_EVENT_HEADER, type NewListener } from '../../objects/match/match-sockets.ts'
import { accept, type Outcome, type Refusal } from '../../protocol/refusal.ts'
import { socketRequest } from '../../runtime/sockets.ts'
import { askMatch, type CallWithId, holderOf } from '../call.ts'
import { payForEvents } from '../door.ts'
import { playerAt } from '../player-stubs.ts'
import type { Reply } from '../reply.ts'

/** For a match whose id is known to be good. */
export function listen(
  call: CallWithId,
  { player, token, invite, asSpectator, overShare }: Caller,
  interest: Interest,
): Promise<Response> {
  return matchAt(call.env, call.params.id).fetch(
    socketRequest<NewListener>({ player, token, invite, asSpectator, overShare, interest, holder: holderOf(call) }),
  )
}

/** Charges for a socket's backlog, and has its token's player note the match, which must hear if it is revoked. */
async function checkOpened(call: CallWithId, backlog: number): Promise<Refusal | null> {
  const { env, identity, params } = call
  const tooMuch = await payForEvents(call, backlog)
  if (tooMuch || !identity) return tooMuch
  const noted = await playerAt(env, identity.player).noteSocket(identity, params.id)
  return noted.ok ? null : noted
}

/** The match's check of the caller opens the socket too, which spares it a request. No frame leaves before the other checks. */
export async function openSocket(call: CallWithId, caller: Caller, after: number): Promise<Outcome<Reply<null>>> {
  const opened = await askMatch<Response>(call, async () => {
    const response = await listen(call, caller, { kind: 'events', after })
    return response.webSocket ? accept(response) : response.json<Refusal>()
  })
  if (!opened.ok) return opened
  const { webSocket: socket, headers } = opened.value
  let isWanted = false
  try {
    const refusal = await checkOpened(call, Number(headers.get(LAST_EVENT_HEADER)) - after)
    isWanted = refusal === null
    return refusal ?? accept({ answer: null, socket })
  } finally {
    if (!isWanted) {
      socket?.accept()
      socket?.close(1000)
    }
  }
}
