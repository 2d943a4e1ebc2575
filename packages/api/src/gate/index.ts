import "./services.js";
import "./ask.js";
import "./condense.js";
import "./texts.js";
