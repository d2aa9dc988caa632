import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { call } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8')

const blocks = (language) =>
  [...readme.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))].map(([, text]) => text)

/** Runs the README's curl blocks in one shell, and gives what each printed, then the shell's `$TOKEN $MATCH`. */
async function walkThrough(server, receiver) {
  const script = [...blocks('sh').filter((block) => block.includes('curl')), 'printf "%s %s" "$TOKEN" "$MATCH"']
    .join('printf "\\f"\n')
    // The move is sent twice, as after a lost answer.
    .replace(/^curl .*\/moves.*\n.*\n/m, '$&$&')
    .replaceAll(':8787', `:${server.port}`)
    .replaceAll(':9000', `:${new URL(receiver.url).port}`)
  const { stdout } = await promisify(execFile)('sh', ['-euc', script], { env: { PATH: process.env.PATH } })
  return stdout.split('\f')
}

test("the README's walk-through works as written, from signing up to a signed webhook", async () => {
  const flags = readme.match(/^npx postcard serve (--.*)$/m)[1].split(' ')
  const [server, receiver] = await Promise.all([serve({ allowPrivate: false, flags }), startReceiver()])
  const [table, afterMove, joined, webhook, variables] = await walkThrough(server, receiver)
  const [token, match] = variables.split(' ')

  expect(table).toContain(blocks('text')[0])
  expect(afterMove).not.toContain('"code"')
  expect(afterMove).toMatch(/Ada played AC on S.*Your turn/s)
  expect(joined).toMatch(/Royal Towers.*Ben/s)

  await call(server, 'POST', `/v1/matches/${match}/resign`, { token })
  await expect.poll(() => receiver.requests.length, { timeout: 10_000 }).toBeGreaterThan(0)
  const [{ body, headers }] = receiver.requests
  expect(new Webhook(JSON.parse(webhook).secret).verify(body, headers)).toMatchObject({ type: 'match.finished' })
})
