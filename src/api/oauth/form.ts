import { base64nopad } from '@scure/base'
import type { Env } from '../../objects/env.ts'
import { decodeText, NOT_TEXT } from '../../protocol/decode.ts'
import { DEVICE_GRANT, type OAuthFault } from '../../protocol/oauth.ts'
import { accept, type Outcome, refuse } from '../../protocol/refusal.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { readBytes } from '../body.ts'
import { clientAddress } from '../client-address.ts'
import { payAtDoor } from '../door.ts'
import { originOf } from '../origin.ts'
import type { ApiContext } from '../route.ts'
import { checkRepeats, fault, oauthRefusal, refused } from './errors.ts'

type FormHandler = (env: Env, form: URLSearchParams, origin: string) => Promise<Response>

export function checkFields(form: URLSearchParams, required: string[]): OAuthFault | null {
  const missing = required.find((name) => !form.get(name))
  if (!missing) return checkRepeats(form, required)
  return fault('invalid_request', `${missing} is missing. The body is a form: application/x-www-form-urlencoded.`)
}

/** The user of a Basic header, which RFC 6749 has form-encoded. No app has a secret, so the password is not read. */
function basicClient(request: Request): string | null {
  const [, encoded = ''] = /^basic +(\S+)$/i.exec(request.headers.get('authorization') ?? '') ?? []
  try {
    const user = decodeText(base64nopad.decode(encoded.replaceAll('=', '')))?.replace(/:[^:]*$/, '') ?? ''
    return new URLSearchParams(`user=${user.replaceAll('&', '%26')}`).get('user') || null
  } catch {
    return null
  }
}

async function readForm(request: Request): Promise<Outcome<URLSearchParams>> {
  const bytes = await readBytes(request)
  if (!bytes.ok) return bytes
  const text = decodeText(bytes.value)
  if (text === null) return refuse('malformed-body', `The body ${NOT_TEXT}`)
  const form = new URLSearchParams(text.trim())
  // The form's own comes first, since a proxy that asks for a password passes its header on.
  const client = form.has('client_id') ? null : basicClient(request)
  if (client) form.set('client_id', client)
  return accept(form)
}

/** The sender's address pays. A poll counts as a read, so that those who wait cannot use up the room to begin. */
export function takingForm(handle: FormHandler): (context: ApiContext) => Promise<Response> {
  return async (context) => {
    const { env, req } = context
    const form = await readForm(req.raw)
    const isPoll = form.ok && req.path.endsWith('/token') && form.value.get('grant_type') === DEVICE_GRANT
    const paid = await payAtDoor(env, clientAddress(req.raw, settingsOf(env)), {
      method: isPoll ? 'GET' : 'POST',
      access: 'open',
      essential: true,
    })
    // Any other error would end the app's waiting.
    if (!paid.ok) return isPoll ? refused(fault('slow_down', 'This address polls too often.')) : oauthRefusal(paid)
    return form.ok ? handle(env, form.value, originOf(context)) : oauthRefusal(form)
  }
}
