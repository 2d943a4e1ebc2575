import { nameOfId } from "@codereach/model";
import { typesIn } from "../dotnet-http/names.js";
import { Call, type Reader } from "../folding/call.js";
import { members } from "../folding/names.js";
import { itemsOf, symbolOf, text } from "../folding/values.js";
import type { Framework, Project } from "../framework.js";
import { argument, receiver, result } from "../readers.js";
import { deriveControllers, ROUTERS, VERBS } from "./controllers.js";
import { pathRules } from "./templates.js";

const methodInName: Reader = ({ name }) => text(name.slice("Map".length) || "any");

const path = argument(0, "pattern");
const handler = argument(-1, "handler");

/** The host calls these by their names, on a class that it is given as a type argument. */
function markConventions({ program, findings }: Project): void {
  for (const site of ["UseStartup", "UseMiddleware"].flatMap((name) => program.code.sitesNamed(name))) {
    const call = new Call(program.folder, site, program.scope);
    const classes = itemsOf(call.keyword("<>")).flatMap((type) => symbolOf(type) ?? []);
    for (const { fact } of classes.flatMap((id) => program.code.methodsOf(id))) {
      const isCalled = /^(Configure\w*|Invoke(Async)?)$/.test(nameOfId(fact.owner));
      if (fact.constructs || (isCalled && !fact.isHidden)) findings.entry(fact.owner);
    }
  }
}

export const aspNetCore: Framework = {
  packages: ["nuget:Microsoft.AspNetCore"],
  aliases: typesIn({
    "Microsoft.AspNetCore.Mvc": `ControllerBase Controller=ControllerBase ApiController NonController NonAction Route Area
      ActionName AcceptVerbs ${VERBS.join(" ")}`,
    "Microsoft.AspNetCore.Builder": "WebApplication WebApplicationBuilder IApplicationBuilder",
    "Microsoft.AspNetCore.Routing": "IEndpointRouteBuilder=Endpoints RouteGroupBuilder=Endpoints",
  }),
  returns: {
    "WebApplication.Create": "WebApplication",
    "WebApplication.CreateBuilder": "WebApplicationBuilder",
    "WebApplication.CreateSlimBuilder": "WebApplicationBuilder",
    "WebApplicationBuilder.Build": "WebApplication",
    "WebApplication.MapGroup": "Endpoints",
    "WebApplication.NewVersionedApi": receiver,
    "WebApplication.UseEndpoints": "Endpoints",
    "IApplicationBuilder.UseEndpoints": "Endpoints",
    "IApplicationBuilder.*": receiver,
    "Endpoints.MapGroup": "Endpoints",
    "Endpoints.*": receiver,
  },
  callbacks: [{ call: members(["WebApplication", "IApplicationBuilder"], "UseEndpoints"), function: argument(0) }],
  routing: {
    ...pathRules,
    routers: [{ type: ROUTERS }],
    routes: [
      {
        call: members(ROUTERS, ["Map", "MapGet", "MapPost", "MapPut", "MapPatch", "MapDelete"]),
        path,
        methods: methodInName,
        handler,
      },
      { call: members(ROUTERS, "MapMethods"), path, methods: argument(1, "httpMethods"), handler },
      { call: members(ROUTERS, "MapHealthChecks"), path, handler: () => text("") },
    ],
    mounts: [{ call: members(ROUTERS, "MapGroup"), router: result, prefix: argument(0, "prefix") }],
  },
  derive(project) {
    deriveControllers(project);
    markConventions(project);
  },
};
