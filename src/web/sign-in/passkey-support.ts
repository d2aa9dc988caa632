/** Why passkeys cannot be used on this page, or null if they can. */
export function passkeyObstacle(): string | null {
  if (/^\[|^[\d.]+$/.test(location.hostname)) return 'Passkeys need a host name, such as localhost, in the address.'
  if (!isSecureContext) return 'Passkeys need an https:// address.'
  return 'PublicKeyCredential' in window ? null : 'This browser has no passkeys.'
}
