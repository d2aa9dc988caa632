import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from './server.ts'

/** A new key, and its self-signed certificate, which is in `file` too. */
export function newCertificate(name = 'IP:127.0.0.1') {
  const [keyFile, file] = ['key.pem', 'cert.pem'].map((base) => join(tempFolder(), base))
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=loopback -addext subjectAltName=${name}`
  execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', file], { stdio: 'pipe' })
  return { file, key: readFileSync(keyFile), cert: readFileSync(file) }
}
