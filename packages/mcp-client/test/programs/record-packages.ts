// Preloaded: adds a line to the file that LOADED_PACKAGES names for each module that is loaded from a package.
import { appendFileSync } from 'node:fs'
import { registerHooks } from 'node:module'

registerHooks({
  load(url, context, next) {
    const [, name] = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url) ?? []
    if (name) appendFileSync(process.env.LOADED_PACKAGES ?? '', `${name}\n`)
    return next(url, context)
  },
})
