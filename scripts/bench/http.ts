import { Agent, request } from 'node:http'

// workerd closes a connection that has been idle for 15 s, which would cut off a request sent just then.
const agent = new Agent({ keepAlive: true, timeout: 10_000 })

export interface Sending {
  token?: string
  body?: object
  key?: string
  /** By default, POST with a body and GET without. */
  method?: string
}

/** Gives the answer's text, and throws unless it is a success. It is on node:http, which takes less of the two cores than fetch. */
export function send(url: string, { token, body, key, method }: Sending = {}): Promise<string> {
  const text = body && JSON.stringify(body)
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { 'idempotency-key': key }) }
  return new Promise((resolve, reject) => {
    const sent = request(url, { agent, method: method ?? (body ? 'POST' : 'GET'), headers }, (response) => {
      const chunks: Buffer[] = []
      response.on('data', (chunk) => chunks.push(chunk))
      response.on('end', () => {
        const answer = Buffer.concat(chunks).toString()
        if ((response.statusCode ?? 500) < 300) resolve(answer)
        else reject(new Error(`${response.statusCode}: ${answer}`))
      })
    })
    sent.on('error', reject).end(text)
  })
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Does `work` for each index below `count`, so many at a time. */
export async function inParallel(
  count: number,
  atOnce: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++)
  }
  await Promise.all(Array.from({ length: atOnce }, worker))
}
