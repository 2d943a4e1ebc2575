// A throw-away Neo4j Community, run from its Maven artifacts.
import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached, messageOf, run } from "./cache.mjs";
import { LOOPBACK, startServer } from "./server.mjs";

const NEO4J_VERSION = "5.26.30";
const SUPPORTED_JAVA = [17, 21];
const SYSTEM_JVMS = "/usr/lib/jvm";
const COPY_DEPENDENCIES = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies";

const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>codereach</groupId>
  <artifactId>neo4j-server</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>${NEO4J_VERSION}</version></dependency>
  </dependencies>
</project>
`;

const JVM_OPTIONS = [
  "-Xms512m",
  "-Xmx2g",
  // A server that lives for minutes on a few cores never earns back the optimising compiler or a concurrent collector.
  "-XX:TieredStopAtLevel=1",
  "-XX:ReservedCodeCacheSize=240m",
  "-XX:+UseSerialGC",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:-BytecodeVerificationRemote",
  "-XX:-UsePerfData",
  "-XX:+ExitOnOutOfMemoryError",
  "-Dfile.encoding=UTF-8",
  ...["java.nio", "java.io", "sun.nio.ch"].map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
];

const CONFIGURATION = {
  "dbms.usage_report.enabled": false,
  "client.allow_telemetry": false,
  "server.bolt.telemetry.enabled": false,
  "server.default_listen_address": LOOPBACK,
  "server.bolt.enabled": true,
  "server.http.enabled": false,
  "server.https.enabled": false,
  "dbms.security.auth_enabled": true,
  "server.memory.pagecache.size": "512m",
  "db.store.files.preallocate": false,
  "db.tx_log.preallocate": false,
  "db.tx_log.rotation.retention_policy": "keep_none",
};

/** Neo4j 5 supports Java 17 and 21; a newer one is tried only when neither is installed. */
async function findJava() {
  const chosen = process.env.JAVA_HOME ? [process.env.JAVA_HOME] : [];
  const installed = existsSync(SYSTEM_JVMS) ? readdirSync(SYSTEM_JVMS).map((name) => join(SYSTEM_JVMS, name)) : [];
  /** @param {string} home */
  const javaIn = (home) => join(home, "bin", "java");
  let newer;
  for (const program of [...chosen.map(javaIn), "java", ...installed.map(javaIn)]) {
    const major = Number(/version "(\d+)/.exec(await run(program, ["-version"]).catch(() => ""))?.[1]);
    if (SUPPORTED_JAVA.includes(major)) return program;
    if (major > 17) newer ??= program;
  }
  if (newer) return newer;
  throw new Error("Neo4j needs Java 17 or 21, and none was found. Install one (Debian: openjdk-17-jre-headless).");
}

/** The folder of Neo4j's jars. */
async function findJars() {
  const folder = await cached(`neo4j-${NEO4J_VERSION}`, async (draft) => {
    console.error(`Fetching Neo4j ${NEO4J_VERSION} through Maven (about 125 MB, once).`);
    writeFileSync(join(draft, "pom.xml"), POM);
    const args = ["-B", "-q", COPY_DEPENDENCIES, "-DincludeScope=runtime", "-DoutputDirectory=lib"];
    await run("mvn", args, { cwd: draft }).catch((error) => {
      throw new Error(
        `Neo4j could not be fetched. It needs Maven (Debian: maven) and Maven Central. ${messageOf(error)}`,
      );
    });
  });
  return join(folder, "lib");
}

/**
 * What `neo4j-admin dbms set-initial-password` writes. That would cost another JVM, and show the password to `ps`.
 * @param {string} password
 */
function initialUser(password) {
  const rounds = 1024;
  const salt = randomBytes(32);
  /** @type {Buffer} */
  let hash = Buffer.concat([salt, Buffer.from(password)]);
  for (let round = 0; round < rounds; round++) hash = createHash("sha256").update(hash).digest();
  return `neo4j:SHA-256,${hash.toString("hex")},${salt.toString("hex")},${rounds}:\n`;
}

/** @param {Record<string, string>} [more] Further settings of neo4j.conf. */
export async function startNeo4j(more = {}) {
  const program = await findJava();
  const jars = await findJars();
  return startServer("Neo4j", ({ folder, port, password }) => {
    for (const part of ["conf", "data/dbms", "tmp"]) mkdirSync(join(folder, part), { recursive: true });
    const settings = { ...CONFIGURATION, ...more, "server.bolt.listen_address": `${LOOPBACK}:${port}` };
    const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(join(folder, "conf/neo4j.conf"), lines.join(""));
    writeFileSync(join(folder, "data/dbms/auth.ini"), initialUser(password));
    return {
      program,
      args: [
        ...JVM_OPTIONS,
        `-Djava.io.tmpdir=${join(folder, "tmp")}`,
        `-Djna.tmpdir=${join(folder, "tmp")}`,
        "-cp",
        join(jars, "*"),
        "org.neo4j.server.CommunityEntryPoint",
        `--home-dir=${folder}`,
        `--config-dir=${join(folder, "conf")}`,
        "--console-mode",
      ],
      ready: /INFO\s+Started\./,
      settings: {
        CODEREACH_NEO4J_URL: `bolt://${LOOPBACK}:${port}`,
        CODEREACH_NEO4J_USER: "neo4j",
        CODEREACH_NEO4J_PASSWORD: password,
      },
    };
  });
}
