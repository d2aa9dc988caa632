import { extname } from 'node:path'
import type { Bundle } from './bundle.ts'

const MODULE_KINDS: Record<string, string> = { '.js': 'esModule', '.wasm': 'wasm' }
const PUBLIC_SOCKET = '(name = "http", http = (), service = "postcard")'
const REPAIR_SOCKET =
  '(name = "repair", address = "127.0.0.1:0", http = (), service = (name = "postcard", entrypoint = "Repair"))'

/** Variables reach workerd in its environment, so that no secret is on disk or in a process list. */
export function environmentFor(vars: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(vars).map(([name, value]) => [environmentName(name), value]))
}

/** The configuration as Cap'n Proto text. Paths and the address are given on workerd's command line. */
export function workerdConfig(
  bundle: Bundle,
  key: string,
  vars: Record<string, string>,
  { certificates, withRepair }: { certificates: string[]; withRepair: boolean },
): string {
  const sockets = [PUBLIC_SOCKET, ...(withRepair ? [REPAIR_SOCKET] : [])]
  const modules = bundle.modules.map(
    (path) => `(name = "${path}", ${MODULE_KINDS[extname(path)] ?? 'data'} = embed "/${path}")`,
  )
  const bindings = [
    ...bundle.objects.map(({ binding, className }) => `(name = "${binding}", durableObjectNamespace = "${className}")`),
    '(name = "FILES", data = embed "/files.bin")',
    ...Object.keys(vars).map((name) => `(name = "${name}", fromEnvironment = "${environmentName(name)}")`),
    ...(vars.PUBLIC_URL ? ['(name = "OPERATOR_NETWORK", service = "operator")'] : []),
  ]
  const namespaces = bundle.objects.map(
    ({ className }) => `(className = "${className}", uniqueKey = "${className}-${key}", enableSql = true)`,
  )
  // The Worker checks a webhook's host name; only this list can stop a public name with a private address.
  const reachable = vars.PRIVATE_WEBHOOKS === 'allow' ? ['public', 'private'] : ['public']
  const tls = `(trustBrowserCas = true, trustedCertificates = ${JSON.stringify(certificates)})`
  // Only SMTP_URL and PUBLIC_URL are called by this. Each network loads the certificates again, which slows the start.
  const operator = `(name = "operator", network = (allow = ["public", "private"], tlsOptions = ${tls})),`

  return `# Written afresh each time that \`postcard serve\` starts.
using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  sockets = [${sockets.join(', ')}],
  services = [
    (name = "postcard", worker = .postcard),
    (name = "objects", disk = (writable = true)),
    (name = "internet", network = (allow = ${JSON.stringify(reachable)}, tlsOptions = ${tls})),
    ${vars.PUBLIC_URL ? operator : ''}
  ],
);

const postcard :Workerd.Worker = (
  modules = [${modules.join(', ')}],
  compatibilityDate = "${bundle.compatibilityDate}",
  compatibilityFlags = ${JSON.stringify(bundle.compatibilityFlags)},
  bindings = [${bindings.join(', ')}],
  durableObjectNamespaces = [${namespaces.join(', ')}],
  durableObjectStorage = (localDisk = "objects"),
);
`
}

function environmentName(name: string): string {
  return `POSTCARD_${name}`
}
