import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gunzipSync } from 'node:zlib'
import { filesIn, tempFolder } from './server.ts'

export const RELEASES = readdirSync('test/released')
export const RELEASED_AT = 'https://cards.example.org'

export const savedBy = (version, name) =>
  JSON.parse(gunzipSync(readFileSync(join('test/released', version, name))).toString())

/** The typed client, as that version built it. */
export function clientOf(version) {
  return import(
    `data:text/javascript;base64,${gunzipSync(readFileSync(`test/released-clients/${version}.js.gz`)).toString('base64')}`
  )
}

/** Opens each object's database in a data folder that no server is using. */
export function inEachObject(data, work) {
  return filesIn(data)
    .filter((name) => /[\da-f]{64}\.sqlite$/.test(name))
    .map((name) => {
      const database = new DatabaseSync(join(data, name))
      try {
        return work(database, name)
      } finally {
        database.close()
      }
    })
}

/**
 * A copy of a version's data folder. Two things in it cannot keep: the receivers' ports, which `urls` gives for each channel,
 * and the age of a waiting match, which would be cancelled by now.
 */
export function dataOf(version, urls, now = Date.now()) {
  const temp = tempFolder()
  execFileSync('tar', ['-xzf', join('test/released', version, 'data.tar.gz'), '-C', temp])
  const redirect =
    "UPDATE endpoints SET json = json_set(json, '$.url', ?) WHERE coalesce(json ->> 'channel', 'webhook') = ?"
  inEachObject(join(temp, 'data'), (database, name) => {
    if (/(Match|Player)Object/.test(name))
      for (const [channel, url] of Object.entries(urls)) database.prepare(redirect).run(url, channel)
    if (/MatchObject/.test(name))
      database.exec(`UPDATE state SET json = json_set(json, '$.createdAt', ${now}) WHERE json ->> 'status' = 'waiting'`)
  })
  return join(temp, 'data')
}
