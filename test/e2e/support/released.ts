import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gunzipSync } from 'node:zlib'
import { filesIn, tempFolder } from './server.ts'

export const RELEASES = readdirSync('test/released')
export const BEFORE_1_2 = ['1.0.0', '1.1.0']
export const RELEASED_AT = 'https://cards.example.org'

export const savedBy = (version, name, shelf = 'test/released') =>
  JSON.parse(gunzipSync(readFileSync(join(shelf, version, name))).toString())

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

export function unpacked(version, shelf = 'test/released') {
  const temp = tempFolder()
  execFileSync('tar', ['-xzf', join(shelf, version, 'data.tar.gz'), '-C', temp])
  return join(temp, 'data')
}

/**
 * A copy of a version's data folder. Two things in it cannot keep: the receivers' ports, which `urls` gives for each channel,
 * and the age of a waiting match, which would be cancelled by now.
 */
export function dataOf(version, urls, now = Date.now()) {
  const data = unpacked(version)
  const redirect =
    "UPDATE endpoints SET json = json_set(json, '$.url', ?) WHERE coalesce(json ->> 'channel', 'webhook') = ?"
  inEachObject(data, (database, name) => {
    const has = (table) => database.prepare('SELECT 1 FROM sqlite_master WHERE name = ?').get(table)
    if (/(Match|Player)Object/.test(name) && has('endpoints'))
      for (const [channel, url] of Object.entries(urls)) database.prepare(redirect).run(url, channel)
    if (/MatchObject/.test(name))
      database.exec(`UPDATE state SET json = json_set(json, '$.createdAt', ${now}) WHERE json ->> 'status' = 'waiting'`)
  })
  return data
}
