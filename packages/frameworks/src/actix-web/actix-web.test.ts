import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("actix-web's attributes, scopes, resources and configuration functions make routes", async () => {
  expect(
    await endpointsOf(`
    //- Cargo.toml
    package = { name = "shop" }
    dependencies = { actix-web = "4" }
    //- src/users.rs
    use actix_web::{get, route, web};
    #[get("/{id:[0-9]+}")]
    async fn show() {}
    #[route("/search", method = "GET", method = "POST")]
    async fn search() {}
    async fn save() {}
    pub fn config(cfg: &mut web::ServiceConfig) {
        cfg.service(web::scope("/users").service(show).service(search));
        cfg.service(web::resource("/drafts").route(web::put().to(save)).post(save));
    }
    //- src/main.rs
    use actix_web::{test, web, App, HttpServer};
    mod users;
    async fn health() {}
    fn main() {
        HttpServer::new(move || {
            App::new().wrap(log()).route("/health", web::get().to(health)).service(web::scope("/api").configure(users::config))
        });
    }
    fn check() { test::TestRequest::post().uri("/api/drafts").to_request(); }
  `),
  ).toEqual({
    routes: [
      "GET /api/users/search -> search",
      "GET /api/users/{id} -> show",
      "GET /health -> health",
      "POST /api/drafts -> save",
      "POST /api/users/search -> search",
      "PUT /api/drafts -> save",
    ],
    requests: ["check -> POST /api/drafts"],
  });
});
