export interface AddressPolicy {
  allowPrivate: boolean
}

/** Says why a webhook may not point at this URL, or gives null if it may. */
export function checkAddress(text: string, { allowPrivate }: AddressPolicy): string | null {
  if (!URL.canParse(text)) return 'Is not a URL. It should look like https://example.com/hook.'
  const url = new URL(text)
  if (url.protocol !== 'https:' && !(allowPrivate && url.protocol === 'http:')) {
    return `Must start with https://${allowPrivate ? ' or http://' : ''}.`
  }
  return null
}
