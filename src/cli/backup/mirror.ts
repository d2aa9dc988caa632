import {
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { SECOND } from '../../protocol/durations.ts'
import { errorCode } from '../command-error.ts'

// Some file systems keep times no finer than this, so a file that was written so lately may change again unnoticed.
const TIME_GRAIN = 2 * SECOND

interface Stamp {
  /** Differs once the file has been written. */
  version: string
  bytes: number
  isRecent: boolean
}

/** SQLite rebuilds a database's shared-memory file from its write-ahead log, so that one is left out. */
function stampsIn(folder: string): Map<string, Stamp> {
  const stamps = new Map<string, Stamp>()
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const found = name.endsWith('-shm') ? undefined : statSync(join(folder, name), { throwIfNoEntry: false })
    if (!found?.isFile()) continue
    const { ino, size, mtimeMs } = found
    stamps.set(name, { version: `${ino} ${size} ${mtimeMs}`, bytes: size, isRecent: mtimeMs > Date.now() - TIME_GRAIN })
  }
  return stamps
}

export function flushToDisk(path: string): void {
  // Windows flushes neither a folder nor a file that is open only for reading.
  if (process.platform === 'win32') return
  const descriptor = openSync(path, 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** A copy of a folder that is being written, which each `update` brings nearer to it. */
export class Mirror {
  readonly #from: string
  readonly #to: string
  #copied = new Map<string, Stamp>()

  constructor(from: string, to: string) {
    this.#from = from
    this.#to = to
    mkdirSync(to, { mode: 0o700 })
  }

  get bytes(): number {
    return [...this.#copied.values()].reduce((sum, { bytes }) => sum + bytes, 0)
  }

  update(): void {
    const stamps = stampsIn(this.#from)
    for (const [name, { version }] of stamps) {
      const copied = this.#copied.get(name)
      if ((copied?.version !== version || copied.isRecent) && !this.#copy(name)) stamps.delete(name)
    }
    for (const name of this.#copied.keys()) if (!stamps.has(name)) rmSync(join(this.#to, name), { force: true })
    this.#copied = stamps
  }

  /** Whether nothing has been written since the last `update` began, which makes the copy that of one instant. */
  isCurrent(): boolean {
    const stamps = [...stampsIn(this.#from)]
    return (
      stamps.length === this.#copied.size &&
      stamps.every(([name, { version }]) => this.#copied.get(name)?.version === version)
    )
  }

  flush(): void {
    const files = [...this.#copied.keys()].map((name) => join(this.#to, name))
    for (const path of [...files, ...new Set(files.map((file) => dirname(file))), this.#to]) flushToDisk(path)
  }

  /** Gives false if the file has gone, as a write-ahead log does when its object goes to sleep. */
  #copy(name: string): boolean {
    const target = join(this.#to, name)
    mkdirSync(dirname(target), { recursive: true })
    try {
      copyFileSync(join(this.#from, name), target, constants.COPYFILE_FICLONE)
      return true
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return false
      throw error
    }
  }
}
