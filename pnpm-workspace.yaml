packages:
  - apps/*
  - packages/*

# No install script is needed: esbuild's binary is a package of its own, and only the grammar's WebAssembly is used.
allowBuilds:
  "@tree-sitter-grammars/tree-sitter-hcl": false
  esbuild: false

# In Node 20, an object literal that starts with a spread gets a new hidden class at each evaluation. The parser's state
# is such a literal, which makes reading many documents four times as slow. The patch only moves the spread to the end.
patchedDependencies:
  js-yaml@5.6.2: patches/js-yaml@5.6.2.patch
