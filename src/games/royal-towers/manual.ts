export const MANUAL = `# Royal Towers

A race for two. Build towers of five cards in one suit, steal your opponent's, and win the moment you
own two complete ones.

## The deal

Each seat gets five cards. One more goes face up to start the discard pile, and the rest are the stock.
The shuffle picks who starts.

## Towers

The **royals** are, from low to high, \`J\`, \`Q\`, \`K\` and \`A\`. The **numbers** are 2 to 10.

A tower stands on a royal, its **base**, and grows by numbers of the same suit in any order. It is
**complete** at five cards, and takes no more. The fifth card may be a royal: that is a **cap**, and a
capped tower cannot be stolen. You own two towers at most. A move names a tower by its present base.

## Your turn

Do one of four things: draw and then place one card, demolish, steal, or trade.

| Notation | JSON | What it does |
| --- | --- | --- |
| \`draw stock\` | \`{"type":"draw","from":"stock"}\` | Takes the top card of the stock. Then you start, build or discard. |
| \`draw discard\` | \`{"type":"draw","from":"discard"}\` | The same, from the discard pile. |
| \`start KH\` | \`{"type":"start","card":"KH"}\` | Starts a tower with a royal, if you have fewer than two. |
| \`build 5H KH\` | \`{"type":"build","card":"5H","tower":"KH"}\` | Adds a card to your own tower of that suit. |
| \`discard 3C\` | \`{"type":"discard","card":"3C"}\` | Puts any card on the discard pile. |
| \`demolish KH\` | \`{"type":"demolish","tower":"KH"}\` | Sets your own tower aside, with any cards buried under it. |
| \`steal AS QS\` | \`{"type":"steal","card":"AS","tower":"QS"}\` | Takes an uncapped tower with a higher royal of its suit, if you have fewer than two. |
| \`trade\` | \`{"type":"trade"}\` | Sets your whole hand aside, and draws two cards fewer from the stock. |

In a steal your royal becomes the base. The old base is **buried**, and adds no height. You draw
nothing, so you play on with one card fewer.

When a card is needed and the stock is empty, even halfway through a trade, the whole discard pile and
everything set aside are shuffled into a new stock.

Every move but \`draw discard\` is **final**: nothing may follow it in the same request. So
\`draw discard, build 5H KH\` is one request, while \`draw stock\` goes alone and shows you the card.

## An example

You own \`KH 3H\`, your opponent owns \`QS 4S\`, and \`5H\` tops the discard pile. Your five cards include
\`AS\`, \`AD\` and \`3C\`. Among your choices:

- \`steal AS QS\` gives you the tower \`AS 4S\`, which nothing outranks, and leaves you four cards.
- \`draw discard, build 5H KH\` raises your own tower to three.
- A draw, then \`start AD\` or \`start AS\`, begins your second tower.
- \`trade\` swaps your five cards for three.

All that \`3C\` is good for is a discard.

## Options

| Option | Default | Meaning |
| --- | --- | --- |
| \`earlyCap\` | \`false\` | House rule: a tower may be capped at any height. The cap counts toward the five and stays last; numbers go in under it. |
| \`maxTurns\` | 400 | The match is drawn after this many turns, counting both seats', from 10 to 2000. |

## Rulings

Published rules leave these points open. This is how they are settled here.

- They allow a second royal at the "back" of a tower. Here that is the fifth card; \`earlyCap\` is the other reading.
- A cap is optional. It is any royal of the tower's suit, and is one of the five cards.
- A complete tower without a cap can be stolen, and that may win the match.
- A stolen tower can be stolen back.
- Both your towers may be of one suit.
- You may discard the card that you have just taken from the discard pile.
- A trade takes at least two cards, and they stay face down.
- An empty hand is no loss: you still draw and place.
- The whole discard pile is open to view, since both players saw each card go in.
- \`maxTurns\` ends a match that nobody wins. A win on the last turn counts.

## The table

| Field | Meaning |
| --- | --- |
| \`phase\` | \`"place"\` after a draw, and \`"choose"\` otherwise. |
| \`stock\` | How many cards are left to draw. |
| \`aside\` | How many cards are set aside until the next reshuffle. |
| \`discard\` | The discard pile, bottom first. |
| \`hands\` | How many cards each seat holds. |
| \`towers\` | A list for each seat, in the order in which it got them. A tower has \`cards\`, base first, and \`buried\`, oldest first. |
`
