import { fork } from 'node:child_process'
import { MINUTE } from '../../protocol/durations.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { inPackage } from '../package.ts'
import type { Files } from '../write-files.ts'

type Answer = { files: Files } | { complaint: string; exitCode: number }

/** The files that take the place of the build's own when the games of `file` are served. See scripts/build/given-games.mjs. */
export function buildGames(file: string, host: 'machine' | 'cloudflare', signal?: AbortSignal): Promise<Files> {
  const builder = fork(inPackage('dist/kit/builder.js'), [file, host], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
    killSignal: 'SIGKILL',
    timeout: 2 * MINUTE,
    signal,
  })
  return new Promise((resolve, reject) => {
    builder.on('message', (answer: Answer) =>
      'files' in answer ? resolve(answer.files) : reject(new CommandError(answer.complaint, answer.exitCode)),
    )
    builder.on('error', reject)
    builder.on('close', () => reject(new CommandError(`${file} did not finish loading.`, EXIT.usage)))
  })
}
