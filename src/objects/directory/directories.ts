import { base64urlnopad } from '@scure/base'
import { digest } from '../../protocol/secrets.ts'
import type { Env } from '../env.ts'
import type { DirectoryObject } from './directory-object.ts'

// The set is fixed, so a made-up key makes no new object. Changing the number would lose every entry.
const DIRECTORIES = 16

/** A hash, so that the directory never holds the text itself. */
export function directoryKey(kind: string, text: string): string {
  return digest(`${kind} ${text}`)
}

export function directoryFor(env: Env, key: string): DurableObjectStub<DirectoryObject> {
  const [first = 0] = base64urlnopad.decode(key)
  return env.DIRECTORY.getByName(String(first % DIRECTORIES))
}

/** The one directory that signs passkeys' challenges. */
export function challenger(env: Env): DurableObjectStub<DirectoryObject> {
  return env.DIRECTORY.getByName('0')
}
