import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { freePort, tempFolder } from './server.ts'

/** What operators commonly write. It leaves a client's own X-Forwarded-Host as it is. */
const USUAL_LINES = `
  proxy_http_version 1.1;
  proxy_set_header Host $host:$server_port;
  proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
  proxy_set_header X-Forwarded-Proto $scheme;
  proxy_set_header Upgrade $http_upgrade;
  proxy_set_header Connection $http_connection;`

/** A real nginx on loopback in front of `server`, until the test ends. */
export async function startNginx(server, lines = USUAL_LINES) {
  const [folder, port] = [tempFolder(), await freePort()]
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`)
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${paths.join(' ')}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${server.url}; ${lines} } }
    }`,
  )
  const env = { PATH: `${process.env.PATH}:/usr/sbin` }
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, stdio: 'inherit' })
  await once(nginx, 'spawn')
  onTestFinished(() => void nginx.kill('SIGKILL'))
  const url = `http://127.0.0.1:${port}`
  await expect.poll(async () => (await fetch(`${url}/v1/health`)).status).toBe(200)
  return { url, port }
}
