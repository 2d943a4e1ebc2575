import type { LibraryRules } from "../folding/library.js";
import { staticsOf, typesIn } from "../jvm/names.js";
import { argument } from "../readers.js";

/** Stands for all of Spring's packages. */
export const SPRING = ["maven:org.springframework"];

const VERBS = "GET POST PUT PATCH DELETE HEAD OPTIONS";
const FUNCTIONAL = "RouterFunction RouterFunctions RequestPredicate RequestPredicates router coRouter=router";

const inSpring = (packages: Record<string, string>): Record<string, string> =>
  typesIn(
    Object.fromEntries(
      Object.entries(packages).map(([names, types]) => [names.replace(/\S+/g, "org.springframework.$&"), types]),
    ),
  );

export const springNames: LibraryRules = {
  packages: SPRING,
  aliases: {
    ...inSpring({
      stereotype: "Component Controller Service Repository",
      "beans.factory.annotation": "Value Autowired Qualifier",
      "context.annotation": "Bean Configuration Import Primary",
      context: `ApplicationListener ApplicationEventPublisher ApplicationContext=ApplicationEventPublisher
        ConfigurableApplicationContext=ApplicationEventPublisher`,
      "context.event": "EventListener",
      "transaction.event": "TransactionalEventListener=EventListener",
      "modulith modulith.events": "ApplicationModuleListener=EventListener",
      "data.domain": "AbstractAggregateRoot",
      "core.env": "Environment",
      "scheduling.annotation": "Scheduled",
      "boot.autoconfigure": "SpringBootApplication AutoConfiguration=Configuration",
      "boot.autoconfigure.condition": "ConditionalOnProperty",
      "boot.context.properties": "ConfigurationProperties",
      "boot.test.context": "SpringBootTest TestConfiguration=Configuration",
      "boot.test.autoconfigure.web.servlet boot.webmvc.test.autoconfigure": "WebMvcTest",
      "boot.test.autoconfigure.web.reactive boot.webflux.test.autoconfigure": "WebFluxTest=WebMvcTest",
      "boot.actuate.endpoint.annotation": "ReadOperation WriteOperation DeleteOperation",
      "messaging.handler.annotation": "MessageMapping SendTo",
      "graphql.data.method.annotation": "QueryMapping MutationMapping SubscriptionMapping SchemaMapping BatchMapping",
      "ai.tool.annotation": "Tool",
      http: "HttpMethod RequestEntity",
      "web.bind.annotation": `RestController RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping
        RequestMethod=HttpMethod RequestBody ResponseBody ModelAttribute ExceptionHandler InitBinder ControllerAdvice
        RestControllerAdvice=ControllerAdvice`,
      "web.service.annotation": "HttpExchange GetExchange PostExchange PutExchange PatchExchange DeleteExchange",
      "web.servlet.function web.reactive.function.server": FUNCTIONAL,
      "web.servlet": "ModelAndView",
      "web.servlet.config.annotation": "ViewControllerRegistry",
      ui: "Model ModelMap=Model",
      "web.client": "RestTemplate RestOperations=RestTemplate RestClient=WebClient",
      "web.reactive.function.client": "WebClient",
      "web.util": "UriComponentsBuilder DefaultUriBuilderFactory",
      "boot.web.client boot.restclient": "RestTemplateBuilder",
      "boot.test.web.client boot.resttestclient": "TestRestTemplate",
      "test.web.reactive.server": "WebTestClient",
      "test.web.servlet.client": "RestTestClient=WebTestClient",
      "test.web.servlet": "MockMvc",
      "test.web.servlet.assertj": "MockMvcTester",
      "test.web.servlet.request": "MockMvcRequestBuilders",
      "restdocs.mockmvc": "RestDocumentationRequestBuilders=MockMvcRequestBuilders",
      "cloud.openfeign cloud.netflix.feign": "FeignClient",
      "cloud.client.discovery": "DiscoveryClient",
      "cloud.client.loadbalancer": "LoadBalancerClient",
    }),
    ...typesIn({
      feign: "RequestLine",
      "javax.annotation jakarta.annotation": "PostConstruct PreDestroy Resource",
      "javax.inject jakarta.inject": "Inject=Autowired Named=Qualifier",
      "org.aspectj.lang.annotation": "Before After Around AfterReturning AfterThrowing Pointcut",
    }),
    ...staticsOf("HttpMethod", VERBS),
    ...staticsOf("RequestPredicates", `${VERBS} path method accept contentType`),
    ...staticsOf("MockMvcRequestBuilders", `${VERBS.toLowerCase()} request multipart`),
  },
  injects: { Value: argument(0, "value") },
};
