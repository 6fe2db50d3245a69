import { messageOf, type NamingStrategy, PlugboardError, strategies } from '@plugboard/naming'
import { oneOf } from './command.ts'

/** The strategy that the user named: a built-in one by its id, or a module by its path or `@scope/name`. */
export async function strategyOf(id: string): Promise<NamingStrategy> {
  if (!/[./\\]/.test(id)) return oneOf('naming strategy', strategies, id)
  const { importNaming } = await import('@plugboard/config')
  return importNaming(id).catch((cause) => {
    throw new PlugboardError('INVALID_STRATEGY', messageOf(cause), { cause })
  })
}
