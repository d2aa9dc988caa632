import * as z from 'zod'
import { MAIL_SETTINGS, MAIL_SETTINGS_NEED } from './mail-settings.ts'
import { readNetworks } from './networks.ts'

function choice<const Values extends readonly [string, ...string[]]>(...values: Values): z.ZodType<Values[number]> {
  return z.literal(values, `must be ${values.join(' or ')}`).default(() => values[0])
}

function count(most = 1_000_000_000): z.ZodType<number> {
  const error = `must be a whole number from 1 to ${most}`
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(most, { error })
}

function isOrigin(text: string): boolean {
  return URL.canParse(text) && /^https?:\/\/[^/?#@]+\/?$/.test(text)
}

const networksSchema = z.string().transform((list, context) => {
  const networks = readNetworks(list)
  const message = 'must be none, or a list of addresses and ranges such as loopback, 172.16.0.0/12'
  if (!networks) context.addIssue({ code: 'custom', message })
  return networks ?? z.NEVER
})

const operatorSchema = z.object({
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'must be an address with no path, such as https://cards.example.org')
    .optional(),
  SIGNUP_CODE: z.coerce.string().max(200, 'must have at most 200 characters').optional(),
  OPERATOR_SECRET: z.string().min(16, 'must have at least 16 characters').optional(),
  PRIVATE_WEBHOOKS: choice('deny', 'allow'),
  TRUSTED_PROXIES: networksSchema.optional(),
  CLIENT_ADDRESS_HEADER: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a header')
    .optional(),
  RATE_LIMITS: choice('on', 'off'),
  READS_PER_MINUTE: count().default(600),
  WRITES_PER_MINUTE: count().default(300),
  READS_PER_DAY: count().optional(),
  WRITES_PER_DAY: count().optional(),
  MATCHES_PER_DAY: count().default(200),
  WORK_PER_DAY: count().optional(),
  SIGNUPS_PER_DAY: count().default(30),
  ADVICE_PER_MINUTE: count().default(20),
  ...MAIL_SETTINGS,
  MAILS_PER_DAY: count().default(200),
  EXPERT_PLAYOUTS: count(100_000).optional(),
  RETENTION_DAYS: count(36_500).optional(),
  LOG_REQUESTS: choice('off', 'on'),
})

/** What `postcard serve` tells the Worker of its machine. Neither is set on Cloudflare. */
const settingsSchema = operatorSchema.extend({
  SERVING_SINCE: count(Number.MAX_SAFE_INTEGER).optional(),
  MOST_OPEN_FILES: count(Number.MAX_SAFE_INTEGER).optional(),
})

/** What an operator can set, as the Worker's variables. */
export type Settings = z.infer<typeof settingsSchema>

export const SETTING_NAMES = Object.keys(operatorSchema.shape)

/** Each of these shuts something. An empty one, as from a shell variable that was never set, would leave it open. */
const NEVER_EMPTY = new Map([
  ['SIGNUP_CODE', 'Give it a code, or remove it to let anyone sign up.'],
  ['TRUSTED_PROXIES', 'Set it to none to trust no proxy, or remove it to trust those on loopback.'],
  ['CLIENT_ADDRESS_HEADER', 'Name a header, or remove it to follow X-Forwarded-For from a trusted proxy.'],
])

/** Any other empty variable counts as unset. A complaint names the setting and never its value, which may be a secret. */
export function parseSettings(variables: object): { ok: true; settings: Settings } | { ok: false; complaint: string } {
  for (const [name, value] of Object.entries(variables)) {
    const advice = typeof value === 'string' && value.trim() === '' && NEVER_EMPTY.get(name)
    if (advice) return { ok: false, complaint: `${name} is empty. ${advice}` }
  }
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== '')),
  )
  if (parsed.success) {
    const lack = MAIL_SETTINGS_NEED.find(([given, needed]) => parsed.data[given] && !parsed.data[needed])
    return lack ? { ok: false, complaint: `${lack[0]} needs ${lack[1]} too.` } : { ok: true, settings: parsed.data }
  }
  return {
    ok: false,
    complaint: [...new Set(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`))].join(' '),
  }
}
