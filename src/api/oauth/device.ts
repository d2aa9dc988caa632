// The app's side of the device flow (RFC 8628). The device code serves as the verifier of an ordinary OAuth code.
import { directoryFor } from '../../objects/directory/directories.ts'
import type { Env } from '../../objects/env.ts'
import { SECOND } from '../../protocol/durations.ts'
import { DEVICE_GRANT, DEVICE_POLL_SECONDS, type DeviceAuthorization } from '../../protocol/oauth.ts'
import { readAccess } from './app-request.ts'
import { expiryOf, newDeviceCode, userCodeKey, userCodeOf } from './device-codes.ts'
import { checkRepeats, fault, oauthResponse, refused } from './errors.ts'
import { checkFields } from './form.ts'
import { OAUTH_PATHS } from './metadata.ts'
import { challengeOf, redeem } from './redeem.ts'

const GOOD_FOR_SECONDS = 600

const DESCRIPTIONS = {
  authorization_pending: 'The player has not answered yet.',
  slow_down: `Polls must be ${DEVICE_POLL_SECONDS} seconds apart. Add 5 seconds to your interval.`,
  access_denied: 'The player said no.',
  expired_token: 'The code is more than ten minutes old. Start again.',
  invalid_grant: 'The device_code is wrong, or is for another client_id.',
}

const noToken = (error: keyof typeof DESCRIPTIONS): Response => refused(fault(error, DESCRIPTIONS[error]))

export async function beginDeviceFlow(env: Env, form: URLSearchParams, origin: string): Promise<Response> {
  const access = checkFields(form, ['client_id']) ?? checkRepeats(form, ['scope', 'match']) ?? readAccess(env, form)
  if ('error' in access) return refused(access)
  const expiresAt = Date.now() + GOOD_FOR_SECONDS * SECOND
  const deviceCode = newDeviceCode(expiresAt)
  const userCode = userCodeOf(deviceCode)
  const key = userCodeKey(userCode)
  // Nothing is known of the app but its own word, so that does not become the token's name.
  const asks = { ...access, name: 'Linked by code', redirect: DEVICE_GRANT, challenge: challengeOf(deviceCode) }
  await directoryFor(env, key).openDeviceRequest(key, { ...asks, expiresAt }, expiresAt)
  const page = origin + OAUTH_PATHS.devicePage
  const answer: DeviceAuthorization = {
    device_code: deviceCode,
    user_code: userCode,
    verification_uri: page,
    verification_uri_complete: `${page}#${userCode}`,
    expires_in: GOOD_FOR_SECONDS,
    interval: DEVICE_POLL_SECONDS,
  }
  return oauthResponse(200, answer)
}

export async function pollDeviceFlow(env: Env, form: URLSearchParams): Promise<Response> {
  const wrong = checkFields(form, ['grant_type', 'device_code', 'client_id'])
  if (wrong) return refused(wrong)
  const [deviceCode, app] = [form.get('device_code') ?? '', form.get('client_id') ?? '']
  const expiresAt = expiryOf(deviceCode)
  if (expiresAt === null) return noToken('invalid_grant')
  if (expiresAt <= Date.now()) return noToken('expired_token')
  const [key, challenge] = [userCodeKey(userCodeOf(deviceCode)), challengeOf(deviceCode)]
  const polled = await directoryFor(env, key).pollDeviceRequest(key, app, challenge)
  return 'error' in polled
    ? noToken(polled.error)
    : redeem(env, polled.code, { app, redirect: DEVICE_GRANT, challenge })
}
