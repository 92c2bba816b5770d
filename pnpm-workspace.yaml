packages:
  - apps/*
  - packages/*

# No install script is needed: esbuild's binary is a package of its own, and only the grammar's WebAssembly is used.
allowBuilds:
  "@tree-sitter-grammars/tree-sitter-hcl": false
  esbuild: false

# The patch changes the parser's speed and none of its results.
# - In Node 20, an object literal that starts with a spread gets a new hidden class at each evaluation. The parser's
#   state is such a literal, which makes reading many documents four times as slow. The spread moves to the end.
# - A small letter can only start a plain scalar, so no other kind is tried. Letters, digits and `-./` cannot end one, so
#   they are passed over. ASCII is not searched for unprintable characters.
patchedDependencies:
  js-yaml@5.6.2: patches/js-yaml@5.6.2.patch
