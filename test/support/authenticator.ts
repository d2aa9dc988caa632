import { base64urlnopad } from '@scure/base'
import { isoCBOR } from '@simplewebauthn/server/helpers'

const ORIGIN = 'https://postcard.test'
const USER_PRESENT = 0x01
const HAS_CREDENTIAL = 0x40

const utf8 = (text) => new TextEncoder().encode(text)
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
const clientData = (type, challenge, origin) => utf8(JSON.stringify({ type, challenge, origin }))

async function authenticatorData(host, flags, counter, rest = []) {
  return Uint8Array.of(...(await sha256(utf8(host))), flags, 0, 0, 0, counter, ...rest)
}

/** A browser and an authenticator with one Ed25519 passkey. Like a synced passkey, it keeps no counter unless told to. */
export async function newAuthenticator(saved = null) {
  const generate = async () =>
    crypto.subtle.exportKey('jwk', (await crypto.subtle.generateKey('Ed25519', true, ['sign', 'verify'])).privateKey)
  const jwk = saved?.jwk ?? (await generate())
  const privateKey = await crypto.subtle.importKey('jwk', jwk, 'Ed25519', false, ['sign'])
  const id = saved?.id ?? base64urlnopad.encode(crypto.getRandomValues(new Uint8Array(16)))
  const rawId = base64urlnopad.decode(id)
  const identity = { id, rawId: id, type: 'public-key', clientExtensionResults: {} }
  let userHandle = saved?.userHandle ?? null
  return {
    id,
    save: () => ({ jwk, id, userHandle }),

    async create({ challenge, rp, user }, { origin = ORIGIN, fmt = 'none', attStmt = new Map() } = {}) {
      userHandle = user.id
      const point = base64urlnopad.decode(jwk.x)
      const coseKey = new Map([1, 3, -1, -2].map((label, index) => [label, [1, -8, 6, point][index]]))
      const credential = [...new Uint8Array(16), 0, rawId.length, ...rawId, ...isoCBOR.encode(coseKey)]
      const authData = await authenticatorData(rp.id, USER_PRESENT | HAS_CREDENTIAL, 0, credential)
      const response = {
        clientDataJSON: base64urlnopad.encode(clientData('webauthn.create', challenge, origin)),
        attestationObject: base64urlnopad.encode(isoCBOR.encode(new Map(Object.entries({ fmt, attStmt, authData })))),
      }
      return { ...identity, response }
    },

    async get({ challenge, rpId }, { origin = ORIGIN, counter = 0 } = {}) {
      const data = await authenticatorData(rpId, USER_PRESENT, counter)
      const client = clientData('webauthn.get', challenge, origin)
      const signature = await crypto.subtle.sign(
        'Ed25519',
        privateKey,
        Uint8Array.of(...data, ...(await sha256(client))),
      )
      const response = {
        clientDataJSON: base64urlnopad.encode(client),
        authenticatorData: base64urlnopad.encode(data),
        signature: base64urlnopad.encode(new Uint8Array(signature)),
        userHandle,
      }
      return { ...identity, response }
    },
  }
}
