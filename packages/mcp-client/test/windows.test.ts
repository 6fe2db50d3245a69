import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stdioServer, tempDir } from '@plugboard/fixtures'
import { describe, expect, test } from 'vitest'
import { run } from './program.ts'

describe.skipIf(process.platform === 'win32')('in a host that takes itself to be on Windows', () => {
  test('a script is run through its shebang line', async () => {
    const folder = tempDir()
    const [server, ...args] = stdioServer().args
    const [node, script] = [join(folder, 'node.exe'), join(folder, 'server.cmd')]
    symlinkSync(process.execPath, node)
    // It is not executable, so only cross-spawn can start it.
    writeFileSync(script, `#!/usr/bin/env node.exe\nimport(${JSON.stringify(server)})`)
    const config = { serverName: 's', command: script, args, env: { PATH: folder } }
    const { report } = await run('host', [config], ['as-windows'])
    expect(report.results).toMatchObject([{ content: [{ text: 'hi' }] }])
  })

  test('a command that cmd.exe would misread is refused, with the reason', async () => {
    const { report } = await run('refused', [{ serverName: 's', command: '%HOME%' }], ['as-windows'])
    expect(report).toEqual({ code: 'SERVER_START_FAILED', message: expect.stringContaining('cannot contain ^ or %') })
  })
})
