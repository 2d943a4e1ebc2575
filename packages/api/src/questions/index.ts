import "./symbols.js";
import "./uses.js";
import "./imports.js";
import "./hierarchy.js";
import "./impact.js";
import "./structure.js";
import "./organisation.js";
import "./export.js";
