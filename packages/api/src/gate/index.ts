import "./services.js";
import "./condense.js";
