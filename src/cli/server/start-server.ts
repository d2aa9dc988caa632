import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseSettings, SETTING_NAMES } from '../../protocol/settings.ts'
import { CommandError } from '../command-error.ts'
import type { Files } from '../write-files.ts'
import { checkAddress, hostAndPort, localAddress } from './address.ts'
import { readBundle, withFolders } from './bundle.ts'
import { offerControl } from './control.ts'
import { openDataFolder } from './data-folder.ts'
import { extraCertificates } from './extra-certificates.ts'
import { listObjects, unlistedObjects } from './first-listing.ts'
import { hasLostFiles, keepFolderWhole } from './lost-files.ts'
import { openFileLimit } from './open-files.ts'
import { keptOperatorSecret } from './operator-secret.ts'
import { warnOfMissingGames } from './served-games.ts'
import { supervise } from './supervisor.ts'
import { runWorkerd } from './workerd.ts'
import { environmentFor, workerdConfig } from './workerd-config.ts'

export const DEFAULTS = { port: 8787, host: '127.0.0.1', data: '.postcard' } as const

export interface ServerOptions {
  /** 0 picks a free port. */
  port?: number
  host?: string
  data?: string
  rateLimits?: boolean
  privateWebhooks?: 'allow' | 'deny'
  /** Text variables for the Worker. The two options above win over these. */
  vars?: Record<string, string>
  /** What serves other games than the build's own. */
  replaced?: Files
}

export interface Server {
  url: string
  /** The data folder's full path. */
  data: string
  isDataNew: boolean
  /** Settles once the port and the data folder are free; rejects if the runtime ended unasked. */
  stopped: Promise<void>
  stop(): Promise<void>
}

/** Runs the built Worker on workerd, and resolves once it is listening. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = DEFAULTS.port, host = DEFAULTS.host, data = DEFAULTS.data } = options
  const bundle = readBundle()
  const address = await checkAddress(host, port)
  const vars: Record<string, string> = {
    ...bundle.vars,
    ...chosenVars(options),
    MOST_OPEN_FILES: String(openFileLimit() ?? ''),
  }
  const certificates = extraCertificates()
  const folder = await openDataFolder(data)
  try {
    warnOfMissingGames(folder, options.replaced)
    const configPath = join(folder.path, 'workerd.capnp')
    const secret = vars.OPERATOR_SECRET ?? keptOperatorSecret(folder.path)
    const [hasLoss, unlisted] = [hasLostFiles(folder), unlistedObjects(folder)]
    const withRepair = hasLoss || unlisted.length > 0
    const runtime = await supervise((earlierPort) => {
      const allVars = { ...vars, OPERATOR_SECRET: secret, SERVING_SINCE: String(Date.now()) }
      writeFileSync(configPath, workerdConfig(bundle, folder.key, allVars, { certificates, withRepair }), {
        mode: 0o600,
      })
      return withFolders(bundle, options.replaced, (bundleFolders) =>
        runWorkerd({
          configPath,
          bundleFolders,
          objectsFolder: folder.objects,
          socket: hostAndPort(address, earlierPort ?? port),
          withRepair,
          environment: environmentFor(allVars),
        }),
      )
    })
    const urlAt = (at: string): string => `http://${hostAndPort(at, runtime.current().port)}`
    const endControl = await offerControl(folder.path, runtime, { url: urlAt(localAddress(address)), secret })
    const listing = listObjects(folder, runtime, unlisted)
    const stopped = keepFolderWhole(folder, runtime, hasLoss)
      .finally(() => listing)
      .finally(endControl)
      .finally(folder.release)
    const stop = (): Promise<void> => {
      runtime.stop()
      return stopped
    }
    return { url: urlAt(address), data: folder.path, isDataNew: folder.isNew, stopped, stop }
  } catch (error) {
    await folder.release()
    throw error
  }
}

function chosenVars(options: ServerOptions): Record<string, string> {
  const vars = { ...options.vars }
  if (options.privateWebhooks) vars.PRIVATE_WEBHOOKS = options.privateWebhooks
  if (options.rateLimits === false) vars.RATE_LIMITS = 'off'
  const unknown = Object.keys(vars).find((name) => vars[name] !== '' && !SETTING_NAMES.includes(name))
  if (unknown) throw new CommandError(`POSTCARD_${unknown} is not a setting. They are ${SETTING_NAMES.join(', ')}.`)
  const parsed = parseSettings(vars)
  if (!parsed.ok) throw new CommandError(parsed.complaint)
  return Object.fromEntries(Object.entries(vars).filter(([, value]) => value !== ''))
}
