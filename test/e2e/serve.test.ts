import { readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { call, signUp } from './support/api.ts'
import { filesIn, isPortFree, postcard, serve, tempFolder } from './support/server.ts'

async function refusal({ data = tempFolder(), port = 0, env = {}, exitCode = 1 }) {
  const { code, stderr } = await postcard(['serve', '--port', String(port), '--data', data], env).exit
  expect(code).toBe(exitCode)
  expect(stderr.trim().split('\n')).toHaveLength(1)
  return stderr
}

test('serve prints its address and a first command to try', async () => {
  const server = await serve()
  expect(server.output.stdout).toContain(`curl ${server.url}/v1/players`)
  expect((await call(server, 'GET', '/v1/health')).status).toBe(200)
})

test('serve says when its data folder is new, and only then', async () => {
  const first = await serve()
  expect((await first.kill('SIGTERM')).stdout).toContain('That folder is new')
  expect((await (await serve({ data: first.data })).kill('SIGTERM')).stdout).not.toContain('is new')
})

test('an empty sign-up code stops the start', async () => {
  expect(await refusal({ env: { POSTCARD_SIGNUP_CODE: '', POSTCARD_PUBLIC_URL: '' } })).toContain(
    'SIGNUP_CODE is empty',
  )
})

test('a port in use is named as the cause', async () => {
  const { port } = await serve()
  expect(await refusal({ port })).toContain(`Port ${port} on 127.0.0.1 is in use`)
})

test('a data folder in use is named as the cause, by whichever path it is reached', async () => {
  const server = await serve()
  const link = join(tempFolder(), 'link')
  symlinkSync(server.data, link)
  for (const data of [server.data, link]) expect(await refusal({ data })).toContain(`data folder ${data} is in use`)
  expect((await call(server, 'GET', '/v1/health')).status).toBe(200)
})

test.each(['SIGINT', 'SIGTERM'])('%s stops the server cleanly, and frees its port', async (signal) => {
  const server = await serve()
  await signUp(server, 'Ada')
  const { code, stdout, stderr } = await server.kill(signal)
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(stdout).toContain('Postcard has stopped.')
  expect(await isPortFree(server.port)).toBe(true)
})

test('`npm start` hands its flags and a SIGTERM on to the server', async () => {
  // Without the build that precedes it, which would rewrite the bundle under the other tests.
  const server = await serve({ command: ['npm', 'start', '--ignore-scripts', '--'] })
  expect((await server.kill('SIGTERM')).stdout).toContain('Postcard has stopped.')
  expect(await isPortFree(server.port)).toBe(true)
})

test('kill -9 leaves no runtime on the port and no lock on the folder', async () => {
  const { port, data, kill } = await serve()
  await kill('SIGKILL')
  await expect.poll(() => isPortFree(port)).toBe(true)
  expect((await serve({ port, data })).port).toBe(port)
})

test('a new data folder is private, and no secret from the environment is written to it', async () => {
  const data = join(tempFolder(), 'new "data" folder')
  await signUp(await serve({ data, env: { POSTCARD_OPERATOR_SECRET: 'only-in-memory-and-then-some-more' } }), 'Ada')
  expect(statSync(data).mode & 0o777).toBe(0o700)
  const files = filesIn(data).map((name) => join(data, name))
  const contents = files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file, 'latin1'))
  expect(contents.join()).toContain('OPERATOR_SECRET')
  expect(contents.join()).not.toContain('only-in-memory-and-then-some-more')
})

test('a folder whose server.json is damaged, newer or missing is refused, and never given a new key', async () => {
  const server = await serve()
  const { data } = server
  await signUp(server, 'Ada')
  await server.kill('SIGTERM')
  const file = join(data, 'server.json')
  writeFileSync(file, '{"formatVersion":1,"ke')
  expect(await refusal({ data })).toContain('server.json is damaged')
  writeFileSync(file, '{"formatVersion":2}')
  expect(await refusal({ data })).toContain('needs a newer Postcard')
  rmSync(file)
  expect(await refusal({ data })).toContain('server.json is missing')
})

test('a setting that makes no sense is refused by name', async () => {
  const file = join(tempFolder(), 'file')
  writeFileSync(file, '')
  expect(await refusal({ data: file })).toContain(`Cannot keep data in ${file}`)
  expect(await refusal({ exitCode: 2, port: 70000 })).toContain('A port is from 0 to 65535')
  expect(await refusal({ env: { POSTCARD_RATE_LIMITS: 'no' } })).toContain('RATE_LIMITS must be on or off')
  expect(await refusal({ env: { POSTCARD_MATCH: 'x' } })).toContain('POSTCARD_MATCH is not a setting')
})
