// Realistic places for a credential. `@@` stands for it.
const container = (fields: string) =>
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n  - name: app\n    image: postgres:16\n${fields.replace(/^/gm, "    ")}\n`;
export const env = (name: string, value: string) => container(`env:\n- name: ${name}\n  value: ${value}`);
const script = (line: string) => container(`command:\n- sh\n- -c\n- |\n  set -e\n  ${line}\n  exec app`);
const config = (file: string) =>
  `apiVersion: v1\nkind: ConfigMap\ndata:\n  app.conf: |\n${file.replace(/^/gm, "    ")}\n`;
const applied = (object: object) =>
  `kind: Pod\nmetadata:\n  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: ${JSON.stringify(JSON.stringify(object))}\n`;

export const YAML_LEAKS = [
  ...[
    "DB_PASSWORD",
    "PGPASSWORD",
    "MYSQL_PWD",
    "SMTP_PASS",
    "AWS_SECRET_ACCESS_KEY",
    "AIRFLOW__CORE__FERNET_KEY",
    "SECRET_KEY_BASE",
    "STRIPE_KEY",
    "GITHUB_TOKEN_READONLY",
    "RABBITMQ_ERLANG_COOKIE",
    "apiKey",
    "spring.datasource.password",
  ].map((name) => env(name, "@@")),
  env("DB_PASSWORD", "'@@'"),
  env("DB_PASSWORD", ">-\n    @@"),
  env("DB_PASSWORD", "&shared @@"),
  env("DB_PASSWORD", "@@\n  value: newer"),
  env("DB_PASSWORD", "$(PREFIX)@@"),
  env("DATABASE_URL", "postgresql+psycopg2://airflow:@@@db:5432/airflow"),
  env("BROKER", "redis://:@@@redis:6379/0"),
  env("DSN", "app:@@@tcp(db:3306)/app"),
  env("JDBC", "jdbc:postgresql://db/app?user=app&password=@@&ssl=true"),
  env("SQL", "Server=db;User Id=sa;Password=@@;Encrypt=true"),
  env("STORAGE", "AccountName=a;AccountKey=@@;EndpointSuffix=example.net"),
  env("JAVA_OPTS", "-Xmx1g -Djavax.net.ssl.keyStorePassword=@@ -Dx=1"),
  env("AIRFLOW_CONN_DB", `'{"conn_type": "mysql", "password": "@@"}'`),
  env("HEADERS", "x-team=a,api-key=@@"),
  container("env:\n- value: @@\n  name: API_TOKEN"),
  container("env: [{name: API_TOKEN, value: @@}]"),
  container("args: [--db-password=@@]"),
  container('args: ["--client-secret", "@@"]'),
  container('command: [redis-cli]\nargs: [-a, "@@"]'),
  container("livenessProbe:\n  httpGet:\n    httpHeaders:\n    - name: Authorization\n      value: Bearer @@"),
  container("# env:\n# - name: DB_PASSWORD\n#   value: @@"),
  container("# Before the move:\n# then see below\n# - name: DB_PASSWORD\n#   value: @@"),
  container("tty: true # the old password was @@"),
  container("tty: true # password: @@"),
  script("export API_TOKEN='@@'"),
  script("PGPASSWORD=@@ psql -h db"),
  script("mysql -h db -u root -p@@ app"),
  script("curl -fsS -u admin:@@ https://example.com"),
  script('curl -H "Authorization: Bearer @@" https://example.com'),
  script('curl -H "X-Api-Key: @@" https://example.com'),
  script("echo @@ | docker login -u ci --password-stdin"),
  script("app --token @@ --verbose"),
  script('app "${DB_PASSWORD:-@@}"'),
  script(`psql -c "CREATE USER app WITH PASSWORD '@@'"`),
  config("[database]\npassword = @@"),
  config("db:\n  host: db\n  password: @@"),
  config("requirepass @@"),
  config("<server><password>@@</password></server>"),
  "kind: ConfigMap\ndata:\n  SMTP_PASSWORD: @@\n",
  "kind: Secret\ndata:\n  anything: @@\n",
  "kind: List\nitems:\n- stringData:\n    anything: |\n      a\n      @@\n  kind: Secret\n",
  "kind: SecretList\nitems:\n- data: {anything: @@}\n",
  "kind: Pod\n---\n# kind: Secret\n# data:\n#   anything: @@\n",
  applied({ spec: { containers: [{ env: [{ name: "DB_PASSWORD", value: "@@" }] }] } }),
  applied({ kind: "Secret", data: { anything: "@@" } }),
  JSON.stringify({ kind: "Pod", spec: { containers: [{ env: [{ value: "@@", name: "TOKEN" }] }] } }),
  "- op: add\n  path: /spec/containers/0/env/-\n  value: {name: DB_PASSWORD, value: @@}\n",
  "- op: add\n  path: /metadata/annotations/example.com~1api-token\n  value: @@\n",
  "- op: replace\n  path: /spec/containers/3/env/7/value\n  value: @@\n",
];

const python = (code: string) =>
  `import os\nfrom kubernetes.client import models as k8s\n${code}\npod_override = k8s.V1Pod(spec=k8s.V1PodSpec(containers=[k8s.V1Container(name="base")]))\n`;

export const PYTHON_LEAKS = [
  python('DB_PASSWORD = "@@"'),
  python('password: str = "@@"'),
  python('API_TOKEN = (\n    "first-part"\n    "@@"\n)'),
  python('unused = k8s.V1EnvVar(\n    name="DB_PASSWORD",\n    value="@@",\n)'),
  python("unused = {'api_key': '@@'}"),
  python('x = os.environ.get("DB_PASSWORD", "@@")'),
  python('os.environ["DB_PASSWORD"] = r"@@"'),
  python('url = f"postgres://{user}:@@@{host}/app"'),
  python('arguments = ["--password", "@@"]'),
  python('s = k8s.V1Secret(data={"anything": "@@"})'),
  python('"""Run with\nDB_PASSWORD=@@\n"""'),
  python('# password = "@@"'),
  'from kubernetes.client import models as k8s\nX = "@@"\npod_override = k8s.V1Pod(spec=k8s.V1PodSpec(containers=[k8s.V1Container(name="base", env=[k8s.V1EnvVar(name="DB_PASSWORD", value=X)])]))\n',
];

const hcl = (code: string, value = '"x"') =>
  `${code}\nresource "kubernetes_pod_v1" "web" {\n  metadata {\n    name = "web"\n  }\n  spec {\n    container {\n      name = "app"\n      image = "app"\n      env {\n        name = "DB_PASSWORD"\n        value = ${value}\n      }\n    }\n  }\n}\n`;

export const HCL_LEAKS = [
  hcl("", '"@@"'),
  hcl("", "<<-EOT\n          @@\n          more\n        EOT"),
  hcl('locals {\n  x = "@@"\n}', "local.x"),
  hcl('variable "db_password" {\n  type = string\n  default = "@@"\n}'),
  hcl('variable "x" {\n  default = "@@"\n  sensitive = true\n}'),
  hcl('provider "kubernetes" {\n  token = "@@"\n}'),
  hcl('resource "aws_db_instance" "db" {\n  password = sensitive("@@")\n}'),
  hcl('resource "kubernetes_secret_v1" "s" {\n  data = {\n    "a.json" = jsonencode({ b = "@@" })\n  }\n}'),
  hcl('// password = "@@"'),
  hcl('/* token = "@@" */'),
];

export const HARMLESS = [
  env("DB_PASSWORD", "$(OTHER)"),
  env("DB_PASSWORD", '"{{ var.value.password }}"'),
  env("DB_PASSWORD", '""'),
  env("DB_PASSWORD_FILE", "/run/secrets/db"),
  env("GOOGLE_APPLICATION_CREDENTIALS", "/var/secrets/key.json"),
  env("TOKEN_URL", "https://example.com/oauth/token"),
  env("SECRET_NAME", "db-credentials"),
  env("MAX_TOKENS", '"4096"'),
  env("ENABLE_AUTH", '"true"'),
  env("CACHE_KEY", "sessions"),
  env("GIT_SHA", "3f786850e387550fdab836ed7e6dc881de23001b"),
  env("DATABASE_URL", "postgres://app:$(DB_PASSWORD)@db:5432/app"),
  env("REGISTRY", "https://example.com:8443/app@sha256"),
  container("env:\n- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: {name: db-secret, key: password}"),
  container("args: [--token-file, /var/token, --password-stdin, --tls-key=/tls/tls.key]"),
  container("# Token: the one that the sidecar writes\n# Secret: made by the operator\ntty: true"),
  script('app --password "$DB_PASSWORD" --token=$(cat /var/token)'),
  script("TOKEN=$(cat /var/token) PASSWORD= app"),
  "kind: Pod\nspec:\n  automountServiceAccountToken: false\n  volumes:\n  - name: token\n    secret: {secretName: app-token}\n  topologySpreadConstraints: [{topologyKey: zone}]\n",
  python('password = os.environ["DB_PASSWORD"]\ntoken = Variable.get("api_token")\nkey = f"{prefix}"'),
  hcl('variable "db_password" {\n  description = "The password"\n}', "var.db_password"),
];
