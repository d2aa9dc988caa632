import type { Shape } from '../cards/face.ts'

export const COLOUR = {
  felt: '#1f6249',
  shade: '#184e3a',
  edge: '#5f917f',
  onFelt: '#f6f1e2',
  quiet: '#cfe0d0',
  gold: '#f2c85b',
  paper: '#fffdf6',
  ink: '#1b1b22',
  red: '#c01a22',
  back: '#8f2027',
} as const

type Attributes = Record<string, string | number>

// The second part is what XML cannot hold at all.
const SPECIAL = /([&<>"])|[\p{Cc}\p{Cs}\ufffe\uffff]/gu

export function escaped(text: string): string {
  return text.replace(SPECIAL, (_, mark?: string) => (mark ? `&#${mark.charCodeAt(0)};` : ''))
}

/** `inner` is markup. */
export function element(tag: string, attributes: Attributes, ...inner: string[]): string {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value)}"`,
  )
  return `<${tag}${written.join('')}${inner.length > 0 ? `>${inner.join('')}</${tag}>` : '/>'}`
}

export function markupOf({ tag, attributes, children = [] }: Shape): string {
  return element(tag, attributes, ...(Array.isArray(children) ? children.map(markupOf) : [escaped(children)]))
}

export function placed(x: number, y: number, scale: number, ...inner: string[]): string {
  return element('g', { transform: `translate(${Math.round(x)} ${Math.round(y)})scale(${scale.toFixed(2)})` }, ...inner)
}
