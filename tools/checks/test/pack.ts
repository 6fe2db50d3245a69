import { mkdtempDisposableSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { npm } from '@plugboard/fixtures/apart'
import { root } from '@plugboard/packaging/workspace'

/** Packs the repository as it is built now. */
export default function setup({ provide }) {
  const { path, remove } = mkdtempDisposableSync(join(tmpdir(), 'plugboard-tarball-'))
  provide('tarball', join(path, npm(path, 'pack', '--ignore-scripts', root).trim()))
  return remove
}
