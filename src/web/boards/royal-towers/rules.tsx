import type { JSX } from 'preact'
import type { Options } from '../../../client/index.ts'
import { Rule } from '../rule.tsx'

export function Rules({ options }: { options: Options<'royal-towers'> }): JSX.Element {
  return (
    <>
      <p>
        Be the first to own two towers of five cards. On most turns you draw a card, from the stock or the discards, and
        then play or discard one. The match is a draw after {options.maxTurns} turns, counting both players.
      </p>
      <Rule title="Start on a royal" picture={[['QH'], 'grows to', ['QH', '7H', '2H', '9H', '4H']]}>
        A jack, queen, king or ace starts a tower, and lies sideways as its base. Numbers of its suit build it up, in
        any order. You have two sites.
      </Rule>
      <Rule title="Steal with a higher one" picture={[['AS'], 'takes', ['QS', '4S', '8S']]}>
        Instead of drawing, take your rival’s tower with a higher royal of its suit, if you have a free site. Royals
        rise jack, queen, king, ace. Yours becomes the base, and you play on with one card fewer.
      </Rule>
      <Rule
        title="Cap it, to keep it"
        picture={[['JD'], 'on', options.earlyCap ? ['KD', '3D'] : ['KD', '3D', '8D', '5D']]}
      >
        {options.earlyCap
          ? 'In this match, a second royal of the suit caps a tower at any height. It counts toward the five, and numbers go in under it.'
          : 'The fifth card may be a second royal of the suit, as a cap.'}{' '}
        A capped tower cannot be stolen.
      </Rule>
      <p>
        Stuck? Spend a turn to <strong>demolish</strong> a tower of yours, or to <strong>trade</strong> your whole hand
        for two cards fewer.
      </p>
    </>
  )
}
