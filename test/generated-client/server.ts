import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export async function withServer(use: (url: string) => Promise<void>): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'postcard-'))
  const server = spawn(process.execPath, ['../../dist/cli.js', 'serve', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(server, 'close')
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), closed])
    const url = /listening on (\S+)/.exec(String(greeting))?.[1]
    assert(url, 'The server did not start.')
    await use(url)
  } finally {
    server.kill()
    await closed
    rmSync(data, { recursive: true })
  }
}
