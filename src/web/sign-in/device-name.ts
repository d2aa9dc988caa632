import Bowser from 'bowser'

/** Such as "Safari on iOS": what this device's token, or its passkey, is called. */
export function deviceName(): string {
  const { browser, os } = Bowser.parse(navigator.userAgent)
  const program = matchMedia('(display-mode: standalone)').matches ? 'Postcard' : browser.name || 'A browser'
  return (os.name ? `${program} on ${os.name}` : program).slice(0, 40)
}
