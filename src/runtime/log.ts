import { inSource } from './source-lines.ts'

type Facts = Record<string, string | number | boolean | null>

// URLs, anything long enough to be a token, a secret or a seed, and cards.
const SENSITIVE = /\w+:\/\/\S+|[\w+/=-]{20,}|\b(?:(?:10|[2-9AJQK])[CDHS]|JK)\b/g

function line(level: string, event: string, facts: object): string {
  return JSON.stringify({ level, at: new Date().toISOString(), event, ...facts })
}

export function logEvent(event: string, facts: Facts): void {
  console.log(line('info', event, facts))
}

function framesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return []
  const inObject = 'thrownAt' in error && error.thrownAt !== error.stack ? error.thrownAt : ''
  return `${inObject}\n${error.stack}`.split('\n').filter((frame) => /^\s+at /.test(frame))
}

export function logFault(event: string, error: unknown, facts: Facts = {}): void {
  const stack = framesOf(error).map((frame) => inSource(frame.trim()))
  const message = String(error).replace(SENSITIVE, '…').slice(0, 300)
  console.error(line('error', event, { ...facts, error: message, stack }))
}
