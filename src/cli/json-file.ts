import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { decodeText, NOT_TEXT } from '../protocol/decode.ts'
import { CommandError, EXIT, errorCode } from './command-error.ts'

const FILE_FAULTS: Record<string, string> = { ENOENT: 'there is no such file.', EISDIR: 'it is a folder.' }

/** A line break from the file could otherwise pass for a line of the command's own. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, (gap) => (/[\n\r\u2028\u2029]/.test(gap) ? ' ' : gap))
}

/** `-` is standard input. */
export async function readJson(file: string): Promise<unknown> {
  try {
    // As a stream, since a pipe may have nothing to give yet.
    const text = decodeText(await (file === '-' ? buffer(process.stdin) : readFile(file)))
    if (text === null) throw new Error(`it ${NOT_TEXT}`)
    if (text.trim() === '') throw new Error('it is empty.')
    return JSON.parse(text)
  } catch (error) {
    const source = file === '-' ? 'Standard input' : file
    const cause = FILE_FAULTS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : error)
    throw new CommandError(oneLine(`${source} cannot be read as JSON: ${cause}`), EXIT.usage)
  }
}
