import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { GameInfo, NewMatchOfAnyGame } from '../../client/index.ts'
import { type OptionValues, setupOf } from '../boards/setup.ts'
import { useRivals } from '../people/rivals.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { AutoForced } from '../shell/auto-forced.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { games, gamesError } from '../shell/games.ts'
import { useNewcomer } from '../shell/newcomer.tsx'
import { useStore } from '../shell/store.ts'
import { useCreateAndOpen } from './create-match.ts'
import { Check, Choice, Entry, Panel } from './fields.tsx'
import { GameOptions, HouseRules, optionLabels, optionsToSend } from './game-options.tsx'
import { GamePicker } from './game-picker.tsx'
import { CLOCKS, DAY, NO_CLOCK, type Pace, PaceChoice, THREE_DAYS } from './pace.tsx'

const PACES = [...CLOCKS, NO_CLOCK]

/** Why a match cannot be rated, or null if it can. */
function barToRating(pace: Pace, bots: string[]): string | null {
  if (bots.length > 0) return 'A match with a bot cannot be rated.'
  return pace === NO_CLOCK ? 'A rated match needs a clock.' : null
}

function MatchForm({ first }: { first: GameInfo }): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const createAndOpen = useCreateAndOpen()
  const [game, setGame] = useState(first)
  const [wantedSeats, setWantedSeats] = useState(2)
  const wanted = new URLSearchParams(location.search).get('with')
  const people = useRivals(wanted)
  const [chosenAt, setChosenAt] = useState<Record<number, string | null>>({ 0: wanted })
  const [optionsByGame, setOptionsByGame] = useState<Record<string, OptionValues>>({})
  const [pace, setPace] = useState(THREE_DAYS)
  const [wantsRated, setWantsRated] = useState(false)
  const [title, setTitle] = useState('')
  const [isPublic, setPublic] = useState(false)
  const [autoForced, setAutoForced] = useState(false)

  const { minSeats, maxSeats } = game
  const seats = Math.min(Math.max(wantedSeats, minSeats), maxSeats)
  const sizes = Array.from({ length: maxSeats - minSeats + 1 }, (_, index) => minSeats + index)
  // A rival is a player's id, a bot's level, or null for a friend who is to get the link.
  const choices = [[null, 'A friend'] as const, ...people, ...game.bots.map((bot) => [bot, `Bot: ${bot}`] as const)]
  const rivals = Array.from(
    { length: seats - 1 },
    (_, index) => choices.find(([each]) => each === chosenAt[index])?.[0] ?? null,
  )
  const players = rivals.flatMap((rival) => people.find(([id]) => id === rival)?.[0] ?? [])
  const bots = rivals.flatMap((rival) => game.bots.filter((bot) => bot === rival))
  const bar = barToRating(pace, bots)
  const rated = wantsRated && !bar
  const options = optionsByGame[game.id] ?? setupOf(game.id).defaults
  const optionProps = {
    game,
    values: options,
    onChange: (values: OptionValues) => setOptionsByGame({ ...optionsByGame, [game.id]: values }),
  }

  const create = action.handle(async () => {
    const settings: NewMatchOfAnyGame & { seats: number } = {
      game: game.id,
      seats,
      players,
      bots,
      options: optionsToSend(game, options),
      title: title.trim() || null,
      visibility: isPublic ? 'public' : 'private',
      clock: pace,
      rated,
    }
    await createAndOpen(await newcomer.client(), settings, { autoForced })
  })

  return (
    <form class="stack" onSubmit={create}>
      <GamePicker offered={useStore(games)} chosen={game} onChange={setGame} />
      <Panel title="Who is playing">
        {newcomer.fields}
        <div class="field-pairs">
          {sizes.length > 1 && (
            <Choice
              label="Seats"
              value={seats}
              choices={sizes.map((size) => [size, `${size} players`] as const)}
              onChange={setWantedSeats}
            />
          )}
          {rivals.map((rival, index) => (
            <Choice
              key={index}
              label={seats > 2 ? `Opponent ${index + 1}` : 'Opponent'}
              value={rival}
              choices={choices}
              onChange={(chosen) => setChosenAt({ ...chosenAt, [index]: chosen })}
            />
          ))}
        </div>
        {rivals.includes(null) && <p class="muted">Next, you get an invite link to send.</p>}
        <Check
          label="Make it public"
          note="Anyone can find it in the lobby, take an open seat, or watch."
          checked={isPublic}
          onChange={setPublic}
        />
        <Check
          label="Rated"
          note={bar ?? 'The result changes the players’ ratings, and there is no autopilot.'}
          checked={rated}
          disabled={bar !== null}
          onChange={setWantsRated}
        />
        <Entry label="Title" placeholder="Optional" value={title} onChange={setTitle} />
      </Panel>
      <Panel title="The pace">
        <GameOptions {...optionProps} prominent />
        <PaceChoice
          paces={PACES}
          value={pace}
          note={(pace.turnSeconds ?? DAY) < DAY / 2 ? 'A vacation does not stop so short a clock.' : ''}
          onChange={setPace}
        />
        <AutoForced game={game.id} checked={autoForced} onChange={setAutoForced} />
      </Panel>
      <HouseRules {...optionProps} />
      <Failure of={action} labels={optionLabels(game)} />
      <button type="submit" class="primary">
        Create match
      </button>
    </form>
  )
}

export function NewMatchScreen(): JSX.Element {
  const [first] = useStore(games)
  const error = useStore(gamesError)
  return (
    <div class="page">
      <h1>Set the table</h1>
      {first ? <MatchForm first={first} /> : <Fetching of={{ value: null, error }} what="the games" />}
      <p class="muted colophon">
        For a whole club, <a href="/new/tournament">organise a tournament</a>.
      </p>
    </div>
  )
}
