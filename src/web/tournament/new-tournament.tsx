import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { GameInfo, NewTournamentOfAnyGame, TournamentFormat } from '../../client/index.ts'
import { type OptionValues, setupOf } from '../boards/setup.ts'
import { Check, Choice, Entry, Panel } from '../screens/fields.tsx'
import { GameOptions, HouseRules, optionLabels, optionsToSend } from '../screens/game-options.tsx'
import { GamePicker } from '../screens/game-picker.tsx'
import { CLOCKS, DAY, DAY_AND_BANK, PaceChoice } from '../screens/pace.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { lasting } from '../shell/clock-words.ts'
import { Fetching } from '../shell/fetched.tsx'
import { games, gamesError } from '../shell/games.ts'
import { useKeyed } from '../shell/keyed.ts'
import { useNewcomer } from '../shell/newcomer.tsx'
import { notifyFailure } from '../shell/notices.tsx'
import { useOnward } from '../shell/onward.ts'
import { useStore } from '../shell/store.ts'
import { plural } from '../shell/words.ts'
import { FORMATS } from './words.ts'

const FORMAT_CHOICES = (['round-robin', 'swiss'] as const).map((format) => [format, FORMATS[format]] as const)
const FORMAT_NOTES = {
  'round-robin': 'Up to 12 players. Everyone plays everyone, all at once.',
  swiss: 'Up to 256 players. Each round pairs those with like points.',
}
const ROUNDS = [
  [undefined, 'Enough to find a winner'] as const,
  ...[2, 3, 4, 5, 6, 7, 8, 10, 12].map((rounds) => [rounds, plural(rounds, 'round')] as const),
]
const ROUND_TIMES = [3600, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY].map((each) => [each, lasting(each)] as const)

function TournamentForm({ offered, first }: { offered: GameInfo[]; first: GameInfo }): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const keyed = useKeyed()
  const goOn = useOnward()
  const [game, setGame] = useState(first)
  const [title, setTitle] = useState('')
  const [format, setFormat] = useState<TournamentFormat>('round-robin')
  const [rounds, setRounds] = useState<number | undefined>(undefined)
  const [roundSeconds, setRoundSeconds] = useState(14 * DAY)
  const [plays, setPlays] = useState(true)
  const [isPublic, setPublic] = useState(false)
  const [rated, setRated] = useState(false)
  const [pace, setPace] = useState(DAY_AND_BANK)
  const [startsAt, setStartsAt] = useState('')
  const [optionsByGame, setOptionsByGame] = useState<Record<string, OptionValues>>({})

  const options = optionsByGame[game.id] ?? setupOf(game.id).defaults
  const optionProps = {
    game,
    values: options,
    onChange: (values: OptionValues) => setOptionsByGame({ ...optionsByGame, [game.id]: values }),
  }

  const create = action.handle(async () => {
    const settings: NewTournamentOfAnyGame = {
      game: game.id,
      title: title.trim(),
      format,
      ...(format === 'swiss' && { rounds, roundSeconds }),
      options: optionsToSend(game, options),
      clock: { ...pace, turnSeconds: pace.turnSeconds ?? DAY },
      rated,
      visibility: isPublic ? 'public' : 'private',
      startsAt: startsAt ? new Date(startsAt).toISOString() : null,
    }
    const { tournaments } = await newcomer.client()
    const { id } = await keyed(settings, (sending) => tournaments.createAny(settings, sending))
    // It exists by now, and its page offers to join it, so a failure here must not lead to making another.
    if (plays) await tournaments.join(id).catch(notifyFailure)
    goOn(`/t/${id}`)
  })

  return (
    <form class="stack" onSubmit={create}>
      <GamePicker offered={offered} chosen={game} onChange={setGame} />
      <Panel title="The tournament">
        {newcomer.fields}
        <Entry label="Title" placeholder="Such as Winter cup" required value={title} onChange={setTitle} />
        <Choice
          label="Format"
          note={FORMAT_NOTES[format]}
          value={format}
          choices={FORMAT_CHOICES}
          onChange={setFormat}
        />
        {format === 'swiss' && (
          <div class="field-pairs">
            <Choice label="Rounds" value={rounds} choices={ROUNDS} onChange={setRounds} />
            <Choice
              label="Longest round"
              note="After that, the next round starts, and late matches play on."
              value={roundSeconds}
              choices={ROUND_TIMES}
              onChange={setRoundSeconds}
            />
          </div>
        )}
        <Check label="I play too" checked={plays} onChange={setPlays} />
        <Check
          label="Make it public"
          note="Anyone can find it on the home page, join it, or watch."
          checked={isPublic}
          onChange={setPublic}
        />
        <Check label="Rated" note="Its matches change the players’ ratings." checked={rated} onChange={setRated} />
      </Panel>
      <Panel title="The pace">
        <GameOptions {...optionProps} prominent />
        <PaceChoice paces={CLOCKS} value={pace} note="A vacation does not stop the clock." onChange={setPace} />
        <Entry
          label="Start by itself at"
          note="Optional. Otherwise you start it, within 30 days."
          type="moment"
          value={startsAt}
          onChange={setStartsAt}
        />
      </Panel>
      <HouseRules {...optionProps} />
      <Failure of={action} labels={{ ...optionLabels(game), '/startsAt': 'Start' }} />
      <button type="submit" class="primary">
        Create tournament
      </button>
      <p class="muted colophon">Next, you get an invite link to send.</p>
    </form>
  )
}

export function NewTournamentScreen(): JSX.Element {
  const offered = useStore(games).filter(({ minSeats }) => minSeats <= 2)
  const error = useStore(gamesError)
  const [first] = offered
  return (
    <div class="page">
      <h1>Organise a tournament</h1>
      {first ? (
        <TournamentForm offered={offered} first={first} />
      ) : (
        <Fetching of={{ value: null, error }} what="the games" />
      )}
    </div>
  )
}
