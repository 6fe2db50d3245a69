// Loads one server that is expected to fail, and prints the error.
import { createHost } from '@plugboard/core'
import { mcpClient } from '../../src/index.ts'

const loading = createHost().load(mcpClient, JSON.parse(process.argv[2] ?? '')[0])
console.log(JSON.stringify(await loading.catch(({ code, message }) => ({ code, message }))))
