import { postcard } from './server.ts'

/** Runs `postcard check`. `said` has each finding as one text, and `wrong` names those that are. */
export async function check(url, flags = [], env = {}) {
  const { code, stdout, stderr } = await postcard(['check', url, '--json', '--wait', '1', ...flags], env).exit
  const findings = JSON.parse(stdout || '[]')
  const said = Object.fromEntries(
    findings.map((each) => [each.check, `${each.verdict}: ${each.detail} ${each.advice}`]),
  )
  const wrong = findings.filter(({ verdict }) => verdict === 'wrong').map((each) => each.check)
  return { code, stderr, said, wrong: wrong.sort() }
}

export async function playersOn({ data }) {
  return JSON.parse((await postcard(['admin', 'players', '--data', data, '--json']).exit).stdout)
}
