import { execSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import manifest from '../../../package.json' with { type: 'json' }
import { CommandError } from '../command-error.ts'
import { inPackage } from '../package.ts'

/**
 * This very Postcard, as `npm pack` would give it, however it was installed. It packs a copy with no scripts, since npm
 * would run the build, which only a clone has.
 */
export function ownTarball(): { name: string; bytes: Buffer } {
  const { scripts: _scripts, devDependencies: _tools, ...shipped } = manifest
  const name = `${manifest.name}-${manifest.version}.tgz`
  const copy = mkdtempSync(join(tmpdir(), 'postcard-pack-'))
  try {
    for (const path of [...manifest.files.filter((path) => !path.startsWith('!')), 'README.md', 'LICENSE'])
      cpSync(inPackage(path), join(copy, path), { recursive: true })
    writeFileSync(join(copy, 'package.json'), JSON.stringify(shipped, null, 2))
    execSync('npm pack --loglevel=error --pack-destination=. --no-update-notifier', { cwd: copy, stdio: 'pipe' })
    return { name, bytes: readFileSync(join(copy, name)) }
  } catch (error) {
    throw new CommandError(
      `Postcard could not pack itself for the project. ${error instanceof Error ? error.message : error}`,
    )
  } finally {
    rmSync(copy, { recursive: true, force: true })
  }
}
