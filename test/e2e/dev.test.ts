import { appendFileSync, cpSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { call, signUp } from './support/api.ts'
import { freePort, serve, tempFolder } from './support/server.ts'

const SOURCES = ['src', 'scripts', 'docs', 'examples', 'schemas', 'README.md', 'openapi.yaml', 'package.json']

test('`npm run dev` serves each change unminified, outlasts a broken one, and calls no private address', async () => {
  const root = tempFolder()
  for (const name of [...SOURCES, 'wrangler.toml', 'tsconfig.json', 'tsconfig.base.json'])
    cpSync(name, join(root, name), { recursive: true })
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'))
  const server = await serve({
    port: await freePort(),
    allowPrivate: false,
    command: [process.execPath, join(root, 'scripts/dev.mjs')],
  })
  onTestFinished(() => server.kill('SIGTERM'))
  const token = await signUp(server, 'Ada')
  const text = async (path) => (await fetch(server.url + path)).text()
  const script = async () => text((await text('/')).match(/\/app\/main-\w+\.js/)[0])

  const main = join(root, 'src/web/main.tsx')
  appendFileSync(main, 'const = ')
  await expect.poll(() => server.output.stderr).toContain('The build failed.')
  expect(await script()).toContain('// src/web/main.tsx')

  writeFileSync(`${main}~`, "const aLongName = document.title\nconsole.log(aLongName, aLongName)\nimport './app.tsx'")
  renameSync(`${main}~`, main)
  await expect.poll(script, { timeout: 30_000 }).toContain('console.log(aLongName, aLongName)')

  const refused = await call(server, 'POST', '/v1/webhooks', { token, body: { url: `${server.url}/hook` } })
  expect(refused.body.detail).toMatch(/private|public/)
})
