import { Webhook } from 'standardwebhooks'
import { expect, inject } from 'vitest'
import { eventually } from './api.ts'

export function newReceiver() {
  const url = `${inject('receivers')}/${crypto.randomUUID()}`
  const requests = async () => (await fetch(url)).json()
  const answer = async (status, more = {}) => {
    await (await fetch(url, { method: 'PUT', body: JSON.stringify({ status, ...more }) })).text()
  }
  return {
    url,
    requests,
    answer,
    hang: () => answer(null),
    /** Waits until it has had exactly this many requests. */
    received: (count) =>
      eventually(async () => {
        const all = await requests()
        expect(all).toHaveLength(count)
        return all
      }),
  }
}

export const verified = (secret, { body, headers }) => new Webhook(secret).verify(body, headers)
export const typesOf = (requests) => requests.map(({ body }) => JSON.parse(body).type)
