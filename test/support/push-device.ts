import { Buffer } from 'node:buffer'
import { createECDH, randomBytes } from 'node:crypto'
import ece from 'http_ece'
import { jwtVerify } from 'jose'

/** A browser's end of a push subscription. It reads pushes with libraries that the server does not use. */
export function newDevice(endpoint, saved = null) {
  const [privateKey, authSecret] = [
    createECDH('prime256v1'),
    saved ? Buffer.from(saved.auth, 'base64url') : randomBytes(16),
  ]
  if (saved) privateKey.setPrivateKey(saved.privateKey, 'base64url')
  else privateKey.generateKeys()
  const keys = { p256dh: privateKey.getPublicKey().toString('base64url'), auth: authSecret.toString('base64url') }
  return {
    subscription: { endpoint, expirationTime: null, keys },
    save: () => ({ privateKey: privateKey.getPrivateKey().toString('base64url'), auth: keys.auth }),
    /** Takes a request's body in base64. */
    decrypt: (bytes) =>
      JSON.parse(
        ece.decrypt(Buffer.from(bytes, 'base64'), { version: 'aes128gcm', privateKey, authSecret }).toString(),
      ),
  }
}

/** Checks a push's Authorization header as a push service would, and gives its claims. */
export async function checkVapid(authorization, pushKey, endpoint) {
  const [, token, named] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization)
  if (named !== pushKey) throw new Error('The push names another key than the server’s.')
  const curve = { name: 'ECDSA', namedCurve: 'P-256' }
  const key = await crypto.subtle.importKey('raw', Buffer.from(pushKey, 'base64url'), curve, false, ['verify'])
  const options = { algorithms: ['ES256'], audience: new URL(endpoint).origin, requiredClaims: ['exp', 'sub'] }
  return (await jwtVerify(token, key, options)).payload
}
