import { once } from 'node:events'
import { closeSync, constants, openSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { errorCode } from '../command-error.ts'

export type Release = () => Promise<void>

/** macOS's flag for taking `flock` on opening, which Node does not name. */
const O_EXLOCK = 0x20

/**
 * Gives null if another process holds the folder. The kernel keeps the lock and drops it when its
 * holder dies, so unlike a file with a process id in it, it cannot go stale.
 */
export async function lockFolder(path: string): Promise<Release | null> {
  try {
    return process.platform === 'darwin' ? lockByOpening(path) : await lockByListening(path)
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE' || errorCode(error) === 'EAGAIN') return null
    throw error
  }
}

function lockByOpening(path: string): Release {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK)
  return async () => closeSync(descriptor)
}

async function lockByListening(path: string): Promise<Release> {
  // Named by inode, so that every path to the folder meets the same lock.
  const { dev, ino } = statSync(path, { bigint: true })
  const name = `postcard-${dev}-${ino}`
  // Node versions pad a short abstract socket name differently; one of full length is the same in all.
  const address = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(108, '-')
  const holder = createServer((socket) => socket.destroy())
  await once(holder.listen(address), 'listening')
  return async () => {
    await once(holder.close(), 'close')
  }
}
