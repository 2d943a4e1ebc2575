import "./export.js";
