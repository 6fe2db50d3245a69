// Node's modules that a lazy server's start does not need, or needs little of. An `import` would load each with this
// package, and with it every part that the module itself loads only on demand: sockets, file streams, WebCrypto.

export const nodeChildProcess = (): typeof import('node:child_process') =>
  process.getBuiltinModule('node:child_process')
export const nodeCrypto = (): typeof import('node:crypto') => process.getBuiltinModule('node:crypto')
export const nodeFs = (): typeof import('node:fs') => process.getBuiltinModule('node:fs')
