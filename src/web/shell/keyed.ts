import { useRef } from 'preact/hooks'
import { randomText } from '../../client/index.ts'

/** Sends a request with an idempotency key, which is kept until it is answered: asking again after a lost answer does nothing twice. */
export function useKeyed(): <Answer>(
  asked: unknown,
  send: (sending: { key: string }) => Promise<Answer>,
) => Promise<Answer> {
  const keys = useRef(new Map<string, string>()).current
  return async (asked, send) => {
    const name = JSON.stringify(asked)
    const key = keys.get(name) ?? randomText()
    keys.set(name, key)
    const answer = await send({ key })
    keys.delete(name)
    return answer
  }
}
