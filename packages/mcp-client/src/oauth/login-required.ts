import { printable } from '@plugboard/core'
import { Fault } from '../fault.js'

/** The error for a server that needs a login, with the command as a POSIX shell wants it. */
export function loginRequired(serverName: string, clause: string): Fault {
  const word = /^[\w@%+:,./-]+$/.test(serverName) ? serverName : `'${serverName.replaceAll("'", `'\\''`)}'`
  const remedy = `Run: plugboard login ${serverName.startsWith('-') ? '-- ' : ''}${word}`
  return new Fault('LOGIN_REQUIRED', clause, { remedy: printable(remedy) })
}
