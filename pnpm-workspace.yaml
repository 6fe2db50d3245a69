packages:
  - packages/*
  - apps/*
  - tools/*

# npm leaves a node_modules of its own behind when it builds this repository from a git URL.
confirmModulesPurge: false
