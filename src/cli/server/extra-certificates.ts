import { X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { CommandError } from '../command-error.ts'

/** The certificates in the PEM file that NODE_EXTRA_CA_CERTS names, which workerd would not read by itself. */
export function extraCertificates(): string[] {
  const path = process.env.NODE_EXTRA_CA_CERTS
  if (!path) return []
  try {
    const blocks = readFileSync(path, 'utf8').match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g)
    if (!blocks) throw new Error('it holds no PEM certificate')
    return blocks.map((block) => new X509Certificate(block).toString())
  } catch (error) {
    throw new CommandError(
      `NODE_EXTRA_CA_CERTS names ${path}, which cannot be used: ${error instanceof Error ? error.message : error}`,
    )
  }
}
