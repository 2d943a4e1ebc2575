import "./answer.js";
import "./context.js";
import "./files.js";
import "./grep.js";
import "./search.js";
import "./verify.js";
