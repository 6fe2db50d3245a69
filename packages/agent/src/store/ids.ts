import { PlugboardError } from '@plugboard/core'

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/

/** `id`, if a thread could have it. That makes it safe as a file's name. Otherwise throws `UNKNOWN_THREAD`. */
export function checkedId(id: string): string {
  if (typeof id === 'string' && UUID.test(id)) return id
  const shown = JSON.stringify(String(id).slice(0, 80))
  throw new PlugboardError(
    'UNKNOWN_THREAD',
    `${shown} is not a thread id. Give the UUID that an earlier turn returned.`,
  )
}
