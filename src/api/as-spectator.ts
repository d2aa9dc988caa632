import * as z from 'zod'
import { accept, type Outcome, refuseField } from '../protocol/refusal.ts'
import { isAboutOneMatch, type Operation } from './operation.ts'

const asSchema = z
  .enum(['spectator'])
  .optional()
  .describe('Answers as it would a spectator, with no hand, chat or invitation, so that the answer is safe to share.')

/** An operation's query as it is published. No route declares `as` itself, so none can forget it. */
export function queryWithAs(operation: Operation): Operation['query'] {
  const { method, query = z.object({}) } = operation
  const takesAs = method === 'GET' && isAboutOneMatch(operation) && query instanceof z.ZodObject
  return takesAs ? query.extend({ as: asSchema }) : operation.query
}

/** Whether a request asks for a spectator's answer. To ignore a slip here would hand out what its sender meant to hide. */
export function readAsSpectator(operation: Operation, url: string): Outcome<boolean> {
  if (!url.includes('?') || !isAboutOneMatch(operation)) return accept(false)
  const given = [...new URL(url).searchParams].filter(([name]) => name.trim().toLowerCase() === 'as')
  if (given.length === 0) return accept(false)
  if (operation.method !== 'GET') return refuseField('/as', 'Only a GET can be answered as a spectator.')
  return given.every(([, value]) => asSchema.safeParse(value).success)
    ? accept(true)
    : refuseField('/as', 'Must be "spectator".')
}
