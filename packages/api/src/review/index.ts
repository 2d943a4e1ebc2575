import "./plan.js";
import "./review.js";
