import { startRouter } from "./app/router.js";
import { screenFor } from "./app/routes.js";

startRouter(screenFor);
