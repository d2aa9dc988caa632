import { serve } from '../e2e/support/server.ts'

/** WebAuthn refuses an IP address, so this server goes by `localhost`. */
export async function serveByName(options) {
  const server = await serve(options)
  return { ...server, url: server.url.replace('127.0.0.1', 'localhost') }
}

/** Gives the page's browser a place for passkeys, whose owner agrees to everything. */
export async function addAuthenticator(page) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('WebAuthn.enable')
  await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  })
}

export const tokenOn = (page) => page.evaluate("localStorage.getItem('postcard:token')")
export const field = (page, label) => page.getByLabel(label, { exact: true })

/** Does something that asks a question, answers it, and gives its words. */
export async function answering(page, answer: 'accept' | 'dismiss', act) {
  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog[answer]()
    return dialog.message()
  })
  await act()
  return asked
}
