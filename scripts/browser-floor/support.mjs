import { createRequire } from 'node:module'
import { SAFARI } from '../build/browsers.mjs'

/** MDN's record of which browser has what. */
const DATA = createRequire(import.meta.url)('@mdn/browser-compat-data')

export const EXCUSE = /newer-browsers: \S/

const isReached = (version) =>
  /\d/.test(version) && version.replace('≤', '').localeCompare(SAFARI, 'en', { numeric: true }) <= 0

/** Whether both the Mac's and the iPhone's Safari had this feature, with this prefix if any, by our oldest version. */
export function isSupported({ __compat }, prefix) {
  return ['safari', 'safari_ios'].every((browser) =>
    [__compat.support[browser]]
      .flat()
      .filter((span) => span.prefix === prefix && !span.flags && !span.alternative_name)
      .some((span) => isReached(span.version_added) && !isReached(span.version_removed)),
  )
}

/** The feature at this path of names, if there is one. */
export function featureAt(...path) {
  const found = path.reduce((node, name) => (node && Object.hasOwn(node, name) ? node[name] : null), DATA)
  return found?.__compat ? found : null
}

/** Each global that is too new, as `[name]`, and each such member of one, as `[name, member]`. */
export function newerBuiltIns() {
  const isNewer = (feature) => feature.__compat && !isSupported(feature)
  return Object.entries({ ...DATA.api, ...DATA.javascript.builtins }).flatMap(([name, feature]) => [
    ...Object.keys(feature)
      .filter((member) => isNewer(feature[member]))
      .map((member) => [name, member.replace(/_static$/, '')]),
    ...(isNewer(feature) ? [[name]] : []),
  ])
}
