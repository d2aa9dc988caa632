import type { Replay } from '../../rules/index.ts'
import type { Rules } from '../../rules/load.ts'

const MOST_MEGABYTES = 20

/** Throws an error whose message tells the file's owner what is wrong with it. */
export async function readRecord(file: File, { openRecord, RecordError }: Rules): Promise<Replay> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(`${file.name} is over ${MOST_MEGABYTES} MB, which is more than any record.`)
  try {
    const replay = openRecord(JSON.parse(await file.text()))
    if (replay.positions.length > 0) return replay
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new Error(`${file.name} is not a record: it cannot be read as JSON in UTF-8.`)
    if (!(error instanceof RecordError)) throw error
    if (error.lacksGame)
      throw new Error(`${file.name} is of a game that this server does not have. Open it where it was played.`)
    // The reason for this one is written for programmers.
    if (error.check === 'format')
      throw new Error(`${file.name} is not a record that this page can read. Use “Download the record” to save one.`)
    throw new Error(`${file.name} fails the ${error.check} check. ${error.message}`)
  }
  throw new Error(`${file.name} is of a match that was cancelled before its deal, so there is nothing to replay.`)
}
