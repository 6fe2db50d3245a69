import { PlugboardError } from '@plugboard/naming'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { Service } from '../services/service.js'
import { describeIssues, isStandardSchema } from '../standard-schema.js'
import type { Plugin } from './plugin.js'

/** All that it takes to make an instance: a plugin and a config that have both been checked. */
export interface Recipe {
  readonly plugin: Plugin
  /** The config as it was given. */
  readonly input: unknown
  /** What the plugin's schema made of it. */
  readonly config: unknown
  readonly exclusive: boolean
}

/** Checks a plugin and its config. It is asynchronous only if the plugin's schema is. */
export function prepare(plugin: Plugin, input: unknown, id: string | undefined): Recipe | Promise<Recipe> {
  const flaw = flawOf(plugin)
  if (flaw) {
    const remedy = 'Make it with definePlugin({ name, apply }).'
    throw new PlugboardError('INVALID_PLUGIN', `"${id ?? plugin?.name}" is not a plugin: ${flaw}. ${remedy}`)
  }
  const finish = (checked: StandardSchemaV1.Result<unknown>): Recipe => {
    if (checked.issues) {
      const message = `The config of plugin "${id ?? plugin.name}" is not valid: ${describeIssues(checked.issues)}`
      throw new PlugboardError('INVALID_CONFIG', message)
    }
    const exclusive = typeof plugin.exclusive === 'function' ? plugin.exclusive(checked.value) : plugin.exclusive
    return { plugin, input, config: checked.value, exclusive: exclusive === true }
  }
  const checked = plugin.config ? plugin.config['~standard'].validate(input) : { value: input }
  return checked instanceof Promise ? checked.then(finish) : finish(checked)
}

function flawOf(plugin: Partial<Plugin> | undefined): string | undefined {
  if (typeof plugin !== 'object' || typeof plugin?.apply !== 'function') return 'it is not an object with `apply`'
  const { name, config, inject = [] } = plugin
  if (typeof name !== 'string' || name === '') return 'it has no `name`'
  if (config !== undefined && !isStandardSchema(config)) return 'its `config` is not a Standard Schema'
  if (!Array.isArray(inject) || !inject.every((token) => token instanceof Service)) {
    return 'its `inject` is not a list of tokens from defineService (of this same copy of Plugboard)'
  }
  return undefined
}
