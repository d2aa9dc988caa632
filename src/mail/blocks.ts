import { html } from 'hono/html'
import { type Card, colourOf, isCard, rankOf, suitOf } from '../cards/card.ts'
import type { LegalMove } from '../protocol/matches.ts'

/** Markup in which every value has been escaped. */
export type Html = ReturnType<typeof html>

/** A piece of a mail, for its text part and its HTML part. */
export interface Block {
  text: string
  html: Html
}

// Mail programs drop style sheets and know little CSS, so styles are inline and layout is by tables.
export const COLOUR = {
  page: '#f4eee0',
  paper: '#fffdf7',
  ink: '#24211b',
  muted: '#625b4d',
  line: '#d9cfb8',
  accent: '#1d5a43',
  red: '#a8231b',
  airmail: '#27508f',
  felt: '#1f6249',
  onFelt: '#f6f1e2',
  gold: '#f2c85b',
} as const

export const SERIF = "Georgia,'Times New Roman',serif"
export const MONO = 'Menlo,Consolas,monospace'
const SPACED = 'margin:0 0 16px'

// The variation selector asks for the suit as text, where a phone would draw an emoji.
const PIPS = { C: '♣\ufe0e', D: '♦\ufe0e', H: '♥\ufe0e', S: '♠\ufe0e' } as const

function pipOf(card: Card): string {
  const suit = suitOf(card)
  return suit ? PIPS[suit] : '★'
}

export function cardFace(card: Card, size: 'small' | 'large' = 'small'): Html {
  const colour = colourOf(card) === 'red' ? COLOUR.red : COLOUR.ink
  const [rank, pip] = [rankOf(card) ?? card, pipOf(card)]
  const face = `display:inline-block;margin:2px 1px;border-radius:4px;background:#fff;color:${colour};text-align:center`
  return size === 'small'
    ? html`<b style="${face};padding:3px 4px;font-size:14px">${rank}${pip}</b>`
    : html`<b style="${face};width:34px;padding:6px 0;font-size:18px;line-height:20px">${rank}<br>${pip}</b>`
}

export function cardRow(cards: readonly Card[], size?: 'small' | 'large'): Html {
  return html`${cards.map((card) => cardFace(card, size))}`
}

function withPips(sentence: string): Html {
  const words = sentence.split(/\b((?:10|[2-9AJQK])[CDHS])\b/).map((word) => {
    if (!isCard(word)) return word
    const colour = colourOf(word) === 'red' ? COLOUR.red : COLOUR.ink
    return html`<b style="color:${colour}">${word.slice(0, -1)}${pipOf(word)}</b>`
  })
  return html`${words}`
}

export function paragraph(text: string): Block {
  return { text, html: html`<p style="${SPACED}">${text}</p>` }
}

export function smallPrint(text: string): Block {
  return { text, html: html`<p style="${SPACED};font-size:14px;color:${COLOUR.muted}">${text}</p>` }
}

export function warning(text: string): Block {
  const style = `${SPACED};padding:10px 12px;border-left:4px solid ${COLOUR.red};background:#fbeae6`
  return { text, html: html`<p style="${style}">${text}</p>` }
}

/** Sentences about a match. Names are left as they are, even one that reads like a card. */
export function story(sentences: string[], names: string[]): Block {
  const isSafe = !names.some((name) => /\b(10|[2-9AJQK])[CDHS]\b/.test(name))
  const lines = sentences.map((sentence) => html`${isSafe ? withPips(sentence) : sentence}<br>`)
  const style = `${SPACED};padding-left:12px;border-left:3px solid ${COLOUR.line}`
  return { text: sentences.join('\n'), html: html`<p style="${style}">${lines}</p>` }
}

export function button(label: string, url: string): Block {
  const style = `display:inline-block;padding:12px 22px;border-radius:8px;background:${COLOUR.accent};color:#fff;font-weight:bold;text-decoration:none`
  return {
    text: `${label}: ${url}`,
    html: html`<p style="${SPACED}"><a href="${url}" style="${style}">${label}</a></p>`,
  }
}

export function linkedItem(title: string, detail: string, url: string): Block {
  const style = `margin:0;padding:12px 0;border-top:1px solid ${COLOUR.line}`
  return {
    text: `${title}\n${detail}\n${url}`,
    html: html`<p style="${style}"><a href="${url}" style="color:${COLOUR.accent};font-weight:bold">${title}</a><br>${detail}</p>`,
  }
}

export function bigCode(code: string): Block {
  return { text: `    ${code}`, html: html`<p style="${SPACED};font:bold 24px ${MONO};letter-spacing:1px">${code}</p>` }
}

/** Each move is a link that writes its reply. Where cards are picked, it writes only the opening, so one tap gives none away. */
export function moveList(moves: Pick<LegalMove, 'notation' | 'final' | 'pick'>[], replyTo: string): Block {
  const chip = `display:inline-block;margin:0 4px 6px 0;padding:7px 10px;border:1px solid ${COLOUR.line};border-radius:6px;color:${COLOUR.accent};font:14px ${MONO};text-decoration:none`
  const labelled = moves.map(({ notation, final, pick }) => ({
    notation: pick ? `${pick.prefix} ` : notation,
    label: `•\u00a0${pick ? `${pick.prefix}\u00a0…` : notation}${final ? '\u00a0*' : ''}`,
  }))
  const links = labelled.map(({ notation, label }) => {
    const url = `mailto:${encodeURIComponent(replyTo).replace('%40', '@')}?subject=My%20move&body=${encodeURIComponent(notation)}`
    return html`<a href="${url}" style="${chip}">${label}</a> `
  })
  return {
    text: labelled.map(({ label }) => `  ${label.replaceAll('\u00a0', ' ')}`).join('\n'),
    html: html`<p style="margin:0 0 10px">${links}</p>`,
  }
}
