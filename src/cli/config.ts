import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import * as z from 'zod'
import { decodeText } from '../protocol/decode.ts'
import { CommandError, EXIT, errorCode } from './command-error.ts'

// Loose, so that saving keeps what a newer version has added.
const configSchema = z.looseObject({
  server: z.string().optional(),
  tokens: z.record(z.string(), z.string()).default({}),
})

export type Config = z.infer<typeof configSchema>

export function configPath(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'postcard', 'config.json')
}

export function readConfig(): Config {
  try {
    return configSchema.parse(JSON.parse(decodeText(readFileSync(configPath())) ?? ''))
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return { tokens: {} }
    throw new CommandError(
      `${configPath()} cannot be read as a config file. It holds your tokens, so mend it or move it aside.`,
      EXIT.usage,
    )
  }
}

/** The file is replaced whole, or not at all. `advice` is for when it cannot be. */
function writeConfig(config: Config, advice: string): void {
  const path = configPath()
  const draft = `${path}.${process.pid}`
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    writeFileSync(draft, `${JSON.stringify(config, null, 2)}\n`, { mode: 0o600 })
    renameSync(draft, path)
  } catch {
    throw new CommandError(`${path} cannot be written. ${advice}`)
  }
}

/** Keeps a server's token, and makes that server the default. */
export function saveToken(server: string, token: string): void {
  const config = readConfig()
  writeConfig(
    { ...config, server, tokens: { ...config.tokens, [server]: token } },
    `Keep your token yourself: ${token}`,
  )
}

export function forgetToken(server: string): void {
  const config = readConfig()
  delete config.tokens[server]
  writeConfig(config, 'The token in it is revoked all the same.')
}
