// What a TypeScript user meets. Nothing here runs: `tsc` is the test.
import { createHost, definePlugin, defineService } from '@plugboard/core'
import { expectTypeOf } from 'vitest'
import { z } from 'zod'

const host = createHost()

const web = definePlugin({
  name: 'web',
  config: z.object({ url: z.string(), port: z.number().default(80) }),
  apply: (_, config) => expectTypeOf(config).toEqualTypeOf<{ url: string; port: number }>(),
})
const handle = await host.load(web, { url: '' })
// @ts-expect-error It needs a config.
host.load(web)
// @ts-expect-error So does a replacement.
handle.replace(web)
// @ts-expect-error The key is misspelt.
handle.reload({ url: '', prot: 1 })

host.load(definePlugin({ name: 'no-config', apply() {} }))
host.load(definePlugin({ name: 'all-defaults', config: z.object({ port: z.number().default(80) }), apply() {} }))

const schemaless = definePlugin({ name: 'schemaless', apply: (_, { port }: { port?: number }) => port })
host.load(schemaless, {})
// @ts-expect-error Its `apply` types its config.
host.load(schemaless, { port: '80' })
// @ts-expect-error With no schema to fill it in, `apply` would get `undefined`.
host.load(schemaless)

// @ts-expect-error It is not that service.
host.provide(defineService<{ now(): number }>('Clock'), {})

host.tools.register({
  name: 'add',
  description: '',
  input: z.object({ a: z.number() }),
  execute: (args) => expectTypeOf(args).toEqualTypeOf<{ a: number }>(),
})

interface Addend {
  a: number
}
host.tools.call('add', { a: 1 } as Addend)
