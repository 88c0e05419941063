packages:
  - packages/*
  - bench
  - examples/game
ignoredBuiltDependencies:
  - esbuild
