// Vite can bundle a dependency as a worker only through a file of our own.
import "monaco-yaml/yaml.worker.js";
