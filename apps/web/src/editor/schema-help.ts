import { configureMonacoYaml, type SchemasSettings } from "monaco-yaml";
import table from "virtual:kubernetes-definitions";
import { monaco } from "./monaco.ts";
import YamlWorker from "./yaml.worker.ts?worker";

/** monaco-yaml starts its worker in the way that monaco-editor had before 0.53. */
function createWebWorker({ createData }: { createData?: unknown }) {
  const worker = new YamlWorker();
  worker.postMessage("ignore");
  worker.postMessage(createData);
  return monaco.editor.createWebWorker({ worker });
}

const adapted = { ...monaco, editor: { ...monaco.editor, createWebWorker } };

// Whether a text is right is for its tool to say, so the schema only completes and explains.
const yaml = configureMonacoYaml(adapted, {
  validate: false,
  format: { enable: false },
  enableSchemaRequest: false,
  hoverSchemaSource: false,
});

const schemas = new Map<string, SchemasSettings>();

/** Gives a text completion and hover for a type of the schema table, such as `core.v1.PodSpec`. */
export async function setSchema(uri: string, type: string | undefined): Promise<void> {
  const { definitions } = table;
  if (type === undefined) schemas.delete(uri);
  else
    schemas.set(uri, { uri: `${uri}.${type}.json`, fileMatch: [uri], schema: { ...definitions[type], definitions } });
  await yaml.update({ schemas: [...schemas.values()] });
}
