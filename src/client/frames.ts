const PING_EVERY = 25_000

interface Listening {
  token: string | undefined
  signal?: AbortSignal
  onOpen?: () => void
}

/** How a socket ended: whether it ever opened, and the server's close code, if it gave one. */
export interface Ending {
  opened: boolean
  code: number | null
}

/** Gives a socket's frames until it closes or stops answering pings. */
export async function* frames<Frame>(url: URL, { token, signal, onOpen }: Listening): AsyncGenerator<Frame, Ending> {
  const ending: Ending = { opened: false, code: null }
  if (typeof WebSocket === 'undefined') return ending
  const socket = new WebSocket(url.href.replace(/^http/, 'ws'), ['postcard.v1', ...(token ? [`bearer.${token}`] : [])])
  const queue: Frame[] = []
  const state = { closed: false, answered: true, wake: (): void => {} }
  const close = (): void => {
    state.closed = true
    state.wake()
  }
  socket.addEventListener('open', () => {
    ending.opened = true
    onOpen?.()
  })
  socket.addEventListener('message', ({ data }) => {
    state.answered = true
    if (data !== 'pong') queue.push(JSON.parse(data))
    state.wake()
  })
  socket.addEventListener('close', ({ code }) => {
    ending.code = code
    close()
  })
  socket.addEventListener('error', close)
  signal?.addEventListener('abort', close)
  const pings = setInterval(() => {
    if (!state.answered || !ending.opened) return close()
    state.answered = false
    socket.send('ping')
  }, PING_EVERY)
  try {
    while (!signal?.aborted && (queue.length > 0 || !state.closed)) {
      const frame = queue.shift()
      if (frame) yield frame
      else await new Promise<void>((resolve) => Object.assign(state, { wake: resolve }))
    }
    return ending
  } finally {
    clearInterval(pings)
    signal?.removeEventListener('abort', close)
    socket.close()
  }
}
