import type { Context, Plugin } from '@plugboard/core'
import type { NamingStrategy } from '@plugboard/naming'
import * as v from 'valibot'

/** The config of the `inspector` plugin. */
export interface InspectorConfig {
  /** Whose plugins the page shows and controls. A plugin sees only its own children, so it must be given the host. */
  host: Pick<Context, 'plugins'>
  /** On 127.0.0.1. By default, any free one. */
  port?: number
  /** More strategies for the naming lab, beside the built-in ones and the host's own. */
  strategies?: readonly NamingStrategy[]
}

const PORT = 'Give a whole number from 0 to 65535'

export const configSchema: Plugin<InspectorConfig>['config'] = v.strictObject(
  {
    host: v.custom<InspectorConfig['host']>(
      (host) => Array.isArray(Object(host).plugins),
      'Give what createHost() returned',
    ),
    port: v.optional(v.pipe(v.number(PORT), v.integer(PORT), v.minValue(0, PORT), v.maxValue(65_535, PORT))),
    strategies: v.optional(
      v.array(v.custom<NamingStrategy>((strategy) => typeof Object(strategy).assign === 'function', 'Give a strategy')),
    ),
  },
  'Write host.load(inspector, { host }), with port and strategies if you need them',
)
