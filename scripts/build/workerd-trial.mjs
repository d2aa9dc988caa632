import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { readBundle } from '../../src/cli/server/bundle.ts'
import { binaryPath } from '../../src/cli/server/workerd.ts'
import { writeFiles } from '../../src/cli/write-files.ts'
import { inSource, setSourceLines } from '../../src/runtime/source-lines.ts'

const configOf = ({ compatibilityDate, compatibilityFlags }) => `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [(name = "games", worker = (
  modules = [
    (name = "trial.js", esModule = "import './games.js'; export default { test() {} }"),
    (name = "games.js", esModule = embed "games.js"),
  ],
  compatibilityDate = "${compatibilityDate}",
  compatibilityFlags = ${JSON.stringify(compatibilityFlags)},
))]);`

/** Why the Worker's runtime cannot load this module of games, or null. It forbids some of what Node allows, such as timers. */
export async function faultOnWorkerd(module, lines) {
  const folder = mkdtempSync(join(tmpdir(), 'postcard-games-'))
  try {
    writeFiles(folder, { 'games.js': module, 'trial.capnp': configOf(readBundle()) })
    await promisify(execFile)(binaryPath(), ['test', 'trial.capnp'], { cwd: folder })
    return null
  } catch (error) {
    const [, thrown, frame = ''] = /Uncaught (.+)(?:[\s\S]*?(games\.js:\d+:\d+))?/.exec(error.stderr) ?? []
    if (!thrown) throw error
    setSourceLines(new TextEncoder().encode(JSON.stringify(lines)))
    return frame ? `${inSource(frame)}: ${thrown}` : thrown
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
