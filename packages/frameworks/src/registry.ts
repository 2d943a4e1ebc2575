import type { Framework } from "./framework.js";

/** What the indexer knows of a framework without loading it. */
export interface FrameworkEntry {
  id: string;
  /** Raise it whenever the same files would give other rows; every repository is then analysed afresh. */
  version: number;
  /** The languages whose facts it reads, by the ids of their profiles. */
  languages: readonly string[];
  /** It is switched on when the text of a source file in one of those languages matches, as an import of it does. */
  mentions?: RegExp;
  /** The paths of other files whose text may match `mentions`, such as manifests. */
  mentionedIn?: RegExp;
  /** `mentions` is tried on the source of every language, and the framework is told of each file that matches. */
  listsMentions?: true;
  /** It is also switched on when the path of any file matches. */
  files?: RegExp;
  load(): Promise<Framework>;
}

/** Raise it whenever the shared folding or composing would give other rows. */
export const FOLDING_VERSION = 7;

const entries: FrameworkEntry[] = [
  {
    id: "amqplib",
    version: 1,
    languages: ["typescript"],
    mentions: /["']amqplib(?:\/callback_api)?["']/,
    load: async () => (await import("./amqplib/index.js")).amqplib,
  },
  {
    id: "angular",
    version: 2,
    languages: ["typescript"],
    mentions: /["']@angular\/(?:common\/http|core)["']/,
    load: async () => (await import("./angular/index.js")).angular,
  },
  {
    id: "angularjs",
    version: 1,
    languages: ["typescript"],
    mentions: /\$http\b/,
    load: async () => (await import("./angularjs/index.js")).angularjs,
  },
  {
    id: "axios",
    version: 1,
    languages: ["typescript"],
    mentions: /["'/]axios["']|\baxios[.(]/,
    load: async () => (await import("./axios/index.js")).axios,
  },
  {
    id: "bullmq",
    version: 1,
    languages: ["typescript"],
    mentions: /["']bull(?:mq)?["']/,
    load: async () => (await import("./bullmq/index.js")).bullmq,
  },
  {
    id: "chai-http",
    version: 1,
    languages: ["typescript"],
    mentions: /["']chai-http["']/,
    load: async () => (await import("./chai-http/index.js")).chaiHttp,
  },
  {
    id: "express",
    version: 1,
    languages: ["typescript"],
    mentions: /(?:from |require\()["']express(?:-promise-router)?["']|\bexpress\(\)/,
    load: async () => (await import("./express/index.js")).express,
  },
  {
    id: "fastify",
    version: 1,
    languages: ["typescript"],
    mentions: /["']fastify(?:-plugin)?["']/,
    load: async () => (await import("./fastify/index.js")).fastify,
  },
  {
    id: "generated-clients",
    version: 1,
    languages: ["typescript"],
    mentions: /@hey-api\/openapi-ts|openapi-typescript-codegen|OpenAPI Generator|swagger code generator/,
    load: async () => (await import("./generated-clients/index.js")).generatedClients,
  },
  {
    id: "hono",
    version: 1,
    languages: ["typescript"],
    mentions: /["'](?:hono(?:\/\w+)?|@hono\/zod-openapi)["']/,
    load: async () => (await import("./hono/index.js")).hono,
  },
  {
    id: "jquery",
    version: 1,
    languages: ["typescript"],
    mentions: /(?:\$|\bjQuery)\.(?:ajax|get|getJSON|post)\(/,
    load: async () => (await import("./jquery/index.js")).jquery,
  },
  {
    id: "kafkajs",
    version: 1,
    languages: ["typescript"],
    mentions: /["']kafkajs["']/,
    load: async () => (await import("./kafkajs/index.js")).kafkajs,
  },
  {
    id: "koa",
    version: 1,
    languages: ["typescript"],
    mentions: /["'](?:@koa\/|koa-)router["']/,
    load: async () => (await import("./koa/index.js")).koa,
  },
  {
    id: "nestjs",
    version: 2,
    languages: ["typescript"],
    mentions: /["']@nestjs\//,
    load: async () => (await import("./nestjs/index.js")).nestjs,
  },
  {
    id: "nextjs",
    version: 2,
    languages: ["typescript"],
    mentions: /\bfrom ["']next[/"']/,
    files: /(?:^|\/)(?:app\/(?:.+\/)?(?:route|page)|pages\/(?:api\/.+|index|_app)|next\.config)\.[cm]?[jt]sx?$/,
    load: async () => (await import("./nextjs/index.js")).nextjs,
  },
  {
    id: "openapi-fetch",
    version: 1,
    languages: ["typescript"],
    mentions: /["']openapi-fetch["']/,
    load: async () => (await import("./openapi-fetch/index.js")).openapiFetch,
  },
  {
    id: "package-scripts",
    version: 1,
    languages: [],
    mentions: /"scripts"\s*:\s*\{[^}]{0,20000}\.[cm]?[jt]sx?\b/,
    mentionedIn: /(?:^|\/)package\.json$/,
    load: async () => (await import("./package-scripts/index.js")).packageScripts,
  },
  {
    id: "page-scripts",
    version: 1,
    languages: ["typescript"],
    mentions: /\son(?:(?:dbl)?click|change|submit|load|input|focus|blur|(?:key|mouse|drag|touch)[a-z]+)=["']/i,
    mentionedIn: /\.html?$/,
    load: async () => (await import("./page-scripts/index.js")).pageScripts,
  },
  {
    id: "prisma",
    version: 1,
    languages: ["typescript"],
    files: /\.prisma$/,
    load: async () => (await import("./prisma/index.js")).prisma,
  },
  {
    id: "typeorm",
    version: 1,
    languages: ["typescript"],
    mentions: /["']typeorm["']/,
    load: async () => (await import("./typeorm/index.js")).typeorm,
  },
  {
    id: "supertest",
    version: 1,
    languages: ["typescript"],
    mentions: /["']supertest["']/,
    load: async () => (await import("./supertest/index.js")).supertest,
  },
  {
    id: "fetch",
    version: 1,
    languages: ["typescript"],
    mentions: /(?:(?<![\w$.])|\b(?:window|globalThis|self)\.)fetch\(/,
    load: async () => (await import("./fetch/index.js")).fetchApi,
  },
  {
    id: "flask",
    version: 2,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) flask(?:_rest(?:ful|x))?\b/,
    load: async () => (await import("./flask/index.js")).flask,
  },
  {
    id: "django",
    version: 4,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:django|rest_framework)\b/,
    load: async () => (await import("./django/index.js")).django,
  },
  {
    id: "fastapi",
    version: 2,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:fastapi|starlette)\b/,
    load: async () => (await import("./fastapi/index.js")).fastapi,
  },
  {
    id: "jinja",
    version: 2,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:django|jinja2)\b|\b(?:render_template|Jinja2Templates)\b/,
    load: async () => (await import("./jinja/index.js")).jinja,
  },
  {
    id: "pydantic",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:pydantic(?:_settings)?|sqlmodel)\b/,
    load: async () => (await import("./pydantic/index.js")).pydantic,
  },
  {
    id: "sqlalchemy",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:(?:flask_)?sqlalchemy|sqlmodel)\b/,
    load: async () => (await import("./sqlalchemy/index.js")).sqlalchemy,
  },
  {
    id: "python-paths",
    version: 1,
    languages: ["python"],
    mentions: /\.(?:gui-)?scripts\]|\bentry.points\b|\b(?:patch|import_string|uvicorn\.run)\(\s*["']\w+[.:]/,
    mentionedIn: /(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/,
    load: async () => (await import("./python-paths/index.js")).pythonPaths,
  },
  {
    id: "python-requests",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) requests\b/,
    load: async () => (await import("./python-requests/index.js")).pythonRequests,
  },
  {
    id: "httpx",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) httpx\b/,
    load: async () => (await import("./httpx/index.js")).httpx,
  },
  {
    id: "aiohttp",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) aiohttp\b/,
    load: async () => (await import("./aiohttp/index.js")).aiohttp,
  },
  {
    id: "locust",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) locust\b/,
    load: async () => (await import("./locust/index.js")).locust,
  },
  {
    id: "celery",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) celery\b/,
    load: async () => (await import("./celery/index.js")).celery,
  },
  {
    id: "python-kafka",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:aio|confluent_)?kafka\b/,
    load: async () => (await import("./python-kafka/index.js")).pythonKafka,
  },
  {
    id: "python-rabbitmq",
    version: 1,
    languages: ["python"],
    mentions: /\b(?:from|import(?: [\w.]+,)*) (?:aio_)?pika\b/,
    load: async () => (await import("./python-rabbitmq/index.js")).pythonRabbitmq,
  },
  {
    id: "net-http",
    version: 1,
    languages: ["go"],
    mentions: /"net\/http(?:\/httptest)?"/,
    load: async () => (await import("./net-http/index.js")).netHttp,
  },
  {
    id: "gin",
    version: 1,
    languages: ["go"],
    mentions: /"github\.com\/gin-gonic\/gin"/,
    load: async () => (await import("./gin/index.js")).gin,
  },
  {
    id: "chi",
    version: 1,
    languages: ["go"],
    mentions: /"github\.com\/go-chi\/chi(?:\/v\d+)?"/,
    load: async () => (await import("./chi/index.js")).chi,
  },
  {
    id: "go-echo",
    version: 1,
    languages: ["go"],
    mentions: /"github\.com\/labstack\/echo(?:\/v\d+)?"/,
    load: async () => (await import("./go-echo/index.js")).echo,
  },
  {
    id: "gorilla",
    version: 1,
    languages: ["go"],
    mentions: /"github\.com\/gorilla\/mux"/,
    load: async () => (await import("./gorilla/index.js")).gorilla,
  },
  {
    id: "go-templates",
    version: 2,
    languages: ["go"],
    mentions: /"(?:html|text)\/template"|\.LoadHTML(?:Glob|Files|FS)\(/,
    load: async () => (await import("./go-templates/index.js")).goTemplates,
  },
  {
    id: "go-kafka",
    version: 1,
    languages: ["go"],
    mentions: /\/(?:kafka-go|sarama|confluent-kafka-go(?:\/v\d+)?\/kafka)"/,
    load: async () => (await import("./go-kafka/index.js")).goKafka,
  },
  {
    id: "aspnet-core",
    version: 1,
    languages: ["csharp"],
    mentions: /\bMicrosoft\.(?:AspNetCore|NET\.Sdk\.Web)\b/,
    mentionedIn: /\.csproj$/,
    load: async () => (await import("./aspnet-core/index.js")).aspNetCore,
  },
  {
    id: "dotnet-http",
    version: 1,
    languages: ["csharp"],
    mentions: /\bI?HttpClient(?:Factory)?\b|\bMicrosoft\.AspNetCore\.(?:Mvc\.Testing|TestHost)\b/,
    load: async () => (await import("./dotnet-http/index.js")).dotnetHttp,
  },
  {
    id: "actix-web",
    version: 1,
    languages: ["rust"],
    mentions: /\bactix_web\b/,
    load: async () => (await import("./actix-web/index.js")).actixWeb,
  },
  {
    id: "axum",
    version: 1,
    languages: ["rust"],
    mentions: /\baxum::/,
    load: async () => (await import("./axum/index.js")).axum,
  },
  {
    id: "reqwest",
    version: 1,
    languages: ["rust"],
    mentions: /\breqwest(?:_middleware)?::/,
    load: async () => (await import("./reqwest/index.js")).reqwest,
  },
  {
    id: "protobuf",
    version: 3,
    languages: ["go", "python", "java", "kotlin", "rust", "typescript", "csharp", "c", "cpp"],
    mentions:
      /\btonic::|\.grpc\.pb\.h[">]|\busing Grpc\.|"google\.golang\.org\/grpc"|\bimport (?:grpc\b|io\.grpc\.)|_pb2_grpc\b|["'](?:@grpc\/grpc-js|grpc)["']/,
    files: /\.proto$/,
    load: async () => (await import("./protobuf/index.js")).protocolBuffers,
  },
  {
    id: "openapi",
    version: 1,
    languages: [],
    files: /(?:openapi|swagger|api-?(?:docs|spec)|(?:^|\/)api(?=\.)).*\.(?:ya?ml|json)$/i,
    load: async () => (await import("./openapi/index.js")).openApi,
  },
  {
    id: "go-rabbitmq",
    version: 1,
    languages: ["go"],
    mentions: /"github\.com\/(?:rabbitmq\/amqp091-go|streadway\/amqp)"/,
    load: async () => (await import("./go-rabbitmq/index.js")).goRabbitmq,
  },
  {
    id: "spring",
    version: 2,
    languages: ["java", "kotlin"],
    mentions: /\borg\.springframework\.|\bfeign\.RequestLine\b/,
    load: async () => (await import("./spring/index.js")).spring,
  },
  {
    id: "spring-messaging",
    version: 1,
    languages: ["java", "kotlin"],
    mentions: /\borg\.springframework\.(?:kafka|amqp|jms)\./,
    load: async () => (await import("./spring-messaging/index.js")).springMessaging,
  },
  {
    id: "jax-rs",
    version: 1,
    languages: ["java", "kotlin"],
    mentions: /\b(?:javax|jakarta)\.ws\.rs\./,
    load: async () => (await import("./jax-rs/index.js")).jaxRs,
  },
  {
    id: "jvm-brokers",
    version: 1,
    languages: ["java", "kotlin"],
    mentions: /\b(?:org\.apache\.kafka\.clients|com\.rabbitmq\.client)\./,
    load: async () => (await import("./jvm-brokers/index.js")).jvmBrokers,
  },
  {
    id: "ktor",
    version: 1,
    languages: ["kotlin"],
    mentions: /\bio\.ktor\./,
    load: async () => (await import("./ktor/index.js")).ktor,
  },
  {
    id: "thymeleaf",
    version: 2,
    languages: ["java", "kotlin"],
    files: /(?:^|\/)(?:main\/resources|WEB-INF)\/(?:templates|views)\/.+\.html$/,
    load: async () => (await import("./thymeleaf/index.js")).thymeleaf,
  },
  {
    id: "jpa",
    version: 2,
    languages: ["java", "kotlin"],
    mentions: /\b(?:(?:javax|jakarta)\.persistence|org\.springframework\.data)\./,
    load: async () => (await import("./jpa/index.js")).jpa,
  },
  {
    id: "jackson",
    version: 1,
    languages: ["java", "kotlin"],
    mentions: /\b(?:(?:com\.fasterxml|tools)\.jackson|(?:javax|jakarta)\.xml\.bind)\./,
    load: async () => (await import("./jackson/index.js")).jackson,
  },
  {
    id: "go-encoding",
    version: 1,
    languages: ["go"],
    mentions: /"encoding\/(?:json|xml)"|[` ](?:json|xml|yaml|toml|bson|db|gorm):"/,
    load: async () => (await import("./go-encoding/index.js")).goEncoding,
  },
  {
    id: "environment-variables",
    version: 3,
    languages: [],
    mentions:
      /\b(?:(?:process|meta|Bun)\.env\b|[gG]etenv\(|LookupEnv\(|environ[.[]|env::var|configService\.get)|[eE]nv[\w.:!]{0,40}[([](?:[&\w.]{1,80},)?\s{0,80}["'`]\w+["'`]|[` ]env(?:config)?:"/,
    listsMentions: true,
    files: /(?:^|\/)(?:application|bootstrap)(?:-[^/]+)?\.(?:ya?ml|properties)$/,
    load: async () => (await import("./environment/index.js")).environment,
  },
];

export const FRAMEWORKS: readonly FrameworkEntry[] = entries;

/** Adds a framework for this process, and returns a function that takes it away again. */
export function registerFramework(entry: FrameworkEntry): () => void {
  entries.push(entry);
  return () => void entries.splice(entries.indexOf(entry) >>> 0, 1);
}
