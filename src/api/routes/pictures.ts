import { utf8ToBytes } from '@noble/hashes/utils.js'
import { inOwnFont } from '../../pictures/lettering.ts'
import { svgOf } from '../../pictures/picture.ts'
import type { Layout } from '../../protocol/layout.ts'
import { type PictureQuery, pictureQuerySchema } from '../../protocol/pictures.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import { askMatch, type CallWithId, callerOf, holderOf } from '../call.ts'
import { isFresh } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { LOOKING } from './match-defaults.ts'

const PICTURE = { ...LOOKING, query: pictureQuerySchema, problems: ['not-found'], conditional: true } as const

/** Unless a hand is asked for, the match is asked as a spectator would ask, so no hand even leaves it. */
function layoutFor(call: CallWithId & { query: PictureQuery }): Promise<Outcome<Layout>> {
  const { invite, at, hand } = call.query
  const caller = callerOf({ ...call, asSpectator: call.asSpectator || hand !== 'true' }, invite)
  return askMatch(call, (match) => match.layout(caller, at))
}

export const PICTURE_ROUTES: Route[] = [
  route({
    ...PICTURE,
    id: 'getPictureSvg',
    path: '/v1/matches/{id}/picture.svg',
    summary: 'Draw a match as an SVG',
    description:
      'The layout, drawn. It shows no hand unless a seat asks for its own, so it is safe to post in a room. Names are text, in the reader’s own fonts.',
    image: 'image/svg+xml',
    handle: async (call) => {
      const layout = await layoutFor(call)
      return layout.ok ? accept({ answer: utf8ToBytes(svgOf(layout.value)) }) : layout
    },
  }),

  route({
    ...PICTURE,
    id: 'getPicturePng',
    price: 'png',
    essential: false,
    path: '/v1/matches/{id}/picture.png',
    summary: 'Draw a match as a PNG',
    description:
      'The same picture as the SVG, in under 100 KB, for chat services. Its font has Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew and Arabic letters. A name in another script is shown as "Player 1" for seat 0, and so on. After ten at once, a caller may have a new PNG every two seconds.',
    image: 'image/png',
    handle: async (call) => {
      const layout = await layoutFor(call)
      if (!layout.ok) return layout
      const svg = svgOf(inOwnFont(layout.value))
      const etag = `"png-${digest(svg)}"`
      // The answer will be a 304, so nothing need be painted.
      if (isFresh(call.request, etag)) return accept({ answer: null, etag })
      const asker = { payer: holderOf(call), hasToken: call.identity !== null }
      const png = await call.env.PAINTER.getByName('painter').paint(etag, svg, asker)
      return png.ok ? accept({ answer: png.value, etag }) : png
    },
  }),
]
