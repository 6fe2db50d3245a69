import { printable } from '@plugboard/core'
import { Fault } from '../fault.ts'

/** The error for a server that needs a login, with the command as a POSIX shell wants it. */
export function loginRequired(serverName: string, clause: string): Fault {
  const word = /^[\w@%+:,./-]+$/.test(serverName) ? serverName : `'${serverName.replaceAll("'", `'\\''`)}'`
  const command = `plugboard login ${serverName.startsWith('-') ? '-- ' : ''}${word}`
  const remedy = `Run: ${command}\nGive it the same --config, if you gave one. From code, call login().`
  return new Fault('LOGIN_REQUIRED', clause, { remedy: printable(remedy) })
}
