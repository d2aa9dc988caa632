import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { newCertificate } from './certificate.ts'
import { freePort, serve, tempFolder } from './server.ts'

/**
 * `postcard serve` behind a real nginx on loopback, which runs deploy/nginx.conf with only its addresses and paths
 * changed, and whatever `spoil` does to it. `env` is given nginx's address.
 */
export async function behindNginx({
  tls = false,
  spoil = (text) => text,
  env = (url) => ({ POSTCARD_PUBLIC_URL: url }),
} = {}) {
  const [folder, port, redirectPort, certificate] = [tempFolder(), await freePort(), await freePort(), newCertificate()]
  const url = `${tls ? 'https' : 'http'}://127.0.0.1:${port}`
  const server = await serve({ env: env(url) })
  writeFileSync(join(folder, 'privkey.pem'), certificate.key)
  writeFileSync(join(folder, 'fullchain.pem'), certificate.cert)
  const site = spoil(readFileSync('deploy/nginx.conf', 'utf8'))
    .replaceAll(/listen \[::\].*/g, '')
    .replace('listen 80', `listen 127.0.0.1:${redirectPort}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}${tls ? ' ssl' : ''}`)
    .replaceAll(/\/etc\/letsencrypt\/live\/cards\.example\.org|\/var\/log\/nginx/g, folder)
    .replace('http://127.0.0.1:8787', server.url)
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`)
  // The two logs that a distribution's own nginx.conf sets up.
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http { access_log access.log; ${paths.join(' ')}\n${site} }`,
  )
  const PATH = `${process.env.PATH}:/usr/sbin`
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env: { PATH }, stdio: 'inherit' })
  await once(nginx, 'spawn')
  onTestFinished(() => void nginx.kill('SIGKILL'))
  await expect.poll(() => existsSync(join(folder, 'nginx.pid'))).toBe(true)
  const logs = () =>
    ['postcard', 'access', 'error'].map((name) => readFileSync(join(folder, `${name}.log`), 'utf8')).join('')
  return { url, redirectUrl: `http://127.0.0.1:${redirectPort}`, server, certificate, logs }
}
