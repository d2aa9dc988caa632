import { isProblem, Postcard, type ServerInfo, type SignedUp } from '../../client/index.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { ask } from './ask.ts'
import { checkClientAddress } from './client-address.ts'
import { type Finding, failure, ok, reasonOf, unchecked, type Verdict, wrong } from './finding.ts'
import {
  checkHttps,
  checkLink,
  checkPages,
  checkPublicUrl,
  checkRequests,
  isFrontDoor,
  judgeHealth,
} from './front-door.ts'
import { checkMail, checkMatch, checkWait, openMatch } from './playing.ts'
import { checkSocket } from './socket.ts'

const CHECKS = [
  ...['server', 'https', 'requests', 'pages', 'public-url', 'client-address'],
  ...['sign-up', 'links', 'sockets', 'match', 'mail', 'waits'],
]

export interface CheckOptions {
  code?: string
  mail?: string
  /** Seconds. */
  wait: number
  /** Ends the checks early. The account is deleted all the same. */
  signal: AbortSignal
  onFinding(finding: Finding): void
}

/** Tries a server from outside, as a player would. */
export class ServerCheck {
  readonly #origin: string
  readonly #options: CheckOptions
  readonly #findings: Finding[] = []

  constructor(origin: string, options: CheckOptions) {
    this.#origin = origin
    this.#options = options
  }

  /** Gives a finding for every check, those that could not be made included. */
  async run(): Promise<Finding[]> {
    await this.#asVisitor()
    const why = this.#options.signal.aborted ? 'The check was stopped.' : 'It needs what failed above.'
    for (const check of CHECKS)
      if (!this.#findings.some((made) => made.check === check)) this.#note(check, unchecked(why))
    return this.#findings
  }

  async #asVisitor(): Promise<void> {
    const origin = this.#origin
    const health = await ask(`${origin}/v1/health`).catch((error) => {
      const advice = 'Look at the name’s DNS, the certificate, the firewall, and whether the server and its proxy run.'
      throw new CommandError(`${origin} could not be reached (${reasonOf(error)}). ${advice}`, EXIT.unreachable)
    })
    if (!(await this.#try('server', () => judgeHealth(health)))) return
    const isFront = isFrontDoor(origin, health)
    const info = await new Postcard({ url: origin, retries: 2 }).server()
    await this.#try('https', () => checkHttps(origin))
    const canCleanUp = await this.#try('requests', () => checkRequests(origin))
    await this.#try('pages', () => checkPages(origin))
    await this.#try('public-url', () => checkPublicUrl(info, origin, isFront))
    await this.#try('client-address', () => checkClientAddress(origin, isFront))
    const account = canCleanUp && !this.#options.signal.aborted && (await this.#signUp())
    if (!account) return
    try {
      await this.#asPlayer(account.token, info)
    } finally {
      this.#note('clean-up', await this.#delete(account))
    }
  }

  async #signUp(): Promise<SignedUp | null> {
    const { code } = this.#options
    try {
      // Never repeated, since each repeat could leave an account whose token nobody has.
      const account = await new Postcard({ url: this.#origin, retries: 0 }).signUp('Postcard check', code)
      this.#note('sign-up', ok('An account was made.'))
      return account
    } catch (error) {
      const advice = 'Give the server’s SIGNUP_CODE with --code.'
      if (!isProblem(error, 'signup-closed')) this.#note('sign-up', failure(error))
      else if (code === undefined) this.#note('sign-up', unchecked('Signing up takes a code.', advice))
      else this.#note('sign-up', wrong('The sign-up code is wrong.', advice))
      return null
    }
  }

  async #asPlayer(token: string, info: ServerInfo): Promise<void> {
    const [origin, { signal, wait, mail }] = [this.#origin, this.#options]
    const client = new Postcard({
      url: origin,
      token,
      retries: 0,
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.any([signal, init.signal ?? signal]) }),
    })
    const play = async (): Promise<Verdict> => {
      const { id, invite } = await openMatch(client)
      if (invite) await this.#try('links', () => checkLink(invite.url, origin))
      await this.#try('sockets', () => checkSocket(origin, token, id, signal))
      return checkMatch(client, origin, id)
    }
    await Promise.all([
      this.#try('waits', () => checkWait(client, wait)),
      this.#try('match', play),
      this.#try('mail', () => checkMail(client, info, mail, signal)),
    ])
  }

  async #delete({ player, token }: SignedUp): Promise<Verdict> {
    try {
      await new Postcard({ url: this.#origin, token }).deleteMe()
    } catch (error) {
      // A token that is no longer known went with its account, in a try whose answer was lost.
      if (!isProblem(error, 'unauthenticated'))
        return wrong(
          `The account ${player.id} could not be deleted: ${reasonOf(error)}`,
          `Sign in with the link from "postcard admin code ${player.id}", and delete it in Settings.`,
        )
    }
    return ok('The account is deleted.')
  }

  /** Gives whether the check passed. */
  async #try(check: string, make: () => Verdict | Promise<Verdict>): Promise<boolean> {
    const { signal } = this.#options
    if (signal.aborted) return false
    const verdict = await Promise.resolve().then(make).catch(failure)
    if (!signal.aborted) this.#note(check, verdict)
    return verdict.verdict === 'ok'
  }

  #note(check: string, verdict: Verdict): void {
    const finding = { check, ...verdict }
    this.#findings.push(finding)
    this.#options.onFinding(finding)
  }
}
