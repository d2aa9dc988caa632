import type { JSX } from 'preact'
import type { Options } from '../../../client/index.ts'
import { plural } from '../../shell/words.ts'
import { Rule } from '../rule.tsx'

type RulesProps = { options: Options<'kings-corners'> }

function Scoring({ options: { scoring, target, maxDeals } }: RulesProps): JSX.Element {
  const [unit, best] = scoring === 'chips' ? ['chip', 'The most chips win'] : ['point', 'The lowest score wins']
  return (
    <Rule title="Scoring" picture={[['KD'], '= 10', ['6C'], '= 1']}>
      A deal ends when someone goes out, or when nobody can go on. Each king left in your hand costs you{' '}
      {plural(10, unit)}, and each other card 1.{' '}
      {scoring === 'chips' &&
        'They go into the pot, which whoever went out takes. You also pay 1 chip for each new deal, and 1 for a turn in which you draw but play no card. '}
      {maxDeals === 1
        ? 'This match is a single deal.'
        : `This match ends when someone has ${plural(target, unit)}, or after ${maxDeals} deals.`}{' '}
      {best}.
    </Rule>
  )
}

export function Rules({ options }: RulesProps): JSX.Element {
  return (
    <>
      <p>
        Be the first to empty your hand, which starts with {plural(options.handSize, 'card')}. On your turn, make as
        many moves as you like, or none.{' '}
        {options.drawFirst ? 'You draw a card as your turn begins.' : 'You draw a card as you end your turn.'}
      </p>
      <Rule title="Build down, in red and black" picture={[['7H'], 'on', ['9D', '8S']]}>
        A card goes on one that is one higher, and of the other colour. Aces are low.
      </Rule>
      <Rule title="Kings open the corners" picture={[['KS'], 'on', []]}>
        Only a king starts a corner, but any card fills an empty side.{' '}
        {options.compulsoryKings && 'In this match, you cannot end a turn while you hold a king.'}
      </Rule>
      <Rule title="Move a whole pile" picture={[['5C', '4D'], 'on', ['7S', '6H']]}>
        A side pile moves to wherever its bottom card fits, which frees that side. A pile never leaves a corner.
      </Rule>
      <Scoring options={options} />
    </>
  )
}
