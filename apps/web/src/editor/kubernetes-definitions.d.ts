declare module "virtual:kubernetes-definitions" {
  const table: { kinds: Record<string, string>; definitions: Record<string, import("monaco-yaml").JSONSchema> };
  export default table;
}
