import { html } from 'hono/html'
import { type Block, COLOUR, SERIF } from './blocks.ts'
import { CLOSING_LINE } from './closing-line.ts'

/** What a mail says. */
export interface Content {
  subject: string
  heading: string
  blocks: Block[]
}

export interface FooterLink {
  label: string
  url: string
}

const AIRMAIL = `background:${COLOUR.airmail};background:repeating-linear-gradient(135deg,${COLOUR.red} 0 14px,${COLOUR.paper} 14px 24px,${COLOUR.airmail} 24px 38px,${COLOUR.paper} 38px 48px)`

export function textOf({ heading, blocks }: Content, links: FooterLink[]): string {
  const footer = [...links.map(({ label, url }) => `${label}: ${url}`), CLOSING_LINE].join('\n')
  return `${[heading, ...blocks.map(({ text }) => text), footer].join('\n\n')}\n`
}

export function htmlOf({ subject, heading, blocks }: Content, links: FooterLink[]): string {
  const anchors = links.map(
    ({ label, url }) => html`<a href="${url}" style="margin:0 6px;color:${COLOUR.muted}">${label}</a> `,
  )
  return String(html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${subject}</title></head>
<body style="margin:0;background:${COLOUR.page}">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="background:${COLOUR.page}"><tr><td align="center" style="padding:16px 8px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;table-layout:fixed;font:16px/1.45 -apple-system,'Segoe UI',Roboto,Arial,sans-serif;color:${COLOUR.ink};overflow-wrap:break-word">
<tr><td height="8" style="${AIRMAIL}"></td></tr>
<tr><td style="padding:20px 16px 8px;background:${COLOUR.paper}">
<h1 style="margin:0 0 12px;font:bold 26px/1.2 ${SERIF}">${heading}</h1>
${blocks.map((block) => html`${block.html}\n`)}</td></tr>
<tr><td height="8" style="${AIRMAIL}"></td></tr>
<tr><td align="center" style="padding:14px;font-size:13px;line-height:24px;color:${COLOUR.muted}"><div>${anchors}</div><div>${CLOSING_LINE}</div></td></tr>
</table>
</td></tr></table>
</body>
</html>
`)
}
