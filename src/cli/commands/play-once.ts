import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isProblem, type Match, type Played, type Postcard } from '../../client/index.ts'
import { digest } from '../../protocol/secrets.ts'
import { CommandError } from '../command-error.ts'
import { configPath } from '../config.ts'

const MAY_BE_PLAYED =
  'You sent these moves before and got no answer. The match has changed since, so they may have been played, and are not played again now. Look at it with postcard show.'

/**
 * Plays moves so that running the command again, after a lost answer or Ctrl-C, cannot play them in a later turn.
 * Until the server answers, a file holds the version that they were first sent for.
 */
export async function playOnce({ matches }: Postcard, match: Match, moves: string): Promise<Played> {
  const file = join(dirname(configPath()), 'unanswered', digest(`${match.id} ${moves}`))
  const first = await readFile(file, 'utf8').catch(() => '')
  const forget = (): Promise<void> => rm(file).catch(() => {})
  if (first !== '' && Number(first) !== match.version) {
    await forget()
    throw new CommandError(MAY_BE_PLAYED)
  }
  // A config folder that cannot be written must not cost the turn.
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
    .then(() => writeFile(file, String(match.version)))
    .catch(() => {})
  try {
    const played = await matches.play(match, moves)
    await forget()
    return played
  } catch (error) {
    if (isProblem(error) && error.problem.status < 500 && error.code !== 'rate-limited') await forget()
    throw error
  }
}
