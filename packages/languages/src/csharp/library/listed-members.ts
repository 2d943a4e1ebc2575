import { wordSet } from "@codereach/model";

interface Described {
  bases?: readonly string[];
  /** By the name of a type, the properties and methods that give a value of it. */
  gives?: Readonly<Record<string, string>>;
}

const ENDPOINT_CONVENTIONS = `RequireAuthorization AllowAnonymous RequireCors RequireRateLimiting RequireHost WithTags
  WithName WithGroupName WithMetadata WithOpenApi WithSummary WithDescription AddEndpointFilter DisableAntiforgery`;
const HOST_PARTS = {
  IServiceCollection: "Services",
  ConfigurationManager: "Configuration",
  ILoggingBuilder: "Logging",
};

const TYPES: Readonly<Record<string, Described>> = {
  WebApplication: {
    bases: ["IApplicationBuilder", "IEndpointRouteBuilder", "IHost"],
    gives: {
      WebApplicationBuilder: "CreateBuilder CreateSlimBuilder CreateEmptyBuilder",
      WebApplication: "Create",
      RouteGroupBuilder: "MapGroup",
      IConfiguration: "Configuration",
      IWebHostEnvironment: "Environment",
    },
  },
  WebApplicationBuilder: {
    bases: ["IHostApplicationBuilder"],
    gives: {
      ...HOST_PARTS,
      WebApplication: "Build",
      ConfigureHostBuilder: "Host",
      ConfigureWebHostBuilder: "WebHost",
      IWebHostEnvironment: "Environment",
    },
  },
  Host: { gives: { HostApplicationBuilder: "CreateApplicationBuilder", IHostBuilder: "CreateDefaultBuilder" } },
  HostApplicationBuilder: { bases: ["IHostApplicationBuilder"], gives: { ...HOST_PARTS, IHost: "Build" } },
  IHostApplicationBuilder: { gives: HOST_PARTS },
  IHostBuilder: {
    gives: {
      IHost: "Build",
      IHostBuilder: "ConfigureServices ConfigureAppConfiguration ConfigureLogging ConfigureWebHostDefaults",
    },
  },
  ConfigureHostBuilder: { bases: ["IHostBuilder"] },
  ConfigureWebHostBuilder: { bases: ["IWebHostBuilder"] },
  IWebHostEnvironment: { bases: ["IHostEnvironment"] },
  ConfigurationManager: { bases: ["IConfiguration", "IConfigurationBuilder", "IConfigurationRoot"] },
  ServiceCollection: { bases: ["IServiceCollection"] },
  IServiceCollection: {
    gives: {
      IServiceCollection: `AddSingleton AddScoped AddTransient AddHostedService AddDbContext AddLogging AddMemoryCache
        AddHttpContextAccessor AddCors AddRouting Configure`,
    },
  },
  HttpClient: {
    gives: {
      "Task<HttpResponseMessage>": "GetAsync PostAsync PutAsync PatchAsync DeleteAsync SendAsync",
      "Task<String>": "GetStringAsync",
    },
  },
  HttpResponseMessage: { gives: { HttpContent: "Content", HttpResponseMessage: "EnsureSuccessStatusCode" } },
  HttpContent: { gives: { "Task<String>": "ReadAsStringAsync" } },
  IEndpointRouteBuilder: { gives: { RouteGroupBuilder: "MapGroup" } },
  RouteGroupBuilder: {
    bases: ["IEndpointRouteBuilder", "IEndpointConventionBuilder"],
    gives: { RouteGroupBuilder: `MapGroup ${ENDPOINT_CONVENTIONS}` },
  },
};

/**
 * Types through which an application customarily reaches extensions of its own. Unlike those of the table they stay
 * types without source, so their members keep the keys that frameworks look for.
 */
export const LISTED_MEMBERS: ReadonlyMap<string, { bases: readonly string[]; results: ReadonlyMap<string, string> }> =
  new Map(
    Object.entries(TYPES).map(([name, { bases = [], gives = {} }]) => {
      const results = Object.entries(gives).flatMap(([type, members]) =>
        [...wordSet(members)].map((member) => [member, type] as const),
      );
      return [name, { bases, results: new Map(results) }];
    }),
  );
