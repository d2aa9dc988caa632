export const MANUAL = `# Kings Corners

A shedding game for 2 to 6 seats. Everyone builds down in alternating colours on the same eight piles,
and tries to be the first with an empty hand.

## The deal

Each seat gets seven cards. Four more go face up on the sides \`N\`, \`E\`, \`S\` and \`W\`, and the rest are
the stock. The corners \`NE\`, \`SE\`, \`SW\` and \`NW\` start empty.

The shuffle picks the seat that starts the first deal, and the next seat starts each deal after it. The
dealer is the seat before the starter. Turns go up the seat numbers, and round again from the first.

## Your turn

Play cards and move piles as often as you like, or not at all. Then end your turn, which draws you a
card if the stock has one.

A card **fits** on one that is a rank higher and of the other colour, as \`7H\` does on \`8S\`. Aces are
low, so nothing fits on an ace.

| Notation | JSON | What it does |
| --- | --- | --- |
| \`play 7H N\` | \`{"type":"play","card":"7H","to":"N"}\` | Plays a card where it fits. An empty side takes any card, and an empty corner takes a king. |
| \`move N E\` | \`{"type":"move","from":"N","to":"E"}\` | Moves a whole side pile to where its bottom card fits, or to an empty corner if that card is a king. |
| \`end\` | \`{"type":"end"}\` | Ends your turn. |

One request can hold a whole turn: \`play KS NE, move N E, play 4D N, end\`. Two moves are **final**, so
nothing may follow them in a request: \`end\`, and playing your last card.

## The end of a deal

A deal ends the moment someone plays their last card. It also ends at an **impasse**: a full round of
turns in which no card is drawn, no card is played and no pile is moved.

Every hand is then shown. Its **penalty** is 10 for each king and 1 for each other card. The next deal
follows at once, unless a score has reached \`target\` or this was deal number \`maxDeals\`.

## Scoring

With **points**, each penalty is added to its seat's score. The lowest score wins.

With **chips**, a score is chips won less chips paid. It starts at 0 and may go below. The highest wins.

- Every seat pays 1 into the pot at each deal.
- If you draw in a turn and play no card from your hand in it, you pay 1 more as the turn ends.
- When the deal ends, every seat pays its penalty, and whoever went out takes the pot.

The scores and the pot always add up to 0.

## Options

| Option | Default | Meaning |
| --- | --- | --- |
| \`scoring\` | \`"points"\` | \`"points"\` or \`"chips"\`. |
| \`target\` | 25 | The score that ends the match, from 1 to 500. |
| \`maxDeals\` | 50 | The most deals in a match, from 1 to 200. Choose 1 for a single hand. |
| \`handSize\` | 7 | Cards dealt to each seat, from 1 to 13. The hands together may hold 48 at most. |
| \`drawFirst\` | \`false\` | House rule: your card is drawn as each turn begins, the first of a deal too, and \`end\` draws nothing. |
| \`compulsoryKings\` | \`false\` | House rule: you cannot end a turn while you hold a king. |

## Rulings

Published rules leave these points open. This is how they are settled here.

- A king dealt to a side stays there until someone moves it.
- A side pile based on a king may go, whole, to an empty corner.
- A pile never leaves a corner, and never moves onto an empty side.
- An empty side takes a king like any other card, and nobody has to fill it.
- Moving a pile puts off an impasse, but does not spare you the chip.
- Chips are counted net, up to the target, so nobody runs out.
- After an impasse the pot stays for the next deal. If there is none, nobody gets it.
- Equal scores share a rank.
- \`maxDeals\` ends a match in which nobody reaches the target.

## The table

| Field | Meaning |
| --- | --- |
| \`deal\` | Which deal this is, from 1. |
| \`dealer\` | The dealer's seat. |
| \`stock\` | How many cards are left to draw. |
| \`hands\` | How many cards each seat holds. |
| \`scores\` | Each seat's points or net chips. |
| \`pot\` | The chips in the pot; 0 when playing for points. |
| \`piles\` | The eight piles by name, each bottom first. |

A finished match shows the table as its last deal left it, scored.
`
