import "./repositories.js";
import "./jobs.js";
