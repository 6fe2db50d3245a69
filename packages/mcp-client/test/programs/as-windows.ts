// Preloaded: makes the bridge and its libraries take their paths for Windows.
Object.defineProperty(process, 'platform', { value: 'win32' })
