import { isoTime } from '../protocol/durations.ts'
import type { WebhookPayload } from '../protocol/webhooks.ts'
import { CHAT_SERVICES, jsonLetter, type Letter } from './chat-services.ts'
import type { Endpoint } from './endpoint.ts'
import type { Bulletin, News } from './notice.ts'
import { sentenceOf } from './sentence.ts'

type Addressee = Pick<Endpoint, 'format' | 'match'>

/** `origin` is where links lead. */
export function letterFor({ format, match }: Addressee, news: News, bulletin: Bulletin, origin: string): Letter {
  const { seat, summary, gameName } = news
  const { event } = bulletin
  if (format === 'standard') {
    return jsonLetter({
      type: event.type,
      timestamp: event.at,
      data: { seat, match: summary, event },
    } satisfies WebhookPayload)
  }
  const service = CHAT_SERVICES[format]
  return service.letter({
    sentence: sentenceOf(news, bulletin, match === null ? seat : null, service),
    title: summary.title === null ? gameName : `${gameName}: ${summary.title}`,
    link: `${origin}/m/${event.type === 'rematch.offered' ? event.data.match : summary.id}`,
  })
}

export function testLetter({ format }: Addressee, origin: string, now: number): Letter {
  if (format === 'standard') {
    const data = { seat: null, match: null, event: null }
    return jsonLetter({ type: 'webhook.test', timestamp: isoTime(now), data } satisfies WebhookPayload)
  }
  const sentence = 'This is a test from Postcard. News of your games will come here.'
  return CHAT_SERVICES[format].letter({ sentence, title: 'Postcard', link: `${origin}/` })
}
