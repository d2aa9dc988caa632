import { resolve } from 'node:path'
import { CommandError, EXIT, errorCode } from '../command-error.ts'
import { originOf } from '../remote.ts'
import { askForAccess, type OperatorAccess } from '../server/control.ts'
import { DEFAULTS } from '../server/start-server.ts'

export const SECRET_VARIABLE = 'POSTCARD_OPERATOR_SECRET'

function remoteAccess(server: string): OperatorAccess {
  const [url, secret] = [originOf(server), process.env[SECRET_VARIABLE]?.trim()]
  if (!secret) throw new CommandError(`With --server, put the operator’s secret in ${SECRET_VARIABLE}.`, EXIT.usage)
  // The error for a header that cannot be sent would quote it.
  if (/[^ -\xff]/.test(secret))
    throw new CommandError(`${SECRET_VARIABLE} has a character that HTTP cannot carry.`, EXIT.usage)
  return { url, secret }
}

async function localAccess(folder: string): Promise<OperatorAccess> {
  try {
    return await askForAccess(folder)
  } catch (error) {
    if (errorCode(error) === 'EACCES')
      throw new CommandError(`You may not read ${folder}. Run this as the server’s user, or as root.`)
    throw new CommandError(
      `No server of this version is running on ${folder}. Name its data folder with --data, or a remote server with --server.`,
      EXIT.unreachable,
    )
  }
}

/** The server where a player last signed up is never used: it may be a stranger's, and would be sent the secret. */
export async function findAccess({ server, data }: { server?: string; data?: string }): Promise<OperatorAccess> {
  if (server === undefined) return localAccess(resolve(data ?? DEFAULTS.data))
  if (data !== undefined) throw new CommandError('Give --server or --data, and not both.', EXIT.usage)
  return remoteAccess(server)
}
