packages:
  - apps/*
  - packages/*

# esbuild's binary comes in a package of its own, so its install script is not needed.
allowBuilds:
  esbuild: false
