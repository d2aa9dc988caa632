import PostalMime from 'postal-mime'

/** A mail as its reader sees it. */
export async function openMail(raw) {
  const { subject, text, html, headers, replyTo, from } = await PostalMime.parse(raw)
  return {
    raw,
    subject,
    from,
    text,
    html,
    headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
    replyTo: replyTo?.[0].address,
    moves: [...text.matchAll(/^ {2}• (.+?)( \*)?$/gm)].map(([, notation]) => notation),
    link: /https?:\/\/\S+/.exec(text)?.[0],
  }
}

const bytesOf = (text) => String.fromCharCode(...new TextEncoder().encode(text))
const escapedByte = (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`

const ENCODINGS = {
  '8bit': (text) => text,
  base64: (text) => btoa(bytesOf(text)).replace(/.{76}/g, '$&\n'),
  'quoted-printable': (text) =>
    bytesOf(text)
      .replace(/[=\x80-\xff]| $/gm, escapedByte)
      .replace(/.{73}(?<!=.?)/g, '$&=\n'),
}

/** A raw message with a text part, an HTML part, or both. */
export function message(to, { text, html, encoding = '8bit', flowed = false, headers = {} }) {
  const part = (type, body) =>
    `Content-Type: ${type}; charset=utf-8${flowed ? '; format=flowed' : ''}\nContent-Transfer-Encoding: ${encoding}\n\n${ENCODINGS[encoding](body)}\n`
  const parts = [text !== undefined && part('text/plain', text), html && part('text/html', html)].filter(Boolean)
  const body =
    parts.length === 1
      ? parts[0]
      : `Content-Type: multipart/alternative; boundary=b1\n\n${parts.map((one) => `--b1\n${one}`).join('')}--b1--\n`
  const all = {
    From: 'Ada Lovelace <ada@example.org>',
    To: to,
    Subject: 'Re: Your turn',
    'Message-ID': `<${crypto.randomUUID()}@example.org>`,
    'MIME-Version': '1.0',
    ...headers,
  }
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`)
  return (head.join('') + body).replaceAll('\n', '\r\n')
}

const marked = (text) => text.trimEnd().replace(/^/gm, '> ')
const bodyOf = ({ html }) => /<body[^>]*>(.*)<\/body>/s.exec(html)[1]
const divs = (own) => own.replace(/^.*$/gm, (line) => `<div>${line || '<br>'}</div>`)

const gmailText = (mail, own, said) => `${own}\n\n${said}\n\n${marked(mail.text)}\n`
const gmailHtml = (mail, own) =>
  `<div dir="ltr">${divs(own)}<div><br></div><div dir="ltr" class="gmail_signature">a. lovelace<br>end</div></div><br><div class="gmail_quote"><div dir="ltr" class="gmail_attr">On Thu, 1 Mar 2040 at 12:00, Postcard &lt;<a href="mailto:cards@example.org">cards@example.org</a>&gt; wrote:<br></div><blockquote class="gmail_quote">${bodyOf(mail)}</blockquote></div>`
const outlookHeaders = ([from, sent, to, subject], mail) =>
  `${from} Postcard <cards@example.org>\n${sent} 01 March 2040 12:00\n${to} ada@example.org\n${subject} ${mail.subject}\n\n${mail.text}`
const ENGLISH = ['From:', 'Sent:', 'To:', 'Subject:']
const wordParagraphs = (own) =>
  own.replace(/^.*$/gm, (line) => `<p class=MsoNormal>${line.replace(' ', '&nbsp;')}<o:p></o:p></p>`)

/** The shapes in which mail programs write a reply. They are modelled on those programs, not captured from them. */
export const PROGRAMS = {
  Gmail: (mail, own) => ({
    text: gmailText(mail, own, 'On Thu, 1 Mar 2040 at 12:00, Postcard <\ncards@example.org> wrote:'),
    html: gmailHtml(mail, own),
    encoding: 'quoted-printable',
  }),
  'Gmail, HTML only': (mail, own) => ({ html: gmailHtml(mail, own), encoding: 'quoted-printable' }),
  'Gmail in Japanese': (mail, own) => ({
    text: gmailText(mail, own, '2040年3月1日(木) 12:00 Postcard <cards@example.org>：'),
    encoding: 'base64',
  }),
  'Gmail in Hebrew': (mail, own) => ({
    text: `${own}\n\u202bבתאריך יום ה׳, 1 במרץ 2040 ב-12:00 מאת Postcard <cards@example.org>:\u202c\n${marked(mail.text)}`,
    encoding: 'base64',
  }),
  Outlook: (mail, own) => ({
    text: `${own}\n\nGet Outlook for iOS<https://example.org/app>\n${'_'.repeat(32)}\n${outlookHeaders(ENGLISH, mail)}`,
    encoding: 'base64',
  }),
  'Outlook in German, with a name and title': (mail, own) => ({
    text: `${own}\n\nMit freundlichen Grüßen\nAda Lovelace\nTrade Manager\n\n-----Ursprüngliche Nachricht-----\n${outlookHeaders(['Von:', 'Gesendet:', 'An:', 'Betreff:'], mail)}`,
    encoding: 'quoted-printable',
  }),
  'Outlook in French, below the quote': (mail, own) => ({
    text: `\n\n${outlookHeaders(['De :', 'Envoyé :', 'À :', 'Objet :'], mail)}\n${own}\n`,
    encoding: 'quoted-printable',
  }),
  'Outlook, HTML only': (mail, own) => ({
    html: `<html><head><style>p.MsoNormal {margin:0}</style></head><body><div class=WordSection1>${wordParagraphs(own)}<p class=MsoNormal><o:p>&nbsp;</o:p></p><div style='border-top:solid #E1E1E1 1.0pt'><p class=MsoNormal><b>From:</b> Postcard &lt;cards@example.org&gt;<br><b>Sent:</b> 01 March 2040 12:00<br><b>To:</b> ada@example.org</p></div>${bodyOf(mail)}</div></body></html>`,
    encoding: 'base64',
  }),
  'Apple Mail': (mail, own) => ({
    text: `${own}\n\nSent from my iPhone\n\n${marked(`On 1 Mar 2040, at 12:00, Postcard <cards@example.org> wrote:\n\n\ufeff${mail.text}`)}\n`,
    encoding: 'quoted-printable',
  }),
  'Apple Mail in Spanish, HTML only': (mail, own) => ({
    html: `<html><body dir="auto">${own.replaceAll('\n', '<br>')}<br id="lineBreakAtBeginningOfSignature"><div dir="ltr"><br>Enviado desde mi iPhone</div><div dir="ltr"><br><blockquote type="cite">El 1 mar 2040, a las 12:00, Postcard &lt;cards@example.org&gt; escribió:<br><br></blockquote></div><blockquote type="cite"><div dir="ltr">\ufeff${bodyOf(mail)}</div></blockquote></body></html>`,
    encoding: 'quoted-printable',
  }),
  'Thunderbird, below the quote': (mail, own) => ({
    text: `On 01/03/2040 12:00, Postcard wrote:\n${marked(mail.text)}\n${own}\n\n-- \nada\nend\n`,
    flowed: true,
  }),
  'Thunderbird in Polish, HTML only, below the quote': (mail, own) => ({
    html: `<html><body><p><br></p><div class="moz-cite-prefix">W dniu 1.03.2040 o&nbsp;12:00, Postcard\n pisze:<br></div><blockquote type="cite">${bodyOf(mail)}</blockquote><p>${own.replaceAll('\n', '<br>')}</p><pre class="moz-signature">-- \nada</pre></body></html>`,
  }),
  'a program that marks no quote': (mail, own) => ({
    text: `${own}\n\n    On Thursday, March 1, 2040 at 12:00 PM, Postcard <cards@example.org> wrote:\n\n${mail.text}`,
  }),
}

/** A raw reply to a mail that `openMail` gave. */
export function replyTo(mail, own, { program = 'Gmail', headers } = {}) {
  return message(`Postcard <${mail.replyTo}>`, { ...PROGRAMS[program](mail, own), headers })
}

/** Plays from a mail alone: the listed move that gets the match on. */
export function keenReply({ moves }, count) {
  const verb = ['build', 'start', 'play', 'move', 'draw', 'discard', 'end'].find((wanted) =>
    moves.some((move) => move.startsWith(wanted)),
  )
  const choices = moves.filter((move) => move.startsWith(verb ?? ''))
  return choices[count % choices.length]
}
