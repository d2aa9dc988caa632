import type { JSX } from 'preact'
import type { MatchSummary, Options } from '../../client/index.ts'
import { boardOf } from '../boards/registry.ts'
import { loadRules } from '../rules/load.ts'
import { useFetched } from '../shell/fetched.tsx'

interface LengthProps {
  of: Pick<MatchSummary, 'game' | 'options'> & { rulesVersion?: number }
  subject?: string
}

/** A summary's options have no type, but those of a game with a board are that game's. */
const hasBoard = (match: LengthProps['of']): match is LengthProps['of'] & { options: Options } =>
  boardOf(match.game) !== undefined

function FromRules({ of: { game, rulesVersion, options }, subject }: LengthProps): JSX.Element {
  const length = useFetched(
    async () => (await loadRules()).GAMES.find(game, rulesVersion)?.describeLength(options),
    [game, JSON.stringify(options)],
  )
  return <>{length.value && `${subject} is ${length.value}.`}</>
}

/** A sentence on how long a match is, if its game has one. */
export function MatchLength({ of: match, subject = 'The match' }: LengthProps): JSX.Element {
  if (!hasBoard(match)) return <FromRules of={match} subject={subject} />
  return <>{boardOf(match.game)?.describeLength(match.options).replace('The match', subject)}</>
}
