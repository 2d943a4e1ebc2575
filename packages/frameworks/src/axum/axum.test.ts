import { expect, test } from "vitest";
import { endpointsOf } from "../../../../test/support/frameworks.js";

test("axum's routers are nested and merged across files, and reqwest and oneshot send requests", async () => {
  expect(
    await endpointsOf(`
    //- Cargo.toml
    package = { name = "shop" }
    dependencies = { axum = "0.8", reqwest = "0.12" }
    //- src/users.rs
    use axum::routing::{get, on, MethodFilter, Router};
    async fn list() {}
    async fn save() {}
    pub fn routes() -> Router {
        Router::new()
            .route("/", get(list).post(save).layer(auth()))
            .route("/:id", on(MethodFilter::PUT.or(MethodFilter::PATCH), save))
    }
    //- src/main.rs
    use axum::{http::{Method, Request}, routing, Router};
    mod users;
    const API: &str = "/api";
    fn app() -> Router {
        let mut app = Router::new().nest(&format!("{API}/users"), users::routes());
        app = app.merge(Router::new().route("/files/{*path}", routing::any(|| async {})));
        app.with_state(1)
    }
    async fn test() { app().oneshot(Request::builder().method(Method::POST).uri("/api/users").body(()).unwrap()).await; }
    struct Api { http: reqwest::Client, base: String }
    impl Api {
        fn new() -> Self {
            Self { http: reqwest::Client::new(), base: std::env::var("URL").unwrap_or_else(|_| "http://shop".into()) }
        }
        async fn rename(&self, id: u32) { self.http.put(format!("{}/api/users/{id}", self.base)).send().await; }
        async fn send(&self, path: &str) { self.http.request(reqwest::Method::DELETE, format!("{}{path}", self.base)); }
        async fn clear(&self, cache: Cache) { self.send("/files/all").await; cache.get("/no"); }
    }
  `),
  ).toEqual({
    routes: [
      "ANY /files/{path} -> line 6",
      "GET /api/users -> list",
      "PATCH /api/users/{id} -> save",
      "POST /api/users -> save",
      "PUT /api/users/{id} -> save",
    ],
    requests: ["Api.clear -> DELETE /files/all", "Api.rename -> PUT /api/users/{}", "test -> POST /api/users"],
  });
});
