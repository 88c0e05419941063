packages:
  - packages/*
  - bench
  - examples/game
