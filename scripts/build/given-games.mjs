// Makes the files of dist/ that depend on the games, for those of another file. The command runs it as a process of its
// own, so that each load is a fresh one, and a file that hangs or exits cannot take a running server with it.
import { readFileSync } from 'node:fs'
import { CommandError, EXIT } from '../../src/cli/command-error.ts'
import { compile, compileGames } from '../../src/cli/games/compile.ts'
import { importGames } from '../../src/cli/games/load.ts'
import { inPackage } from '../../src/cli/package.ts'
import { GAMES_FILE, listOfGames } from '../../src/cli/server/served-games.ts'
import { Catalogue } from '../../src/games/catalogue.ts'
import { SERVED } from '../../src/games/served.ts'
import { gamePage } from '../openapi/game-page.ts'
import { specFiles } from '../openapi/spec-files.ts'
import { guideFiles, listGuides } from './guides.mjs'
import { packFiles, staticAssets, unpackFiles } from './packing.mjs'
import { sourceLines } from './source-lines.mjs'
import { rulesBuild } from './web.mjs'
import { faultOnWorkerd } from './workerd-trial.mjs'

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
    throw new CommandError(`The games of ${file} cannot be put in the OpenAPI document. ${error.message}`, EXIT.usage)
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
  const [rules] = await compile(file, RULES_BUILD)
  const games = await importGames(file, compiled)
  const module = compiled.find(({ path }) => path.endsWith('.js')).contents
  const lines = sourceLines(compiled)
  const fault = await faultOnWorkerd(module, lines)
  if (fault) throw new CommandError(`${file} cannot be loaded in a Worker.\n${fault}`, EXIT.usage)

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
    'worker/games.js': module,
    'worker/source-lines.bin': JSON.stringify({ ...builtLines, ...lines }),
    ...(await packFiles({ ...built, files })),
    ...(host === 'cloudflare' ? staticAssets(files) : { [GAMES_FILE]: listOfGames(games.versions) }),
  }
}

// The games may have left a timer running.
const answer = (message) => process.send(message, () => process.exit())

buildFiles().then(
  (files) => answer({ files }),
  (error) => {
    if (!(error instanceof CommandError)) throw error
    answer({ complaint: error.message, exitCode: error.exitCode })
  },
)
