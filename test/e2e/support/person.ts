import { join } from 'node:path'
import { expect } from 'vitest'
import { postcard, tempFolder } from './server.ts'

/** Someone with a config folder of their own. */
export function person() {
  const home = tempFolder()
  const attempt = (...args) => postcard(args, { XDG_CONFIG_HOME: home, NO_COLOR: '1' }).exit
  const run = async (...args) => {
    const { code, stdout, stderr } = await attempt(...args)
    expect(code, stderr).toBe(0)
    return stdout
  }
  return {
    home,
    config: join(home, 'postcard/config.json'),
    attempt,
    run,
    json: async (...args) => JSON.parse(await run(...args, '--json')),
  }
}
