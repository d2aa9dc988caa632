// Makes the files of dist/ that depend on the games, for those of another file. The command runs it as a process of its
// own, so that each load is a fresh one, and a file that hangs or exits cannot take a running server with it.
import { readFileSync } from 'node:fs'
import { CommandError } from '../../src/cli/command-error.ts'
import { compile, compileGames } from '../../src/cli/games/compile.ts'
import { importGames } from '../../src/cli/games/load.ts'
import { inPackage } from '../../src/cli/package.ts'
import { Catalogue } from '../../src/games/catalogue.ts'
import { SERVED } from '../../src/games/served.ts'
import { gamePage } from '../openapi/game-page.ts'
import { specFiles } from '../openapi/spec-files.ts'
import { guideFiles, listGuides } from './guides.mjs'
import { packFiles, staticAssets, unpackFiles } from './packing.mjs'
import { sourceLines } from './source-lines.mjs'
import { rulesBuild } from './web.mjs'

const [file, host] = process.argv.slice(2)
const OWN_PAGES = new Catalogue(SERVED).latest.map(({ id }) => id)

// No source map, which would publish the author's files.
const RULES_BUILD = {
  ...rulesBuild({ isDev: false }),
  entryPoints: [inPackage('dist/kit/rules/index.js')],
  // It must run before the games make their schemas.
  inject: [inPackage('dist/kit/rules/zod-without-eval.js')],
  sourcemap: false,
}

function describe(games) {
  try {
    const { document, files } = specFiles(games)
    return {
      '/openapi.json': JSON.stringify(document),
      ...Object.fromEntries(files.map(([path, text]) => [`/${path}`, text])),
    }
  } catch (error) {
    throw new CommandError(`The games of ${file} cannot be put in the OpenAPI document. ${error.message}`)
  }
}

/** The games' rules come first. A game that has the name of another page gets `ID_rules`, which is no game's id. */
function guidesWith(games, files) {
  const guides = listGuides().filter(({ name }) => !OWN_PAGES.includes(name))
  const pages = games.latest.map((game) => ({
    name: `/docs/${game.id}` in files ? `${game.id}_rules` : game.id,
    title: game.name,
    subject: 'the rules',
    markdown: gamePage(game),
  }))
  return [...pages, ...guides]
}

async function buildFiles() {
  const compiled = await compileGames(file)
  const [games, [rules]] = await Promise.all([importGames(file, compiled), compile(file, RULES_BUILD)])
  const lines = sourceLines(compiled)

  process.chdir(inPackage('.'))
  const built = await unpackFiles()
  const isOfGames = (path) =>
    /^\/(schemas\/|rules\.js)/.test(path) || OWN_PAGES.some((id) => path.replace(/\.md$/, '') === `/docs/${id}`)
  const kept = Object.fromEntries(Object.entries(built.files).filter(([path]) => !isOfGames(path)))
  const files = {
    ...kept,
    ...describe(games),
    ...guideFiles(guidesWith(games, kept), kept),
    '/rules.js': rules.contents,
  }
  const builtLines = JSON.parse(readFileSync('dist/worker/source-lines.bin', 'utf8'))
  return {
    'worker/games.js': compiled.find(({ path }) => path.endsWith('.js')).contents,
    'worker/source-lines.bin': JSON.stringify({ ...builtLines, ...lines }),
    ...(await packFiles({ ...built, files })),
    ...(host === 'cloudflare' && staticAssets(files)),
  }
}

const answer = await buildFiles().then(
  (files) => ({ files }),
  (error) => {
    if (error instanceof CommandError) return { complaint: error.message, exitCode: error.exitCode }
    throw error
  },
)
// The games may have left a timer running.
process.send(answer, () => process.exit())
