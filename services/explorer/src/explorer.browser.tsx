import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { queryClient } from "./gateway.js";

const root = document.getElementById("explorer") as HTMLElement;

createRoot(root).render(
  <QueryClientProvider client={queryClient}>
    <App needsToken={root.dataset.needsToken === "true"} />
  </QueryClientProvider>,
);
