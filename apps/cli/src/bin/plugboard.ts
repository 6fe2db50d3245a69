#!/usr/bin/env node
import { enableCompileCache } from 'node:module'

// Keeps compiled code between runs, for whatever is imported after this.
enableCompileCache()

const { main } = await import('../main.ts')
void main(process.argv.slice(2))
