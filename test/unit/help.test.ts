import { expect, test } from 'vitest'
import { program } from '../../src/cli/program.ts'

function commandsUnder(command, words) {
  return [[words, command], ...command.commands.flatMap((sub) => commandsUnder(sub, `${words} ${sub.name()}`))]
}

test.each(commandsUnder(program, 'postcard'))('%s --help has an example of it', (words, command) => {
  const written = []
  command.configureOutput({ writeOut: (text) => written.push(text) }).outputHelp()
  expect(written.join('').split('\nExamples:\n')[1] ?? '').toContain(`  ${words}`)
})
