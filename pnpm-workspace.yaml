packages:
  - packages/*
  - apps/*
  - tools/*

# tools/workspace.js installs before a script runs. pnpm's own check would run `postprepare`, which is that file.
verifyDepsBeforeRun: false

# Nothing here uses the agent skills that dependencies ship, so pnpm need not ask about them.
skills:
  dirs: []

# It builds the inspector's page, and works without its install script.
permissions:
  esbuild:
    build: false
