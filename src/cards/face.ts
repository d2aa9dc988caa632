/** An SVG element. A card is 100 wide and 140 high, round the origin. */
export interface Shape {
  tag: 'g' | 'path' | 'rect' | 'text'
  attributes: Record<string, string | number>
  children?: Shape[] | string
}

/** Drawn round the origin, 20 units high. */
const SUITS: Record<string, string> = {
  C: 'M-1 3.5A4.6 4.6 0 1 1-3.2-2.3A4.6 4.6 0 1 1 3.2-2.3A4.6 4.6 0 1 1 1 3.5Q1 8 3.5 10h-7Q-1 8-1 3.5',
  D: 'M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5',
  H: 'M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10',
  S: 'M0-10C3-5 9-2 9 2.5C9 7 3 8 1 4Q1 8 3.5 10h-7Q-1 8-1 4C-3 8-9 7-9 2.5C-9-2-3-5 0-10',
}

/** The heights of the pips from the card's middle: those in both outer columns, then those in the centre one. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [-40, 40]],
  3: [[], [-40, 0, 40]],
  4: [[-40, 40], []],
  5: [[-40, 40], [0]],
  6: [[-40, 0, 40], []],
  7: [[-40, 0, 40], [-20]],
  8: [
    [-40, 0, 40],
    [-20, 20],
  ],
  9: [[-45, -16, 16, 45], [0]],
  10: [
    [-45, -15, 15, 45],
    [-30, 30],
  ],
}

const COURTS: Record<string, { hair: string; hat: string }> = {
  K: { hair: 'M-11-42h22l3 19-7-1L0-13l-7-11-7 1z', hat: 'M-11-41l-3-14 8 6 6-9 6 9 8-6-3 14z' },
  Q: {
    hair: 'M-9-43H9q5 6 4 13t4 12h-34q5-5 4-12t4-13',
    hat: 'M-9-41l-4-9 6 2 1-6 3 4 3-6 3 6 3-4 1 6 6-2-4 9q-9-3-18 0',
  },
  J: { hair: 'M-10-42h20l3 14q-2 4-7 2H-6q-5 2-7-2z', hat: 'M-11-40q-8-9 6-10h9q3-8 13-7-1 6-7 8 6 3 1 7z' },
}

const [GOLD, BLUE, RED] = ['#e9b93f', '#2c5798', '#c01a22']

const STAR = 'M0-10l2.9 6.3 6.9.8-5.1 4.7 1.4 6.8L0 5.2l-6.1 3.4 1.4-6.8-5.1-4.7 6.9-.8z'

function path(d: string, fill?: string): Shape {
  return { tag: 'path', attributes: fill ? { d, fill } : { d } }
}

function pip(card: string, x: number, y: number, size: number): Shape {
  const transform = `translate(${x} ${y})scale(${y > 0 ? -size : size})`
  return { tag: 'path', attributes: { d: SUITS[card.slice(-1)] ?? STAR, transform } }
}

function outlined(children: Shape[], transform = 'scale(1)'): Shape {
  return {
    tag: 'g',
    attributes: { stroke: '#2a2230', 'stroke-width': 0.9, 'stroke-linejoin': 'round', transform },
    children,
  }
}

const bell = (x: number, y: number): string => `M${x} ${y}a2 2 0 1 0 .1 0z`

function jester(): Shape {
  return outlined(
    [
      path('M-7 8l-9 9 9-1 2 9 5-7 5 7 2-9 9 1-9-9z', BLUE),
      path('M-8-5H8v9q-1 9-8 10-7-1-8-10z', '#fdebd6'),
      path('M-6 1q1.5-2 3 0m6 0q1.5-2 3 0M-4 7q4 5 8 0', 'none'),
      path('M-5-4q-2-14 5-23 7 9 5 23z', GOLD),
      path('M-9-3q-2-9-8-5 1-13 10-9Q0-13 0-5z', RED),
      path('M9-3q2-9 8-5-1-13-10-9Q0-13 0-5z', BLUE),
      path(bell(-17, -8) + bell(17, -8) + bell(0, -30) + bell(-16, 16) + bell(16, 16), GOLD),
    ],
    'scale(1.45)',
  )
}

function figure(rank: string): Shape[] {
  const court = COURTS[rank]
  if (!court) return []
  const children = [
    path('M-23 0v-11q3-8 16-11H7q13 3 16 11V0z'),
    path('M-9-21H9L5 0H-5z', BLUE),
    path('M-14-19l5-2 4 21h-5zM14-19l-5-2-4 21h5zM0-11l3 4-3 4-3-4z', GOLD),
    path(court.hair, rank === 'K' ? '#d8d6d2' : '#9a6430'),
    path('M-7.5-42h15v9q-1 8-7.5 9-6.5-1-7.5-9z', '#fdebd6'),
    path('M-5.5-36h3m5 0h3M0-35v4m-2 3h4', 'none'),
    path(court.hat, rank === 'J' ? BLUE : GOLD),
  ]
  return [outlined(children)]
}

/** The rank and the suit in the top left corner, which is all that shows of a card in a fan. */
export function cornerOf(card: string): Shape[] {
  const rank = card.slice(0, -1)
  // A "J" would be taken for a jack's.
  if (card === 'JK')
    return [
      pip(card, -36, -52, 1.2),
      { tag: 'text', attributes: { transform: 'translate(-41.5 -12)rotate(90)scale(.5)' }, children: 'JOKER' },
    ]
  const squeezed = rank === '10' && { textLength: 26, lengthAdjust: 'spacingAndGlyphs' }
  // In some fonts a J hangs below the line.
  const y = rank === 'J' ? -44 : -41
  return [
    { tag: 'text', attributes: { x: -35, y, ...squeezed }, children: rank },
    pip(card, -36, rank === 'J' ? -25 : -27, 0.9),
  ]
}

/** What is printed on a card. Whoever draws it gives the paper, the suit's colour and the font. */
export function faceOf(card: string): Shape[] {
  const rank = card === 'JK' ? '' : card.slice(0, -1)
  const [outer, centre] = PIPS[rank] ?? [[], []]
  const frame: Shape = { tag: 'rect', attributes: { x: -23, y: -62, width: 46, height: 124, rx: 3, fill: '#f8edcf' } }
  const half = (turn: number): Shape => ({
    tag: 'g',
    attributes: { transform: `rotate(${turn})` },
    children: [...figure(rank), ...cornerOf(card)],
  })
  return [
    ...(COURTS[rank] ? [frame] : []),
    half(0),
    half(180),
    ...(card === 'JK' ? [jester()] : []),
    ...(rank === 'A' ? [pip(card, 0, 0, 2.4)] : []),
    ...outer.flatMap((y) => [pip(card, -13, y, 0.95), pip(card, 13, y, 0.95)]),
    ...centre.map((y) => pip(card, 0, y, 0.95)),
  ]
}
