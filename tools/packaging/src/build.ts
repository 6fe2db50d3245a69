// Builds dist/, the one package that users install, from every workspace package.
import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bundle } from './bundle.js'
import { emitDeclarations } from './declarations.js'
import { noticesFor } from './notices.js'
import { find, root } from './workspace.js'

const dist = join(root, 'dist')
rmSync(dist, { recursive: true, force: true })

const [modules] = await Promise.all([bundle(join(dist, 'lib')), emitDeclarations()])
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), noticesFor(modules))
for (const asset of find('{packages,apps}/*/assets/**')) {
  cpSync(asset, join(dist, 'assets', asset.slice(asset.lastIndexOf('/assets/') + '/assets/'.length)))
}
